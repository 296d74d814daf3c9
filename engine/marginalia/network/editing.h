#pragma once

#include "marginalia/network/network.h"

/// Edits of a network's structure that keep its tables valid, and its distribution where they can.
/// After each, every maximal clique of an undirected network has a table of its own.
/// An edit that is refused throws Error and may leave the network half changed, so edit a copy.
namespace marginalia {

/// Adds a variable with states 0 and 1 under the next free name, and returns it.
int addVariable(Network& network, Point position);
void renameVariable(Network& network, int variable, std::string_view name);
/// The data is renamed too, here and above.
void renameState(Network& network, int variable, int state, std::string_view name);

/// The new state has probability 0 in a directed network, and potential 1 in an undirected one.
void addState(Network& network, int variable);
/// Rows that lose probability are normalised.
void removeState(Network& network, int variable, int state);

/// The directed cycle that the edge would close, its first node repeated at the end.
[[nodiscard]] std::optional<std::vector<int>> cycleClosedBy(const Network& network, Edge edge);
/// Keeps the factors, and so the distribution.
void addEdge(Network& network, Edge edge);

/// Removes edges and then variables. A table that loses a variable is averaged over its states.
/// A potential f(a, b, r) that loses the edge a-b becomes
///
///     mean_b f(a, b, r)   and   mean_a f(a, b, r) / mean_ab f(a, b, r),
///
/// whose product is f again if it never tied a to b. Returns what to tell the user, which is
/// empty if no table was affected.
Message removeParts(Network& network, std::span<const Edge> edges, NodeSet variables);

/// Adds a table of ones on a clique of an undirected network.
void addFactor(Network& network, const Scope& scope);
/// The graph stays as it is, so the last table on a maximal clique is replaced by ones.
void removeFactor(Network& network, int factor);

/// Replaces all findings. The chosen assignment takes the observed states.
void setEvidence(Network& network, const Evidence& evidence);
/// Replaces the variable's soft evidence, or with nothing, takes it back.
void setLikelihood(Network& network, int variable, std::optional<std::vector<double>> weights);

} // namespace marginalia
