#include "marginalia/chain/simulation.h"

#include "marginalia/core/random.h"

namespace marginalia {
namespace {

/// Each position has its own stretch of the seed's numbers.
double drawAt(int seed, int t, std::size_t n)
{
    return uniformNumber(seed, static_cast<std::uint64_t>(t) * 2 * (limits::dimensions + 1) + n);
}

int pickInRow(const Table& table, int row, double draw)
{
    return indexAtRunningSum(table.values().subspan(table.index(row, 0), table.columns()), draw);
}

} // namespace

double stateDraw(int seed, int t)
{
    return drawAt(seed, t, 0);
}

double symbolDraw(int seed, int t)
{
    return drawAt(seed, t, 1);
}

Path drawPath(const MarkovProcess& process, int length, int seed)
{
    Path path{pickInRow(process.start, 0, stateDraw(seed, 0))};
    for (int t = 1; t < length; ++t) {
        const int next = pickInRow(process.transition, path.back(), stateDraw(seed, t));
        if (next == process.size())
            break;
        path.push_back(next);
    }
    return path;
}

Hmm::Sequence drawObservations(const Hmm& model, const Path& path, int seed)
{
    Hmm::Sequence symbols(path.size());
    for (int t = 0; t < std::ssize(path); ++t)
        symbols[t] = pickInRow(model.emission, path[t], symbolDraw(seed, t));
    return symbols;
}

Measurements drawObservations(const GaussianHmm& model, const Path& path, int seed)
{
    const std::size_t count = model.dimensions.size();
    requireTableFits(static_cast<double>(count * path.size()));
    std::vector<std::vector<double>> factors;
    factors.reserve(model.size());
    for (int state = 0; state < model.size(); ++state)
        factors.push_back(*model.normal(state).cholesky());
    Measurements points{static_cast<int>(count)};
    std::vector<double> standard(count);
    for (int t = 0; t < std::ssize(path); ++t) {
        // x = mean + L z, with each z from Box and Muller's transform.
        for (std::size_t a = 0; a < count; ++a) {
            standard[a] = std::sqrt(-2 * std::log(1 - drawAt(seed, t, 2 * a + 2)))
                * std::cos(2 * std::numbers::pi * drawAt(seed, t, 2 * a + 3));
            const double* row = &factors[path[t]][a * count];
            double value = model.means[model.means.index(path[t], 0) + a];
            for (std::size_t b = 0; b <= a; ++b)
                value += row[b] * standard[b];
            const double grid = std::pow(10.0, std::max(0.0, 3 - std::floor(std::log10(row[a]))));
            points.values.push_back(std::round(value * grid) / grid);
        }
    }
    return points;
}

} // namespace marginalia
