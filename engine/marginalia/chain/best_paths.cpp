#include "marginalia/chain/best_paths.h"

#include <set>

namespace marginalia {
namespace {

/// Lawler's partition: a path that ends as one already found does, takes another state at
/// `position`, and before that follows Viterbi's arrows. Every path is made so in exactly one way.
struct Detour {
    double loss = 0.0; ///< How far its score is below the best.
    int parent = 0;
    int position = 0;
    int state = 0;

    auto operator<=>(const Detour&) const = default;
};

} // namespace

std::vector<ScoredPath> bestPaths(const Lattice& lattice, const Viterbi& viterbi, int count, const Progress& progress)
{
    if (static_cast<std::size_t>(count) * lattice.length() > limits::trellisCells) {
        throw Error(Message::tr("%1 paths of %2 positions are past the limit of %3 labels.")
                        .arg(count, lattice.length(), limits::trellisCells));
    }
    const int last = lattice.length() - 1;
    std::vector<ScoredPath> found{{viterbi.path(), viterbi.score()}};
    std::set<Detour> waiting;
    Detour taken{0.0, 0, last + 1, 0};
    while (std::ssize(found) < count) {
        progress.report(static_cast<double>(found.size()) / count);
        const Path& path = found.back().path;
        const auto parent = static_cast<int>(found.size()) - 1;
        const auto room = count - std::ssize(found);
        for (int t = 0; t < taken.position; ++t) {
            const auto through = [&](int state) {
                return viterbi.belowBest(t, state)
                    + (t == last ? lattice.stopScore(state) : lattice.edgeScore(t + 1, state, path[t + 1]));
            };
            for (int state = 0; state < lattice.states; ++state) {
                const Detour detour{taken.loss + std::max(0.0, through(path[t]) - through(state)), parent, t, state};
                if (state == path[t] || std::isinf(detour.loss)
                    || (std::ssize(waiting) == room && detour > *waiting.rbegin()))
                    continue;
                waiting.insert(detour);
                if (std::ssize(waiting) > room)
                    waiting.erase(std::prev(waiting.end()));
            }
        }
        if (waiting.empty())
            break;
        taken = waiting.extract(waiting.begin()).value();
        Path next = found[taken.parent].path;
        next[taken.position] = taken.state;
        for (int t = taken.position; t > 0; --t)
            next[t - 1] = viterbi.backPointer(t, next[t])->state;
        found.push_back({std::move(next), viterbi.score() - taken.loss});
    }
    return found;
}

} // namespace marginalia
