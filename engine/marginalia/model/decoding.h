#pragma once

#include "marginalia/chain/best_paths.h"
#include "marginalia/model/model.h"

namespace marginalia {

struct Decoding {
    Path path;
    double pathLogProbability = 0.0; ///< log P(path, x) for an HMM; log P(path | x) for a CRF.
    std::optional<double> logPartition; ///< log P(x) for an HMM; log Z(x) for a CRF.
    std::vector<double> marginals; ///< T x K, by position.
    std::vector<ScoredPath> bestPaths; ///< Each scored as pathLogProbability is.
};

struct DecodingOptions {
    bool marginals = false; ///< Also gives logPartition.
    int bestPaths = 0;
};

/// Decodes each sequence of a chain model, in parallel, obeying its pins and any order of the labels.
/// Throws Error, naming the first such sequence, if one is impossible.
[[nodiscard]] std::vector<Decoding> decode(const Model& model, DecodingOptions options, const Progress& progress = {});

} // namespace marginalia
