#include "marginalia/chain/viterbi.h"

#include "marginalia/chain/runs.h"

#include <algorithm>

namespace marginalia {
namespace {

constexpr double impossible = -std::numeric_limits<double>::infinity();

} // namespace

Viterbi::Viterbi(const Lattice& lattice, const Progress& progress)
    : m_lattice(lattice)
    , m_width(kernels::paddedWidth(lattice.states))
    , m_relative(lattice.length() * m_width)
    , m_offsets(lattice.length())
    , m_path(lattice.length())
{
    const std::size_t states = lattice.states;
    AlignedNumbers carried(2 * m_width, impossible);
    AlignedNumbers scratch;
    std::ranges::copy(lattice.start->logs(0), carried.begin());
    long double offset = 0.0;
    const auto advance = [&](int t, int count, const double* matrix) {
        const int done = kernels::maxSums({states, count, 1, matrix, lattice.nodes->logs(0).data(),
                                           &lattice.nodeRows[t], carried.data(), &m_relative[t * m_width]},
                                          offset, &m_offsets[t]);
        if (done < count)
            throw lattice.deadEnd(t + done);
        return true;
    };
    advance(0, 1, nullptr);
    forEachRun(lattice, 1, longestRun, [&](int t, int count) {
        if (t % longestRun == 1 && t > 1)
            progress.report(static_cast<double>(t) / lattice.length());
        return advance(t, count, lattice.edges->square(lattice.edgeRow(t), Square::Logs, scratch));
    });

    const Choice end = bestEnd();
    if (belowBest(lattice.length() - 1, end.state) + lattice.stopScore(end.state) == impossible)
        throw lattice.deadEnd(lattice.length());
    m_path.back() = end.state;
    m_isTied = end.isTied;
    forEachRun(lattice, -1, lattice.length(), [&](int t, int count) {
        const double* matrix = lattice.edges->square(lattice.edgeRow(t), Square::TransposedLogs, scratch);
        m_isTied = traceBack(t - 1, count, matrix, &m_path[t - 1]) || m_isTied;
        return true;
    });
}

bool Viterbi::traceBack(int t, int count, const double* transposed, int* path) const
{
    // The kernel only reads the columns.
    auto* columns = const_cast<double*>(&m_relative[t * m_width]);
    return kernels::traceBack({.states = static_cast<std::size_t>(m_lattice.states),
                               .count = count,
                               .direction = -1,
                               .matrix = transposed,
                               .columns = columns},
                              tieTolerance, path);
}

template <class Score>
Viterbi::Choice Viterbi::bestWayOn(int t, const Score& score) const
{
    AlignedNumbers into(std::max<std::size_t>(m_width, 16), impossible); // A narrow matrix is read whole.
    for (int from = 0; from < m_lattice.states; ++from)
        into[from] = score(from);
    std::array path{0, 0};
    const bool isTied = traceBack(t, 1, into.data(), path.data());
    return {path.front(), isTied};
}

std::optional<Viterbi::Choice> Viterbi::backPointer(int t, int state) const
{
    if (belowBest(t, state) == impossible)
        return std::nullopt;
    return bestWayOn(t - 1, [&](int from) { return m_lattice.edgeScore(t, from, state); });
}

Viterbi::Choice Viterbi::bestEnd() const
{
    return bestWayOn(m_lattice.length() - 1, [&](int state) { return m_lattice.stopScore(state); });
}

} // namespace marginalia
