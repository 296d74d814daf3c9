#pragma once

#include "marginalia/network/network.h"

/// What the edits of a network do to one table.
namespace marginalia {

/// Throws Error if the network's tables and `extra` more entries would be too many.
void requireRoom(const Network& network, double extra);

/// The factor as a table over `scope`; variables that it loses stay at their first state.
[[nodiscard]] Factor reshaped(const Network& network, const Factor& factor, Scope scope);

/// The mean over the states of one variable of a factor that has others too.
[[nodiscard]] Factor averaged(const Network& network, const Factor& factor, int variable);

} // namespace marginalia
