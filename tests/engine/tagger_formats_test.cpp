#include "support/checks.h"
#include "support/files.h"
#include "support/random_models.h"
#include "support/suite.h"

#include "marginalia/formats/crfsuite_items.h"
#include "marginalia/formats/document.h"
#include "marginalia/formats/export.h"
#include "marginalia/inspect/attribute_use.h"
#include "marginalia/model/decoding.h"

namespace marginalia::test {
namespace {

/// Two labels, and a B template that depends on the word. The dictionary is not in the order of its weights.
constexpr const char* crfppModel =
    "version: 100\ncost-factor: 1\nmaxid: 12\nxsize: 1\n\nN\nV\n\nU00:%x[0,0]\nB\nB01:%x[0,0]\n\n"
    "2 B\n8 B01:run\n6 U00:dogs\n0 U00:run\n\n0.5\n1\n0.1\n0.2\n0.3\n0.4\n2\n-2\n0\n3\n0\n0\n";

constexpr const char* crfLayer = R"({"labels": ["O", "B\n"], "transitions": [[0.5, -1], [2, -Infinity]],
    "start_transitions": [0.25, 0], "end_transitions": [0, 4], "sequences": [
    {"tokens": ["-Infinity", 7], "emissions": [[1, 2], [3, 5]], "gold": [0, "B\n"]}]})";

double scoreOf(const Model& model, const Path& path)
{
    return latticeMaker(model)(0).score(path);
}

QString errorIn(QString text, const char* part, const char* replacement)
{
    return errorOf([&] { return parse(text.replace(part, replacement).toStdString()); });
}

} // namespace

class TaggerFormatsTest : public QObject {
    Q_OBJECT

private slots:
    void aCrfppModelScoresAsItsWeightsSay()
    {
        for (const char* end : {"\n", "\r\n", " \n"}) {
            Model model = parse(QString(crfppModel).replace("\n", end).toStdString());
            readInput(model, {"in", "dogs\nrun\n"});
            VERIFY_NEAR(scoreOf(model, {0, 1}), 2 + 0.2 + 3 + 1, 1e-12);
            VERIFY_NEAR(scoreOf(model, {1, 0}), -2 + 0.3 + 0.5, 1e-12);
            QVERIFY(parse(writeDocument(model)) == model);
        }
    }

    void aDamagedCrfppModelIsRefused()
    {
        VERIFY_CONTAINS(errorIn(crfppModel, "maxid: 12", "maxid: 13"), "promises 13 weights, and the list has 12");
        VERIFY_CONTAINS(errorIn(crfppModel, "maxid: 12", "maxid: 1152921504606846976"), "line 3");
        VERIFY_CONTAINS(errorIn(crfppModel, "6 U00", "5 U00"), "line 15: The CRF++ model is damaged");
        VERIFY_CONTAINS(errorIn(crfppModel, "8 B01", "18446744073709551615 B01"), "line 14");
        VERIFY_CONTAINS(errorIn(crfppModel, "8 B01:run\n", ""), "accounts for 8 of its 12");
        VERIFY_CONTAINS(errorIn(crfppModel, "U00:dogs", "U00:run"), "“U00:run” twice");
        VERIFY_CONTAINS(errorIn(crfppModel, "0.3", "nan"), "line 22: “nan” is not a weight");
        VERIFY_CONTAINS(errorIn(crfppModel, "\nB\n", "\n"), "none of its templates makes “B”");
        VERIFY_CONTAINS(errorIn(crfppModel, "3\n0\n0\n", "3\n0.25\n0.2"), "in the middle of a weight");
        const std::string whole = crfppModel;
        for (std::size_t size = 1; size + 1 < whole.size(); ++size)
            QVERIFY2(!errorOf([&] { return parse(whole.substr(0, size)); }).startsWith("(no error"),
                     qPrintable(QString::number(size)));
    }

    void whatOnlyAnotherProgramReadsIsRefusedWithAdvice()
    {
        using namespace std::string_literals;
        VERIFY_CONTAINS(errorOf([] { return parse("\x80\x04\x95\x10"s); }), "pickle, which is never loaded");
        VERIFY_CONTAINS(errorOf([] { return readModel({"tagger.bin", "PK\3\4 w/data.pkl"}); }), "json.dump");
        VERIFY_CONTAINS(errorOf([] { return parse("d\0\0\0\0\0\0\0\0\0"s); }), "crf_learn -t");
    }

