#include "marginalia/chain/lattice.h"

#include "marginalia/chain/kernels.h"
#include "marginalia/core/number_text.h"

#include <algorithm>
#include <numeric>

namespace marginalia {

ScoreRows ScoreRows::fromLogs(int width, std::vector<double> logs, double limit)
{
    ScoreRows rows;
    rows.m_width = width;
    rows.m_logs = std::move(logs);
    std::vector<double> highest(rows.m_logs.size() / width);
    rows.m_logs.resize(rows.m_logs.size() + kernels::slack);
    rows.m_weights.resize(rows.m_logs.size());
    const kernels::Extremes extremes =
        kernels::exponentiateRows(rows.m_logs.data(), highest.size(), width, rows.m_weights.data(), highest.data());
    if (extremes.highest > limit || extremes.lowest < -limit) {
        throw Error(
            Message::tr("The weights add up to a score of %1. Past the limit of ±%2, rounding would decide the answer.")
                .arg(formatNumber(extremes.highest > limit ? extremes.highest : extremes.lowest), formatNumber(limit)));
    }
    rows.m_fitsDoubles = extremes.lowestExponent > -708.0;
    rows.m_scales.resize(highest.size());
    std::ranges::transform(highest, rows.m_scales.begin(), Real::exp);
    return rows;
}

ScoreRows ScoreRows::fromProbabilities(int width, std::vector<double> probabilities)
{
    ScoreRows rows;
    rows.m_width = width;
    rows.m_weights = std::move(probabilities);
    rows.m_scales.assign(rows.m_weights.size() / width, 1.0);
    rows.m_weights.resize(rows.m_weights.size() + kernels::slack, 1.0);
    rows.m_logs.resize(rows.m_weights.size());
    std::ranges::transform(rows.m_weights, rows.m_logs.begin(), [](double weight) { return std::log(weight); });
    return rows;
}

ScoreRows ScoreRows::relativeTo(Real largest, std::span<const Real> weights)
{
    ScoreRows rows = ones(static_cast<int>(weights.size()));
    for (std::size_t i = 0; i < weights.size(); ++i) {
        const Real share = weights[i] / largest;
        rows.m_weights[i] = share.nearest();
        rows.m_logs[i] = share.log();
        rows.m_fitsDoubles = rows.m_fitsDoubles && share.toDouble().has_value();
    }
    return rows;
}

int ScoreRows::addCopy(int row)
{
    for (std::vector<double>* values : {&m_logs, &m_weights}) {
        values->resize(values->size() + m_width);
        std::copy_n(&(*values)[row * m_width], m_width, &(*values)[rows() * m_width]);
    }
    m_scales.push_back(scale(row));
    return rows() - 1;
}

const double* ScoreRows::square(int row, Square form, AlignedNumbers& scratch) const
{
    const auto write = [&](AlignedNumbers padded) {
        const bool isLogs = form == Square::Logs || form == Square::TransposedLogs;
        const bool isTransposed = form == Square::TransposedWeights || form == Square::TransposedLogs;
        const auto side = static_cast<std::size_t>(std::lround(std::sqrt(m_width)));
        const std::size_t width = kernels::paddedWidth(side);
        const std::span<const double> values = isLogs ? logs(row) : weights(row);
        padded.assign(width * width, isLogs ? -std::numeric_limits<double>::infinity() : 0.0);
        const std::size_t panel = form == Square::TransposedLogs ? width : kernels::panelWidth(width);
        for (std::size_t first = 0; first < side; first += panel) {
            for (std::size_t i = 0; i < side; ++i) {
                for (std::size_t j = first; j < std::min(first + panel, side); ++j)
                    padded[first * width + i * panel + j - first] = values[isTransposed ? j * side + i : i * side + j];
            }
        }
        return padded;
    };
    if (rows() == 1)
        return m_squares[static_cast<int>(form)].get([&] { return write({}); }).data();
    scratch = write(std::move(scratch));
    return scratch.data();
}

void ScoreRows::mask(int row, const std::function<bool(int)>& isKept)
{
    for (int i = 0; std::cmp_less(i, m_width); ++i) {
        if (!isKept(i)) {
            m_logs[row * m_width + i] = -std::numeric_limits<double>::infinity();
            m_weights[row * m_width + i] = 0.0;
        }
    }
}

ScoreRows ScoreRows::transposed(int side) const
{
    ScoreRows turned = *this;
    for (std::size_t i = 0; i < rows() * m_width; ++i) {
        const std::size_t within = i % m_width;
        const std::size_t from = i - within + within % side * side + within / side;
        turned.m_logs[i] = m_logs[from];
        turned.m_weights[i] = m_weights[from];
    }
    return turned;
}

Real ScoreRows::wideWeight(int row, int i) const
{
    const double weight = weights(row)[i];
    return m_fitsDoubles || std::isnormal(weight) ? weight : Real::exp(logs(row)[i]) / scale(row);
}

void Lattice::setNodes(ScoreRows rows)
{
    nodeRows.resize(rows.rows());
    std::ranges::iota(nodeRows, 0);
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
    for (int t = 0; t < length();) {
        double some = 0.0; // Long doubles are slow.
        for (const int end = std::min(t + 64, length()); t < end; ++t)
            some += nodeScore(t, path[t]) + (t > 0 ? edgeScore(t, path[t - 1], path[t]) : 0.0);
        sum += some;
    }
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
    return (pin == pins.end() || pin->second == state)
        && (!order || ((t > 0 || order->canStart(state)) && (t + 1 < length() || order->canEnd(state))));
}

Lattice constrained(Lattice lattice, const Pins& pins, std::shared_ptr<const LabelScheme> order)
{
    if (pins.empty() && !order)
        return lattice;
    lattice.pins = pins;
    lattice.order = std::move(order);
    ScoreRows nodes = *lattice.nodes;
    const auto maskNodes = [&](int t) {
        lattice.nodeRows[t] = nodes.addCopy(lattice.nodeRows[t]);
        nodes.mask(lattice.nodeRows[t], [&](int state) { return lattice.allows(t, state); });
    };
    for (const auto& pin : pins)
        maskNodes(pin.first);
    if (lattice.order) {
        maskNodes(0);
        maskNodes(lattice.length() - 1);
        ScoreRows edges = *lattice.edges;
        for (int row = 0; row < edges.rows(); ++row)
            edges.mask(row, [&](int move) { return lattice.allowsMove(move / lattice.states, move % lattice.states); });
        lattice.edges = std::move(edges);
    }
    lattice.nodes = std::move(nodes);
    return lattice;
}

Lattice reversed(const Lattice& lattice)
{
    Lattice turned;
    turned.states = lattice.states;
    turned.start = lattice.stop.value_or(ScoreRows::ones(lattice.states));
    turned.stop = lattice.start;
    turned.nodes = lattice.nodes;
    turned.nodeRows.assign(lattice.nodeRows.rbegin(), lattice.nodeRows.rend());
    turned.edges = lattice.edges->transposed(lattice.states);
    turned.edgeRows = lattice.edgeRows;
    if (!turned.edgeRows.empty()) // No edge enters the first position.
        std::reverse(turned.edgeRows.begin() + 1, turned.edgeRows.end());
    turned.caption = [](int) { return std::string(); };
    return turned;
}

Error Lattice::deadEnd(int t) const
{
    if (order) {
        return Error(Message::tr("No path that obeys the order of the labels, and any pins, gets past position %1 with "
                                 "a weight above 0.")
                         .arg(std::min(t + 1, length())));
    }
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
