#include "marginalia/inspect/path_rank.h"

#include "marginalia/chain/best_paths.h"

#include <algorithm>

namespace marginalia {

PathRank rankOf(const Path& path, const Lattice& lattice, const Viterbi& viterbi, const Progress& progress)
{
    constexpr int mostLabels = 1 << 24;
    const int most = std::clamp(mostLabels / lattice.length(), 1, limits::bestPaths);
    const double score = lattice.score(path);
    const double higher = score + Viterbi::tieTolerance * std::max(1.0, std::abs(score));
    // Most paths that people ask about are near the top.
    for (int count = 1;; count = std::min(most, count * 32)) {
        const std::vector<ScoredPath> best = bestPaths(lattice, viterbi, count, progress);
        const auto better = static_cast<int>(std::ranges::count_if(
            best, [&](const ScoredPath& other) { return other.score > higher && other.path != path; }));
        if (better < count)
            return {better + 1};
        if (count == most)
            return {most, true};
    }
}

} // namespace marginalia
