#include "marginalia/chain/stretches.h"

#include <oneapi/tbb/parallel_invoke.h>

#include <algorithm>

namespace marginalia {
namespace {

int stretchLength(const Lattice& lattice)
{
    return std::max(256, 8192 / static_cast<int>(kernels::paddedWidth(lattice.states) + 2));
}

int stretchCount(const Lattice& lattice)
{
    const bool isCut = lattice.edgeRows.empty() && lattice.length() > 4 * stretchLength(lattice);
    return isCut ? (lattice.length() - 2) / stretchLength(lattice) + 1 : 1;
}

/// From stretch n's first position to the next one's, and `beyond` more. It has the stop only if it reaches the end.
Lattice stretchOf(const Lattice& lattice, int n, Shared<ScoreRows> start, int beyond = 0)
{
    const int first = n * stretchLength(lattice);
    const int end = std::min(first + stretchLength(lattice) + 1 + beyond, lattice.length());
    return {lattice.states,
            std::move(start),
            lattice.nodes,
            lattice.edges,
            end == lattice.length() ? lattice.stop : std::nullopt,
            {lattice.nodeRows.begin() + first, lattice.nodeRows.begin() + end},
            {},
            [](int) { return std::string(); },
            {},
            {}};
}

/// A stretch knows neither its place nor its captions, so the whole lattice says where the dead end is.
template <class Work>
auto namingDeadEnd(const Lattice& lattice, const Progress& progress, const Work& work)
{
    try {
        return work();
    } catch (const Error&) {
        static_cast<void>(forward(lattice, progress));
        throw;
    }
}

/// Adds the start of every stretch, and returns what they have been divided by.
Real addStarts(const Lattice& lattice, std::vector<Shared<ScoreRows>>& starts, const Progress& progress)
{
    const int count = stretchCount(lattice);
    Real scale = 1.0;
    starts.push_back(lattice.start);
    std::vector<Real> entering(lattice.states);
    for (int n = 0; n + 1 < count; ++n) {
        progress.report(static_cast<double>(n) / count);
        const Lattice stretch = stretchOf(lattice, n, starts.back());
        const Sweep alpha = forward(stretch);
        for (int state = 0, last = stretch.length() - 1; state < lattice.states; ++state)
            entering[state] =
                alpha.at(last, state).isZero() ? 0.0 : alpha.at(last, state) / stretch.nodeWeight(last, state);
        scale *= std::ranges::max(entering);
        starts.emplace_back(ScoreRows::relativeTo(std::ranges::max(entering), entering));
    }
    return scale;
}

void setStops(const Lattice& lattice, std::vector<std::optional<Shared<ScoreRows>>>& stops, const Progress& progress)
{
    const Shared<ScoreRows> anywhere = ScoreRows::ones(lattice.states);
    std::vector<Real> leaving(lattice.states);
    for (int n = static_cast<int>(stops.size()) - 1; n > 0; --n) {
        progress.checkStop();
        Lattice stretch = stretchOf(lattice, n, anywhere);
        stretch.stop = stops[n];
        const Sweep beta = backward(stretch);
        for (int state = 0; state < lattice.states; ++state)
            leaving[state] = beta.at(0, state);
        stops[n - 1] = ScoreRows::relativeTo(std::ranges::max(leaving), leaving);
    }
}

ScoreRows unlimitedScores(std::vector<double> scores)
{
    const auto width = static_cast<int>(scores.size());
    return ScoreRows::fromLogs(width, std::move(scores), std::numeric_limits<double>::infinity());
}

/// Each stretch is traced back from a little way into the next, by when the paths have nearly always met.
/// One that proves to end in the wrong state is done again.
ScoredPath bestPathByStretches(const Lattice& lattice, const Progress& progress)
{
    constexpr double never = -std::numeric_limits<double>::infinity();
    const int count = stretchCount(lattice);
    const int length = stretchLength(lattice);
    ScoredPath best{Path(lattice.length()), 0.0};
    std::vector<Shared<ScoreRows>> starts{lattice.start};
    std::vector<int> ends(count);
    const auto take = [&](int n, const Path& path) {
        std::copy_n(path.begin(), n + 1 < count ? length : std::ssize(path), &best.path[std::size_t(n) * length]);
    };
    for (int n = 0; n < count; ++n) {
        progress.report(static_cast<double>(n) / count);
        const Lattice stretch = stretchOf(lattice, n, starts.back(), 24);
        const Viterbi viterbi(stretch);
        take(n, viterbi.path());
        best.score += n + 1 < count ? viterbi.bestOfColumn(length) : viterbi.score();
        if (n + 1 == count)
            break;
        ends[n] = viterbi.path()[length];
        std::vector<double> entering(lattice.states);
        for (int state = 0; state < lattice.states; ++state)
            entering[state] = viterbi.belowBest(length, state) == never
                ? never
                : viterbi.belowBest(length, state) - stretch.nodeScore(length, state);
        starts.emplace_back(unlimitedScores(std::move(entering)));
    }
    for (int n = count - 2; n >= 0; --n) {
        const int end = best.path[std::size_t(n + 1) * length];
        if (ends[n] == end)
            continue;
        progress.checkStop();
        std::vector<double> only(lattice.states, never);
        only[end] = 0.0;
        Lattice stretch = stretchOf(lattice, n, starts[n]);
        stretch.stop = unlimitedScores(std::move(only));
        take(n, Viterbi(stretch).path());
    }
    return best;
}

} // namespace

bool Stretches::suit(const Lattice& lattice)
{
    return stretchCount(lattice) > 1 && lattice.states <= 128;
}

Stretches::Stretches(const Lattice& lattice, const Progress& progress)
    : m_lattice(lattice)
    , m_length(stretchLength(lattice))
    , m_stops(stretchCount(lattice), lattice.stop)
{
    namingDeadEnd(lattice, progress, [&] {
        tbb::parallel_invoke([&] { m_scale = addStarts(lattice, m_starts, progress); },
                             [&] { setStops(lattice, m_stops, progress); });
        static_cast<void>(forward((*this)[size() - 1])); // Neither pass has seen whether the two meet.
    });
}

Lattice Stretches::operator[](int n) const
{
    Lattice stretch = stretchOf(m_lattice, n, m_starts[n]);
    stretch.stop = m_stops[n];
    return stretch;
}

Real totalWeight(const Lattice& lattice, const Progress& progress)
{
    if (stretchCount(lattice) == 1)
        return forward(lattice, progress).total;
    return namingDeadEnd(lattice, progress, [&] {
        std::vector<Shared<ScoreRows>> starts;
        const Real scale = addStarts(lattice, starts, progress);
        return scale * forward(stretchOf(lattice, stretchCount(lattice) - 1, starts.back())).total;
    });
}

ScoredPath bestPath(const Lattice& lattice, const Progress& progress)
{
    if (stretchCount(lattice) > 1)
        return namingDeadEnd(lattice, progress, [&] { return bestPathByStretches(lattice, progress); });
    const Viterbi viterbi(lattice, progress);
    return {viterbi.path(), viterbi.score()};
}

} // namespace marginalia
