#include "marginalia/graph/triangulation.h"

#include <algorithm>
#include <array>
#include <cstdint>
#include <queue>
#include <random>
#include <tuple>

namespace marginalia {
namespace {

/// One greedy run, which always eliminates the node of lowest score.
class GreedyOrder {
public:
    /// `bias` multiplies each node's score.
    GreedyOrder(Graph graph, std::span<const int> cardinalities, Heuristic heuristic, std::vector<double> bias)
        : m_graph(std::move(graph))
        , m_cardinalities(cardinalities)
        , m_heuristic(heuristic)
        , m_bias(std::move(bias))
        , m_fill(m_graph.size())
        , m_version(m_graph.size())
    {
        for (int node = 0; node < m_graph.size(); ++node) {
            const NodeSet& neighbours = m_graph.neighbours(node);
            for (const int other : neighbours)
                m_fill[node] += weight(other) * unjoinedWeight(node, other) / 2;
            enqueue(node);
        }
    }

    /// Gives up, returning false, once the cliques hold `budget` entries.
    bool run(const OrderRule& rule, double budget, const Progress& progress)
    {
        std::vector<bool> isWanted(m_graph.size(), true);
        for (const int node : rule.kept)
            isWanted[node] = false;
        const auto take = [&](int node) {
            if (!isWanted[node] || entries >= budget)
                return;
            progress.checkStop();
            isWanted[node] = false;
            eliminate(node);
        };
        std::ranges::for_each(rule.first, take);
        while (!m_queue.empty() && entries < budget) {
            const Candidate next = m_queue.top();
            m_queue.pop();
            if (next.version == m_version[next.node])
                take(next.node);
        }
        return entries < budget;
    }

    std::vector<Elimination> order;
    double entries = 0.0;
    double effort = 0.0; ///< Roughly, the neighbours looked at.

private:
    struct Candidate {
        double score;
        double entries;
        int node;
        int version;

        bool operator<(const Candidate& other) const
        {
            return std::tie(other.score, other.entries, other.node) < std::tie(score, entries, node);
        }
    };

    [[nodiscard]] double weight(int node) const
    {
        return m_heuristic == Heuristic::MinFill ? 1 : m_cardinalities[node];
    }

    /// The weight of the neighbours of `node` that are neither `other` nor joined to it.
    double unjoinedWeight(int node, int other)
    {
        double sum = 0.0;
        const NodeSet& joined = m_graph.neighbours(other);
        auto next = joined.begin();
        for (const int neighbour : m_graph.neighbours(node)) {
            while (next != joined.end() && *next < neighbour)
                ++next;
            if (neighbour != other && (next == joined.end() || *next != neighbour))
                sum += weight(neighbour);
        }
        effort += static_cast<double>(joined.size() + m_graph.neighbours(node).size());
        return sum;
    }

    [[nodiscard]] double cliqueEntries(int node) const
    {
        double product = m_cardinalities[node];
        for (const int other : m_graph.neighbours(node)) {
            product *= m_cardinalities[other];
            if (product > 1e100)
                break;
        }
        return product;
    }

    void enqueue(int node)
    {
        const double size = cliqueEntries(node);
        double score = m_fill[node];
        if (m_heuristic == Heuristic::AsListed)
            score = node;
        else if (m_heuristic == Heuristic::MinDegree)
            score = static_cast<double>(m_graph.neighbours(node).size());
        else if (m_heuristic == Heuristic::MinWeight && score > 0.0) // A node that needs no fill is safe to take.
            score = size;
        m_queue.push({score * m_bias[node], size, node, ++m_version[node]});
    }

    void join(int a, int b)
    {
        for (const int common : intersection(m_graph.neighbours(a), m_graph.neighbours(b))) {
            m_fill[common] -= weight(a) * weight(b);
            m_changed.push_back(common);
        }
        m_fill[a] += weight(b) * unjoinedWeight(a, b);
        m_fill[b] += weight(a) * unjoinedWeight(b, a);
        m_graph.connect(a, b);
    }

    void eliminate(int node)
    {
        entries += cliqueEntries(node);
        NodeSet neighbours = m_graph.neighbours(node);
        m_changed = neighbours;
        for (std::size_t i = 0; i < neighbours.size() && m_fill[node] > 0.0; ++i) {
            for (std::size_t j = 0; j < i; ++j) {
                if (!m_graph.adjacent(neighbours[i], neighbours[j]))
                    join(neighbours[i], neighbours[j]);
            }
        }
        for (const int other : neighbours)
            m_fill[other] -= weight(node) * unjoinedWeight(other, node);
        for (const int other : neighbours)
            m_graph.disconnect(node, other);
        m_changed = asSet(std::move(m_changed));
        for (const int other : m_changed)
            enqueue(other);
        ++m_version[node];
        order.push_back({node, std::move(neighbours)});
    }

    Graph m_graph;
    std::span<const int> m_cardinalities;
    Heuristic m_heuristic;
    std::vector<double> m_bias;
    std::vector<double> m_fill; ///< The weight of the edges that eliminating each node would add.
    std::vector<int> m_version; ///< Tells a node's latest entry in the queue from stale ones.
    std::vector<int> m_changed;
    std::priority_queue<Candidate> m_queue;
};

} // namespace

std::optional<std::vector<Elimination>> triangulate(const Graph& graph, std::span<const int> cardinalities,
                                                    const OrderRule& rule, double entryLimit, const Progress& progress)
{
    const bool searches = rule.heuristic == Heuristic::Search;
    const std::array heuristics{searches ? Heuristic::WeightedMinFill : rule.heuristic, Heuristic::MinFill,
                                Heuristic::MinWeight};
    const int mostRuns = searches ? 300 : 1;
    // Looking at a neighbour costs about as much as a table entry, so this spends a quarter on search.
    constexpr double entriesPerEffort = 4.0;

    std::optional<std::vector<Elimination>> best;
    double bestEntries = entryLimit;
    double effort = 0.0;
    std::minstd_rand random(1); // The order must be repeatable.
    for (int run = 0; run < mostRuns && effort * entriesPerEffort < bestEntries; ++run) {
        const bool isPlain = run < std::ssize(heuristics);
        if (!isPlain && !best)
            break;
        std::vector<double> bias(graph.size(), 1.0);
        for (double& factor : bias)
            factor += isPlain ? 0.0 : static_cast<double>(random()) / std::minstd_rand::max();
        GreedyOrder greedy(graph, cardinalities, heuristics[run % heuristics.size()], std::move(bias));
        if (greedy.run(rule, bestEntries, progress)) {
            best = std::move(greedy.order);
            bestEntries = greedy.entries;
        }
        effort += greedy.effort + 50.0 * graph.size();
    }
    return best;
}

OrderCost costOf(Graph graph, std::span<const int> cardinalities, std::span<const Elimination> order)
{
    OrderCost cost;
    for (const auto& [node, neighbours] : order) {
        double entries = cardinalities[node];
        for (const int a : neighbours) {
            entries *= cardinalities[a];
            for (const int b : neighbours) {
                if (a < b && !graph.adjacent(a, b)) {
                    graph.connect(a, b);
                    cost.fillIn.push_back({a, b});
                }
            }
        }
        cost.entries.push_back(entries);
        cost.fillInSoFar.push_back(cost.fillIn.size());
        cost.total += entries;
        cost.largest = std::max(cost.largest, entries);
    }
    return cost;
}

} // namespace marginalia