    void aCrfLayerAddsItsFourKindsOfScore()
    {
        Model model = parse(crfLayer);
        QCOMPARE(scoreOf(model, {0, 1}), 0.25 + 1 - 1 + 5 + 4);
        QCOMPARE(scoreOf(model, {1, 0}), 2 + 2 + 3);
        QVERIFY(scoreOf(model, {1, 1}) < -1e5);
        QCOMPARE(chainStates(model), (Names{"O", "B\\x0A"}));
        QCOMPARE(sequenceText(model, 0, 9), "-Infinity 7");
        QCOMPARE(labelsOf(model, 0), (Path{0, 1}));
        QVERIFY(parse(writeDocument(model)) == model);
        readInput(model, {"more", R"({"sequences": [{"tokens": ["a"], "emissions": [[1, 2]], "gold": null}]})"});
        QCOMPARE(scoreOf(model, {1}), 2 + 4);
        VERIFY_CONTAINS(errorIn(crfLayer, "[3, 5]", "[3]"), "sequences[0].emissions[1]");
        VERIFY_CONTAINS(errorIn(crfLayer, "end_transitions", "end_transition"), "end_transitions");
        VERIFY_CONTAINS(errorIn(crfLayer, "[0, \"B", "[2, \"B"), "from 0 to 1");
    }

    void dictionariesBecomeAttributesAsInPythonCrfsuite()
    {
        Model model = RandomModels(1).trainedCrf();
        const auto attributesIn = [&](const char* json) {
            readInput(model, {"in", json});
            const auto& crf = std::get<TrainedCrf>(model);
            return typedAttributes(crf.sequences->back().back(), *crf.attributes);
        };
        QCOMPARE(attributesIn(R"([[{"a": "b", "c": 0.5, "d": true, "e": false, "f": {"g": "h", "i": ["j"]}}]])"),
                 "a\\:b\nc:0.5\nd\ne:0\nf\\:g\\:h\nf\\:i\\:j\n");
        QCOMPARE(attributesIn(R"([{"word": "x"}, {"word": "y"}])"), "word\\:y\n");
        QCOMPARE(sequenceText(model, 0, 9), "x y");
        QCOMPARE(attributesIn(R"({"X": [[["p"]], [["q", "r"]]], "y": [["0"], ["1"]]})"), "q\nr\n");
        QCOMPARE(std::get<TrainedCrf>(model).sequences->back().back().gold, "1");
        VERIFY_CONTAINS(errorOf([&] { return attributesIn(R"([[{"a": null}]])"); }), "[0][0].a");
    }

    void aTokensAttributesReadBackAsTyped()
    {
        for (unsigned seed = 0; seed < 20; ++seed) {
            const TrainedCrf model = RandomModels(seed).trainedCrf();
            Item item = model.sequences->front().front();
            typeAttributes(item, *model.attributes, typedAttributes(item, *model.attributes));
            QVERIFY(item == model.sequences->front().front());
        }
    }

    void anAttributeCanCaptionTheTokens()
    {
        Model model = RandomModels(1).trainedCrf();
        readInput(model, {"in", "0\tU1\\:DT\tU2\\:the\n0\tU1\\:NN\tU2\\:dog\n0\trare=1\n"});
        auto& crf = std::get<TrainedCrf>(model);
        const std::vector<AttributeFamily> families = attributeFamilies(crf);
        QCOMPARE(families.size(), 2U);
        QCOMPARE(families.back().sample, "the dog");
        VERIFY_CONTAINS(errorOf([&] { captionBy(crf, "u2:"); }), "starts with “u2:”. Did you mean “U2:”?");
        captionBy(crf, families.back().prefix);
        QCOMPARE(sequenceText(parse(writeDocument(model)), 0, 9), "the dog x3");
    }
};

const bool isTaggerFormatsTestRegistered = registerSuite<TaggerFormatsTest>();

} // namespace marginalia::test

#include "tagger_formats_test.moc"
