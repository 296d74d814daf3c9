#include "support/checks.h"
#include "support/files.h"
#include "support/round_trip.h"
#include "support/suite.h"

#include "marginalia/core/text.h"
#include "marginalia/formats/export.h"

namespace marginalia::test {
namespace {

QString xmlBif(const char* state, const char* definition, const char* table)
{
    return QString(
               "<?xml version='1.0' encoding='US-ASCII'?>\n"
               "<!DOCTYPE BIF [ <!ELEMENT BIF ( NETWORK )*> ]><BIF><NETWORK>\n"
               "<VARIABLE TYPE='nature'><NAME> Rain </NAME><%1>yes</%1><%1>no</%1><PROPERTY>position = (10, 20)</PROPERTY></VARIABLE>\n"
               "<VARIABLE><NAME>Grass</NAME><%1>wet</%1><%1>&lt;干&gt;</%1></VARIABLE>\n"
               "<%2><FOR>Rain</FOR><TABLE>0.3 0.7</TABLE></%2>\n"
               "<%2><FOR>Grass</FOR><GIVEN>Rain</GIVEN><TABLE>%3</TABLE></%2></NETWORK></BIF>")
        .arg(state, definition, table);
}

/// In `grass`, %1 stands for its states and its parent.
QString xdsl(const char* grass)
{
    return "<smile><nodes>\n"
           "<cpt id='Rain'><state id='yes'/><state id='no'/><probabilities>0.3 0.7</probabilities></cpt>\n"
        + QString(grass).arg("<state id='wet'/><state id='&lt;干&gt;'/><parents>Rain</parents>")
        + "</nodes><extensions><genie><node id='Rain'><name>Will it \"rain\"?</name><position>0 10 20 30</position></node>"
          "</genie></extensions></smile>";
}

constexpr const char* huginNet =
    "% Rows may be counts.\n"
    "net { name = \"a;%}\"; }\n"
    "node Rain { label = \"Will it \\\"rain\\\"?\"; position = (10 -20); states = (\"yes\" \"no\"); }\n"
    "discrete node Grass { states = (\"wet\" \"<干>\"); subtype = label; }\n"
    "potential ( Rain | ) { data = (3 7); experience = (10); }\n"
    "potential (Grass | Rain) { data = ((0.8 0.2) % rain\n"
    "                                   (0.1 0.9)); }";

} // namespace

class NetworkFormatsTest : public QObject {
    Q_OBJECT

private slots:
    void everyFormatGivesTheSameNetwork_data()
    {
        QTest::addColumn<QString>("text");
        QTest::newRow("XMLBIF 0.3") << xmlBif("OUTCOME", "DEFINITION", "0.8 0.2 <!-- no rain -->0.1 0.9");
        QTest::newRow("XMLBIF 0.2") << xmlBif("VALUE", "PROBABILITY", "0.8 0.1 0.2 0.9");
        QTest::newRow("NET") << huginNet;
        QTest::newRow("NET class") << QString(huginNet).replace("net { name = \"a;%}\"; }", "class C { inputs = ();")
                + "}";
        QTest::newRow("XDSL") << xdsl("<cpt id='Grass'>%1<probabilities>0.8 0.2 0.1 0.9</probabilities></cpt>");
        // A leak of 0.1, and rain wets 7 in 9 of the rest. The strengths put "no" in the first row.
        QTest::newRow("XDSL noisy-MAX") << xdsl(
            "<noisymax id='Grass'>%1<strengths>1 0</strengths><parameters>0 1 7 2 0.1 0.9</parameters></noisymax>");
    }

    void everyFormatGivesTheSameNetwork()
    {
        QFETCH(QString, text);
        const auto network = std::get<Network>(parse(text.toStdString()));
        QCOMPARE(network.names(), (Names{"Rain", "Grass"}));
        QCOMPARE(network.variables[1].states, (Names{"wet", "<干>"}));
        QVERIFY(network.variables[0].position == (Point{10, 20}));
        QCOMPARE(network.factors[1].scope, (Scope{0, 1}));
        QCOMPARE(network.factors[0].table[0], 0.3);
        QCOMPARE(network.factors[1].table[0], 0.8);
        QCOMPARE(network.factors[1].table[3], 0.9);
    }

    void displayNamesAreKept()
    {
        for (const QString& text :
             {QString(huginNet),
              xdsl("<deterministic id='Grass'>%1<resultingstates>wet wet</resultingstates></deterministic>")})
            QCOMPARE(std::get<Network>(parse(text.toStdString())).variables[0].shownName(), "Will it \"rain\"?");
    }

    void aMultiStateNoisyMaxTakesTheStrongestCause()
    {
        const auto network = std::get<Network>(parse(
            xdsl(
                "<noisymax id='Grass'><state id='soaked'/>%1<strengths>0 1</strengths><parameters>0.5 0.3 0.2 0 0 1 0.1 0.1 0.8</parameters></noisymax>")
                .toStdString()));
        QCOMPARE(network.factors[1].table[0], 1 - 0.5 * 0.9);
        QCOMPARE(network.factors[1].table[1], 0.3 * 0.1 + 0.3 * 0.8 + 0.2 * 0.1);
        QCOMPARE(network.factors[1].table[2], 0.2 * 0.8);
    }

