#include "support/checks.h"
#include "support/enumeration.h"
#include "support/files.h"
#include "support/random_models.h"
#include "support/suite.h"
#include "support/walkthroughs.h"

#include "marginalia/network/editing.h"
#include "marginalia/network/elimination.h"
#include "marginalia/network/inference.h"
#include "marginalia/network/patterns.h"
#include "marginalia/network/questions.h"
#include "marginalia/network/sensitivity.h"

namespace marginalia::test {

class EliminationTest : public QObject {
    Q_OBJECT

private slots:
    void jointQueriesAndSoftEvidenceMatchEnumeration()
    {
        int compared = 0;
        for (unsigned seed = 0; seed < 300; ++seed) {
            const Network network = RandomModels(seed).questioned(directionOf(seed));
            const Enumeration all = enumerate(network);
            const Scope& query = network.question.query;
            if (all.total == 0.0) {
                QVERIFY(errorOf([&] {
                            return jointBelief(network, network.evidence(), query);
                        }).contains(QRegularExpression("impossible|Z = 0")));
                continue;
            }
            for (std::size_t entry = 0; const Real probability : jointBelief(network, network.evidence(), query)) {
                VERIFY_NEAR(probability.nearest(), all.joint(query, network.statesAt(query, entry++)), 1e-12);
                ++compared;
            }
            const Beliefs beliefs = inferBeliefs(network, network.evidence());
            VERIFY_NEAR(beliefs.partition.nearest(), all.total, 1e-12 * all.total);
            VERIFY_NEAR(beliefs.marginals.back().back().nearest(),
                        all.marginal(network.size() - 1, network.cardinality(network.size() - 1) - 1), 1e-12);
            VERIFY_NEAR(all.weights.at(mostProbableAssignment(network, network.evidence())), all.best,
                        1e-12 * all.best);
        }
        QVERIFY(compared > 500);
    }

    void everyOrderEndsAtTheEnumeratedAnswer()
    {
        for (unsigned seed = 0; seed < 200; ++seed) {
            const Network network = RandomModels(seed).questioned(directionOf(seed));
            const Enumeration all = enumerate(network);
            if (all.total == 0.0)
                continue;
            const auto valueAt = [&](Algorithm algorithm, StepKey key) {
                return stepOf(network, algorithm, key).value.value().nearest();
            };
            const Scope query = queryOf(network);
            VERIFY_NEAR(valueAt(Algorithm::Eliminate, {Phase::Normalising}), all.total, 1e-12 * all.total);
            if (!query.empty())
                VERIFY_NEAR(valueAt(Algorithm::Eliminate, {Phase::Normalising, 0, 1}),
                            all.joint(query, network.statesAt(query, 0)), 1e-12);
            VERIFY_NEAR(valueAt(Algorithm::MaxProduct, {Phase::LastProduct}), all.best, 1e-12 * all.best);
            if (!query.empty())
                VERIFY_NEAR(lastStepOf(network, Algorithm::MaxProduct).value.value().nearest(), all.best / all.total,
                            1e-12);
            const Step belief = stepOf(network, Algorithm::JunctionTree, {Phase::TreeBeliefs});
            VERIFY_NEAR(evaluate(belief.expression.value()).nearest(), all.marginal(0, 0), 1e-12);
        }
    }

    void barrenNodesArePruned()
    {
        const Network network = exampleNetwork("student", {"Grade=C"});
        QCOMPARE(EliminationProblem(network, network.evidence(), {1}).barren, (NodeSet{3, 4}));
        QCOMPARE(EliminationProblem(network, network.evidence(), {3}).barren, NodeSet{4});
        QVERIFY(EliminationProblem(network, network.evidence(), {}, Reduction::Max).barren.empty());
    }

    void aPickedOrderShowsItsFillInAndCost()
    {
        // The hub of a star first joins its five leaves: 10 edges, and tables of 64, 32, 16, 8 and 4.
        Network star = generate({Pattern::Shape::NaiveBayes, 5}, Direction::Undirected, 1);
        star.question.order = {0};
        const Step yours = stepOf(star, Algorithm::Eliminate, {Phase::Orders});
        QCOMPARE(std::get<GraphFocus>(yours.focus).newEdges, 10U);
        QCOMPARE(yours.value.value().nearest(), 124.0);
        const Sheet sheet = yours.sheet.value();
        QCOMPARE(sheet.rowName(1).english(), "Min-fill");
        QCOMPARE(sheet.number(1, 0).value.value().nearest(), 0.0);
        QCOMPARE(sheet.number(1, 2).value.value().nearest(), 5 * 4.0);
    }

