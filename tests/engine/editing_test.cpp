#include "support/checks.h"
#include "support/enumeration.h"
#include "support/files.h"
#include "support/random_models.h"
#include "support/suite.h"

#include "marginalia/model/chain_editing.h"
#include "marginalia/network/clique_potentials.h"
#include "marginalia/network/editing.h"

namespace marginalia::test {
namespace {

bool everyCliqueHasItsOwnTable(const Network& network)
{
    return std::ranges::all_of(cliquePotentials(network), [&](const CliquePotential& clique) {
        return std::ranges::any_of(
            clique.factors, [&](int factor) { return network.factors[factor].scope.size() == clique.members.size(); });
    });
}

} // namespace

class EditingTest : public QObject {
    Q_OBJECT

private slots:
    void addingAnEdgeKeepsTheDistributionAndRemovingItAgainDoesToo()
    {
        int added = 0;
        for (unsigned seed = 0; seed < 400; ++seed) {
            RandomModels random(seed);
            Network network = random.network(seed % 2 == 0 ? Direction::Directed : Direction::Undirected);
            const Edge edge{random.below(network.size()), random.below(network.size())};
            if (edge.from == edge.to || network.interactionGraph().adjacent(edge.from, edge.to)
                || cycleClosedBy(network, edge))
                continue;
            const Enumeration before = enumerate(network);
            const std::vector<Edge> edges = network.edges();

            addEdge(network, edge);
            QCOMPARE(network.edges().size(), edges.size() + 1);
            QCOMPARE(enumerate(network).weights, before.weights);
            QVERIFY(network.isDirected() || everyCliqueHasItsOwnTable(network));

            QVERIFY(!removeParts(network, std::array{edge}, {}).empty());
            QCOMPARE(network.edges(), edges);
            QCOMPARE(enumerate(network).weights, before.weights);
            ++added;
        }
        QVERIFY(added > 50);
    }

    void aCliquesPotentialIsTheProductOfItsFactors()
    {
        auto network = std::get<Network>(example("two-cliques"));
        addEdge(network, {0, 1});
        const std::vector<CliquePotential> cliques = cliquePotentials(network);
        QCOMPARE(cliques.size(), 1U);
        QCOMPARE(cliques[0].factors.size(), 3U);
        QCOMPARE(potentialAt(network, cliques[0], {0, 0, 0, 0}).nearest(), 8.0 * 3.0);
    }

    void refusesACycleAndNamesIt()
    {
        auto network = std::get<Network>(example("five-node"));
        VERIFY_CONTAINS(errorOf([&] { addEdge(network, {3, 0}); }), "X4 → X1 → X2 → X4");
        VERIFY_CONTAINS(errorOf([&] { addEdge(network, {0, 1}); }), "already there");
    }

    void removingAParentAveragesOverIt()
    {
        auto network = std::get<Network>(example("five-node"));
        QCOMPARE(removeParts(network, std::array{Edge{2, 4}}, {}).english(),
                 "The table of X5 was averaged over the parent it lost.");
        QCOMPARE(network.factors[4].scope, (Scope{3, 4}));
        QCOMPARE(network.factors[4].table[0], (0.95 + 0.3) / 2);
        QCOMPARE(network.factors[4].table[2], (0.6 + 0.1) / 2);
    }

    void removingAnUndirectedEdgeSplitsItsPotential()
    {
        auto network = std::get<Network>(example("misconception"));
        network.factors.resize(1); // Only 30, 5; 1, 10 on A and B.
        VERIFY_CONTAINS(QString::fromStdString(removeParts(network, std::array{Edge{0, 1}}, {}).english()),
                        QRegularExpression("by averaging.*\\{A, B\\}"));
        QVERIFY(network.edges().empty());
        QCOMPARE(network.score({0, 1, 0, 0}).nearest(), 17.5 * 7.5 / 11.5);
    }

    void removingNodesRenumbersTheRest()
    {
        auto network = std::get<Network>(example("five-node"));
        QCOMPARE(removeParts(network, {}, {1, 0}).english(),
                 "The tables of X3, X4 were averaged over the parents they lost.");
        QCOMPARE(network.names(), (Names{"X3", "X4", "X5"}));
        QCOMPARE(network.edges(), (std::vector<Edge>{{0, 2}, {1, 2}}));
        QCOMPARE(network.factors[0].table[0], 0.7);
    }

    void aNewStateOfADirectedNodeChangesNoProbability()
    {
        auto network = std::get<Network>(example("five-node"));
        const Network before = network;
        addState(network, 2);
        QCOMPARE(network.variables[2].states, (Names{"0", "1", "2"}));
        const Enumeration after = enumerate(network);
        for (const auto& [assignment, weight] : enumerate(before).weights)
            QCOMPARE(after.weights.at(assignment), weight);
        removeState(network, 2, 2);
        QVERIFY(network == before);
    }

    void removingAStateNormalisesAndMovesTheEvidence()
    {
        auto network = std::get<Network>(example("student"));
        network.variables[2].observed = 2;
        removeState(network, 2, 0);
        QCOMPARE(network.variables[2].observed, 1);
        QCOMPARE(network.factors[2].table[0], 0.4 / 0.7);
        QCOMPARE(network.factors[4].table[0], 0.4);
    }

    void factorsGoOnCliquesOnly()
    {
        auto network = std::get<Network>(example("two-cliques"));
        VERIFY_CONTAINS(errorOf([&] { addFactor(network, {0, 1}); }), "needs a clique");
        addFactor(network, {2, 3});
        QCOMPARE(cliquePotentials(network)[0].factors, (std::vector{0, 2}));
        const std::vector<Edge> edges = network.edges();
        removeFactor(network, 0);
        QCOMPARE(network.edges(), edges);
    }

    void refusesATableThatIsTooLarge()
    {
        Network network;
        for (int i = 0; i < 3; ++i) {
            addVariable(network, {});
            network.variables[i].states = numberedNames(1000);
            network.factors[i].table = Table::neutral(TableKind::Conditional, 1, 1000);
        }
        addEdge(network, {0, 2});
        VERIFY_CONTAINS(errorOf([&] { addEdge(network, {1, 2}); }), "the limit is 67,108,864");
    }

    void hmmStatesAndSymbolsComeAndGo()
    {
        Model whole = example("boxes-and-balls");
        auto& model = std::get<Hmm>(whole);
        addState(whole);
        addSymbol(model);
        QCOMPARE(model.states.back(), "box 4");
        VERIFY_NEAR(enumerate(model).total, 0.130218, 1e-15);
        VERIFY_CONTAINS(errorOf([&] { removeSymbol(model, 0); }), "The observations use “red”");
        VERIFY_CONTAINS(errorOf([&] { renameSymbol(model, 0, "dark red"); }), "space");
        removeState(whole, 0);
        QCOMPARE(model.transition[0], 0.5 / 0.7);
    }

    void aLabelTakesItsFeaturesWithIt()
    {
        Model model = example("li-hang-crf");
        VERIFY_CONTAINS(errorOf([&] { removeState(model, 0); }), "The labels of sequence 1 use “1”");
        setLabels(model, 0, {});
        removeState(model, 0);
        QCOMPARE(tableOf(model, crfTransitionTable).size() + tableOf(model, crfStateTable).size(), 3U);
        QCOMPARE(enumerate(model).total, std::exp(1.7)); // The score of 2, 2, 2.
    }
};

const bool isEditingTestRegistered = registerSuite<EditingTest>();

} // namespace marginalia::test

#include "editing_test.moc"
