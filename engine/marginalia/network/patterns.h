#pragma once

#include "marginalia/network/network.h"

namespace marginalia {

/// A common shape of network.
struct Pattern {
    enum class Shape : std::uint8_t { Chain, Tree, Grid, NaiveBayes };
    static constexpr int mostNodes = 10'000;

    Shape shape = Shape::Chain;
    int length = 4; ///< A chain's nodes, a tree's levels, a grid's columns, or naive Bayes's features.
    int breadth = 2; ///< The children of a tree's node, or a grid's rows.
    int states = 2;
};

/// Laid out, with seeded random tables. Throws Error past Pattern::mostNodes.
[[nodiscard]] Network generate(const Pattern& pattern, Direction direction, std::uint64_t seed);

} // namespace marginalia