    void theXmlPrologueNamesTheEncoding()
    {
        const QByteArray text =
            xmlBif("OUTCOME", "DEFINITION", "1 0 1 0").toUtf8().replace("US-ASCII", "GBK").replace("干", "\xB8\xC9");
        QCOMPARE(std::get<Network>(parse(text.toStdString())).variables[1].states[1], "<干>");
    }

    void uaiTablesNeedNotBeInOrderOrConditional()
    {
        const std::string opening = "# two variables\nBAYES 2 2 3 2  2 1 0  1 1\n6 ";
        const auto directed = std::get<Network>(parse(opening + "1 0 .5 .5 .2 .8\n3 .1 .2 .7"));
        QCOMPARE(directed.edges(), (std::vector<Edge>{{1, 0}}));
        QCOMPARE(directed.score({1, 2}).nearest(), 0.8 * 0.7);

        const Imported plain = readModel({"test", opening + "0 0 .5 .5 .2 .8\n3 .1 .2 .7"});
        QCOMPARE(kindOf(plain.model), ModelKind::Undirected);
        QCOMPARE(plain.notes.size(), 1U);
        QCOMPARE(std::get<Network>(parse("MARKOV 1 2 2 0 1 0 1 5 2 3 4")).score({1}).nearest(), 20.0);
    }

    void anyNameSurvivesWritingOrItsLossIsSaid()
    {
        for (const char* name : {"天气", "(1,999, 20]", "a\"b", "a\\", "<&amp;>", " a ", "a\nb", "a//b", "table",
                                 "node", "50%", "X2", "1", "a;b"}) {
            for (int place = 0; place < 3; ++place) {
                auto network = std::get<Network>(example("student"));
                Variable& grade = network.variables[2];
                (place == 0       ? grade.name
                     : place == 1 ? grade.states[0]
                                  : grade.label) = place == 2 ? std::string(trimmed(name)) : name;
                QCOMPARE(roundTripFaults(network), "");
            }
        }
    }

    void aFormatSaysWhatItCannotHold()
    {
        auto network = std::get<Network>(example("student"));
        network.variables[0].name = "难度";
        network.variables[1].name = "智力";
        QVERIFY(exportModel(network, "BIF").losses.empty());
        const Exported net = exportModel(network, "net");
        QCOMPARE(net.losses.at(0).english(),
                 "Hugin NET cannot hold some names, which become: “智力” → “x___2”, “难度” → “x__”.");
        QCOMPARE(std::get<Network>(parse(net.text)).variables[1].shownName(), "智力");
        VERIFY_CONTAINS(errorOf([] { return exportModel(example("misconception"), "bif"); }),
                        "The choices are: .marginalia, .uai, .evid, .dot.");

        network.variables[0].name = "a\\n\"&lt;";
        VERIFY_CONTAINS(QString::fromStdString(exportModel(network, "dot").text), "0 [label=\"a\\\\n\\\"&amp;lt;\"");
    }

    void refusals_data()
    {
        QTest::addColumn<QString>("text");
        QTest::addColumn<QString>("message");
        const QString xml = xmlBif("OUTCOME", "DEFINITION", "1 0 1 0");
        QTest::newRow("XML cut short") << xml.chopped(10) << "line 6: This is not valid XML";
        QTest::newRow("XMLBIF decision") << QString(xml).replace("nature", "decision")
                                         << "line 3: Rain is a node of type “decision”";
        QTest::newRow("XMLBIF comma") << xmlBif("OUTCOME", "DEFINITION", "0,5 0,5 1 0")
                                      << "line 6: Expected a number, but found “0,5”";
        QTest::newRow("XMLBIF short") << xmlBif("OUTCOME", "DEFINITION", "1 0")
                                      << "line 6: The count of entries here is 2, where 4";
        QTest::newRow("NET utility") << QString(huginNet) + "\nutility U { }"
                                     << "line 8: U is a node of type “utility”";
        QTest::newRow("NET formula") << QString(huginNet).replace("data = (3 7)",
                                                                  "model_data = (if (a == 1, \";\", 2))")
                                     << "line 5: The potential of Rain has no “data”";
        QTest::newRow("NET semicolon") << QString(huginNet).replace("(10 -20);", "(10 -20)") << "line 3: Expected “;”";
        QTest::newRow("XDSL equation") << xdsl("<equation id='Grass'>%1</equation>")
                                       << "line 3: Grass is a node of type “equation”";
        QTest::newRow("XDSL strengths") << xdsl("<noisymax id='Grass'>%1<strengths>0 0</strengths></noisymax>")
                                        << "line 3: The strengths must list";
        QTest::newRow("UAI cut short") << "MARKOV 1 2 1 1 0\n2 0.5"
                                       << "line 2: The file ends where a number is expected";
        QTest::newRow("UAI variable") << "MARKOV 1 2 1\n1 1" << "line 2: Expected a whole number from 0 to 0";
        QTest::newRow("UAI huge") << "MARKOV 2 1000000 1000000 1 2 0 1" << "line 1: This needs 1e12 table entries";
        QTest::newRow("UAI extra") << "MARKOV 1 2 1 1 0 2 1 1 1" << "line 1: “1” follows the last table";
    }

    void refusals()
    {
        QFETCH(QString, text);
        QFETCH(QString, message);
        VERIFY_CONTAINS(errorOf([&] { return parse(text.toStdString()); }), "test: " + message);
    }
};

const bool isNetworkFormatsTestRegistered = registerSuite<NetworkFormatsTest>();

} // namespace marginalia::test

#include "network_formats_test.moc"
