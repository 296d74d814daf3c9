#include "marginalia/chain/memm.h"

#include <numeric>

namespace marginalia {

Memm::Memm(const Hmm& data, double prior)
    : m_states(data.size())
    , m_prior(prior)
{
    for (int sequence = 0; const Hmm::Sequence& symbols : *data.sequences) {
        std::optional<int> from;
        for (int t = 0; const int to : data.scene.marksOf(sequence++).path)
            ++m_counts[std::exchange(from, to)][to][symbols[t++]];
    }
}

std::vector<int> Memm::successors(std::optional<int> from) const
{
    const auto seen = m_counts.find(from);
    std::vector<int> found;
    for (int to = 0; to < m_states; ++to) {
        if (seen == m_counts.end() || seen->second.contains(to))
            found.push_back(to);
    }
    return found;
}

double Memm::count(std::optional<int> from, int symbol, int to) const
{
    if (!m_counts.contains(from) || !m_counts.at(from).contains(to))
        return 0.0;
    const std::map<int, double>& bySymbol = m_counts.at(from).at(to);
    return bySymbol.contains(symbol) ? bySymbol.at(symbol) : 0.0;
}

void Memm::appendRow(std::vector<double>& rows, std::optional<int> from, int symbol) const
{
    rows.resize(rows.size() + m_states);
    const std::span<double> row = std::span(rows).last(m_states);
    for (const int to : successors(from))
        row[to] = count(from, symbol, to) + m_prior;
    normaliseRows(row, m_states);
}

Lattice Memm::latticeOf(const Hmm::Sequence& symbols) const
{
    requireTrellisFits(symbols.size(), static_cast<std::size_t>(m_states) * m_states);
    std::vector<double> start;
    appendRow(start, {}, symbols.front());
    std::vector<double> edges;
    for (const int symbol : symbols) {
        for (int from = 0; from < m_states; ++from)
            appendRow(edges, from, symbol);
    }
    Lattice lattice;
    lattice.states = m_states;
    lattice.start = ScoreRows::fromProbabilities(m_states, std::move(start));
    lattice.nodes = ScoreRows::ones(m_states);
    lattice.edges = ScoreRows::fromProbabilities(m_states * m_states, std::move(edges));
    lattice.nodeRows.assign(symbols.size(), 0);
    lattice.edgeRows.resize(symbols.size());
    std::ranges::iota(lattice.edgeRows, 0);
    return lattice;
}

} // namespace marginalia
