#pragma once

#include "marginalia/core/progress.h"
#include "marginalia/explain/walkthrough.h"
#include "marginalia/model/model.h"

/// The one list of walkthroughs, which the window and the command line both read.
namespace marginalia {

enum class Algorithm : std::uint8_t {
    Draw,
    Factorize,
    Observe,
    Check,
    Independence,
    Moralize,
    LogLinear,
    Eliminate,
    JunctionTree,
    MaxProduct,
    Sensitivity,
    Loopy,
    ForwardSampling,
    LikelihoodWeighting,
    Gibbs,
    Fit,
    Forward,
    Backward,
    Posterior,
    ForwardBackward,
    Viterbi,
    ThreeViews,
    Diagram,
    Sequence,
    NStep,
    LongRun,
    Walk,
    Information,
    ScorePath,
    AllPaths,
    BestPaths,
    BestStates,
    Filter,
    Sample,
    Densities,
    Neighbours,
    Templates,
    Count,
    BaumWelch,
    Gradient,
    Train,
    Compare,
    Weights,
    Why,
    Errors,
};

/// A part of a network's Question, or of its evidence, that a walkthrough reads; or what a chain model's needs.
enum class Asks : std::uint8_t {
    Factorization,
    Pair,
    Query,
    QueriedState,
    Evidence,
    Order,
    Samples,
    Data,
    NoSequence, ///< It works without observations.
    Text, ///< A whole model can be made from typed text.
    Training,
};

struct AlgorithmInfo {
    Algorithm algorithm = Algorithm::Draw;
    std::string_view name; ///< As --algorithm spells it.
    Message title;
    Message purpose;
    Phase firstPhase = Phase::Overview;
    Phase lastPhase = Phase::Overview;
    std::vector<ModelKind> kinds = {}; ///< Those that it applies to.
    Message group = {}; ///< Neighbours in the list that have the same one share a menu.
    std::vector<Asks> asks = {};
    std::vector<Setting> settings = {}; ///< The numbers of a chain model's question that it reads.

    [[nodiscard]] bool reads(Asks part) const { return std::ranges::contains(asks, part); }
};

[[nodiscard]] const std::vector<AlgorithmInfo>& allAlgorithms();
[[nodiscard]] const AlgorithmInfo& infoOf(Algorithm algorithm);
/// The modes that the window offers, in order. Between them they have every phase.
[[nodiscard]] std::vector<Algorithm> modesFor(ModelKind kind);
/// The menu that the window has the mode in, if any.
[[nodiscard]] Message groupOf(Algorithm mode, ModelKind kind);
[[nodiscard]] bool isInspection(Algorithm algorithm);
/// The one that a document opens in.
[[nodiscard]] Algorithm firstMode(const Model& model);
/// Throws Error, listing those that do, unless the name is of an algorithm that applies to the kind.
[[nodiscard]] Algorithm algorithmNamed(std::string_view name, ModelKind kind);
/// The first mode that has the phase.
[[nodiscard]] Algorithm modeWith(Phase phase, ModelKind kind);

/// Computes the answer and returns the steps through it. `sequence` counts from 0, and is ignored
/// for a network. Throws Error for impossible evidence, or if there is nothing to work on.
[[nodiscard]] Walkthrough makeWalkthrough(const Model& model, Algorithm algorithm, int sequence = 0,
                                          const Progress& progress = {});

} // namespace marginalia
