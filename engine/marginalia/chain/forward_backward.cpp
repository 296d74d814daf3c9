#include "marginalia/chain/forward_backward.h"

#include "marginalia/chain/runs.h"
#include "marginalia/core/number_policy.h"

#include <oneapi/tbb/parallel_invoke.h>

#include <algorithm>
#include <numeric>

namespace marginalia {
namespace {

/// The backward pass is the forward pass from the stop, with each matrix transposed.
class Sweeper {
public:
    Sweeper(const Lattice& lattice, int direction, const Progress& progress)
        : m_lattice(lattice)
        , m_direction(direction)
        , m_progress(progress)
        , m_width(kernels::paddedWidth(lattice.states))
        , m_first(direction > 0 ? 0 : lattice.length() - 1)
    {
    }

    Sweep operator()(std::type_identity<double>) const
    {
        AlignedNumbers columns(m_lattice.length() * m_width);
        std::vector<Real> scales(m_lattice.length());
        AlignedNumbers carried(2 * m_width, 0.0);
        AlignedNumbers scratch;
        const ScoreRows* opening = boundary(m_direction);
        for (int state = 0; state < m_lattice.states; ++state)
            carried[state] = opening ? opening->weights(0)[state] : 1.0;
        kernels::Scaling scaling{1.0, m_lattice.nodes->scales().data(), nullptr, opening ? opening->scale(0) : 1.0};
        std::optional<int> deadEnd;
        const auto advance = [&](int t, int count, const double* matrix) {
            scaling.columns = &scales[t];
            const int done = kernels::sumProducts({static_cast<std::size_t>(m_lattice.states), count, m_direction,
                                                   matrix, m_lattice.nodes->weights(0).data(), &m_lattice.nodeRows[t],
                                                   carried.data(), &columns[t * m_width]},
                                                  scaling);
            if (done < count)
                deadEnd = t + m_direction * done;
            return done == count;
        };
        if (advance(m_first, 1, nullptr)) {
            forEachRun(m_lattice, m_direction, longestRun, [&](int t, int count) {
                report(t);
                scaling.matrix = m_lattice.edges->scale(m_lattice.edgeRow(t));
                return advance(m_direction > 0 ? t : t - 1, count,
                               m_lattice.edges->square(m_lattice.edgeRow(t),
                                                       m_direction > 0 ? Square::Weights : Square::TransposedWeights,
                                                       scratch));
            });
        }
        if (deadEnd)
            scales[*deadEnd] = 0.0;
        return {m_lattice.states, std::move(columns), std::move(scales),
                deadEnd ? 0.0 : scaling.carried * closed(carried)};
    }

    /// Slow, and needs no scaling.
    Sweep operator()(std::type_identity<Real>) const
    {
        const int states = m_lattice.states;
        Sweep sweep{states, std::vector<Real>(m_lattice.length() * m_width), std::vector<Real>(m_lattice.length()), {}};
        std::vector<Real> carried(states);
        std::vector<Real> bracket(states);
        std::vector<Real> matrix(static_cast<std::size_t>(states) * states);
        for (int t = m_first, matrixRow = -1; t >= 0 && t < m_lattice.length(); t += m_direction) {
            report(t);
            if (const int edge = m_direction > 0 ? t : t + 1;
                t != m_first && std::exchange(matrixRow, m_lattice.edgeRow(edge)) != m_lattice.edgeRow(edge)) {
                for (int n = 0; n < states * states; ++n)
                    matrix[n] = m_direction > 0 ? m_lattice.edgeWeight(edge, n % states, n / states)
                                                : m_lattice.edgeWeight(edge, n / states, n % states);
            }
            for (int j = 0; j < states; ++j)
                bracket[j] = t == m_first ? boundaryWeight(m_direction, j)
                                          : std::inner_product(carried.begin(), carried.end(),
                                                               &matrix[static_cast<std::size_t>(j) * states], Real());
            for (int j = 0; j < states; ++j)
                carried[j] = bracket[j] * m_lattice.nodeWeight(t, j);
            if (std::ranges::all_of(carried, &Real::isZero))
                return sweep;
            std::ranges::copy(m_direction > 0 ? carried : bracket,
                              &std::get<std::vector<Real>>(sweep.scaled)[t * m_width]);
            sweep.scales[t] = 1.0;
        }
        sweep.total = closed(carried);
        return sweep;
    }

private:
    /// The start for a sweep in direction 1, and the stop, if there is one, for -1.
    [[nodiscard]] const ScoreRows* boundary(int direction) const
    {
        return direction > 0 ? &*m_lattice.start : m_lattice.stop ? &**m_lattice.stop : nullptr;
    }

    [[nodiscard]] Real boundaryWeight(int direction, int state) const
    {
        const ScoreRows* rows = boundary(direction);
        return rows ? rows->scale(0) * rows->wideWeight(0, state) : 1.0;
    }

    template <class Column>
    [[nodiscard]] Real closed(const Column& last) const
    {
        Real total;
        for (int state = 0; state < m_lattice.states; ++state)
            total += last[state] * boundaryWeight(-m_direction, state);
        return total;
    }

    void report(int t) const
    {
        if (const int done = std::abs(t - m_first); done % longestRun <= 1 && done > 1)
            m_progress.report(static_cast<double>(done) / m_lattice.length());
    }

