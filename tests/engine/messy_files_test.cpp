#include "support/checks.h"
#include "support/command_line.h"
#include "support/files.h"
#include "support/suite.h"

#include "marginalia/formats/evidence.h"
#include "marginalia/formats/export.h"
#include "marginalia/formats/observations.h"
#include "marginalia/formats/typed_labels.h"
#include "marginalia/model/chain_editing.h"

#include <QStringEncoder>
#include <QTemporaryDir>

namespace marginalia::test {
namespace {

Model withInput(Model model, const std::string& bytes, const char* name = "input.txt", std::string_view encoding = {})
{
    readInput(model, {name, bytes}, encoding);
    return model;
}

std::string inUtf16(const QString& text, bool hasMark)
{
    return QByteArray(QStringEncoder(QStringEncoder::Utf16LE,
                                     hasMark ? QStringEncoder::Flag::WriteBom : QStringEncoder::Flag::Default)(text))
        .toStdString();
}

/// The same text as editors and systems save it.
std::vector<std::string> resaved(const QString& text)
{
    const QString windows = QString(text).replace("\n", "\r\n");
    return {windows.toStdString(),
            "\xEF\xBB\xBF" + windows.toStdString(),
            inUtf16(windows, true),
            text.trimmed().toStdString(),
            ("\n" + text + "\n \n\n").toStdString(),
            QString(text).replace("\n", " \n").toStdString()};
}

} // namespace

class MessyFilesTest : public QObject {
    Q_OBJECT

private slots:
    void aModelIsTheSameHoweverItWasSaved_data()
    {
        QTest::addColumn<QString>("text");
        for (const char* extension : {"marginalia", "bif", "xml", "net", "xdsl", "uai"})
            QTest::newRow(extension) << QString::fromStdString(exportModel(example("student"), extension).text);
        QTest::newRow("hmmlearn") << QString::fromStdString(exportModel(example("boxes-and-balls"), "json").text);
        QTest::newRow("CRF++") << "version: 100\ncost-factor: 1\nmaxid: 2\n\n晴\nB\n\nU0:%x[0,0]\n\n0 U0:a\n\n1\n2\n";
    }

    void aModelIsTheSameHoweverItWasSaved()
    {
        QFETCH(QString, text);
        const Model clean = parse(text.toStdString());
        for (const std::string& bytes : resaved(text))
            QVERIFY(parse(bytes) == clean);
        QVERIFY(parse(inUtf16(text, false), "UTF-16LE") == clean);
        VERIFY_CONTAINS(errorOf([&] { return parse(inUtf16(text, false)); }), "name its encoding");
        QVERIFY(parse(text.toStdString(), "GBK") == clean); // That was named for its input.
    }

    void anInputIsTheSameHoweverItWasTyped_data()
    {
        QTest::addColumn<QString>("model");
        QTest::addColumn<QString>("name");
        QTest::addColumn<QString>("clean");
        QTest::addColumn<QStringList>("others");
        QTest::newRow("symbols") << "boxes-and-balls" << "a.txt" << "red white\nwhite\n"
                                 << QStringList{"RED，White\nｗｈｉｔｅ", "red\twhite\n　\nwhite"};
        QTest::newRow("column") << "boxes-and-balls" << "A.CSV.GZ" << "ball\nred\nwhite\n\nred\n"
                                << QStringList{"Draws\n\nball\nred\nwhite\n　\nred",
                                               "n，ball\n1，red\n2，white\n\n1，red"};
        QTest::newRow("Unicode Text") << "boxes-and-balls" << "a.txt" << "red white\nred\n"
                                      << QStringList{"n\tball\n1\tred\n2\twhite\n\n1\tred"};
        QTest::newRow("floats") << "durbin-casino" << "a.csv" << "1\n6\n?\n" << QStringList{"roll\n1.0\n6.0\nNaN"};
        QTest::newRow("FASTA") << "durbin-casino" << "a.fa" << ">a\n16N\n" << QStringList{">a\n1\n6n"};
        QTest::newRow("measurements") << "sitting-or-running" << "a.csv" << "3.333,1.5\n2,4\n"
                                      << QStringList{"u;v\n3,333;1,5\n2;4", "Runs, 1990\nu,v\n3.333,1.5\n2,4",
                                                     "# u v\n3.333 1.5\n2 4", "３.３３３，1.5\n2，4"};
        QTest::newRow("columns") << "small-tagger" << "a.txt" << "a D\ndog N\n\nit N\n"
                                 << QStringList{"-DOCSTART- O\n\na\tD\ndog  N\n\nit N", "-DOCSTART-\na/D dog/N\nit/N"};
    }

    void anInputIsTheSameHoweverItWasTyped()
    {
        QFETCH(QString, model);
        QFETCH(QString, name);
        QFETCH(QString, clean);
        QFETCH(QStringList, others);
        const auto read = [&](const std::string& bytes) { return withInput(example(model), bytes, qPrintable(name)); };
        for (const std::string& bytes : resaved(clean))
            QVERIFY(read(bytes) == read(clean.toStdString()));
        for (const QString& other : others)
            QVERIFY2(read(other.toStdString()) == read(clean.toStdString()), qPrintable(other));
        QCOMPARE(sequenceCount(read(clean.toStdString())), name == "a.csv" || name == "a.fa" ? 1 : 2);
    }

