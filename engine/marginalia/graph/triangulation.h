#pragma once

#include "marginalia/core/progress.h"
#include "marginalia/graph/graph.h"

#include <array>
#include <cstdint>
#include <optional>

namespace marginalia {

/// One node leaves the graph, and its neighbours at that moment are joined to each other.
struct Elimination {
    int node = 0;
    NodeSet neighbours;
};

/// Which node to eliminate next. Ties go to the smaller table, and then to the lower node.
enum class Heuristic : std::uint8_t {
    MinFill, ///< The one that adds the fewest edges.
    WeightedMinFill, ///< The same, an edge weighing the product of its ends' numbers of states.
    MinWeight, ///< One that adds no edge, or else the one with the smallest table.
    MinDegree, ///< The one with the fewest neighbours.
    AsListed,
    /// The best of the first three and of seeded variations on them, for as long as the search is
    /// cheap beside the tables at stake. The same input gives the same order.
    Search,
};

/// As files and the command line spell each Heuristic.
inline constexpr std::array heuristicNames{"min-fill",   "weighted-min-fill", "min-weight",
                                           "min-degree", "as-listed",         "search"};

struct OrderRule {
    Heuristic heuristic = Heuristic::Search;
    std::vector<int> first = {}; ///< These go before the heuristic has a say.
    NodeSet kept = {}; ///< These never go.
};

/// Returns nothing if every order tried needs `entryLimit` table entries or more.
[[nodiscard]] std::optional<std::vector<Elimination>> triangulate(const Graph& graph,
                                                                  std::span<const int> cardinalities,
                                                                  const OrderRule& rule, double entryLimit,
                                                                  const Progress& progress);

struct OrderCost {
    std::vector<Edge> fillIn; ///< The edges that the order adds, in turn.
    std::vector<std::size_t> fillInSoFar; ///< After each elimination.
    std::vector<double> entries; ///< In the table that each elimination multiplies out.
    double total = 0.0;
    double largest = 0.0;
};

[[nodiscard]] OrderCost costOf(Graph graph, std::span<const int> cardinalities, std::span<const Elimination> order);

} // namespace marginalia
