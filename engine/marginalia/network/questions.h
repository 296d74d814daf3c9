#pragma once

#include "marginalia/network/network.h"

/// How a network's Question is read where it leaves something open.
namespace marginalia {

/// The queried variables that are not observed; or if there are none, the last that is not.
[[nodiscard]] Scope queryOf(const Network& network);

/// The first of those, for a walkthrough that follows the probability of its chosen state.
[[nodiscard]] int followedVariable(const Network& network);

/// The two variables whose independence is in question: the first two queried, made up where
/// necessary from the last and the first that are not observed. There must be two variables.
[[nodiscard]] Edge pairOf(const Network& network);

} // namespace marginalia
