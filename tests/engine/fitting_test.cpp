#include "support/checks.h"
#include "support/enumeration.h"
#include "support/files.h"
#include "support/random_models.h"
#include "support/suite.h"
#include "support/walkthroughs.h"

#include "marginalia/formats/document.h"
#include "marginalia/network/editing.h"
#include "marginalia/network/fitting.h"
#include "marginalia/network/sampling.h"

namespace marginalia::test {
namespace {

Network twoNodes()
{
    Network network{Direction::Directed, {{"A", {"yes", "no"}, {}, {}, 0}, {"B", {"on", "off"}, {}, {}, 0}}, {}};
    network.factors = {{{0}, Table::neutral(TableKind::Conditional, 1, 2)},
                       {{0, 1}, Table::neutral(TableKind::Conditional, 2, 2)}};
    return network;
}

Network withData(const Network& network, const std::string& text)
{
    Model model = network;
    readInput(model, {"data.csv", text});
    return std::get<Network>(model);
}

Fit fitOf(const Network& network, double prior)
{
    return {network, matchRecords(network, *network.data), prior};
}

std::vector<double> valuesOf(const Fit& fit, int factor)
{
    const std::span<const double> values = fit.fitted().factors[factor].table.values();
    return {values.begin(), values.end()};
}

} // namespace

class FittingTest : public QObject {
    Q_OBJECT

private slots:
    void countingGivesSharesOfCounts()
    {
        const Network network = withData(twoNodes(), "A,B\nyes,on\nyes,on\nyes,off\nyes,on\n");
        const Fit plain = fitOf(network, 0);
        QCOMPARE(valuesOf(plain, 0), (std::vector{1.0, 0.0}));
        QCOMPARE(valuesOf(plain, 1), (std::vector{0.75, 0.25, 0.5, 0.5}));
        VERIFY_NEAR(plain.logLikelihood(), 3 * std::log(0.75) + std::log(0.25), 1e-14);
        QCOMPARE(valuesOf(fitOf(network, 1), 0), (std::vector{5.0 / 6, 1.0 / 6}));
        QCOMPARE(valuesOf(fitOf(network, 1), 1), (std::vector{4.0 / 6, 2.0 / 6, 0.5, 0.5}));
    }

    void expectedCountsAndLikelihoodsMatchEnumeration()
    {
        for (unsigned seed = 0; seed < 40; ++seed) {
            Network network = RandomModels(seed).positive(directionOf(seed));
            network.data = sampleData(network, 15, 0.35, 1);
            const Records records = matchRecords(network, *network.data);
            const Fit fit(network, records, 0.0);
            const Fit::Iteration& first = fit.iterations().front();
            const Scope& scope = network.factors.back().scope;
            std::vector<double> counts(network.factors.back().table.size());
            double logLikelihood = 0.0;
            for (int row = 0; row < records.rows; ++row) {
                Network seen = network;
                for (int variable = 0; const int state : records.row(row))
                    seen.variables[variable++].observed =
                        state == Records::missing ? std::nullopt : std::optional(state);
                const Enumeration all = enumerate(seen);
                logLikelihood += std::log(all.total);
                for (std::size_t entry = 0; entry < counts.size(); ++entry)
                    counts[entry] += all.joint(scope, network.statesAt(scope, entry));
            }
            VERIFY_NEAR(first.logLikelihood, logLikelihood - records.rows * std::log(enumerate(network).total), 1e-10);
            for (std::size_t entry = 0; entry < counts.size(); ++entry)
                VERIFY_NEAR(first.counts.back()[entry], counts[entry], 1e-11);
            for (double last = first.logLikelihood; const Fit::Iteration& iteration : fit.iterations())
                QVERIFY(iteration.logLikelihood >= std::exchange(last, iteration.logLikelihood) - 1e-10);
        }
    }

    void emReachesTheKnownMaximum()
    {
        // When only the child is ever missing, its table is counted from the whole rows (Little and Rubin, 7.1).
        const Fit fit =
            fitOf(withData(twoNodes(), "A,B\nyes,on\nyes,on\nyes,off\nyes,\nno,?\nno,off\nno,on\nyes,NA\n"), 0);
        QVERIFY(fit.hasConverged());
        VERIFY_NEAR(valuesOf(fit, 0)[0], 5.0 / 8, 1e-12);
        VERIFY_NEAR(valuesOf(fit, 1)[0], 2.0 / 3, 1e-4);
        VERIFY_NEAR(valuesOf(fit, 1)[2], 0.5, 1e-4);
    }

    void aVariableThatIsNeverSeenLeavesItsUniformStart()
    {
        Network network{Direction::Directed, {}, {}};
        for (int node = 0; node < 3; ++node)
            addVariable(network, {});
        addEdge(network, {0, 1});
        addEdge(network, {0, 2});
        // Only a hidden cause can explain why the two always agree.
        VERIFY_NEAR(fitOf(withData(network, "X2,X3\n0,0\n1,1\n0,0\n1,1\n"), 0).logLikelihood(), 4 * std::log(0.5),
                    1e-5);
    }