    void textThatStartsLikeUtf7IsOnlyText() { QCOMPARE(decodeText("+/v8 a+b/v", ""), "+/v8 a+b/v"); }

    void itemsKeepTheirLabelsAndTheirAttributesExactly()
    {
        const Model model =
            parse(R"({"format": "marginalia", "version": 1, "kind": "trained-crf", "labels": ["PN", "V"],
            "transition": [[0, 0], [0, 0]], "attributes": [{"name": "w=,", "labels": ["V"], "weights": [1]}]})");
        const Model clean = withInput(model, "PN\tw=,\n\nV\tw=,\tx");
        QVERIFY(withInput(model, "-DOCSTART-\tO\n\npn \tw=,\n　\nV\t w=, \tx") == clean);
        QVERIFY(std::get<TrainedCrf>(withInput(model, "V\tw=，")).sequences->front().front().known.empty());
        Model typo = model;
        VERIFY_CONTAINS(QString::fromStdString(readInput(typo, {"a", "V\tw=,\nPNN\tw=,"}).at(0).english()),
                        "Did you mean “PN”?");
    }

    void whatIsAmbiguousOrMisspeltIsNamed()
    {
        const auto inputError = [](const char* id, const char* bytes) {
            return errorOf([&] { return withInput(example(id), bytes, "a.csv"); });
        };
        VERIFY_CONTAINS(inputError("sitting-or-running", "0,1\n1.5,2.5\n3.0,4.0"),
                        "line 1: This row could be an observation or pandas’ heading");
        VERIFY_CONTAINS(inputError("sitting-or-running", "3,333;1\n2;4"), "could mean 3.333 or 3333");
        VERIFY_CONTAINS(inputError("boxes-and-balls", "ball,box\nred,box 1\nred,box 2\nred,bxo 3"),
                        "line 4: “bxo 3” is not a state of this model. Did you mean");
        VERIFY_CONTAINS(inputError("boxes-and-balls", "time,ball\n(s),\n1,red"),
                        "line 2: The cell under the heading is empty");
        VERIFY_CONTAINS(inputError("student", "Difficulty,Grde\neasy,A"), "Did you mean “Grade”?");
        const auto modelError = [](const std::string& text) { return errorOf([&] { return parse(text); }); };
        VERIFY_CONTAINS(
            modelError(R"({"startprob_": [1], "transmat_": [[1]], "emissionprob_": [[1]], "States": ["a"]})"),
            "Did you mean “states”?");
        VERIFY_CONTAINS(modelError("{\"a\"：1}"), "“：” cannot stand outside quotation marks");
        VERIFY_CONTAINS(modelError("```json\n{}\n```"), "code fence");
        VERIFY_CONTAINS(modelError("version: 100\ncost-factor: 1\nmaxid: 1\n\n\xC7\xE7\n\nU\n\n0 U\n\n1\n"),
                        "line 5: The text is not UTF-8");
        VERIFY_CONTAINS(errorOf([] { return Templates("U0:％x[0,0]"); }), "is not a macro");
    }

    void theCommandLineTakesWhatAChineseOrGermanKeyboardTypes()
    {
        const QString student = examplePath("student");
        const Outcome plain =
            run({"infer", student, "-e", "Grade=C", "--method", "gibbs", "--samples", "100", "--json"});
        QCOMPARE(plain.status, 0);
        QCOMPARE(run({"infer", student, "-e", "grade＝c", "--method", "Gibbs", "--samples", "１００", "--json"}).output,
                 plain.output);
        QCOMPARE(run({"infer", student, "-q", "SAT，Letter"}).status, 0);
        const QString boxes = examplePath("boxes-and-balls");
        QCOMPARE(run({"decode", boxes, "--pin", "２＝box 1", "--json"})["sequences"][0]["path"][1].toString(), "box 1");
        QCOMPARE(parsePath(example("boxes-and-balls"), 0, "box 3 box 1 box 2"), (Path{2, 0, 1}));
        VERIFY_CONTAINS(run({"infre", student}).errors, "Did you mean “infer”?");
        VERIFY_CONTAINS(run({"infer", student, "--mpa"}).errors, "Did you mean “--map”?");
        VERIFY_CONTAINS(run({"steps", boxes, "--algorithm", "foward"}).errors, "Did you mean “forward”?");
    }

    void aChainIsTrainedFromATable()
    {
        const QTemporaryDir folder;
        const QString out = folder.filePath("天 气.marginalia");
        for (const char* table : {"sun,sun,rain\n", "sun，sun，rain\n", "weather\nsun\nsun\nrain\n"}) {
            writeFile(folder.filePath("A.CSV"), table);
            QCOMPARE(run({"train", "chain", folder.filePath("A.CSV"), "-o", out, "--prior", "0,0"}).status, 0);
            QCOMPARE(chainStates(load(out)), (Names{"sun", "rain"}));
            QCOMPARE(std::get<MarkovChain>(load(out)).move(0, 1), 0.5);
        }
    }
};

const bool isMessyFilesTestRegistered = registerSuite<MessyFilesTest>();

} // namespace marginalia::test

#include "messy_files_test.moc"
