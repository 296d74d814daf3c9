#pragma once

#include "marginalia/core/table.h"

namespace marginalia {

/// The two tables of weights that every linear-chain CRF has.
inline constexpr int crfTransitionTable = 0;
inline constexpr int crfStateTable = 1;

/// A feature that fires. It adds its weight, times its value, to a score.
struct FiringFeature {
    TableCell weight;
    double value = 1.0;
};

} // namespace marginalia