    const Lattice& m_lattice;
    int m_direction;
    const Progress& m_progress;
    std::size_t m_width;
    int m_first;
};

Sweep sweep(const Lattice& lattice, int direction, const Progress& progress)
{
    return inSafeArithmetic(Sweeper(lattice, direction, progress),
                            lattice.start->fitsDoubles() && lattice.nodes->fitsDoubles() && lattice.edges->fitsDoubles()
                                && (!lattice.stop || (*lattice.stop)->fitsDoubles()));
}

/// A factor that a column's products can take without having underflowed; otherwise 0.
double plainFactor(Real factor)
{
    const double value = factor.nearest();
    return value > 0x1p-250 && value < 0x1p250 ? value : 0.0;
}

constexpr int positionsAtOnce = kernels::outerProductsAtOnce;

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
    Sweep alpha = sweep(lattice, 1, progress);
    if (alpha.total.isZero())
        throw lattice.deadEnd(
            static_cast<int>(std::ranges::find_if(alpha.scales, &Real::isZero) - alpha.scales.begin()));
    return alpha;
}

Sweep backward(const Lattice& lattice, const Progress& progress)
{
    Sweep beta = sweep(lattice, -1, progress);
    if (beta.total.isZero())
        static_cast<void>(forward(lattice, progress)); // Finds the dead end, and throws it.
    return beta;
}

std::vector<double> Posteriors::nodes() const
{
    std::vector<double> all(alpha.scales.size() * alpha.states);
    writeNodes(0, all);
    return all;
}

void Posteriors::writeNodes(int first, std::span<double> marginals) const
{
    const std::size_t states = alpha.states;
    const std::size_t width = kernels::paddedWidth(states);
    const auto* before = std::get_if<AlignedNumbers>(&alpha.scaled);
    const auto* after = std::get_if<AlignedNumbers>(&beta.scaled);
    const Real inverse = Real(1.0) / alpha.total;
    std::array<double, positionsAtOnce> factors{};
    for (int count = 0; !marginals.empty(); first += count, marginals = marginals.subspan(count * states)) {
        count = static_cast<int>(std::min(factors.size(), marginals.size() / states));
        for (int n = 0; before && after && n < count; ++n)
            factors[n] = plainFactor(alpha.scales[first + n] * beta.scales[first + n] * inverse);
        if (before && after)
            kernels::multiplyRows({states, count, &(*before)[first * width], factors.data(), &(*after)[first * width],
                                   nullptr, marginals.data()});
        for (int n = 0; n < count; ++n) {
            for (int state = 0; factors[n] == 0.0 && state < alpha.states; ++state)
                marginals[n * states + state] = node(first + n, state).nearest();
        }
    }
}

std::vector<double> Posteriors::edges(const Lattice& lattice) const
{
    // xi_t = edge_t o (alpha_{t-1}' (node_t o beta_t)) / Z, so positions that share their edge scores
    // take one matrix product.
    const std::size_t states = lattice.states;
    const std::size_t width = kernels::paddedWidth(states);
    std::vector<double> all(lattice.edges->rows() * states * states);
    const auto* before = std::get_if<AlignedNumbers>(&alpha.scaled);
    const auto* after = std::get_if<AlignedNumbers>(&beta.scaled);
    AlignedNumbers outer(states * width);
    AlignedNumbers onward(std::min(positionsAtOnce, lattice.length()) * width);
    std::array<double, positionsAtOnce> factors{};
    forEachRun(lattice, 1, lattice.length(), [&](int start, int length) {
        const int row = lattice.edgeRow(start);
        double* sums = &all[row * states * states];
        const Real common = lattice.edges->scale(row) / alpha.total;
        std::ranges::fill(outer, 0.0);
        for (int first = start; first < start + length; first += positionsAtOnce) {
            const int count = std::min(positionsAtOnce, start + length - first);
            for (int n = 0, t = first; n < count; ++n, ++t) {
                if (before && after)
                    factors[n] = plainFactor(alpha.scales[t - 1] * beta.scales[t]
                                             * lattice.nodes->scale(lattice.nodeRows[t]) * common);
                for (int move = 0; factors[n] == 0.0 && move < lattice.states * lattice.states; ++move)
                    sums[move] += edge(lattice, t, move / lattice.states, move % lattice.states).nearest();
            }
            if (!before || !after)
                continue;
            kernels::multiplyRows({states, count, &(*after)[first * width], factors.data(),
                                   lattice.nodes->weights(0).data(), &lattice.nodeRows[first], onward.data()});
            kernels::addOuterProducts(states, count, &(*before)[(first - 1) * width], onward.data(), outer.data());
        }
        const double* weights = lattice.edges->weights(row).data();
        for (std::size_t from = 0; from < states; ++from) {
            for (std::size_t to = 0; to < states; ++to)
                sums[from * states + to] += outer[from * width + to] * weights[from * states + to];
        }
        return true;
    });
    return all;
}

bool repaysThreads(const Lattice& lattice)
{
    return static_cast<double>(lattice.length()) * (lattice.states * lattice.states + 300) > 1.5e7;
}

Posteriors forwardBackward(const Lattice& lattice, const Progress& progress)
{
    Posteriors posteriors;
    const auto sweepForward = [&] { posteriors.alpha = forward(lattice, progress); };
    const auto sweepBackward = [&] { posteriors.beta = backward(lattice, {progress.stop, {}}); };
    if (repaysThreads(lattice)) {
        tbb::parallel_invoke(sweepForward, sweepBackward);
    } else {
        sweepForward();
        sweepBackward();
    }
    return posteriors;
}

} // namespace marginalia
