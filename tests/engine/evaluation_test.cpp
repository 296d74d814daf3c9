#include "support/checks.h"
#include "support/command_line.h"
#include "support/files.h"
#include "support/random_models.h"
#include "support/suite.h"

#include "marginalia/chain/crf_training.h"
#include "marginalia/formats/export.h"
#include "marginalia/formats/input_transfer.h"
#include "marginalia/formats/inspection_csv.h"
#include "marginalia/formats/observations.h"
#include "marginalia/inspect/weights.h"
#include "marginalia/model/chain_editing.h"

#include <QJsonArray>
#include <QTemporaryDir>

namespace marginalia::test {
namespace {

/// A tagger that gives each word the label that it spells, on sentences of predicted/GOLD.
Model echoing(const Names& labels, const char* sentences)
{
    Attributes attributes;
    for (const std::string& label : labels) {
        attributes.slotOfWeight.push_back(static_cast<int>(attributes.names.size()));
        attributes.names.push_back("U:" + label);
        attributes.firstWeight.push_back(attributes.names.size());
    }
    const auto count = static_cast<int>(labels.size());
    Model model = TrainedCrf{labels,
                             attributes,
                             Table::neutral(TableKind::Weights, count, count),
                             Table(TableKind::Weights, 1, std::vector(count, 2.0)),
                             {},
                             Templates("U:%x[0,0]")};
    typeSequences(model, sentences);
    return model;
}

/// Right, predicted and gold.
QList<std::size_t> chunkCounts(const Names& labels, const char* sentences)
{
    const Matches chunks = Evaluation(Tagging(echoing(labels, sentences))).chunks.value();
    return {chunks.right, chunks.predicted, chunks.gold};
}

} // namespace

class EvaluationTest : public QObject {
    Q_OBJECT

private slots:
    void tokensAreCounted()
    {
        const Evaluation result{Tagging(echoing({"a", "b"}, "a/a a/b b/b\nb/c a/a\na b"))};
        QCOMPARE(result.labels, (Names{"a", "b", "c"}));
        QCOMPARE(result.confusion, (std::vector<std::size_t>{2, 0, 0, 1, 1, 0, 0, 1, 0}));
        QCOMPARE(result.accuracy(), 0.6);
        QCOMPARE(result.ofLabel[0].precision(), 2.0 / 3);
        QCOMPARE(result.ofLabel[1].recall(), 0.5);
        QCOMPARE(result.ofLabel[0].f1(), 0.8);
        QCOMPARE(result.mistakes.size(), 2U);
        // Every label has the probability e^2 / (e^2 + 1).
        QCOMPARE(result.calibration[8].tokens, 5U);
        QCOMPARE(result.calibration[8].right, 3U);
        VERIFY_NEAR(result.calibration[8].confidence, 0.8807970779778823, 1e-12);
        QVERIFY(!result.chunks);
    }

    void chunksFollowTheConllConvention()
    {
        using Counts = QList<std::size_t>;
        const Names bio{"<pad>", "O", "B-X", "I-X", "B-Y", "I-Y"};
        QCOMPARE(chunkCounts(bio, "I-X/B-X I-X/I-X O/O"), (Counts{1, 1, 1}));
        QCOMPARE(chunkCounts(bio, "B-X/B-X I-Y/I-X"), (Counts{0, 2, 1}));
        QCOMPARE(chunkCounts(bio, "B-X/B-X\nI-X/B-X B-X/I-X"), (Counts{1, 3, 2}));
        QCOMPARE(chunkCounts({"O", "B-X", "I-X", "E-X", "S-X"}, "B-X/B-X E-X/E-X S-X/B-X S-X/E-X O/S-X"),
                 (Counts{1, 3, 3}));
        QCOMPARE(chunkCounts({"B", "M", "E", "S"}, "B/B M/M E/E S/S B/S E/S"), (Counts{2, 3, 4}));
    }

    void twoModelsAreCompared()
    {
        const Model model = echoing({"a", "b"}, "a/a b/b\na/b a/a\nb/b");
        Model always = echoing({"b", "a"}, "a");
        tableOf(always, crfStateTable).type(1, {-9.0, {}});
        const ModelComparison both(Evaluation(Tagging(model)), withInputOf(always, model));
        QCOMPARE(both.sequences, (std::vector{0, 1}));
        QCOMPARE(both.onlyOwnRight, 2U);
        QCOMPARE(both.onlyOtherRight, 1U);
        QCOMPARE(both.other.accuracy(), 0.6);
        VERIFY_CONTAINS(errorOf([&] { return withInputOf(echoing({"z"}, "z"), model); }), "knows 0 of");
        VERIFY_CONTAINS(errorOf([&] { return withInputOf(example("boxes-and-balls"), model); }),
                        "“a”, at position 1, is not a symbol");
    }

    void aSecondModelNeverTakesScoresOrTemplatesThatAreNotItsOwn()
    {
        const auto layer = [](const std::string& sequence) {
            return parse(R"({"labels": ["a", "b"], "transitions": [[0, 0], [0, 0]], "sequences": [)" + sequence + "]}");
        };
        const Model first = layer(R"({"tokens": ["x", "y"], "emissions": [[1, 0], [1, 0]]})");
        const Model second = layer(R"({"tokens": ["x", "[UNK]"], "emissions": [[1, 0], [0, 1]]})");
        QVERIFY(withInputOf(second, first) == second);
        VERIFY_CONTAINS(errorOf([&] { return withInputOf(layer(""), first); }), "needs an input of its own");
        const Model chunker = example("chunker");
        VERIFY_CONTAINS(
            errorOf([&] {
                return withInputOf(
                    parse(exportModel(load(sourcePath("tests/documents/v1-trained-crf.marginalia")), "crfsuite").text),
                    chunker);
            }),
            "needs its file of templates");
        // Another version of the same model has the same attributes, and so the same templates.
        QCOMPARE(sequenceCount(withInputOf(parse(exportModel(chunker, "crfsuite").text), chunker)),
                 sequenceCount(chunker));
    }

