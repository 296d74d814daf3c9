#include "support/checks.h"
#include "support/files.h"
#include "support/random_models.h"
#include "support/suite.h"
#include "support/walkthroughs.h"

#include "marginalia/formats/export.h"
#include "marginalia/formats/observations.h"
#include "marginalia/model/decoding.h"

namespace marginalia::test {
namespace {

/// Each sequence as it would be typed, with a bar between them; or the error.
QString readAs(const char* id, const char* name, const char* text)
{
    Model model = example(id);
    try {
        readInput(model, {name, text});
    } catch (const Error& error) {
        return error.what();
    }
    QStringList lines;
    for (int sequence = 0; sequence < sequenceCount(model); ++sequence)
        lines << QString::fromStdString(typedSequence(model, sequence).value());
    return lines.join(" | ");
}

} // namespace

class SequenceFormatsTest : public QObject {
    Q_OBJECT

private slots:
    void symbolsInAColumn()
    {
        for (const char* text :
             {"red\nwhite\n\nred\n", "ball\r\nred\r\nWhite\r\n\r\nred",
              ",day,ball\n0,Mon,red\n1,Tue,\"white\"\n\n2,Wed,red", "day;ball\nMon;red\nTue;white\n\nWed;red\n",
              "red,white\nred", "Draws,\n,\nday,ball\n1,red\n2,white\n\n3,red\n,\n"})
            QCOMPARE(readAs("boxes-and-balls", "draws.CSV", text), "red white | red");
        QCOMPARE(readAs("boxes-and-balls", "draws.txt", "red\nwhite"), "red | white");
        QCOMPARE(readAs("boxes-and-balls", "draws.csv", "day,ball\n1,red\n2,\n3,NA"), "red ? ?");
        VERIFY_CONTAINS(readAs("boxes-and-balls", "draws.csv", "a,b\nred,red\nred,white"),
                        "line 1: It is not clear which of these columns");
        VERIFY_CONTAINS(readAs("boxes-and-balls", "draws.csv", "red\nblue"), "line 2: “blue”");
        QCOMPARE(readAs("boxes-and-balls", "draws.csv", "red,,white\nwhite,,"), "red ? white | white");
        QCOMPARE(readAs("boxes-and-balls", "draws.csv", "box,ball\nbox 1,red\nbox 3,white"), "red/box_1 white/box_3");
        VERIFY_CONTAINS(readAs("durbin-casino", "rolls.csv", "7\n1\n2"), "line 1: “7”");
    }

    void labelsAndGaps()
    {
        QCOMPARE(readAs("boxes-and-balls", "in", "red/box_1 ?/BOX_3"), "red/box_1 ?/box_3");
        VERIFY_CONTAINS(readAs("boxes-and-balls", "in", "red/box_1 red"),
                        "Only 1 of these 2 observations have a label");
        VERIFY_CONTAINS(readAs("boxes-and-balls", "in", "red/box_4"), "“box_4”, at position 1, is not a state");
        QCOMPARE(readAs("durbin-casino", "in", ">rolls\n1n\n6N"), "1 ? 6 ?");
        VERIFY_CONTAINS(readAs("weather", "in", "sunny ?"), "“?”, at position 2, is not a state");
        QCOMPARE(readAs("li-hang-crf", "in", "and/or/1 b/2\nand/or km/h"), "and/or/1 b/2 | and/or km/h");
        VERIFY_CONTAINS(readAs("li-hang-crf", "in", "a/1 b/3"), "“3” is not a label");
        VERIFY_CONTAINS(readAs("li-hang-crf", "in", "a/1 b/2 c"), "“c” has no label");
        VERIFY_CONTAINS(readAs("boxes-and-balls", "in", "red/box"), "box_1");
    }

    void measurementsAsPeopleSaveThem()
    {
        for (const char* text : {"70.5,3\n80,\n\n90,1e2\n", "Run 7\r\nbpm,count\r\n70.5, 3\r\n80,NaN\r\n\r\n\r\n90,100",
                                 "70,5;3\n80;NA\n\n90;100", "70.5\t3\n80\t?\n\n90\t100\n\n",
                                 "70.5  3\n80 nan\n\n 90 100", "steps,time,Pulse\n3,8:00,70.5\n,8:01,80\n\n100,8:02,90",
                                 ",a,b\n0,70.5,3\n1,80,\n\n2,90,100", "７０.５,３\n80,\n\n90,100"})
            QCOMPARE(readAs("sitting-or-running", "in", text), "70.5,3 80,? | 90,100");
        QCOMPARE(readAs("sitting-or-running", "in", "1,2,sitting\n3,4,running"), "1,2/sitting 3,4/running");
        VERIFY_CONTAINS(readAs("sitting-or-running", "in", "1,2\n1,2,3"),
                        "in: line 2: This row should have 2 cells, but it has 3.");
        QCOMPARE(readAs("sitting-or-running", "in", "Report,\n,\n1,2\n3,4\n,\n"), "1,2 3,4");
        QCOMPARE(readAs("sitting-or-running", "in", "1,2,\n3,4,\n"), "1,2 3,4");
        for (const char* text : {"1,2\n,\n3,4", "a,b\n,\n3,4"})
            VERIFY_CONTAINS(readAs("sitting-or-running", "in", text), "line 2: This row has only separators");
        VERIFY_CONTAINS(readAs("sitting-or-running", "in", "1,2\n1,x"), "line 2: “x” is not a number");
        QCOMPARE(readAs("sitting-or-running", "in", "−1,−2\n3,4"), "-1,-2 3,4");
        QCOMPARE(readAs("sitting-or-running", "in", "steps,pulse\nper minute,bpm\n3,70"), "70,3");
        VERIFY_CONTAINS(readAs("sitting-or-running", "in", "steps,heart\n3,70"), "“steps” out of the model’s order");
    }

