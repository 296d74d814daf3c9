#pragma once

#include "marginalia/graph/graph.h"

#include <optional>

namespace marginalia {

/// A directed graph on the nodes 0 to size() - 1.
class Digraph {
public:
    Digraph(int size, std::span<const Edge> edges);

    [[nodiscard]] int size() const { return static_cast<int>(m_parents.size()); }
    [[nodiscard]] const std::vector<int>& parents(int node) const { return m_parents[node]; }
    [[nodiscard]] const std::vector<int>& children(int node) const { return m_children[node]; }

    /// Parents before children, and otherwise the lowest node first.
    /// Nodes on a cycle, and their descendants, are left out.
    [[nodiscard]] std::vector<int> topologicalOrder() const;
    /// The nodes of one directed cycle, the first repeated at the end.
    [[nodiscard]] std::optional<std::vector<int>> findCycle() const;
    /// The nodes of a shortest directed path, both ends included.
    [[nodiscard]] std::optional<std::vector<int>> findPath(int from, int to) const;
    /// The node itself and then its ancestors, nearest first.
    [[nodiscard]] std::vector<int> ancestry(int node) const;
    /// For every node, the nearest of `nodes` that it is, or is an ancestor of.
    [[nodiscard]] std::vector<std::optional<int>> nearestDescendantsAmong(std::span<const int> nodes) const;

private:
    struct Search {
        std::vector<int> reached;
        std::vector<std::optional<int>> reachedFrom; ///< A start is reached from itself.
    };
    [[nodiscard]] Search searchUpwards(std::span<const int> starts) const;

    std::vector<std::vector<int>> m_parents;
    std::vector<std::vector<int>> m_children;
};

} // namespace marginalia
