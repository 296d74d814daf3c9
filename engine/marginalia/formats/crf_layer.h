#pragma once

#include "marginalia/formats/imported.h"
#include "marginalia/formats/json_reader.h"

/// The CRF layer of a neural tagger, with the scores that the network gave some sentences.
///
/// It becomes a TrainedCrf. Each label has an attribute emission:LABEL, of weight 1, whose value on a token
/// is the network's score; the attributes start and end, on the first and last token, carry those weights.
namespace marginalia {

[[nodiscard]] bool looksLikeCrfLayer(const JsonNode& root);
[[nodiscard]] Imported readCrfLayer(const JsonNode& root);

/// The "sequences" of such a file, for a model that was read from one.
[[nodiscard]] std::vector<TrainedCrf::Sequence> readEmissions(const JsonNode& root, const TrainedCrf& model);

} // namespace marginalia
