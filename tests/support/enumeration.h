#pragma once

#include "marginalia/model/model.h"

/// Answers by brute force, from a model's own numbers and none of the engine's inference.
namespace marginalia::test {

/// Every assignment of a network that agrees with its evidence, or every path of a chain model that obeys its pins.
struct Enumeration {
    std::map<std::vector<int>, double> weights;
    double total = 0.0;
    double best = 0.0;

    /// The share of the total weight in which place `at` has the state.
    [[nodiscard]] double marginal(int at, int state) const;
    /// The share in which each of the places has its state.
    [[nodiscard]] double joint(std::span<const int> places, std::span<const int> states) const;
    [[nodiscard]] double pairMarginal(int at, int before, int state) const;
};

/// A chain model's first sequence is used.
[[nodiscard]] Enumeration enumerate(const Model& model);

} // namespace marginalia::test
