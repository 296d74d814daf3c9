#include "support/checks.h"
#include "support/files.h"
#include "support/round_trip.h"
#include "support/step_checks.h"
#include "support/suite.h"

#include "marginalia/explain/algorithms.h"
#include "marginalia/formats/document.h"
#include "marginalia/formats/evidence.h"
#include "marginalia/model/decoding.h"
#include "marginalia/network/inference.h"

#include <QDir>
#include <QJsonArray>

namespace marginalia::test {
namespace {

void addRowsFor(const QString& folder, const QStringList& patterns)
{
    QTest::addColumn<QJsonObject>("expected");
    for (const QFileInfo& file : QDir(dataPath(folder)).entryInfoList(patterns))
        QTest::newRow(qPrintable(file.completeBaseName())) << jsonIn(file.filePath());
}

double scaleOf(const QJsonValue& logarithm)
{
    return std::max(1.0, std::abs(logarithm.toDouble()));
}

} // namespace

class ReferenceDataTest : public QObject {
    Q_OBJECT

private slots:
    void initTestCase()
    {
        if (!hasReferenceData())
            QSKIP(noReferenceData);
    }

    void networks_data() { addRowsFor("networks/expected", {"*.json"}); }

    void networks()
    {
        QFETCH(QJsonObject, expected);
        const auto network = std::get<Network>(load(dataPath("networks/" + expected["model"].toString())));
        QCOMPARE(network.size(), expected["variables"].toInt());
        const NetworkNames names(network);
        for (const auto& entry : expected["cases"].toArray()) {
            const QJsonObject wanted = entry.toObject();
            Evidence evidence(network.size());
            for (const auto& [name, state] : wanted["evidence"].toObject().toVariantMap().toStdMap()) {
                const int variable = names.variable(name.toStdString());
                evidence[variable] = names.state(variable, state.toString().toStdString());
            }
            const Beliefs beliefs = inferBeliefs(network, evidence);
            VERIFY_NEAR(beliefs.partition.log(), wanted["log_z"].toDouble(), 1e-9 * scaleOf(wanted["log_z"]));
            for (const auto& [name, marginal] : wanted["marginals"].toObject().toVariantMap().toStdMap()) {
                const int variable = names.variable(name.toStdString());
                for (const auto& [state, probability] : marginal.toMap().toStdMap())
                    VERIFY_NEAR(beliefs.marginals[variable][names.state(variable, state.toStdString())].nearest(),
                                probability.toDouble(), 1e-9);
            }
            VERIFY_NEAR(network.score(mostProbableAssignment(network, evidence)).log(),
                        wanted["map_log_score"].toDouble(), 1e-9 * scaleOf(wanted["map_log_score"]));
        }
    }

    void networksSurviveEveryFormat_data() { networks_data(); }

    void networksSurviveEveryFormat()
    {
        QFETCH(QJsonObject, expected);
        QCOMPARE(roundTripFaults(std::get<Network>(load(dataPath("networks/" + expected["model"].toString())))), "");
    }

    void uaiEvidenceFiles()
    {
        const QFileInfoList files = QDir(dataPath("networks")).entryInfoList({"*.evid"});
        QVERIFY(!files.empty());
        for (const QFileInfo& file : files) {
            const auto network = std::get<Network>(load(file.filePath().chopped(5)));
            Evidence evidence(network.size());
            addEvidenceFile(evidence, network, readFile(file.filePath().toStdString()));
            const QJsonValue logZ =
                jsonIn(dataPath("networks/expected/" + file.fileName() + ".json")).value("cases")[0]["log_z"];
            VERIFY_NEAR(partitionFunction(network, evidence).log(), logZ.toDouble(), 1e-9 * scaleOf(logZ));
        }
    }

    void unsupportedNodesAreRefusedByName()
    {
        for (const char* file : {"Bunces_Farm.xdsl", "Continuous_Test.xdsl", "continuous.net"}) {
            VERIFY_CONTAINS(
                errorOf([&] { return load(dataPath("networks/unsupported/") + '/' + file); }),
                QRegularExpression(R"(line \d+: \w+ is a node of type “(decision|utility|equation|continuous)”)"));
        }
    }

    void sequences_data() { addRowsFor("sequences/expected", {"crfsuite-*.json", "crfpp-*.json", "hmm-*.json"}); }

