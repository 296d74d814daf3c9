#include "marginalia/network/fitting.h"

#include "marginalia/core/limits.h"
#include "marginalia/core/random.h"
#include "marginalia/network/elimination.h"
#include "marginalia/network/inference.h"

namespace marginalia {
namespace {

/// Whether iteration could stay where it is for ever: at a zero, or with a variable that makes no difference.
bool isStuck(const Factor& factor, std::span<const int> cardinalities)
{
    const std::span<const double> values = factor.table.values();
    const auto [least, most] = std::ranges::minmax(values);
    const auto makesNoDifference = [&](int variable) {
        const std::size_t stride = strideOf(variable, factor.scope, cardinalities);
        for (std::size_t entry = 0; entry < values.size(); ++entry) {
            if (values[entry] != values[entry - entry / stride % cardinalities[variable] * stride])
                return false;
        }
        return cardinalities[variable] > 1;
    };
    return least <= most * 1e-30 || std::ranges::any_of(factor.scope, makesNoDifference);
}

void prepareStart(Network& network)
{
    const std::vector<int> cardinalities = network.cardinalities();
    std::uint64_t drawn = 0;
    for (Factor& factor : network.factors) {
        std::vector<double> values(factor.table.values().begin(), factor.table.values().end());
        if (isStuck(factor, cardinalities)) {
            const double most = std::ranges::max(values);
            for (double& value : values)
                value = 0.9 * value
                    + 0.1 * (most > 0.0 ? most : 1.0) * (0.5 + uniformNumber(network.question.seed, drawn++));
            if (network.isDirected())
                normaliseRows(values, factor.table.columns());
        }
        factor = {factor.scope, Table(factor.table.kind(), factor.table.columns(), std::move(values))};
    }
}

} // namespace

Fit::Fit(const Network& network, const Records& records, double prior, const Progress& progress)
    : m_estimator(network, records, progress)
    , m_fitted(network)
    , m_prior(prior)
    , m_rows(records.rows)
{
    if (records.rows == 0)
        throw Error(Message::tr("There are no rows of data to fit the tables to."));
    double entries = 1.0;
    for (const Factor& factor : network.factors) {
        entries += static_cast<double>(factor.table.size());
        m_largestTable = std::max(m_largestTable, static_cast<double>(factor.table.size()));
    }
    const double most = std::clamp<double>(limits::keptEntries / entries, 20, mostIterations);
    const Progress quiet{progress.stop, {}};
    prepareStart(m_fitted);
    while (true) {
        const auto done = static_cast<double>(m_iterations.size());
        progress.report(done / most);
        CountEstimator::Expectation expected = m_estimator.expect(m_fitted.factors, quiet);
        m_logLikelihood = expected.logScore;
        if (!network.isDirected())
            m_logLikelihood -= m_rows * partitionFunction(m_fitted, Evidence(network.size()), quiet).log();
        m_hasConverged = done > 0
            && (!isIterative() || std::abs(m_logLikelihood - m_iterations.back().logLikelihood) < tolerance * m_rows);
        if (m_hasConverged || done >= most)
            return;
        Iteration& iteration =
            m_iterations.emplace_back(Iteration{m_fitted.factors, m_logLikelihood, std::move(expected.counts), {}});
        if (network.isDirected())
            normaliseCounts(iteration.counts);
        else
            iteration.modelShares = matchShares(iteration.counts, quiet);
    }
}

double Fit::priorOf(int factor) const
{
    return m_fitted.isDirected()
        ? m_prior
        : m_prior * m_largestTable / static_cast<double>(m_fitted.factors[factor].table.size());
}

void Fit::normaliseCounts(const Counts& counts)
{
    for (std::size_t factor = 0; factor < counts.size(); ++factor) {
        std::vector<double> values = counts[factor];
        const int columns = m_fitted.factors[factor].table.columns();
        for (std::size_t first = 0; first < values.size(); first += columns) {
            const std::span row = std::span(values).subspan(first, columns);
            const double sum = std::accumulate(row.begin(), row.end(), m_prior * columns);
            for (double& value : row)
                value = sum > 0.0 ? (value + m_prior) / sum : 1.0 / columns;
        }
        m_fitted.factors[factor].table = Table(TableKind::Conditional, columns, std::move(values));
    }
}

std::vector<std::vector<Real>> Fit::matchShares(const Counts& counts, const Progress& progress)
{
    std::vector<std::vector<Real>> shares;
    for (int index = 0; index < std::ssize(counts); ++index) {
        Factor& factor = m_fitted.factors[index];
        shares.push_back(jointBelief(m_fitted, Evidence(m_fitted.size()), factor.scope, progress));
        std::vector<double> values;
        for (const Real share : shares.back()) {
            const Real wanted = (counts[index][values.size()] + priorOf(index)) / allRows();
            values.push_back(share.isZero() ? 0.0 : (factor.table[values.size()] * (wanted / share)).nearest());
            if (std::isinf(values.back()))
                throw Error(Message::tr("The potentials are too far apart to fit from. Make them uniform first."));
        }
        factor.table = Table(TableKind::Potential, factor.table.columns(), std::move(values));
    }
    return shares;
}

std::optional<Message> featuresLostByFitting(const Network& network)
{
    if (std::ranges::all_of(network.factors, [](const Factor& factor) { return factor.features.empty(); }))
        return std::nullopt;
    return Message::tr("Each entry is fitted by itself, so the fitted tables do not keep your features.");
}

} // namespace marginalia
