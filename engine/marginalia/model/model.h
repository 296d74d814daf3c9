#pragma once

#include "marginalia/chain/feature_crf.h"
#include "marginalia/chain/hmm.h"
#include "marginalia/chain/trained_crf.h"
#include "marginalia/network/network.h"

#include <variant>

namespace marginalia {

/// Everything that a document holds. Copies are cheap, because they share their tables and inputs.
using Model = std::variant<Network, Hmm, FeatureCrf, TrainedCrf>;

enum class ModelKind : std::uint8_t { Directed, Undirected, Hmm, Crf, TrainedCrf };

[[nodiscard]] ModelKind kindOf(const Model& model);
/// As files and the command line spell it: "directed", "hmm", ...
[[nodiscard]] std::string_view kindName(ModelKind kind);
[[nodiscard]] Message kindTitle(ModelKind kind);

/// Tables are numbered from 0: a network's as factorOrLikelihood has them, a chain model's by the constants beside it.
[[nodiscard]] int tableCount(const Model& model);
[[nodiscard]] const Table& tableOf(const Model& model, int table);
[[nodiscard]] Table& tableOf(Model& model, int table);

/// Names the first typed row that does not sum to 1 yet, if there is one.
[[nodiscard]] std::optional<Message> firstDraft(const Model& model);

/// Zero for a network.
[[nodiscard]] int sequenceCount(const Model& model);
[[nodiscard]] int sequenceLength(const Model& model, int sequence);
/// The first observations of a sequence, with spaces between them.
[[nodiscard]] std::string sequenceText(const Model& model, int sequence, int mostObservations);

/// The hidden states or labels of a chain model. Throws Error for a network, as does latticeMaker.
[[nodiscard]] const Names& chainStates(const Model& model);
[[nodiscard]] LatticeMaker latticeMaker(const Model& model);

} // namespace marginalia
