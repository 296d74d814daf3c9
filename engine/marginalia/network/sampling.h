#pragma once

#include "marginalia/network/inference.h"
#include "marginalia/network/sampler.h"

namespace marginalia {

/// The weights of the samples so far.
struct Tally {
    int samples = 0;
    int useful = 0; ///< Those whose weight is not 0.
    Real total;
    Real squares;
    Marginals byState; ///< The weight of the samples in which each variable had each state.
    Assignment last;

    /// The share of the weight in each state. The total must not be 0.
    [[nodiscard]] Marginals estimates() const;
    /// (Σw)² / Σw²: how many samples of equal weight would be as good.
    [[nodiscard]] double effectiveSamples() const { return total.isZero() ? 0.0 : (total * total / squares).nearest(); }
};

/// Draws the samples. Returns the tally at each of the stops, which are counts in ascending order,
/// so that any sample can be reached by drawing on from the stop before it.
[[nodiscard]] std::vector<Tally> tallySamples(const SamplingPlan& plan, std::span<const int> stops,
                                              const Progress& progress = {});

/// Rows drawn from the network without its evidence, each cell left empty with that probability.
[[nodiscard]] DataSet sampleData(const Network& network, int rows, double missing, int seed);

/// Throws Error if no sample has any weight.
void requireUsefulSample(const Tally& tally);

} // namespace marginalia
