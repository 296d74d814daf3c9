#include "support/checks.h"
#include "support/files.h"
#include "support/random_models.h"
#include "support/suite.h"

#include "marginalia/formats/document.h"
#include "marginalia/formats/evidence.h"
#include "marginalia/model/decoding.h"

#include <QDir>
#include <QStringEncoder>
#include <QtEndian>
#include <zlib.h>

namespace marginalia::test {
namespace {

/// Four lines, and then the block.
std::string bifWith(const QString& block)
{
    return "network \"a b\" { }\n"
           "variable Rain { property \"position = (10, -20)\"; type discrete [ 2 ] { yes, no }; }\n"
           "variable \"Grass\" { type discrete[2] { wet >=7.5/dry }; }\n"
           "probability ( Rain ) { table 0.3, 0.7; }\n"
        + block.toStdString();
}

QByteArray words(std::initializer_list<qsizetype> values)
{
    QByteArray bytes;
    for (const qsizetype value : values) {
        const quint32 little = qToLittleEndian(static_cast<quint32>(value));
        bytes.append(reinterpret_cast<const char*>(&little), sizeof little);
    }
    return bytes;
}

/// A CQDB chunk with its records and id array, but none of the hash tables that only CRFsuite reads.
QByteArray nameChunk(const QList<QByteArray>& names)
{
    QByteArray records;
    QByteArray offsets;
    for (qsizetype id = 0; id < names.size(); ++id) {
        offsets += words({24 + records.size()});
        records += words({id, names[id].size() + 1}) + names[id] + '\0';
    }
    return "CQDB" + words({24 + records.size() + offsets.size(), 0, 0x62445371, names.size(), 24 + records.size()})
        + records + offsets;
}

/// Labels A and B. The attribute w:x weighs 1.5 for A, and A → B weighs 2.
QByteArray smallCrfsuiteModel()
{
    const QByteArray features = "FEAT" + words({52, 2, 0, 0, 0, 0, 0x3FF80000, 1, 0, 1, 0, 0x40000000});
    const QByteArray labels = nameChunk({"A", "B"});
    const QByteArray attributes = nameChunk({"w:x"});
    const qsizetype end = 100 + labels.size() + attributes.size();
    return "lCRF" + words({end}) + "FOMC" + words({100, 0, 2, 1, 48, 100, 100 + labels.size(), end, end}) + features
        + labels + attributes;
}

} // namespace

class FormatsTest : public QObject {
    Q_OBJECT

private slots:
    void documentsReadBackEqual()
    {
        for (unsigned seed = 0; seed < 200; ++seed) {
            RandomModels random(seed);
            Model model = seed % 7 == 0 ? random.questioned(Direction::Directed)
                : seed % 8 < 2          ? random.ofKind(static_cast<ModelKind>(seed % 8))
                                        : random.marked(static_cast<ModelKind>(seed % 8));
            if (Table& table = tableOf(model, 0); table.size() > 0)
                table.type(0, parseCell("1/3")); // Typed text, and in a conditional table a draft.
            QVERIFY2(parse(writeDocument(model)) == model, writeDocument(model).c_str());
        }
    }

    void savedDocumentsOfEveryVersionOpenWhole()
    {
        const QFileInfoList files = QDir(sourcePath("tests/documents")).entryInfoList({"*.marginalia"});
        QCOMPARE(files.size(), 13);
        for (const QFileInfo& file : files)
            QCOMPARE(QByteArray::fromStdString(writeDocument(load(file.filePath()))), contentsOf(file.filePath()));
    }

    void bifDialectsAgree_data()
    {
        QTest::addColumn<QString>("block");
        QTest::newRow("rows in any order") << "probability ( Grass | Rain ) { (no) 0.1, 0.9; (yes) 0.8, 0.2; }";
        QTest::newRow("a flat table, child slowest") << R"(probability ( "Grass" "Rain" ) { table 0.8 0.1 0.2 0.9 ; })";
        QTest::newRow("a default row") << "probability (Grass|Rain) { default 1E-1 .9; (yes) 0.8 0.2; }";
        QTest::newRow("counts") << "probability (Grass|Rain) { (yes) 8 2; (no) 1 9; }";
        QTest::newRow("comments")
            << "probability (Grass|Rain) { /* a */ (yes// b\n) 0.8 0.2; property x = \"a;b\"; (no) 0.1 0.9; }";
    }

