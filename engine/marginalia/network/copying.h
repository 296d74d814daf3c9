#pragma once

#include "marginalia/network/network.h"

namespace marginalia {

/// Those variables with the edges among them. Tables are averaged over the variables left behind.
[[nodiscard]] Network subnetwork(const Network& network, const NodeSet& variables);

/// The undirected network with the same distribution, whose potentials are the conditional tables.
[[nodiscard]] Network moralized(Network network);

/// Adds the part's variables, tables and notes, moved by `shift`, and returns the new variables.
/// A name that is taken gets the next free number. Throws Error for an undirected part of a directed network.
NodeSet paste(Network& network, Network part, Point shift);

} // namespace marginalia
