#include "support/checks.h"
#include "support/suite.h"

#include "marginalia/core/names.h"
#include "marginalia/core/table.h"
#include "marginalia/core/text.h"

namespace marginalia::test {

class NumbersTest : public QObject {
    Q_OBJECT

private slots:
    void cellsAreReadAsPeopleTypeThem()
    {
        for (const char* text : {"0.25", "1/4", "25%", " .25 ", "1 / 4", "25 %", "+2.5e-1", "0,25", "０．２５", "0。25",
                                 "¼", "２５％", "0.5/2"})
            QCOMPARE(parseCell(text).value, 0.25);
        QCOMPARE(parseCell("−1.5").value, -1.5);
        QCOMPARE(parseCell("1/3").typed, "1/3");
        QCOMPARE(parseCell("0.25").typed, "");
    }

    void cellsThatAreNotNumbersSayWhy()
    {
        for (const char* text : {"", "abc", "nan", "inf", "1e999", "1/2/3", "0x10", "1 2", "--1", "10²", "1½"})
            VERIFY_CONTAINS(errorOf([&] { return parseCell(text); }), "is not a number");
        VERIFY_CONTAINS(errorOf([] { return parseCell("1/0"); }), "divides by zero");
        VERIFY_CONTAINS(errorOf([] { return parseCell("1,250"); }), "could mean 1.250 or 1250");
    }

    void numbersAreWrittenAsATextbookWould()
    {
        QCOMPARE(formatNumber(0.0504 * 0.5 * 0.4), "0.01008");
        QCOMPARE(formatNumber(1.0 / 3), "0.3333");
        QCOMPARE(formatNumber(260.9850331), "261.0");
        QCOMPARE(formatNumber(0.0), "0");
        QCOMPARE(formatNumber(-2.5e-7), "-2.5e-7");
        QCOMPARE(groupThousands(formatNumber(7201840.0)), "7,201,840");
        QCOMPARE(formatNumber(Real::exp(std::log(3.2) - 4512 * std::log(10.0))), "3.2e-4512");
    }

    void savedNumbersHaveTheFewestDigits()
    {
        // Python's repr, less its ".0".
        QCOMPARE(shortestDecimal(0.1 + 0.2), "0.30000000000000004");
        QCOMPARE(shortestDecimal(0.0), "0");
        QCOMPARE(shortestDecimal(0.0001), "0.0001");
        QCOMPARE(shortestDecimal(0.00009), "9e-05");
        QCOMPARE(shortestDecimal(1e15), "1000000000000000");
        QCOMPARE(shortestDecimal(1e16), "1e+16");
        QCOMPARE(shortestDecimal(-2.2250738585072014e-308), "-2.2250738585072014e-308");
    }

    void realsGoWhereDoublesCannot()
    {
        const Real tiny = Real(1e-300) * 1e-300 * 1e-300;
        QVERIFY(!tiny.toDouble());
        QVERIFY(tiny > 0.0 && tiny < 1e-308 && -tiny < 0.0);
        QCOMPARE(((tiny + tiny * 2.0) / tiny).nearest(), 3.0);
        QCOMPARE((tiny + 1.0).nearest(), 1.0);
        QVERIFY((tiny * 2.0 - (tiny + tiny)).isZero());
        QCOMPARE(Real::exp(-1e6).log(), -1e6);
        QCOMPARE((Real(0x1p256) + 0x1p255).nearest(), 0x1.8p256); // Across a change of level.
    }

    void aTypedRowIsADraftUntilItSumsToOne()
    {
        Table table = Table::neutral(TableKind::Conditional, 2, 2);
        table.type(2, parseCell("1/4"));
        QCOMPARE(table.draftSum(1), 0.75);
        QVERIFY(!table.draftSum(0));
        QCOMPARE(table[2], 0.5);
        table.type(3, parseCell("75%"));
        QVERIFY(table.drafts().empty());
        QCOMPARE(table[2], 0.25);
        QCOMPARE(table.cell(3).text(), "75%");
    }

    void normalisingEndsADraft()
    {
        Table table = Table::neutral(TableKind::Conditional, 1, 2);
        table.type(0, {2.0, {}});
        table.normalise();
        QVERIFY(table.drafts().empty());
        QCOMPARE(table[0], 0.8);
        VERIFY_CONTAINS(errorOf([&] { table.type(0, {-0.1, {}}); }), "cannot be negative");
    }

    void draggingRescalesTheRestOfTheRow()
    {
        Table table(TableKind::Conditional, 3, std::vector{0.5, 0.2, 0.3});
        table.drag(0, 0.75);
        QCOMPARE(table[1], 0.1);
        QCOMPARE(table[2], 0.15);
        table.drag(0, 7.0);
        QCOMPARE(table[0], 1.0);
        table.drag(0, 0.5);
        QCOMPARE(table[1], 0.25);
    }

    void subscripts()
    {
        const auto split = [](const char* name) {
            const SubscriptedName parts = splitSubscript(name);
            return std::string(parts.base) + "|" + std::string(parts.subscript);
        };
        QCOMPARE(split("X1"), "X|1");
        QCOMPARE(split("x_1"), "x|1");
        QCOMPARE(split("y_{i+1}"), "y|i+1");
        QCOMPARE(split("天气_2"), "天气|2");
        QCOMPARE(split("CO2"), "CO2|");
        QCOMPARE(split("light_on"), "light_on|");
    }

    void namesMatchExactlyBeforeTheyAreFolded()
    {
        const Names names{"yes", "No", "no", "maybe"};
        const NameIndex index(names);
        QCOMPARE(index.find("no"), 2);
        QCOMPARE(index.find(" ＹＥＳ"), 0);
        QVERIFY(!index.find("NO"));
        QCOMPARE(index.hint("mabye").english(), "Did you mean “maybe”?");
    }

    void anyBytesCanBeEscapedAndRestored()
    {
        const std::string bytes("词\xff\n\\x41\\y\0", 12);
        QCOMPARE(escapeBytes(bytes), "词\\xFF\\x0A\\x5Cx41\\y\\x00");
        QCOMPARE(unescapeBytes(escapeBytes(bytes)), bytes);
    }

    void argumentsOfAMessageStayText()
    {
        const Message message = Message::tr("%1 and %2").arg(std::string("%2"), Message::tr("b"));
        QCOMPARE(message.english(), "%2 and b");
        QCOMPARE(message.render({[](const char* pattern) { return pattern[0] == 'b' ? "乙" : "%2和%1"; }, {}, {}}),
                 "乙和%2");
    }
};

const bool isNumbersTestRegistered = registerSuite<NumbersTest>();

} // namespace marginalia::test

#include "numbers_test.moc"