    void bifDialectsAgree()
    {
        QFETCH(QString, block);
        const auto network = std::get<Network>(parse(bifWith(block)));
        QCOMPARE(network.variables[1].states, (Names{"wet", ">=7.5/dry"}));
        QVERIFY(network.variables[0].position == (Point{10, -20}));
        QCOMPARE(network.factors[1].scope, (Scope{0, 1}));
        QCOMPARE(network.factors[1].table[0], 0.8);
        QCOMPARE(network.factors[1].table[3], 0.9);
    }

    void malformedFilesNameThePlaceAndTheCause_data()
    {
        QTest::addColumn<std::string>("text");
        QTest::addColumn<QString>("message");
        const auto bif = [](const char* name, const char* rows, const char* message) {
            QTest::newRow(name) << bifWith(QString("probability (Grass | Rain) {\n") + rows) << message;
        };
        bif("cut short", "(yes) 0.8", "line 6: The file ends where a number or “;” is expected.");
        bif("not a number", "(yes) 0.8x 0.2; }", "line 6: Expected a number, but found “0.8x”.");
        bif("unknown state", "(yess) 0.8 0.2; }", "line 6: Rain has no state “yess”. Did you mean “yes”?");
        bif("short row", "(yes) 0.8; }", "line 6: The count of entries here is 1, where 2 is expected.");
        bif("missing row", "(yes) 0.8 0.2; }", "line 5: In the table of Grass, the row for Rain = no is missing.");
        bif("repeated row", "(yes) 1 0; (yes) 1 0; }", "line 6: This row has been given before.");
        bif("repeated default", "default 1 0; default 0 1; }", "line 6: This row has been given before.");
        bif("negative", "default -1 2; }", "line 6: A probability cannot be negative");
        bif("zeros", "default 0 0; }", "line 5: Row 1 is all zeros");
        QTest::newRow("no table") << bifWith("") << "line 3: Grass has no table.";
        QTest::newRow("cycle") << std::string(
            "variable A { type discrete[1] {a}; } variable B { type discrete[1] {b}; }"
            "probability (A|B) { table 1; } probability (B|A) { table 1; }")
                               << "The arrows form a cycle, A → B → A";
        QTest::newRow("empty") << std::string(" \n") << "The file is empty.";
        QTest::newRow("something else") << std::string("Network traffic rose") << "This is not a model";
        QTest::newRow("broken JSON") << std::string("{\n\"a\": 1,\n}") << "line 3: This is not valid JSON";
        QTest::newRow("deep JSON") << "{\"a\":" + std::string(100'000, '[')
                                   << "This is nested more deeply than the limit of 64 levels.";
        QTest::newRow("repeated key") << std::string(R"({"a": 1, "a": 2})") << "The key “a” appears twice";

        const auto edited = [](const char* name, const char* from, const char* to, const char* message) {
            QTest::newRow(name) << contentsOf(examplePath("boxes-and-balls")).replace(from, to).toStdString()
                                << message;
        };
        edited("newer", "\"version\": 1", "\"version\": 2", "This document has format version 2");
        edited("misspelt key", "sequences", "sequenses",
               "at the top level: The key “sequenses” is unknown. Did you mean “sequences”?");
        edited("bad row", "0.4, 0.6", "0.4, 0.7", "at emission: Row 2 sums to 1.1, not to 1.");
        edited("ragged", "0.4, 0.6", "1", "at emission[1]: This list has length 1, where 2 is expected.");
        edited("unknown symbol", "\"white\", \"red\"", "\"green\"", "at sequences[0][1]: The name “green” is unknown.");
        QTest::newRow("transposed HMM") << std::string(
            R"({"startprob_": [1, 0], "transmat_": [[0.9, 0.5], [0.1, 0.5]]})")
                                        << "at transmat_[0]: This row sums to 1.4, not to 1.";
    }

    void malformedFilesNameThePlaceAndTheCause()
    {
        QFETCH(std::string, text);
        QFETCH(QString, message);
        VERIFY_CONTAINS(errorOf([&] { return parse(text); }), "test: " + message);
    }

    void aHugeTableIsRefusedBeforeItIsMade()
    {
        std::string text;
        std::string family;
        for (int i = 0; i < 60; ++i) {
            text += "variable V" + std::to_string(i) + " { type discrete[2] {a b}; }\n";
            family += " V" + std::to_string(i);
        }
        VERIFY_CONTAINS(errorOf([&] { return parse(text + "probability (" + family + ") { default 1 0; }"); }),
                        "line 61: This needs 1.153e18 table entries");
    }

    void textIsReadHoweverItWasSaved()
    {
        const QString clean =
            QString::fromStdString(bifWith("probability (Grass|Rain) { default 1 0; }")).replace("Rain", "雨");
        const Model expected = parse(clean.toStdString());
        QVERIFY(parse(QString(clean).replace("\n", "\r\n").toStdString()) == expected);
        QVERIFY(parse("\xEF\xBB\xBF" + clean.toStdString()) == expected);
        QVERIFY(parse(QByteArray(QStringEncoder(QStringEncoder::Utf16BE, QStringEncoder::Flag::WriteBom)(clean))
                          .toStdString())
                == expected);
        QVERIFY(parse("// S\xF8ren\n" + clean.toStdString()) == expected);

        const std::string gbk = clean.toUtf8().replace("雨", "\xD3\xEA").toStdString();
        QVERIFY(parse(gbk, "GBK") == expected);
        VERIFY_CONTAINS(errorOf([&] { return parse(gbk); }), "line 2: The text is not UTF-8. Name its encoding");
        VERIFY_CONTAINS(errorOf([&] { return parse(gbk, "Klingon"); }), "no encoding called");
    }

    void theEncodingOfTheObservationsDoesNotGarbleTheDocument()
    {
        Model model = parse(contentsOf(examplePath("boxes-and-balls")).replace("red", "雨").toStdString(), "GBK");
        readInput(model, {"input", "white \xD3\xEA"}, "GBK");
        QCOMPARE(sequenceText(model, 0, 2), "white 雨");
    }

    void aGraphWithTooManyCliquesIsRefusedWhenRead()
    {
        // Eleven groups of three, joined only between groups, have 3^11 maximal cliques.
        Network network{Direction::Undirected, {}, {}};
        for (int a = 0; a < 33; ++a) {
            network.variables.push_back({std::to_string(a), {"only"}, {}, {}, 0});
            for (int b = 0; b < a - a % 3; ++b)
                network.factors.push_back({{a, b}, Table::neutral(TableKind::Potential, 1, 1)});
        }
        VERIFY_CONTAINS(errorOf([&] { return parse(writeDocument(network)); }), "more than 100000 maximal cliques");
    }

    void gzipIsReadAndCheckedForDamage()
    {
        const QTemporaryDir folder;
        const QString path = folder.filePath("模型 1.gz");
        const QByteArray text = contentsOf(examplePath("student"));
        gzFile file = gzopen(qUtf8Printable(path), "wb");
        gzwrite(file, text.data(), static_cast<unsigned>(text.size()));
        gzclose(file);
        QVERIFY(load(path) == example("student"));
        writeFile(path, contentsOf(path).chopped(20));
        VERIFY_CONTAINS(errorOf([&] { return load(path); }), "模型 1.gz: The gzip data is damaged or cut short.");
        VERIFY_CONTAINS(errorOf([&] { return load(folder.filePath("absent")); }), "absent: The file cannot be read");
    }

    void symbolsAreReadAsPeopleTypeThem()
    {
        using Sequences = std::vector<Hmm::Sequence>;
        const auto read = [](const char* text) {
            Model model = parse(
                R"({"startprob_": [1], "transmat_": [[1]], "emissionprob_": [[0.5, 0.5]], "symbols": ["A", "C"]})");
            readInput(model, {"input", text});
            return *std::get<Hmm>(model).sequences;
        };
        for (const char* text :
             {"A C\nC\n", " A\tC \r\n\r\nC", "a, c\nC;", "Ａ，C\rC", "A　C\nC", ">one\nA\nc\n>two\nC"})
            QCOMPARE(read(text), (Sequences{{0, 1}, {1}}));
        QCOMPARE(errorOf([&] { return read("A\nA G"); }),
                 "input: line 2: “G”, at position 2, is not a symbol of this model. The choices are: A, C.");
        VERIFY_CONTAINS(errorOf([&] { return read("ACCA"); }), "Put spaces between the symbols.");
        VERIFY_CONTAINS(errorOf([&] { return read("\n"); }), "no observations");
    }

    void crfsuiteModelAndItems()
    {
        Model model = parse(smallCrfsuiteModel().toStdString());
        readInput(model, {"items", "A\tw\\:x:2\tunseen\r\nB\t\tw\\:x\tw\\:x:-0.5\n\n\nA\n"});
        const std::vector<Decoding> decodings = decode(model, {.marginals = true});
        // State scores are (3, 0) and (0.75, 0), and A → B adds 2.
        VERIFY_NEAR(decodings[0].logPartition.value(), std::log(std::exp(3.75) + std::exp(5.0) + std::exp(0.75) + 1),
                    1e-12);
        QCOMPARE(decodings[0].path, (std::vector{0, 1}));
        VERIFY_NEAR(decodings[1].logPartition.value(), std::log(2.0), 1e-12);

        const auto refusal = [&](const char* items) {
            return errorOf([&] { return readInput(model, {"items", items}); });
        };
        VERIFY_CONTAINS(refusal("A\n\nA\tU00:dog"),
                        "items: line 3: In “U00:dog”, what follows the colon is not a number.");
        VERIFY_CONTAINS(refusal("A one two"), "tabs separate");
        VERIFY_CONTAINS(refusal("A\t\xD3\xEA"), "not UTF-8");
        QCOMPARE(readInput(model, {"items", "A\tother"}).size(), 1U);
    }

    void aDamagedCrfsuiteModelIsRefusedOrStillWhole()
    {
        const QByteArray whole = smallCrfsuiteModel();
        for (int length = 4; length < whole.size(); ++length)
            VERIFY_CONTAINS(errorOf([&] { return parse(whole.left(length).toStdString()); }), "cut short");
        int refused = 0;
        for (int at = 4; at < whole.size(); ++at) {
            try {
                Model model = parse(QByteArray(whole).replace(at, 1, "\xFE").toStdString());
                readInput(model, {"items", "A\tw\\:x\nB"});
                QVERIFY(std::isfinite(decode(model, {}).front().pathLogProbability));
            } catch (const Error&) {
                ++refused;
            }
        }
        QVERIFY(refused > whole.size() / 2);
    }

    void evidenceFiles()
    {
        const auto network = std::get<Network>(example("student"));
        const auto read = [&](const char* text) {
            Evidence evidence(network.size());
            addEvidenceFile(evidence, network, {"evidence", text});
            return evidence;
        };
        for (const char* text : {R"({"Grade": "C", "sat": "HIGH"})", "2 2 2 3 1", "1\n2 2 2 3 1\n"})
            QCOMPARE(read(text).states, (PartialAssignment{{}, {}, 2, 1, {}}));
        VERIFY_CONTAINS(errorOf([&] { return read(R"({"Grades": "C"})"); }), "Did you mean “Grade”?");
        VERIFY_CONTAINS(errorOf([&] { return read("2 2 2 2 1"); }), "both Grade = C and Grade = B");
        VERIFY_CONTAINS(errorOf([&] { return read("1 2 3"); }), "line 1: Expected a whole number below 3");
    }
};

const bool isFormatsTestRegistered = registerSuite<FormatsTest>();

} // namespace marginalia::test

#include "formats_test.moc"
