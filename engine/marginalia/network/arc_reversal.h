#pragma once

#include "marginalia/network/network.h"

namespace marginalia {

/// Turns an arrow a → b round by Bayes' rule: P(a | u) P(b | a, u) = P(b | u) P(a | b, u).
///
/// That keeps the distribution if a and b have the same other parents u. If not, it would need new
/// arrows; instead each table is averaged over the parents that it would gain. Returns whether the
/// distribution was kept. Throws Error if the result would have a cycle.
bool reverseEdge(Network& network, Edge edge);

} // namespace marginalia
