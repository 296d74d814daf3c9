#include "marginalia/chain/stretches.h"

#include <oneapi/tbb/parallel_for.h>
#include <oneapi/tbb/parallel_invoke.h>

#include <algorithm>
#include <atomic>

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

/// It has the stop only if it reaches the end.
Lattice partOf(const Lattice& lattice, int first, int length, Shared<ScoreRows> start)
{
    const int end = std::min(first + length, lattice.length());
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

/// From stretch n's first position to the next one's, and `beyond` more.
Lattice stretchOf(const Lattice& lattice, int n, Shared<ScoreRows> start, int beyond = 0)
{
    return partOf(lattice, n * stretchLength(lattice), stretchLength(lattice) + 1 + beyond, std::move(start));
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

/// Adds the starts of the first `count` stretches, and returns what the last has been divided by.
Real addStarts(const Lattice& lattice, int count, std::vector<Shared<ScoreRows>>& starts, const Progress& progress)
{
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

/// The same from the right, down to stretch `first`.
Real setStops(const Lattice& lattice, int first, std::vector<std::optional<Shared<ScoreRows>>>& stops,
              const Progress& progress)
{
    const Shared<ScoreRows> anywhere = ScoreRows::ones(lattice.states);
    std::vector<Real> leaving(lattice.states);
    Real scale = 1.0;
    for (int n = static_cast<int>(stops.size()) - 1; n > first; --n) {
        progress.checkStop();
        Lattice stretch = stretchOf(lattice, n, anywhere);
        stretch.stop = stops[n];
        const Sweep beta = backward(stretch);
        for (int state = 0; state < lattice.states; ++state)
            leaving[state] = beta.at(0, state);
        scale *= std::ranges::max(leaving);
        stops[n - 1] = ScoreRows::relativeTo(std::ranges::max(leaving), leaving);
    }
    return scale;
}

/// Viterbi on several threads. It relies on the best paths into all states soon having one past, and checks that
/// wherever it has done so: a stretch that proves to start or end wrongly is done again.
class PathFinder {
public:
    PathFinder(const Lattice& lattice, const Progress& progress)
        : m_lattice(lattice)
        , m_progress(progress)
        , m_length(stretchLength(lattice))
        , m_legs(stretchCount(lattice))
        , m_path(lattice.length())
    {
    }

    ScoredPath find() &&
    {
        const int count = stretchCount(m_lattice);
        const int parts = std::clamp(count / 16, 1, 8) * 2;
        std::atomic<int> done = 0;
        tbb::parallel_for(0, parts, [&](int part) {
            for (int first = count * part / parts, n = first; n < count * (part + 1) / parts; ++n) {
                run(n, n == first ? guessEntering(n) : m_legs[n - 1].leaving);
                m_progress.report(static_cast<double>(++done) / count);
            }
        });
        double score = m_legs.front().score;
        for (int n = 1; n < count; score += m_legs[n++].score) {
            if (!std::ranges::equal(m_legs[n].entering, m_legs[n - 1].leaving, differOnlyByRounding))
                run(n, m_legs[n - 1].leaving);
        }
        for (int n = count - 2; n >= 0; --n) {
            if (const int end = m_path[static_cast<std::size_t>(n + 1) * m_length]; m_legs[n].end != end)
                runTo(n, end);
        }
        return {std::move(m_path), score};
    }

private:
    using Scores = std::vector<double>;

    struct Leg {
        Scores entering;
        Scores leaving;
        int end = 0;
        double score = 0.0;
    };

    static constexpr double never = -std::numeric_limits<double>::infinity();

    static bool differOnlyByRounding(double a, double b) { return a == b || std::abs(a - b) < 1e-13; }

    static ScoreRows asRow(Scores scores)
    {
        const auto width = static_cast<int>(scores.size());
        return ScoreRows::fromLogs(width, std::move(scores), std::numeric_limits<double>::infinity());
    }

    /// The start of a lattice that carries on from position t.
    static Scores scoresInto(const Lattice& lattice, const Viterbi& viterbi, int t)
    {
        Scores scores(lattice.states);
        for (int state = 0; state < lattice.states; ++state) {
            const double score = viterbi.belowBest(t, state);
            scores[state] = score == never ? never : score - lattice.nodeScore(t, state);
        }
        return scores;
    }

    [[nodiscard]] Scores guessEntering(int n) const
    {
        constexpr int runUp = 96;
        if (n == 0)
            return {m_lattice.start->logs(0).begin(), m_lattice.start->logs(0).end()};
        const Lattice before = partOf(m_lattice, n * m_length - runUp, runUp + 1, ScoreRows::ones(m_lattice.states));
        return scoresInto(before, Viterbi(before), runUp);
    }

    void take(int n, const Path& path)
    {
        std::copy_n(path.begin(), n + 1 < std::ssize(m_legs) ? m_length : std::ssize(path),
                    &m_path[static_cast<std::size_t>(n) * m_length]);
    }

    /// Traces back from a little way into the next stretch.
    void run(int n, const Scores& entering)
    {
        m_progress.checkStop();
        const Lattice stretch = stretchOf(m_lattice, n, asRow(entering), 24);
        const Viterbi viterbi(stretch);
        take(n, viterbi.path());
        m_legs[n] = n + 1 == std::ssize(m_legs) ? Leg{entering, {}, 0, viterbi.score()}
                                                : Leg{entering, scoresInto(stretch, viterbi, m_length),
                                                      viterbi.path()[m_length], viterbi.bestOfColumn(m_length)};
    }

    void runTo(int n, int end)
    {
        m_progress.checkStop();
        Scores only(m_lattice.states, never);
        only[end] = 0.0;
        Lattice stretch = stretchOf(m_lattice, n, asRow(m_legs[n].entering));
        stretch.stop = asRow(std::move(only));
        take(n, Viterbi(stretch).path());
    }

    const Lattice& m_lattice;
    const Progress& m_progress;
    int m_length;
    std::vector<Leg> m_legs;
    Path m_path;
};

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
        tbb::parallel_invoke(
            [&] { m_scale = addStarts(lattice, static_cast<int>(m_stops.size()), m_starts, progress); },
            [&] { setStops(lattice, 0, m_stops, progress); });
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
        std::vector stops(stretchCount(lattice), lattice.stop);
        const int middle = stretchCount(lattice) / 2;
        Real left;
        Real right;
        tbb::parallel_invoke([&] { left = addStarts(lattice, middle + 1, starts, progress); },
                             [&] { right = setStops(lattice, middle, stops, progress); });
        Lattice meeting = stretchOf(lattice, middle, starts.back());
        meeting.stop = stops[middle];
        return left * forward(meeting).total * right;
    });
}

ScoredPath bestPath(const Lattice& lattice, const Progress& progress)
{
    if (stretchCount(lattice) > 1)
        return namingDeadEnd(lattice, progress, [&] { return PathFinder(lattice, progress).find(); });
    const Viterbi viterbi(lattice, progress);
    return {viterbi.path(), viterbi.score()};
}

} // namespace marginalia
