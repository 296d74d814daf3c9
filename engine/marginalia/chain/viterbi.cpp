#include "marginalia/chain/viterbi.h"

#include "marginalia/chain/eigen_types.h"

namespace marginalia {
namespace {

constexpr double impossible = -std::numeric_limits<double>::infinity();

template <class Score>
Viterbi::Choice lowestOfTheBest(int states, const Score& score)
{
    double best = impossible;
    for (int state = 0; state < states; ++state)
        best = std::max(best, score(state));
    const double enough = best - Viterbi::tieTolerance * std::max(1.0, std::abs(best));
    Viterbi::Choice choice;
    int tied = 0;
    for (int state = states; state-- > 0;) {
        const bool isBest = score(state) >= enough;
        choice.state = isBest ? state : choice.state;
        tied += isBest ? 1 : 0;
    }
    choice.isTied = tied > 1;
    return choice;
}

} // namespace

Viterbi::Viterbi(const Lattice& lattice, const Progress& progress)
    : m_lattice(lattice)
    , m_relative(std::size_t(lattice.length()) * lattice.states)
    , m_offsets(lattice.length())
    , m_path(lattice.length())
{
    using Scores = Eigen::Map<const Eigen::ArrayXd>;
    const int states = lattice.states;
    long double offset = 0.0; // A million roundings must not add up to a visible error.
    for (int t = 0; t < lattice.length(); ++t) {
        if (t % 1024 == 1023)
            progress.report(static_cast<double>(t) / lattice.length());
        Eigen::Map<Eigen::ArrayXd> column(&m_relative[std::size_t(t) * states], states);
        if (t == 0) {
            column = Scores(lattice.start->logs(0).data(), states);
        } else {
            const Eigen::Map<const Matrix<double>> edge(lattice.edges->logs(lattice.edgeRow(t)).data(), states, states);
            column = edge.row(0).array() + belowBest(t - 1, 0);
            for (int from = 1; from < states; ++from)
                column = column.max(edge.row(from).transpose().array() + belowBest(t - 1, from));
        }
        column += Scores(lattice.nodes->logs(lattice.nodeRows[t]).data(), states);
        const double best = column.maxCoeff();
        if (best == impossible)
            throw lattice.deadEnd(t);
        column -= best;
        offset += best;
        m_offsets[t] = static_cast<double>(offset);
    }
    if (const int end = bestEnd().state; belowBest(lattice.length() - 1, end) + lattice.stopScore(end) == impossible)
        throw lattice.deadEnd(lattice.length());
    for (int t = lattice.length(); t > 0; --t) {
        const Choice choice = t == lattice.length() ? bestEnd() : bestWayInto(t, m_path[t]);
        m_path[t - 1] = choice.state;
        m_isTied = m_isTied || choice.isTied;
    }
}

Viterbi::Choice Viterbi::bestWayInto(int t, int state) const
{
    const int states = m_lattice.states;
    const double* into = m_lattice.edges->logs(m_lattice.edgeRow(t)).data() + state;
    return lowestOfTheBest(states, [&](int from) { return belowBest(t - 1, from) + into[std::size_t(from) * states]; });
}

std::optional<Viterbi::Choice> Viterbi::backPointer(int t, int state) const
{
    return belowBest(t, state) == impossible ? std::nullopt : std::optional(bestWayInto(t, state));
}

Viterbi::Choice Viterbi::bestEnd() const
{
    return lowestOfTheBest(m_lattice.states, [&](int state) {
        return belowBest(m_lattice.length() - 1, state) + m_lattice.stopScore(state);
    });
}

} // namespace marginalia