    void tokensAsColumnsOrSentences()
    {
        for (const char* text : {"1/2/noun dogs/noun\n，/det", "1/2 noun\ndogs\tnoun\r\n\r\n\r\n， det"})
            QCOMPARE(readAs("small-tagger", "in", text), "1/2/noun dogs/noun | ，/det");
        QCOMPARE(readAs("small-tagger", "in", "a\nb\n\nc"), "a b | c");
        QCOMPARE(readAs("small-tagger", "in", "the dog barks\na cat sleeps"), "the dog barks | a cat sleeps");
        QCOMPARE(readAs("small-tagger", "in", "dogs bark\nthe dogs bark"), "dogs bark | the dogs bark");
        VERIFY_CONTAINS(readAs("small-tagger", "in", "a det\nb"),
                        "line 2: This line has 1 columns, but the first token has 2");
        VERIFY_CONTAINS(readAs("small-tagger", "in", "a/det dog/noun\nthe/det cat"), "line 2: “cat” has no label");
    }

    void whatIsTypedReadsBack()
    {
        for (unsigned seed = 0; seed < 80; ++seed) {
            const Model model = RandomModels(seed).marked(
                std::array{ModelKind::MarkovChain, ModelKind::Hmm, ModelKind::GaussianHmm, ModelKind::Crf}[seed % 4]);
            Model retyped = model;
            typeSequence(retyped, 0, typedSequence(model, 0).value());
            QVERIFY(retyped == model);
        }
    }

    void retypingKeepsThePinsOfUnchangedLines()
    {
        Model model = example("small-tagger");
        typeSequences(model, "a dog\nthe cat");
        for (const int sequence : {0, 1})
            sceneOf(model).setMarks(sequence, {{}, {{1, 0}}});
        typeSequences(model, "a dog\nthe bird");
        QCOMPARE(sceneOf(model).marksOf(0).pins.size(), 1U);
        QVERIFY(sceneOf(model).marksOf(1).pins.empty());
    }

    void hmmlearnBothWays()
    {
        for (unsigned seed = 0; seed < 60; ++seed) {
            const Model model = RandomModels(seed).ofKind(seed % 2 == 0 ? ModelKind::Hmm : ModelKind::GaussianHmm);
            if (processOf(model)->hasStop()) {
                VERIFY_CONTAINS(errorOf([&] { return exportModel(model, "json"); }), "no stop state");
                continue;
            }
            const Model back = parse(exportModel(model, "json").text);
            for (int table = 0; table < tableCount(model); ++table)
                QVERIFY(tableOf(back, table) == tableOf(model, table));
        }
        const auto withCovariances = [](const std::string& rest) {
            return parse(R"({"startprob_": [1], "transmat_": [[1]], "means_": [[0, 0]], )" + rest + "}");
        };
        VERIFY_ALL_NEAR(
            0.0, numbersOf(tableOf(withCovariances(R"("covariance_type": "tied", "covars_": [[2, 1], [1, 3]])"), 3)), 2,
            3, 1);
        VERIFY_ALL_NEAR(
            0.0, numbersOf(tableOf(withCovariances(R"("covars_": [[[2, 0], [0, 2]], [[2, 0], [0, 2]]])"), 3)), 2, 2);
        VERIFY_CONTAINS(errorOf([&] { return withCovariances(R"("covars_": [[[1, 2], [2, 1]]])"); }),
                        "positive definite");
        VERIFY_CONTAINS(errorOf([&] { return withCovariances(R"("covars_": [[[1, 0], [0.5, 1]]])"); }), "symmetric");
        VERIFY_CONTAINS(errorOf([&] { return withCovariances(R"("covars_": [[1, 0]])"); }), "must be above 0");
    }

    void aCrfsuiteModelHoldsOnlyPlainTransitions()
    {
        for (unsigned seed = 0; seed < 20; ++seed) {
            const TrainedCrf model = RandomModels(seed).trainedCrf();
            if (model.attributes->weighsMoves(model.transitionWeights.columns())) {
                VERIFY_CONTAINS(errorOf([&] { return exportModel(model, "crfsuite"); }),
                                "no transitions that depend on the input");
                continue;
            }
            const auto back = std::get<TrainedCrf>(parse(exportModel(model, "crfsuite").text));
            std::vector<double> weights = numbersOf(model.stateWeights);
            std::erase(weights, 0.0);
            QVERIFY(back.transitionWeights == model.transitionWeights && numbersOf(back.stateWeights) == weights);
        }
    }
};

const bool isSequenceFormatsTestRegistered = registerSuite<SequenceFormatsTest>();

} // namespace marginalia::test

#include "sequence_formats_test.moc"
