#pragma once

#include "marginalia/chain/viterbi.h"

namespace marginalia {

struct PathRank {
    int rank = 1; ///< One more than the number of paths that score higher.
    bool isBeyond = false; ///< It is not among the first `rank`, and no more were looked at.
};

/// Looks as far as limits::bestPaths, or less on a very long input. The path's weight must not be 0.
[[nodiscard]] PathRank rankOf(const Path& path, const Lattice& lattice, const Viterbi& viterbi,
                              const Progress& progress = {});

} // namespace marginalia
