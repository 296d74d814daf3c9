#include "marginalia/chain/forward_backward.h"

#include "marginalia/chain/eigen_types.h"
#include "marginalia/core/number_policy.h"

#include <oneapi/tbb/parallel_invoke.h>

namespace marginalia {
namespace {

constexpr int positionsPerReport = 1024;

/// Reads rows of weights as Eigen matrices of Number: in place for doubles, converted for Reals.
template <class Number>
class WeightReader {
public:
    explicit WeightReader(const ScoreRows& rows)
        : m_rows(rows)
    {
    }

    Eigen::Map<const RowVector<Number>> vector(int row, int size) { return {data(row), size}; }
    Eigen::Map<const Matrix<Number>> square(int row, int size) { return {data(row), size, size}; }

private:
    const Number* data(int row)
    {
        if constexpr (std::is_same_v<Number, double>) {
            return m_rows.weights(row).data();
        } else {
            if (row != m_convertedRow) {
                m_converted.resize(m_rows.weights(row).size());
                for (int i = 0; i < std::ssize(m_converted); ++i)
                    m_converted[i] = m_rows.wideWeight(row, i);
                m_convertedRow = row;
            }
            return m_converted.data();
        }
    }

    const ScoreRows& m_rows;
    std::vector<Real> m_converted;
    std::optional<int> m_convertedRow;
};

/// `result` must be zero. With few states, Eigen's blocked product costs more to set up than to run.
template <class Result, class Vector, class Square>
void multiplyInto(Result result, const Vector& vector, const Square& matrix)
{
    if (vector.size() <= 8)
        result = vector.lazyProduct(matrix);
    else
        result.noalias() += vector * matrix;
}

/// Fills a Sweep one position at a time, in either direction.
template <class Number>
class Sweeper {
public:
    Sweeper(const Lattice& lattice, const Progress& progress)
        : m_lattice(lattice)
        , m_progress(progress)
        , m_states(lattice.states)
        , m_nodes(*lattice.nodes)
        , m_edges(*lattice.edges)
        , m_values(std::size_t(lattice.length()) * m_states, Number(0.0))
        , m_scales(lattice.length())
    {
    }

    Sweep forward() &&
    {
        column(0) = start().cwiseProduct(node(0));
        bool alive = finishColumn(0, startScale());
        for (int t = 1; alive && t < m_lattice.length(); ++t) {
            multiplyInto(column(t), column(t - 1), edge(t));
            column(t).array() *= node(t).array();
            alive = finishColumn(t, m_scales[t - 1] * stepScale(t));
        }
        return finish(m_scales.back() * stopScale() * column(m_lattice.length() - 1).cwiseProduct(stop()).sum());
    }

    Sweep backward() &&
    {
        const int last = m_lattice.length() - 1;
        column(last) = stop();
        bool alive = finishColumn(last, stopScale());
        RowVector<Number> onward(m_states);
        for (int t = last - 1; alive && t >= 0; --t) {
            onward = node(t + 1).cwiseProduct(column(t + 1));
            multiplyInto(column(t), onward, edge(t + 1).transpose());
            alive = finishColumn(t, m_scales[t + 1] * stepScale(t + 1));
        }
        return finish(m_scales.front() * startScale() * start().cwiseProduct(node(0)).cwiseProduct(column(0)).sum());
    }

private:
    Eigen::Map<RowVector<Number>> column(int t) { return {&m_values[std::size_t(t) * m_states], m_states}; }
    RowVector<Number> start() { return WeightReader<Number>(*m_lattice.start).vector(0, m_states); }
    RowVector<Number> stop()
    {
        if (m_lattice.stop)
            return WeightReader<Number>(**m_lattice.stop).vector(0, m_states);
        return RowVector<Number>::Constant(m_states, Number(1.0));
    }
    auto node(int t) { return m_nodes.vector(m_lattice.nodeRows[t], m_states); }
    auto edge(int t) { return m_edges.square(m_lattice.edgeRow(t), m_states); }

    [[nodiscard]] Real startScale() const
    {
        return m_lattice.start->scale(0) * m_lattice.nodes->scale(m_lattice.nodeRows[0]);
    }

    [[nodiscard]] Real stopScale() const { return m_lattice.stop ? (*m_lattice.stop)->scale(0) : 1.0; }

    [[nodiscard]] Real stepScale(int t) const
    {
        return m_lattice.edges->scale(m_lattice.edgeRow(t)) * m_lattice.nodes->scale(m_lattice.nodeRows[t]);
    }

    /// Rescales the column if it has drifted far from 1. False if it is all zeros.
    bool finishColumn(int t, Real scale)
    {
        if (++m_finished % positionsPerReport == 0)
            m_progress.report(static_cast<double>(m_finished) / m_lattice.length());
        const Number sum = column(t).sum();
        if (sum == Number(0.0))
            return false;
        if (sum < Number(0x1p-32) || sum > Number(0x1p32)) {
            column(t) *= Number(1.0) / sum;
            scale *= sum;
        }
        m_scales[t] = scale;
        return true;
    }

    Sweep finish(Real total) { return {m_states, std::move(m_values), std::move(m_scales), total}; }

