#pragma once

#include "marginalia/chain/viterbi.h"

namespace marginalia {

struct ScoredPath {
    Path path;
    double score = 0.0;
};

/// The `count` best paths, best first; fewer if the rest have weight 0. It takes O(T K) for each.
/// Throws Error if they would not fit in memory.
[[nodiscard]] std::vector<ScoredPath> bestPaths(const Lattice& lattice, const Viterbi& viterbi, int count,
                                                const Progress& progress = {});

} // namespace marginalia
