#include "marginalia/graph/graph.h"

#include <algorithm>
#include <iterator>
#include <numeric>

namespace marginalia {

bool Graph::adjacent(int a, int b) const
{
    return std::ranges::binary_search(m_neighbours[a], b);
}

bool Graph::isClique(std::span<const int> nodes) const
{
    for (std::size_t i = 0; i < nodes.size(); ++i) {
        if (!std::ranges::all_of(nodes.first(i), [&](int other) { return adjacent(nodes[i], other); }))
            return false;
    }
    return true;
}

std::vector<Edge> Graph::edges() const
{
    std::vector<Edge> edges;
    for (int node = 0; node < size(); ++node) {
        for (const int other : m_neighbours[node]) {
            if (node < other)
                edges.push_back({node, other});
        }
    }
    return edges;
}

void Graph::connect(int a, int b)
{
    if (adjacent(a, b))
        return;
    m_neighbours[a].insert(std::ranges::lower_bound(m_neighbours[a], b), b);
    m_neighbours[b].insert(std::ranges::lower_bound(m_neighbours[b], a), a);
}

void Graph::connectAll(std::span<const int> nodes)
{
    for (std::size_t i = 0; i < nodes.size(); ++i) {
        for (const int other : nodes.first(i))
            connect(nodes[i], other);
    }
}

void Graph::disconnect(int a, int b)
{
    if (!adjacent(a, b))
        return;
    m_neighbours[a].erase(std::ranges::lower_bound(m_neighbours[a], b));
    m_neighbours[b].erase(std::ranges::lower_bound(m_neighbours[b], a));
}

NodeSet asSet(std::vector<int> nodes)
{
    std::ranges::sort(nodes);
    nodes.erase(std::ranges::unique(nodes).begin(), nodes.end());
    return nodes;
}

NodeSet allNodes(int size)
{
    NodeSet nodes(size);
    std::ranges::iota(nodes, 0);
    return nodes;
}

NodeSet intersection(const NodeSet& a, const NodeSet& b)
{
    const NodeSet& shorter = a.size() < b.size() ? a : b;
    const NodeSet& longer = a.size() < b.size() ? b : a;
    NodeSet common;
    std::ranges::copy_if(shorter, std::back_inserter(common),
                         [&](int node) { return std::ranges::binary_search(longer, node); });
    return common;
}

} // namespace marginalia
