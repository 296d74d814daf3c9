#include "support/checks.h"
#include "support/files.h"
#include "support/suite.h"
#include "support/walkthroughs.h"

#include "marginalia/chain/crf_training.h"
#include "marginalia/formats/export.h"
#include "marginalia/inspect/evaluation.h"
#include "marginalia/model/estimation.h"

#include <QDir>
#include <QJsonArray>
#include <QJsonDocument>

namespace marginalia::test {
namespace {

QString sequenceData(const QJsonValue& relative)
{
    return dataPath("sequences/" + relative.toString());
}

void flatten(const QJsonValue& value, std::vector<double>& numbers)
{
    if (value.isDouble())
        numbers.push_back(value.toDouble());
    for (const auto& element : value.toArray())
        flatten(element, numbers);
}

} // namespace

class ReferenceTrainingTest : public QObject {
    Q_OBJECT

private slots:
    void initTestCase()
    {
        if (!hasReferenceData())
            QSKIP(noReferenceData);
    }

    void baumWelch_data()
    {
        QTest::addColumn<QJsonObject>("expected");
        for (const QFileInfo& file : QDir(dataPath("sequences/expected")).entryInfoList({"baum-welch-*.json"}))
            QTest::newRow(qPrintable(file.completeBaseName())) << jsonIn(file.filePath());
    }

    void baumWelch()
    {
        QFETCH(QJsonObject, expected);
        std::vector<Model> models;
        marginalia::baumWelch(load(sequenceData(expected["model"]), sequenceData(expected["input"])), {10, 0.0},
                              [&](const Model& model, const UseCounts& counts) {
                                  const double wanted =
                                      expected["log_likelihoods"].toArray()[std::ssize(models)].toDouble();
                                  models.push_back(model);
                                  VERIFY_NEAR(counts.logLikelihood, wanted, 1e-11 * std::abs(wanted));
                              });
        for (const auto& after : expected["after"].toArray()) {
            const auto written = [](const Model& model) {
                return QJsonDocument::fromJson(exportModel(model, "json").text.c_str()).object();
            };
            const QJsonObject ours = written(models.at(after.toObject()["iterations"].toInt()));
            // Through our own reader, since the peer writes diagonal covariances in two shapes.
            const QJsonObject theirs =
                written(parse(QJsonDocument(after.toObject()["parameters"].toObject()).toJson().toStdString()));
            std::array<std::vector<double>, 2> numbers;
            for (const char* key : {"startprob_", "transmat_", "emissionprob_", "means_", "covars_"}) {
                flatten(ours[key], numbers[0]);
                flatten(theirs[key], numbers[1]);
            }
            QVERIFY(numbers[0].size() == numbers[1].size() && numbers[0].size() > 6);
            for (std::size_t i = 0; i < numbers[0].size(); ++i)
                VERIFY_NEAR(numbers[0][i], numbers[1][i], 1e-9 * std::max(1.0, std::abs(numbers[1][i])));
        }
    }

    /// The whole corpus to a tight stop, or with dense features, takes minutes: set MARGINALIA_SLOW_TESTS.
    void crfTraining_data()
    {
        QTest::addColumn<QJsonObject>("expected");
        for (const auto& entry : jsonIn(dataPath("sequences/expected/crf-training.json"))["runs"].toArray()) {
            const QJsonObject run = entry.toObject();
            if (run["first_sentences"].toInt() <= 500 || run["stop"] == "default"
                || qEnvironmentVariableIsSet("MARGINALIA_SLOW_TESTS"))
                QTest::addRow("%s, %d weights, %s", qPrintable(run["peer"].toString()), run["weights"].toInt(),
                              qPrintable(run["stop"].toString()))
                    << run;
        }
    }

    void crfTraining()
    {
        QFETCH(QJsonObject, expected);
        Model model = untrainedCrf({});
        readTemplates(model, readFile(sequenceData(expected["template"]).toStdString()));
        readInput(model, readFile(sequenceData("corpora/conll2000-train.txt.gz").toStdString()));
        auto& crf = std::get<TrainedCrf>(model);
        crf.sequences =
            std::vector(crf.sequences->begin(), crf.sequences->begin() + expected["first_sentences"].toInt());
        // CRF++ on the whole corpus stopped short of its minimum.
        const bool isTight = expected["stop"] != "default" && expected["stop"] != "eta 1e-5";
        const auto training =
            trainCrf(crf,
                     {.features = expected["feature_set"] == "dense" ? FeatureSet::Dense : FeatureSet::Observed,
                      .tolerance = isTight ? 1e-9 : 1e-5});
        QCOMPARE(training.last.weights, std::size_t(expected["weights"].toInt()));
        VERIFY_NEAR(training.last.objective, expected["objective"].toDouble(),
                    (isTight ? 1e-6 : 1e-4) * training.last.objective);
        model = training.model;
        readInput(model, readFile(sequenceData("corpora/conll2000-test.txt.gz").toStdString()));
        VERIFY_NEAR(Evaluation(Tagging(model)).chunks.value().f1(), expected["test"].toObject()["chunk_f1"].toDouble(),
                    0.0005);
    }

    void crfsuiteModelsAreWrittenByteForByte()
    {
        const QFileInfoList files = QDir(dataPath("sequences/crfsuite")).entryInfoList({"*.crfsuite*"});
        QVERIFY(!files.empty());
        for (const QFileInfo& file : files)
            QVERIFY2(exportModel(load(file.filePath()), "crfsuite").text
                         == readFile(file.filePath().toStdString()).bytes,
                     qPrintable(file.fileName()));
    }

    void trainingOnItemsGivesCrfsuitesOwnWeights()
    {
        const auto theirs = std::get<TrainedCrf>(
            load(sequenceData("crfsuite/tiny.crfsuite"), sequenceData("crfsuite/tiny-train.items")));
        const TrainedCrf ours = trainCrf(theirs, {.c2 = 0.1, .tolerance = 1e-10}).model;
        QCOMPARE(ours.labels, theirs.labels);
        for (std::size_t k = 0; k < ours.transitionWeights.size(); ++k)
            VERIFY_NEAR(ours.transitionWeights[k], theirs.transitionWeights[k], 1e-3);
    }
};

const bool isReferenceTrainingTestRegistered = registerSuite<ReferenceTrainingTest>();

} // namespace marginalia::test

#include "reference_training_test.moc"
