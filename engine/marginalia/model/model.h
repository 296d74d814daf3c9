#pragma once

#include "marginalia/chain/bench.h"
#include "marginalia/chain/feature_crf.h"
#include "marginalia/chain/gaussian_hmm.h"
#include "marginalia/chain/hmm.h"
#include "marginalia/chain/matrix_crf.h"
#include "marginalia/chain/trained_crf.h"
#include "marginalia/network/network.h"

#include <variant>

namespace marginalia {

/// Everything that a document holds. Copies are cheap, because they share their tables and inputs.
using Model = std::variant<Network, MarkovChain, Hmm, GaussianHmm, FeatureCrf, TrainedCrf, MatrixCrf, Bench>;

enum class ModelKind : std::uint8_t {
    Directed,
    Undirected,
    MarkovChain,
    Hmm,
    GaussianHmm,
    Crf,
    TrainedCrf,
    MatrixCrf,
    Bench,
};

/// As files and the command line spell them.
inline constexpr std::array kindNames{"directed", "undirected",  "markov-chain", "hmm",  "gaussian-hmm",
                                      "crf",      "trained-crf", "matrix-crf",   "bench"};

[[nodiscard]] ModelKind kindOf(const Model& model);
[[nodiscard]] std::string_view kindName(ModelKind kind);
[[nodiscard]] Message kindTitle(ModelKind kind);

/// Tables are numbered from 0: a network's as factorOrLikelihood has them, a chain model's by the constants beside it.
[[nodiscard]] int tableCount(const Model& model);
[[nodiscard]] const Table& tableOf(const Model& model, int table);
[[nodiscard]] Table& tableOf(Model& model, int table);

/// Names the first typed row that does not sum to 1 yet, if there is one.
[[nodiscard]] std::optional<Message> firstDraft(const Model& model);

/// The states and moves of a Markov chain or an HMM; null for any other kind.
[[nodiscard]] const MarkovProcess* processOf(const Model& model);
[[nodiscard]] MarkovProcess* processOf(Model& model);

/// Zero for a network, for which everything below throws Error.
[[nodiscard]] int sequenceCount(const Model& model);
[[nodiscard]] int sequenceLength(const Model& model, int sequence);
/// Empty if the model has no word for it.
[[nodiscard]] std::string observationAt(const Model& model, int sequence, int t);
/// The same, but then x1, x2 and so on.
[[nodiscard]] std::string captionAt(const Model& model, int sequence, int t);
/// The first observations of a sequence, with spaces between them.
[[nodiscard]] std::string sequenceText(const Model& model, int sequence, int mostObservations);

[[nodiscard]] const ChainScene& sceneOf(const Model& model);
[[nodiscard]] ChainScene& sceneOf(Model& model);

// A bench has no one model, so these throw Error for it too.

/// The hidden states or labels.
[[nodiscard]] const Names& chainStates(const Model& model);
/// The lattices leave out the pins and the order of the labels.
[[nodiscard]] LatticeMaker latticeMaker(const Model& model);
/// The same with them.
[[nodiscard]] LatticeMaker constrainedLatticeMaker(const Model& model);
/// For a CRF of features or attributes, those that fire at a position: on the move, if there is a label before.
[[nodiscard]] std::vector<FiringFeature> firingAt(const Model& model, int sequence, int t, std::optional<int> from,
                                                  int to);
/// The states that a sequence is said to have had; empty if it has no labels.
[[nodiscard]] Path labelsOf(const Model& model, int sequence);

} // namespace marginalia
