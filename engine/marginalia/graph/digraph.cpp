#include "marginalia/graph/digraph.h"

#include <algorithm>
#include <functional>
#include <queue>

namespace marginalia {

Digraph::Digraph(int size, std::span<const Edge> edges)
    : m_parents(size)
    , m_children(size)
{
    for (const Edge edge : edges) {
        m_parents[edge.to].push_back(edge.from);
        m_children[edge.from].push_back(edge.to);
    }
}

std::vector<int> Digraph::topologicalOrder() const
{
    std::vector<std::size_t> waitingFor(size());
    std::priority_queue<int, std::vector<int>, std::greater<>> ready;
    for (int node = 0; node < size(); ++node) {
        waitingFor[node] = m_parents[node].size();
        if (waitingFor[node] == 0)
            ready.push(node);
    }
    std::vector<int> order;
    while (!ready.empty()) {
        order.push_back(ready.top());
        ready.pop();
        for (const int child : m_children[order.back()]) {
            if (--waitingFor[child] == 0)
                ready.push(child);
        }
    }
    return order;
}

std::optional<std::vector<int>> Digraph::findCycle() const
{
    std::vector<bool> ordered(size());
    for (const int node : topologicalOrder())
        ordered[node] = true;
    int node = static_cast<int>(std::ranges::find(ordered, false) - ordered.begin());
    if (node == size())
        return std::nullopt;
    // Every unordered node has an unordered parent, so a walk of size() steps ends on a cycle.
    const auto unorderedParent = [&](int child) {
        return *std::ranges::find_if(m_parents[child], [&](int parent) { return !ordered[parent]; });
    };
    for (int i = 0; i < size(); ++i)
        node = unorderedParent(node);
    std::vector<int> cycle{node, unorderedParent(node)};
    while (cycle.back() != node)
        cycle.push_back(unorderedParent(cycle.back()));
    std::ranges::reverse(cycle);
    return cycle;
}

Digraph::Search Digraph::searchUpwards(std::span<const int> starts) const
{
    Search search{{starts.begin(), starts.end()}, std::vector<std::optional<int>>(size())};
    for (const int start : starts)
        search.reachedFrom[start] = start;
    for (std::size_t i = 0; i < search.reached.size(); ++i) {
        const int child = search.reached[i];
        for (const int parent : m_parents[child]) {
            if (!search.reachedFrom[parent]) {
                search.reachedFrom[parent] = child;
                search.reached.push_back(parent);
            }
        }
    }
    return search;
}

std::optional<std::vector<int>> Digraph::findPath(int from, int to) const
{
    const Search search = searchUpwards({&to, 1});
    if (!search.reachedFrom[from])
        return std::nullopt;
    std::vector<int> path{from};
    while (path.back() != to)
        path.push_back(search.reachedFrom[path.back()].value_or(to));
    return path;
}

std::vector<int> Digraph::ancestry(int node) const
{
    return searchUpwards({&node, 1}).reached;
}

std::vector<std::optional<int>> Digraph::nearestDescendantsAmong(std::span<const int> nodes) const
{
    Search search = searchUpwards(nodes);
    for (const int node : search.reached)
        search.reachedFrom[node] = search.reachedFrom[search.reachedFrom[node].value_or(node)];
    return search.reachedFrom;
}

} // namespace marginalia