    void rowsThatAreAlikeDoNotHoldEmBack()
    {
        Network network{Direction::Directed, {}, {}};
        for (int node = 0; node < 12; ++node) {
            addVariable(network, {});
            network.factors[node].table = Table(TableKind::Conditional, 2, std::vector{0.7, 0.3});
            if (node > 0)
                addEdge(network, {0, node});
        }
        const char* text = "X2,X3,X4,X5,X6,X7,X8,X9,X10,X11,X12\n0,0,0,0,0,0,0,0,0,0,0\n1,1,1,1,1,1,1,1,1,1,1\n";
        VERIFY_NEAR(fitOf(withData(network, text), 0).logLikelihood(), 2 * std::log(0.5), 1e-5);
    }

    void potentialsFarApartAreFitted()
    {
        Network network{Direction::Undirected, {}, {}};
        addVariable(network, {});
        network.factors[0].table = Table(TableKind::Potential, 2, std::vector{1e174, 1e-174});
        VERIFY_NEAR(fitOf(withData(network, "X1\n0\n1\n"), 0).logLikelihood(), 2 * std::log(0.5), 1e-9);
    }

    void theDataFollowsARenaming()
    {
        Network network = withData(twoNodes(), "a,B\nYes,off\nno,on\n");
        renameVariable(network, 0, "Rain");
        renameState(network, 0, 0, "wet");
        QCOMPARE(matchRecords(network, *network.data).states, (std::vector{0, 1, 1, 0}));
    }

    void fittedPotentialsGiveTheDatasShares()
    {
        Network network = exampleNetwork("two-cliques");
        network.data = sampleData(network, 300, 0.0, 1);
        const Records records = matchRecords(network, *network.data);
        const Enumeration all = enumerate(Fit(network, records, 0.0).fitted());
        for (const Factor& factor : network.factors) {
            int matching = 0;
            for (int row = 0; row < records.rows; ++row)
                matching +=
                    std::ranges::all_of(factor.scope, [&](int variable) { return records.row(row)[variable] == 0; })
                    ? 1
                    : 0;
            VERIFY_NEAR(all.joint(factor.scope, std::array{0, 0, 0}), matching / 300.0, 1e-9);
        }
    }

    void dataAsPeopleSaveItGivesTheSameRecords()
    {
        const auto statesIn = [](const std::string& text) {
            const Network network = withData(twoNodes(), text);
            return matchRecords(network, *network.data).states;
        };
        const std::vector<int> clean{0, 1, 1, Records::missing};
        for (const char* text : {"A,B\nyes,off\nno,\n",
                                 "\xEF\xBB\xBF"
                                 "A;B\r\nyes;off\r\nno;NA",
                                 "Survey 2026\n\nB\tA\n OFF \tYes\n?\tno\n\n\n",
                                 R"("","A","B")"
                                 "\n"
                                 R"("1","yes","off")"
                                 "\n"
                                 R"("2","no",NA)",
                                 "Survey, May 2026\nA,B\nyes,off\nno,\n", "tags (a;b),A,B\nx;y,yes,off\nz;w,no,\n",
                                 "id,A,B,\n7,yes,off,\n8,no,,\n,,,\n"})
            QCOMPARE(statesIn(text), clean);
        Network numbered{Direction::Directed, {}, {}};
        addVariable(numbered, {});
        numbered = withData(numbered, "X1\n1.0\nnan\n0.0\n");
        QCOMPARE(matchRecords(numbered, *numbered.data).states, (std::vector{1, Records::missing, 0}));
    }

    void badDataIsRefusedWithItsPlace()
    {
        const auto refusal = [](const char* text) { return errorOf([&] { return withData(twoNodes(), text); }); };
        VERIFY_CONTAINS(refusal("A,B\nyes,on\n\nno,of\n"), "data.csv: line 4: B has no state “of”");
        VERIFY_CONTAINS(refusal("A,B\nyes\n"), "line 2: This row has 1 cells, but the heading has 2");
        VERIFY_CONTAINS(refusal("A,B\nyes,on\n\"no,off\nyes,on\n"), "line 3: A quotation mark is never closed");
        VERIFY_CONTAINS(refusal("A,Bee\nyes,on\n"), "“Bee” is not a variable, and there is no column for B");
        VERIFY_CONTAINS(refusal("A,A\nyes,no\n"), "used twice");
        VERIFY_CONTAINS(refusal("A,B\n"), "needs a heading");
    }

    void anEmptyGraphTakesItsNodesFromTheData()
    {
        const Network network = withData({}, "天气,\"size, cm\"\n晴,10\n雨,9\n晴,\n");
        QCOMPARE(network.names(), (Names{"天气", "size, cm"}));
        QCOMPARE(network.variables[1].states, (Names{"9", "10"}));
        QVERIFY(parse(writeDocument(network)) == Model(network));
        QCOMPARE(withData({}, "a,\nYes,\nyes,\n1,\n1.0,\n").variables[0].states, (Names{"Yes", "1"}));
        QCOMPARE(withData({}, "a\n\"x, y\"\nz\n").variables[0].states, (Names{"x, y", "z"}));
        VERIFY_CONTAINS(errorOf([] { return withData({}, "tags (a;b),b\nx;y,1\n"); }), "Either commas or semicolons");
    }
};

const bool isFittingTestRegistered = registerSuite<FittingTest>();

} // namespace marginalia::test

#include "fitting_test.moc"
