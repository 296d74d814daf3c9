#include "support/checks.h"
#include "support/enumeration.h"
#include "support/random_models.h"
#include "support/suite.h"

#include "marginalia/graph/cliques.h"
#include "marginalia/network/editing.h"
#include "marginalia/network/inference.h"

namespace marginalia::test {
namespace {

NodeSet membersOf(unsigned mask)
{
    NodeSet members;
    for (int node = 0; mask >> node != 0; ++node) {
        if ((mask >> node & 1) != 0)
            members.push_back(node);
    }
    return members;
}

Network grid(int side)
{
    Network network{Direction::Undirected,
                    std::vector(static_cast<std::size_t>(side) * side, Variable{"v", {"0", "1"}, {}, {}, 0}),
                    {}};
    const Table agree(TableKind::Potential, 2, std::vector{2.0, 1.0, 1.0, 2.0});
    for (int node = 0; node < network.size(); ++node) {
        if (node % side > 0)
            network.factors.push_back({{node - 1, node}, agree});
        if (node >= side)
            network.factors.push_back({{node - side, node}, agree});
    }
    return network;
}

} // namespace

class NetworkInferenceTest : public QObject {
    Q_OBJECT

private slots:
    void agreesWithEnumeration()
    {
        int impossible = 0;
        for (unsigned seed = 0; seed < 600; ++seed) {
            const Network network =
                RandomModels(seed).network(seed % 2 == 0 ? Direction::Directed : Direction::Undirected);
            const Enumeration expected = enumerate(network);
            if (expected.total == 0.0) {
                VERIFY_CONTAINS(errorOf([&] { return inferBeliefs(network, network.evidence()); }),
                                QRegularExpression("impossible|Z = 0"));
                VERIFY_CONTAINS(errorOf([&] { return mostProbableAssignment(network, network.evidence()); }),
                                QRegularExpression("impossible|Z = 0"));
                ++impossible;
                continue;
            }
            const Beliefs beliefs = inferBeliefs(network, network.evidence());
            VERIFY_NEAR(beliefs.partition.log(), std::log(expected.total), 1e-12);
            for (int variable = 0; variable < network.size(); ++variable) {
                for (int state = 0; state < network.cardinality(variable); ++state)
                    VERIFY_NEAR(beliefs.marginals[variable][state].nearest(), expected.marginal(variable, state),
                                1e-12);
            }
            VERIFY_NEAR(expected.weights.at(mostProbableAssignment(network, network.evidence())) / expected.best, 1.0,
                        1e-12);
        }
        QVERIFY(impossible > 10 && impossible < 300);
    }

    void maximalCliquesAreThoseOfEnumeration()
    {
        constexpr int size = 8;
        for (unsigned seed = 0; seed < 60; ++seed) {
            RandomModels random(seed);
            Graph graph(size);
            for (int edges = random.below(40); edges > 0; --edges) {
                const int a = random.below(size);
                graph.connect(a, (a + 1 + random.below(size - 1)) % size);
            }
            std::vector<NodeSet> expected;
            for (unsigned mask = 1; mask < 1U << size; ++mask) {
                bool isMaximal = graph.isClique(membersOf(mask));
                for (unsigned extra = 1; extra < 1U << size; extra <<= 1)
                    isMaximal = isMaximal && ((mask & extra) != 0 || !graph.isClique(membersOf(mask | extra)));
                if (isMaximal)
                    expected.push_back(membersOf(mask));
            }
            std::ranges::sort(expected);
            QCOMPARE(maximalCliques(graph), expected);
        }
    }

    void survivesWhatDoublesCannotHold()
    {
        // Three factors put state 1 behind by 1e-600, and four more then put it ahead by 1e200.
        Network network = grid(1);
        network.factors.assign(3, {{0}, Table(TableKind::Potential, 2, std::vector{1.0, 1e-200})});
        network.factors.insert(network.factors.end(), 4,
                               {{0}, Table(TableKind::Potential, 2, std::vector{1e-200, 1.0})});
        const Beliefs beliefs = inferBeliefs(network, Evidence(1));
        VERIFY_NEAR(beliefs.partition.log(), -600 * std::log(10.0), 1e-9);
        VERIFY_NEAR(beliefs.marginals[0][0].log(), -200 * std::log(10.0), 1e-9);

        network.factors.assign(5, {{0}, Table(TableKind::Potential, 2, std::vector{1e300, 1e300})});
        VERIFY_NEAR(partitionFunction(network, Evidence(1)).log(), 1500 * std::log(10.0) + std::log(2.0), 1e-9);
    }

    void impossibleEvidenceNamesOnlyTheFindingsThatClash()
    {
        Network network;
        for (int i = 0; i < 4; ++i)
            addVariable(network, {});
        addEdge(network, {0, 2});
        network.factors[2].table = Table(TableKind::Conditional, 2, std::vector{1.0, 0.0, 0.0, 1.0});
        Evidence evidence(4);
        evidence.states = {0, 1, 1, 0};
        QCOMPARE(errorOf([&] { return inferBeliefs(network, evidence); }),
                 "The evidence is impossible: the model gives probability 0 to X1 = 0, X3 = 1.");
    }

    void refusesAModelThatIsTooWide()
    {
        const Network network = grid(45);
        VERIFY_CONTAINS(errorOf([&] { return inferBeliefs(network, Evidence(network.size())); }), "too wide");
    }

    void stopsWhenAsked()
    {
        const Network network = grid(12);
        std::stop_source stop;
        const Progress progress{stop.get_token(), [&](double) { stop.request_stop(); }};
        QVERIFY_THROWS_EXCEPTION(Cancelled,
                                 static_cast<void>(inferBeliefs(network, Evidence(network.size()), progress)));
    }
};

const bool isNetworkInferenceTestRegistered = registerSuite<NetworkInferenceTest>();

} // namespace marginalia::test

#include "network_inference_test.moc"
