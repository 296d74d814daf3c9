#pragma once

#include <algorithm>
#include <compare>
#include <span>
#include <vector>

namespace marginalia {

struct Edge {
    int from = 0;
    int to = 0;

    auto operator<=>(const Edge&) const = default;
};

/// Nodes in ascending order.
using NodeSet = std::vector<int>;

/// An undirected graph on the nodes 0 to size() - 1, without loops.
class Graph {
public:
    explicit Graph(int size)
        : m_neighbours(size)
    {
    }

    [[nodiscard]] int size() const { return static_cast<int>(m_neighbours.size()); }
    [[nodiscard]] const NodeSet& neighbours(int node) const { return m_neighbours[node]; }
    [[nodiscard]] bool adjacent(int a, int b) const;
    [[nodiscard]] bool isClique(std::span<const int> nodes) const;
    /// Each edge once, from its lower node.
    [[nodiscard]] std::vector<Edge> edges() const;

    void connect(int a, int b);
    void connectAll(std::span<const int> nodes);
    void disconnect(int a, int b);

private:
    std::vector<NodeSet> m_neighbours;
};

[[nodiscard]] inline bool holds(std::span<const int> nodes, int node)
{
    return std::ranges::contains(nodes, node);
}

/// The nodes in order, each once.
[[nodiscard]] NodeSet asSet(std::vector<int> nodes);
/// 0 to size - 1.
[[nodiscard]] NodeSet allNodes(int size);
[[nodiscard]] NodeSet intersection(const NodeSet& a, const NodeSet& b);

} // namespace marginalia
