#include "marginalia/chain/lattice.h"

#include "marginalia/core/number_text.h"

#include <algorithm>
#include <numeric>

namespace marginalia {

ScoreRows ScoreRows::fromLogs(int width, std::vector<double> logs, double limit)
{
    ScoreRows rows;
    rows.m_width = width;
    rows.m_logs = std::move(logs);
    rows.m_weights.resize(rows.m_logs.size());
    rows.m_scales.reserve(rows.m_logs.size() / width);
    for (std::size_t first = 0; first < rows.m_logs.size(); first += width) {
        const double highest = std::ranges::max(std::span(rows.m_logs).subspan(first, width));
        rows.m_scales.push_back(Real::exp(highest));
        for (std::size_t i = first; i < first + width; ++i) {
            if (std::abs(rows.m_logs[i]) > limit) {
                throw Error(
                    Message::tr(
                        "The weights add up to a score of %1. Past the limit of ±%2, rounding would decide the answer.")
                        .arg(formatNumber(rows.m_logs[i]), formatNumber(limit)));
            }
            rows.m_weights[i] = std::exp(rows.m_logs[i] - highest);
            rows.m_fitsDoubles = rows.m_fitsDoubles && std::isnormal(rows.m_weights[i]);
        }
    }
    return rows;
}

ScoreRows ScoreRows::fromProbabilities(int width, std::vector<double> probabilities)
{
    ScoreRows rows;
    rows.m_width = width;
    rows.m_weights = std::move(probabilities);
    rows.m_scales.assign(rows.m_weights.size() / width, 1.0);
    rows.m_logs.resize(rows.m_weights.size());
    std::ranges::transform(rows.m_weights, rows.m_logs.begin(), [](double weight) { return std::log(weight); });
    return rows;
}

int ScoreRows::addMasked(int row, int kept)
{
    const std::size_t first = m_logs.size();
    m_logs.resize(first + m_width, -std::numeric_limits<double>::infinity());
    m_weights.resize(first + m_width, 0.0);
    m_logs[first + kept] = logs(row)[kept];
    m_weights[first + kept] = weights(row)[kept];
    m_scales.push_back(scale(row));
    return rows() - 1;
}

Real ScoreRows::wideWeight(int row, int i) const
{
    const double weight = weights(row)[i];
    return m_fitsDoubles || std::isnormal(weight) ? weight : Real::exp(logs(row)[i]) / scale(row);
}

void Lattice::setNodes(ScoreRows rows)
{
    nodeRows.resize(rows.rows());
    std::iota(nodeRows.begin(), nodeRows.end(), 0);
    nodes = std::move(rows);
}

Real Lattice::nodeWeight(int t, int state) const
{
    return nodes->scale(nodeRows[t]) * nodes->wideWeight(nodeRows[t], state);
}

Real Lattice::edgeWeight(int t, int from, int to) const
{
    return edges->scale(edgeRow(t)) * edges->wideWeight(edgeRow(t), from * states + to);
}

Real Lattice::stopWeight(int state) const
{
    return stop ? (*stop)->scale(0) * (*stop)->wideWeight(0, state) : 1.0;
}

Real Lattice::stepWeight(int t, int from, int to) const
{
    return (t == 0 ? start->scale(0) * start->wideWeight(0, to) : edgeWeight(t, from, to)) * nodeWeight(t, to);
}

double Lattice::score(const Path& path) const
{
    long double sum = start->logs(0)[path.front()] + stopScore(path.back());
    for (int t = 0; t < length(); ++t)
        sum += nodeScore(t, path[t]) + (t > 0 ? edgeScore(t, path[t - 1], path[t]) : 0.0);
    return static_cast<double>(sum);
}

Real Lattice::weight(const Path& path) const
{
    Real product = 1.0;
    for (int t = 0; t < length(); ++t)
        product *= stepWeight(t, path[std::max(t - 1, 0)], path[t]);
    return product * stopWeight(path.back());
}

bool Lattice::allows(int t, int state) const
{
    const auto pin = pins.find(t);
    return pin == pins.end() || pin->second == state;
}

Lattice pinned(Lattice lattice, const Pins& pins)
{
    if (pins.empty())
        return lattice;
    ScoreRows nodes = *lattice.nodes;
    for (const auto& [t, state] : pins)
        lattice.nodeRows[t] = nodes.addMasked(lattice.nodeRows[t], state);
    lattice.nodes = std::move(nodes);
    lattice.pins = pins;
    return lattice;
}

Error Lattice::deadEnd(int t) const
{
    if (!pins.empty() && pins.begin()->first <= t) {
        return Error(Message::tr("No path that obeys the pins gets past position %1 with a weight above 0.")
                         .arg(std::min(t + 1, length())));
    }
    if (t == length())
        return Error(
            Message::tr("Every path has weight 0: no state that can be reached at the last position can stop."));
    if (caption(t).empty())
        return Error(Message::tr("Every path has weight 0 by position %1.").arg(t + 1));
    return Error(Message::tr("The observations are impossible: no state that can be reached at position %1 can "
                             "produce “%2”.")
                     .arg(t + 1, excerpt(caption(t))));
}

void requireStateCountFits(std::size_t states)
{
    if (states > limits::chainStates)
        throw Error(
            Message::tr("There are %1 states or labels, and the limit is %2.").arg(states, limits::chainStates));
}

void requireTrellisFits(std::size_t length, std::size_t states)
{
    if (length * states > limits::trellisCells) {
        throw Error(Message::tr("%1 positions times %2 states is past the limit of %3 trellis cells.")
                        .arg(length, states, limits::trellisCells));
    }
}

} // namespace marginalia
