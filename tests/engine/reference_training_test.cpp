#include "support/checks.h"
#include "support/files.h"
#include "support/suite.h"
#include "support/walkthroughs.h"

#include "marginalia/chain/crf_training.h"
#include "marginalia/formats/export.h"
#include "marginalia/model/decoding.h"
#include "marginalia/model/estimation.h"

#include <QDir>
#include <QJsonArray>
#include <QJsonDocument>

#include <set>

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

/// By the CoNLL convention: the sentence, the ends and the type of each.
std::set<std::tuple<int, int, int, std::string>> chunksOf(const std::vector<Names>& sentences)
{
    std::set<std::tuple<int, int, int, std::string>> chunks;
    for (int sentence = 0; const Names& labels : sentences) {
        for (int first = 0, end = 1; first < std::ssize(labels); first = end++) {
            if (labels[first] == "O")
                continue;
            while (end < std::ssize(labels) && labels[end] == 'I' + labels[first].substr(1))
                ++end;
            chunks.emplace(sentence, first, end, labels[first].substr(2));
        }
        ++sentence;
    }
    return chunks;
}

double chunkF1(const TrainedCrf& model)
{
    std::vector<Names> gold;
    std::vector<Names> found;
    for (const Decoding& decoding : decode(model, {})) {
        const TrainedCrf::Sequence& items = (*model.sequences)[gold.size()];
        std::ranges::transform(items, std::back_inserter(gold.emplace_back()), &Item::gold);
        std::ranges::transform(decoding.path, std::back_inserter(found.emplace_back()),
                               [&](int label) { return model.labels[label]; });
    }
    const auto wanted = chunksOf(gold);
    const auto given = chunksOf(found);
    const auto right = std::ranges::count_if(given, [&](const auto& chunk) { return wanted.contains(chunk); });
    return 2.0 * static_cast<double>(right) / static_cast<double>(wanted.size() + given.size());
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
        VERIFY_NEAR(chunkF1(std::get<TrainedCrf>(model)), expected["test"].toObject()["chunk_f1"].toDouble(), 0.0005);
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
