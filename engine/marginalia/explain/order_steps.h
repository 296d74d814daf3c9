#pragma once

#include "marginalia/explain/network_notation.h"
#include "marginalia/explain/walkthrough.h"
#include "marginalia/network/elimination.h"

namespace marginalia {

[[nodiscard]] Message heuristicTitle(Heuristic heuristic);

/// A step for the order in use, and one for each of the usual heuristics: its fill-in edges on the
/// graph, and its cost beside the others'.
[[nodiscard]] Section orderSteps(NetworkNotation notation, const EliminationProblem& problem,
                                 std::span<const Elimination> inUse, const Progress& progress);

/// Shows the graph as elimination sees it: no arrows, and each factor's variables joined.
void showInteractions(GraphFocus& focus, const Graph& graph, std::span<const Edge> fillIn, std::size_t newEdges);

} // namespace marginalia