    void aFormulaStaysTextInCsv()
    {
        const Model model = echoing({"+1", "b"}, "=SUM(A1)/b @x,\"y\"/+1");
        const Evaluation result{Tagging(model)};
        QCOMPARE(taggedCsv(model, result),
                 "\uFEFFsequence,position,token,gold,predicted,confidence\r\n1,1,'=SUM(A1),b,'+1,0.5\r\n"
                 "1,2,\"'@x,\"\"y\"\"\",'+1,'+1,0.5\r\n");
        VERIFY_CONTAINS(QString::fromStdString(mistakesCsv(model, result)),
                        R"(1,1,'=SUM(A1),b,'+1,0.5,"[=SUM(A1)] @x,""y""")");
        VERIFY_CONTAINS(QString::fromStdString(exportModel(model, "csv").text), "attribute,U:+1,,'+1,2\r\n");
    }

    void weightsAreSearchedAndSorted()
    {
        const auto model = std::get<TrainedCrf>(example("chunker"));
        const std::vector<std::uint32_t> found = findWeights(model, {"u00:THE", 0, WeightOrder::MostAgainst});
        std::vector<double> wanted;
        for (std::size_t w = 0; w < model.stateWeights.size(); ++w) {
            if (attributeName(model, w).starts_with("U00:the") && slotName(model, w) == model.labels[0])
                wanted.push_back(model.stateWeights[w]);
        }
        std::ranges::sort(wanted);
        QVERIFY(wanted.size() > 1
                && std::ranges::equal(found, wanted, {}, [&](std::uint32_t w) { return model.stateWeights[w]; }));
        QCOMPARE(WeightSummary(model).labels[0].inFavour.front(),
                 findWeights(model, {{}, 0, WeightOrder::MostFor}).front());
        QVERIFY(std::ranges::is_sorted(findWeights(model, {{}, {}, WeightOrder::ByName}), {},
                                       [&](std::uint32_t w) { return attributeName(model, w); }));
    }

    void theExampleChunkerIsWhatItsTextTrains()
    {
        Model data = untrainedCrf({});
        readTemplates(data, readFile(sourcePath("resources/chunker/chunker.template").toStdString()));
        readInput(data, readFile(sourcePath("resources/chunker/training.txt").toStdString()));
        Model trained = trainCrf(std::get<TrainedCrf>(data), {.c2 = 0.1}).model;
        readInput(trained, readFile(sourcePath("resources/chunker/test.txt").toStdString()));
        const ModelComparison both(Evaluation(Tagging(example("chunker"))), trained);
        QVERIFY(both.differences.empty() && both.own.mistakes.size() > 5);
    }

    void theCommandsAnswerInScripts()
    {
        const Outcome why =
            run({"why", examplePath("boxes-and-balls"), "--position", "1", "--label", "box_2", "--json"});
        // Li Hang's best path (3, 3, 3) has 0.0147, and (2, 2, 2) has 0.4 × 0.4 × 0.5 × 0.6 × 0.5 × 0.4.
        VERIFY_NEAR(why["best"]["score"].toDouble(), std::log(0.0147), 1e-12);
        VERIFY_NEAR(why["alternative"]["score"].toDouble(), std::log(0.0096), 1e-12);
        QCOMPARE(why["terms"].toArray().size(), 3);
        const Outcome ruledOut =
            run({"why", examplePath("chunker"), "--position", "1", "--label", "I-NP", "--enforce-order", "--json"});
        QVERIFY(ruledOut["alternative"].isNull());
        VERIFY_CONTAINS(ruledOut["forbidden_by"].toString(), "order of the labels forbids I-NP");
        VERIFY_CONTAINS(run({"why", examplePath("chunker"), "--position", "99"}).errors, "There is no position 99");
        VERIFY_CONTAINS(run({"evaluate", examplePath("boxes-and-balls")}).errors, "nothing to mark against");

        const QTemporaryDir folder;
        const Outcome marked = run({"evaluate", examplePath("chunker"), "--off", "U01:the", "--against",
                                    examplePath("chunker"), "--mistakes", folder.filePath("wrong.csv"), "--json"});
        QVERIFY(!marked["against"]["sequences"].toArray().empty());
        const double tokens = marked["tokens"].toDouble();
        QCOMPARE(contentsOf(folder.filePath("wrong.csv")).count('\n') - 1,
                 std::lround(tokens * (1 - marked["token_accuracy"].toDouble())));
        QCOMPARE(run({"decode", examplePath("chunker"), "--csv", folder.filePath("all.csv")}).status, 0);
        QCOMPARE(contentsOf(folder.filePath("all.csv")).count('\n') - 1, std::lround(tokens));
    }

    void theChunkerScoresAsCrfsuiteSays()
    {
        if (!hasReferenceData())
            QSKIP(noReferenceData);
        const Outcome result = run({"evaluate", dataPath("sequences/crfsuite/chunking.crfsuite.gz"),
                                    dataPath("sequences/corpora/conll2000-test.txt.gz"), "--template",
                                    dataPath("sequences/templates/chunking.template"), "--json"});
        VERIFY_NEAR(result["token_accuracy"].toDouble(), 0.95937, 5e-6);
        VERIFY_NEAR(result["chunk_f1"].toDouble(), 0.93563, 5e-6);
    }
};

const bool isEvaluationTestRegistered = registerSuite<EvaluationTest>();

} // namespace marginalia::test

#include "evaluation_test.moc"