    void asiaHasTheJunctionTreeOfThePaper()
    {
        const Network asia = exampleNetwork("asia", {"Dyspnoea=yes"});
        const JunctionTree tree =
            *std::get<GraphFocus>(stepOf(asia, Algorithm::JunctionTree, {Phase::Tree}).focus).tree.value().tree;
        QCOMPARE(tree.cliques.size(), 6U);
        QCOMPARE(tree.entries, 40.0);
        QCOMPARE(
            std::get<GraphFocus>(stepOf(asia, Algorithm::JunctionTree, {Phase::Moralizing}).focus).addedEdges.size(),
            2U);
        QCOMPARE(
            std::get<GraphFocus>(stepOf(asia, Algorithm::JunctionTree, {Phase::TreeCliques}).focus).addedEdges.size(),
            3U);
        VERIFY_NEAR(stepOf(asia, Algorithm::JunctionTree, {Phase::TreeTotal}).value.value().nearest(), 0.4359706,
                    1e-12);
    }

    void theBestPairIsNotThePairOfBestStates()
    {
        const Network network = exampleNetwork("best-together");
        const Step alone = stepOf(network, Algorithm::MaxProduct, {Phase::Comparison, 2});
        VERIFY_CONTAINS(textOf(alone), "A = 1, B = 1");
        VERIFY_NEAR(alone.value.value().nearest(), 2.0 / 7, 1e-15);
        const Step together = lastStepOf(network, Algorithm::MaxProduct);
        VERIFY_CONTAINS(textOf(together), "A = 0, B = 1");
        VERIFY_NEAR(together.value.value().nearest(), 3.0 / 7, 1e-15);
    }

    void clashingFindingsMayBeSoft()
    {
        Network asia = exampleNetwork("asia", {"Either=yes", "Cancer=no", "Smoker=yes"});
        setLikelihood(asia, 2, std::vector{0.0, 1.0});
        setLikelihood(asia, 0, std::vector{0.5, 1.0});
        VERIFY_CONTAINS(errorOf([&] { return makeWalkthrough(asia, Algorithm::Eliminate); }),
                        "to Cancer = no, Either = yes, soft evidence on TB.");
    }

    void aModelTooWideSaysHowLargeItWouldBe()
    {
        const Network grid = generate({Pattern::Shape::Grid, 40, 40}, Direction::Undirected, 1);
        for (const Algorithm algorithm :
             {Algorithm::Observe, Algorithm::Eliminate, Algorithm::JunctionTree, Algorithm::MaxProduct}) {
            const QString refusal = errorOf([&] { return makeWalkthrough(grid, algorithm); });
            QVERIFY2(refusal.contains(QRegularExpression(R"(would have \d\.\d+e\d\d entries, or .* GB.*approximate)")),
                     qPrintable(refusal));
        }
    }

    void sensitivityCurvesMatchEnumeration()
    {
        int compared = 0;
        for (unsigned seed = 0; seed < 120; ++seed) {
            RandomModels random(seed);
            const Network network = random.questioned(directionOf(seed));
            if (enumerate(network).total == 0.0)
                continue;
            const int variable = random.below(network.size());
            const int state = random.below(network.cardinality(variable));
            const Sensitivity sensitivity(network, network.evidence(), variable, state);
            for (int factor = 0; factor < std::ssize(network.factors); ++factor) {
                const std::size_t entry = random.below(static_cast<int>(network.factors[factor].table.size()));
                Network moved = network;
                moved.factors[factor].table.drag(entry, 0.1 + 0.1 * random.below(8));
                const auto predicted = sensitivity.curve(factor, entry).at(moved.factors[factor].table[entry]);
                VERIFY_NEAR(predicted.value(), enumerate(moved).marginal(variable, state), 1e-10);
                ++compared;
            }
        }
        QVERIFY(compared > 200);
    }

    void parametersAreRankedByTheirSlopes()
    {
        const Network network = exampleNetwork("student", {"Letter=weak"});
        const auto slopeOf = [&](int factor, std::size_t entry) {
            const auto at = [&](double shift) {
                Network moved = network;
                moved.factors[factor].table.drag(entry, network.factors[factor].table[entry] + shift);
                return enumerate(moved).marginal(1, 1);
            };
            return (at(1e-6) - at(-1e-6)) / 2e-6;
        };
        const std::vector<RankedParameter> ranking = Sensitivity(network, network.evidence(), 1, 1).ranking(100);
        QCOMPARE(ranking.size(), 9U); // Every row but the two of SAT.
        double last = 1.0;
        for (const auto& [factor, entry, influence] : ranking) {
            VERIFY_NEAR(influence.nearest(), slopeOf(factor, entry), 1e-8);
            QVERIFY(std::exchange(last, influence.abs().nearest()) >= influence.abs().nearest());
        }
    }
};

const bool isEliminationTestRegistered = registerSuite<EliminationTest>();

} // namespace marginalia::test

#include "elimination_test.moc"
