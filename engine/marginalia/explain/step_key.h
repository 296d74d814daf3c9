#pragma once

#include <compare>
#include <cstdint>

namespace marginalia {

/// The stretches that walkthroughs are made of, in the order in which they come.
enum class Phase : std::uint8_t {
    Overview,
    ChainRule,
    Conditions,
    Cliques,
    Factorization,
    Parameters,
    Factors,
    Scores,
    Partition,
    Probability,
    Findings,
    StateBeliefs,
    Verdict,
    Remarks,
    Separation,
    Paths,
    Blankets,
    Conditionals,
    Difference,
    Marriages,
    MoralGraph,
    MoralFactors,
    Energies,
    CliqueFeatures,
    OneExponential,
    Conditioning,
    Query,
    Pruning,
    Slicing,
    Orders,
    Rounds,
    LastProduct,
    Normalising,
    Choices,
    Comparison,
    Moralizing,
    Triangulating,
    TreeCliques,
    Tree,
    Collecting,
    Distributing,
    TreeTotal,
    TreeBeliefs,
    SensitiveQuery,
    Ranking,
    EachParameter,
    Method,
    Sweeps,
    Samples,
    Estimates,
    Accuracy,
    Data,
    Iterations,
    Fitted,
    StateFeatures,
    TransitionFeatures,
    Matrices,
    Forward,
    ForwardTotal,
    Backward,
    BackwardTotal,
    NodeMarginals,
    EdgeMarginals,
    Viterbi,
    TraceBack,
    BestPath,
};

/// Names a step in a way that survives edits, unlike its index.
struct StepKey {
    Phase phase = Phase::Overview;
    int column = 0; ///< A position, variable or clique.
    int cell = 0; ///< A state, or from * K + to for a pair of states.

    auto operator<=>(const StepKey&) const = default;
};

} // namespace marginalia
