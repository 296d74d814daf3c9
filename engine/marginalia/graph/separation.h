#pragma once

#include "marginalia/graph/digraph.h"

#include <cstdint>

namespace marginalia {

using Path = std::vector<int>;

/// How a path gets through one of its inner nodes.
struct Passage {
    enum class Shape : std::uint8_t { Undirected, Chain, Fork, Collider };

    Shape shape = Shape::Undirected;
    bool isOpen = true;
    std::optional<int> opener; ///< Of an open collider: the nearest node at or below it with evidence.
};

/// Which paths some given nodes block: separation in an undirected graph, d-separation in a directed one.
class Separation {
public:
    Separation(Graph graph, const NodeSet& given);
    /// Soft evidence is an observed child that is not drawn: it opens colliders, and blocks nothing.
    Separation(Digraph digraph, const NodeSet& given, const NodeSet& withSoftEvidence = {});

    /// The graph with any arrowheads left off.
    [[nodiscard]] const Graph& skeleton() const { return m_skeleton; }
    [[nodiscard]] bool hasArrow(int from, int to) const { return m_digraph && holds(m_digraph->parents(to), from); }
    [[nodiscard]] Passage passage(int before, int node, int after) const;

    /// A shortest open path to any of the targets. There is none exactly if they are separated from
    /// `from`. It takes time in proportion to the size of the graph.
    [[nodiscard]] std::optional<Path> openPath(int from, std::span<const int> targets) const;

private:
    [[nodiscard]] bool isOpen(int node, bool isCollider) const;

    Graph m_skeleton;
    std::optional<Digraph> m_digraph;
    std::vector<bool> m_isGiven;
    std::vector<std::optional<int>> m_opener;
};

/// The paths that repeat no node, shortest first, and at most `most` of them. The time grows with
/// `most`, however many paths there are.
[[nodiscard]] std::vector<Path> shortestPaths(const Graph& graph, int from, int to, std::size_t most);

} // namespace marginalia