    void sequences()
    {
        QFETCH(QJsonObject, expected);
        const Model model = load(dataPath("sequences/" + expected["model"].toString()),
                                 dataPath("sequences/" + expected["input"].toString()));
        const std::vector<Decoding> decodings = decode(model, {.marginals = true});
        const LatticeMaker latticeOf = latticeMaker(model);
        const bool isCrfpp = expected["model"].toString().startsWith("crfpp"); // Its tagger adds in floats.
        const NameIndex labels(chainStates(model));
        const auto labelOf = [&](const QString& name) { return labels.findExactly(name.toStdString()).value(); };
        const QJsonArray sequences = expected["sequences"].toArray();
        QCOMPARE(std::ssize(decodings), sequences.size());

        for (int index = 0; index < sequences.size(); ++index) {
            const QJsonObject wanted = sequences[index].toObject();
            const Decoding& decoding = decodings[index];
            const double tolerance = isCrfpp ? 1e-5 : processOf(model) ? 1e-11 * scaleOf(wanted["log_z"]) : 1e-9;
            VERIFY_NEAR(decoding.logPartition.value(), wanted["log_z"].toDouble(),
                        isCrfpp ? 1e-6 * scaleOf(wanted["log_z"]) : tolerance);
            VERIFY_NEAR(decoding.pathLogProbability, wanted["path_log_prob"].toDouble(), tolerance);
            // Another path is right if it is tied with the peer's.
            std::vector<int> path;
            for (const auto& label : wanted["path"].toArray())
                path.push_back(labelOf(label.toVariant().toString()));
            QCOMPARE(decoding.path.size(), path.size());
            VERIFY_NEAR(latticeOf(index).score(decoding.path), latticeOf(index).score(path), tolerance);

            for (std::size_t first = 0; const auto& row : wanted["marginals"].toArray()) {
                for (const auto& [label, probability] : row.toObject().toVariantMap().toStdMap())
                    VERIFY_NEAR(decoding.marginals[first + labelOf(label)], probability.toDouble(),
                                isCrfpp                    ? 1e-5
                                    : path.size() > 10'000 ? 1e-8
                                                           : 1e-10);
                first += chainStates(model).size();
            }
        }
    }

    void realModelsShowTheirWorkingAndSurviveSaving_data()
    {
        QTest::addColumn<QString>("model");
        QTest::addColumn<QString>("input");
        QTest::newRow("alarm") << dataPath("networks/alarm.bif") << "";
        QTest::newRow("GeNIe") << dataPath("networks/Credit.xdsl") << "";
        QTest::newRow("UAI") << dataPath("networks/grid4x4_with_triplets.uai") << "";
        QTest::newRow("pos") << dataPath("sequences/hmm/pos.json") << dataPath("sequences/hmm/pos.txt");
        QTest::newRow("lambda") << dataPath("sequences/hmm/lambda.json") << dataPath("sequences/hmm/lambda.fasta");
        QTest::newRow("geyser") << dataPath("sequences/hmm/geyser-full.json") << dataPath("sequences/hmm/geyser.csv");
        QTest::newRow("CRF++") << dataPath("sequences/crfpp/tiny.model.txt")
                               << dataPath("sequences/crfpp/tiny.columns");
        QTest::newRow("usaddress") << dataPath("sequences/crfsuite/usaddress.crfsuite")
                                   << dataPath("sequences/crfsuite/usaddress.items");
    }

    void realModelsShowTheirWorkingAndSurviveSaving()
    {
        QFETCH(QString, model);
        QFETCH(QString, input);
        const Model loaded = load(model, input);
        QVERIFY(parse(writeDocument(loaded)) == loaded);
        for (const Algorithm mode : modesFor(kindOf(loaded))) {
            if (mode == Algorithm::AllPaths || mode == Algorithm::Count
                || mode == Algorithm::Templates) // These need other input.
                continue;
            const Walkthrough walkthrough = makeWalkthrough(loaded, mode);
            for (StepIndex index = walkthrough.size() - 1; index >= 0; index -= 1 + walkthrough.size() / 300)
                QCOMPARE(faultsOf(walkthrough.step(index), loaded), "");
        }
    }
};

const bool isReferenceDataTestRegistered = registerSuite<ReferenceDataTest>();

} // namespace marginalia::test

#include "reference_data_test.moc"
