#pragma once

#include "marginalia/chain/trained_crf.h"
#include "marginalia/formats/json_reader.h"

namespace marginalia {

/// What sklearn-crfsuite takes: a list of sentences, each a list of dictionaries; or one sentence; or an
/// object with those as "X" and their labels as "y". They become attributes as in python-crfsuite.
[[nodiscard]] std::vector<TrainedCrf::Sequence> readFeatureDictionaries(const JsonNode& root,
                                                                        const Attributes& attributes);

} // namespace marginalia