    const Lattice& m_lattice;
    const Progress& m_progress;
    int m_states;
    WeightReader<Number> m_nodes;
    WeightReader<Number> m_edges;
    std::vector<Number> m_values;
    std::vector<Real> m_scales; ///< Zero from a dead end onwards.
    int m_finished = 0;
};

template <class Direction>
Sweep sweep(const Lattice& lattice, const Progress& progress, const Direction& direction)
{
    return inSafeArithmetic(
        [&]<class Number>(std::type_identity<Number>) { return direction(Sweeper<Number>(lattice, progress)); },
        lattice.start->fitsDoubles() && lattice.nodes->fitsDoubles() && lattice.edges->fitsDoubles());
}

} // namespace

Real Sweep::columnSum(int t) const
{
    Real sum;
    for (int state = 0; state < states; ++state)
        sum += at(t, state);
    return sum;
}

Sweep forward(const Lattice& lattice, const Progress& progress)
{
    Sweep alpha = sweep(lattice, progress, [](auto sweeper) { return std::move(sweeper).forward(); });
    if (alpha.total.isZero())
        throw lattice.deadEnd(
            static_cast<int>(std::ranges::find_if(alpha.scales, &Real::isZero) - alpha.scales.begin()));
    return alpha;
}

Sweep backward(const Lattice& lattice, const Progress& progress)
{
    Sweep beta = sweep(lattice, progress, [](auto sweeper) { return std::move(sweeper).backward(); });
    if (beta.total.isZero())
        static_cast<void>(forward(lattice, progress)); // Finds the dead end, and throws it.
    return beta;
}

std::vector<double> Posteriors::nodes() const
{
    const int states = alpha.states;
    std::vector<double> all(alpha.scales.size() * states);
    const auto* before = std::get_if<std::vector<double>>(&alpha.scaled);
    const auto* after = std::get_if<std::vector<double>>(&beta.scaled);
    for (int t = 0; t < std::ssize(alpha.scales); ++t) {
        const std::size_t first = std::size_t(t) * states;
        // One factor serves the whole column, unless it is so large that the products have underflowed.
        const double factor = (alpha.scales[t] * beta.scales[t] / alpha.total).nearest();
        const bool fitsDoubles = before && after && factor < 0x1p100;
        for (int state = 0; state < states; ++state)
            all[first + state] =
                fitsDoubles ? (*before)[first + state] * factor * (*after)[first + state] : node(t, state).nearest();
    }
    return all;
}

std::vector<double> Posteriors::edges(const Lattice& lattice) const
{
    // xi_t = edge_t o (alpha_{t-1}' (node_t o beta_t)) / Z, so a run of positions that share their
    // edge scores takes one matrix product.
    constexpr int longestRun = 256;
    const int states = lattice.states;
    const std::size_t moves = std::size_t(states) * states;
    std::vector<double> all(lattice.edges->rows() * moves);
    const auto* before = std::get_if<std::vector<double>>(&alpha.scaled);
    const auto* after = std::get_if<std::vector<double>>(&beta.scaled);
    using Row = Eigen::Map<const RowVector<double>>;
    Matrix<double> onward(std::min(longestRun, lattice.length()), states);
    for (int first = 1, t = 1; first < lattice.length(); first = t) {
        const int row = lattice.edgeRow(first);
        Eigen::Map<Matrix<double>> sum(&all[row * moves], states, states);
        for (; t < lattice.length() && t - first < longestRun && lattice.edgeRow(t) == row; ++t) {
            const int nodeRow = lattice.nodeRows[t];
            const double factor = (alpha.scales[t - 1] * lattice.edges->scale(row) * lattice.nodes->scale(nodeRow)
                                   * beta.scales[t] / alpha.total)
                                      .nearest();
            if (before && after && factor < 0x1p100 && factor > 0x1p-200) {
                onward.row(t - first) = Row(lattice.nodes->weights(nodeRow).data(), states)
                                            .cwiseProduct(factor * Row(&(*after)[std::size_t(t) * states], states));
                continue;
            }
            onward.row(t - first).setZero();
            for (int move = 0; std::cmp_less(move, moves); ++move)
                sum(move / states, move % states) += edge(lattice, t, move / states, move % states).nearest();
        }
        if (before) {
            const Eigen::Map<const Matrix<double>> left(&(*before)[std::size_t(first - 1) * states], t - first, states);
            const Matrix<double> outer = left.transpose() * onward.topRows(t - first);
            sum += outer.cwiseProduct(
                Eigen::Map<const Matrix<double>>(lattice.edges->weights(row).data(), states, states));
        }
    }
    return all;
}

Posteriors forwardBackward(const Lattice& lattice, const Progress& progress)
{
    Posteriors posteriors;
    const auto sweepForward = [&] { posteriors.alpha = forward(lattice, progress); };
    const auto sweepBackward = [&] { posteriors.beta = backward(lattice, {progress.stop, {}}); };
    // A second thread repays its start after about a millisecond of work.
    if (static_cast<double>(lattice.length()) * (lattice.states * lattice.states + 100) > 4e6) {
        tbb::parallel_invoke(sweepForward, sweepBackward);
    } else {
        sweepForward();
        sweepBackward();
    }
    return posteriors;
}

} // namespace marginalia
