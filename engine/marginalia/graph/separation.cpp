#include "marginalia/graph/separation.h"

#include <array>
#include <queue>
#include <tuple>
#include <utility>

namespace marginalia {
namespace {

std::vector<bool> flagged(int size, std::span<const int> nodes)
{
    std::vector<bool> flags(size);
    for (const int node : nodes)
        flags[node] = true;
    return flags;
}

/// For each node, the number of edges to `to` without touching the avoided nodes.
std::vector<std::optional<int>> distancesAvoiding(const Graph& graph, int to, const Path& avoided)
{
    const std::vector<bool> isAvoided = flagged(graph.size(), avoided);
    std::vector<std::optional<int>> distances(graph.size());
    distances[to] = 0;
    std::vector<int> reached{to};
    for (std::size_t i = 0; i < reached.size(); ++i) {
        for (const int next : graph.neighbours(reached[i])) {
            if (!isAvoided[next] && !distances[next]) {
                distances[next] = distances[reached[i]].value_or(0) + 1;
                reached.push_back(next);
            }
        }
    }
    return distances;
}

} // namespace

Separation::Separation(Graph graph, const NodeSet& given)
    : m_skeleton(std::move(graph))
    , m_isGiven(flagged(m_skeleton.size(), given))
{
}

Separation::Separation(Digraph digraph, const NodeSet& given, const NodeSet& withSoftEvidence)
    : Separation(Graph(digraph.size()), given)
{
    for (int child = 0; child < digraph.size(); ++child) {
        for (const int parent : digraph.parents(child))
            m_skeleton.connect(parent, child);
    }
    NodeSet withEvidence = given;
    withEvidence.append_range(withSoftEvidence);
    m_opener = digraph.nearestDescendantsAmong(withEvidence);
    m_digraph = std::move(digraph);
}

bool Separation::isOpen(int node, bool isCollider) const
{
    return isCollider ? m_opener[node].has_value() : !m_isGiven[node];
}

Passage Separation::passage(int before, int node, int after) const
{
    using enum Passage::Shape;
    const int arrowsIn = static_cast<int>(hasArrow(before, node)) + static_cast<int>(hasArrow(after, node));
    const Passage::Shape shape = !m_digraph ? Undirected : std::array{Fork, Chain, Collider}[arrowsIn];
    return {shape, isOpen(node, shape == Collider), shape == Collider ? m_opener[node] : std::nullopt};
}

std::optional<Path> Separation::openPath(int from, std::span<const int> targets) const
{
    // Whether a node lets a path on depends only on whether that came in by an arrowhead, so each
    // node is visited at most twice. The shortest such walk never repeats a node.
    struct Visit {
        int node;
        bool byArrowhead;
        std::size_t previous;
    };
    const std::vector<bool> isTarget = flagged(m_skeleton.size(), targets);
    std::vector<std::array<bool, 2>> isVisited(m_skeleton.size());
    isVisited[from] = {true, true};
    std::vector<Visit> visits{{from, false, 0}};
    for (std::size_t i = 0; i < visits.size(); ++i) {
        const Visit visit = visits[i];
        if (i > 0 && isTarget[visit.node]) {
            Path path;
            for (std::size_t j = i; j > 0; j = visits[j].previous)
                path.push_back(visits[j].node);
            path.push_back(from);
            return Path(path.rbegin(), path.rend());
        }
        for (const int next : m_skeleton.neighbours(visit.node)) {
            if (i > 0 && !isOpen(visit.node, visit.byArrowhead && hasArrow(next, visit.node)))
                continue;
            const bool byArrowhead = hasArrow(visit.node, next);
            if (!std::exchange(isVisited[next][byArrowhead ? 1 : 0], true))
                visits.push_back({next, byArrowhead, i});
        }
    }
    return std::nullopt;
}

std::vector<Path> shortestPaths(const Graph& graph, int from, int to, std::size_t most)
{
    // Each start of a path waits under the length of its shortest completion, so none is a dead end.
    struct Start {
        std::size_t length;
        Path nodes;

        bool operator<(const Start& other) const
        {
            return std::tie(other.length, other.nodes) < std::tie(length, nodes);
        }
    };
    std::priority_queue<Start> starts;
    starts.push({0, {from}});
    std::vector<Path> paths;
    while (!starts.empty() && paths.size() < most) {
        Start start = starts.top();
        starts.pop();
        const int last = start.nodes.back();
        if (last == to) {
            paths.push_back(std::move(start.nodes));
            continue;
        }
        const std::vector<std::optional<int>> distances = distancesAvoiding(graph, to, start.nodes);
        for (const int next : graph.neighbours(last)) {
            if (const auto distance = distances[next]) {
                Start longer{start.nodes.size() + *distance, start.nodes};
                longer.nodes.push_back(next);
                starts.push(std::move(longer));
            }
        }
    }
    return paths;
}

} // namespace marginalia
