#pragma once

#include "marginalia/network/network.h"

/// Ways to fill a whole table at once.
namespace marginalia {

/// Numbers that suit working by hand: probabilities in hundredths where a row is short enough,
/// potentials from 1 to 9, and weights in tenths from −2 to 2.
[[nodiscard]] Table randomTable(TableKind kind, std::size_t rows, int columns, std::uint64_t seed);

/// Each cause that is present brings the effect about on its own, with its strength, and so does a leak:
///
///     P(absent | parents) = (1 − leak) × the product of (1 − strength) over the causes present
struct NoisyOr {
    struct Cause {
        int absentState = 0; ///< Any other state counts as present.
        double strength = 0.8;
    };

    int absentState = 0; ///< Of the effect.
    double leak = 0.0;
    std::vector<Cause> causes; ///< One for each parent.
};

/// A start for the user to change: a state such as "no", "false" or "0" is taken to mean absent.
[[nodiscard]] NoisyOr suggestNoisyOr(const Network& network, int variable);
/// Throws Error unless the variable has two states, and each number is from 0 to 1.
void applyNoisyOr(Network& network, int variable, const NoisyOr& gate);

} // namespace marginalia
