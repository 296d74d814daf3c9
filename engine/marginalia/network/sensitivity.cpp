#include "marginalia/network/sensitivity.h"

#include "marginalia/network/elimination.h"
#include "marginalia/network/inference.h"

namespace marginalia {
namespace {

/// a − b, where a difference that is only the rounding of the two is 0.
Real significantDifference(Real a, Real b)
{
    return (a - b).abs() <= (a.abs() + b.abs()) * 1e-13 ? Real() : a - b;
}

} // namespace

std::optional<double> SensitivityCurve::at(double theta) const
{
    const Real below = significantDifference(total, totalSlope * (parameter - theta));
    if (below <= 0.0)
        return std::nullopt;
    return std::clamp((significantDifference(joint, jointSlope * (parameter - theta)) / below).nearest(), 0.0, 1.0);
}

Sensitivity::Sensitivity(const Network& network, const Evidence& evidence, int variable, int state,
                         const Progress& progress)
    : m_network(network)
    , m_evidence(gradientOf(network, evidence, progress))
{
    if (m_evidence.total.isZero())
        refuseAsImpossible(network, evidence, progress);
    if (evidence[variable].value_or(state) != state) {
        m_joint.byEntry.resize(network.factors.size());
        return;
    }
    Evidence both = evidence;
    both[variable] = state;
    m_joint = gradientOf(network, both, progress);
}

auto Sensitivity::gradientOf(const Network& network, const Evidence& evidence, const Progress& progress) -> Gradient
{
    const EliminationProblem problem(network, evidence, {});
    const Eliminated answer = eliminate(network, problem, progress, Derivatives::OfAll);
    const std::vector<int> cardinalities = network.cardinalities();
    const Assignment fixed = completed(evidence.states);
    Gradient gradient{answer.total(), std::vector<std::vector<Real>>(network.factors.size())};
    for (std::size_t i = 0; i < problem.factors.size() && problem.factors[i] < std::ssize(network.factors); ++i) {
        const Factor& factor = network.factors[problem.factors[i]];
        std::vector<Real>& byEntry = gradient.byEntry[problem.factors[i]];
        byEntry.resize(factor.table.size());
        const std::size_t base = network.entryIndex(factor.scope, fixed);
        for (std::size_t j = 0; const std::size_t offset : offsetsOf(problem.scopes[i], factor.scope, cardinalities))
            byEntry[base + offset] = answer.derivatives[i].values[j++];
    }
    return gradient;
}

Real Sensitivity::slopeOf(const Gradient& gradient, int factor, std::size_t entry) const
{
    const std::vector<Real>& byEntry = gradient.byEntry[factor];
    const Table& table = m_network.factors[factor].table;
    if (byEntry.empty() || (m_network.isDirected() && table.columns() == 1))
        return {};
    if (!m_network.isDirected())
        return byEntry[entry];
    Real weighted;
    Real plain;
    double rest = 0.0;
    const int row = table.rowOf(entry);
    for (std::size_t other = table.index(row, 0); other < table.index(row + 1, 0); ++other) {
        if (other != entry) {
            weighted += byEntry[other] * table[other];
            plain += byEntry[other];
            rest += table[other];
        }
    }
    return significantDifference(byEntry[entry], rest > 0.0 ? weighted / rest : plain / (table.columns() - 1));
}

SensitivityCurve Sensitivity::curve(int factor, std::size_t entry) const
{
    return {m_network.factors[factor].table[entry], joint(), slopeOf(m_joint, factor, entry), total(),
            slopeOf(m_evidence, factor, entry)};
}

Real Sensitivity::influence(int factor, std::size_t entry) const
{
    const SensitivityCurve line = curve(factor, entry);
    const Real slope = significantDifference(line.jointSlope, line.joint / line.total * line.totalSlope) / line.total;
    return m_network.isDirected() ? slope : slope * line.parameter;
}

std::vector<RankedParameter> Sensitivity::ranking(std::size_t most) const
{
    std::vector<RankedParameter> ranked;
    for (int factor = 0; factor < std::ssize(m_network.factors); ++factor) {
        const Table& table = m_network.factors[factor].table;
        const std::size_t group = m_network.isDirected() ? table.columns() : 1;
        for (std::size_t first = 0; first < table.size(); first += group) {
            RankedParameter best;
            for (std::size_t entry = first; entry < first + group; ++entry) {
                if (const Real size = influence(factor, entry); size.abs() > best.influence.abs() * (1 + 1e-12))
                    best = {factor, entry, size};
            }
            if (!best.influence.isZero())
                ranked.push_back(best);
        }
    }
    std::ranges::stable_sort(ranked,
                             [](const auto& a, const auto& b) { return a.influence.abs() > b.influence.abs(); });
    ranked.resize(std::min(most, ranked.size()));
    return ranked;
}

} // namespace marginalia
