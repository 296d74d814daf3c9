#include "marginalia/network/table_presets.h"

#include "marginalia/core/error.h"
#include "marginalia/core/random.h"
#include "marginalia/core/text.h"

namespace marginalia {
namespace {

/// Rounds a row of probabilities to whole parts, none of them 0, keeping its sum.
void roundRow(std::span<double> row, double parts)
{
    const double shared = parts - static_cast<double>(row.size());
    double before = 0.0;
    double sum = 0.0;
    for (double& value : row) {
        sum += value;
        value = (1.0 + std::round(sum * shared) - std::exchange(before, std::round(sum * shared))) / parts;
    }
}

int stateMeaningAbsent(const Names& states)
{
    const Names words{"0", "no", "n", "false", "f", "absent", "off", "none", "negative", "否", "无", "假"};
    const auto found = std::ranges::find_if(
        states, [&](const std::string& state) { return std::ranges::contains(words, folded(state)); });
    return found == states.end() ? 0 : static_cast<int>(found - states.begin());
}

} // namespace

Table randomTable(TableKind kind, std::size_t rows, int columns, std::uint64_t seed)
{
    requireTableFits(static_cast<double>(rows) * columns);
    std::vector<double> values(rows * columns);
    for (std::size_t i = 0; i < values.size(); ++i) {
        const double uniform = uniformNumber(seed, i);
        if (kind == TableKind::Conditional) // Exponential draws make a row uniform over all distributions.
            values[i] = 1e-9 - std::log1p(-uniform);
        else
            values[i] =
                kind == TableKind::Potential ? 1 + std::floor(9 * uniform) : (std::floor(41 * uniform) - 20) / 10;
    }
    if (kind == TableKind::Conditional) {
        normaliseRows(values, columns);
        const double parts = std::max(100.0, std::pow(10.0, std::ceil(std::log10(5.0 * columns))));
        for (std::size_t first = 0; first < values.size(); first += columns)
            roundRow(std::span(values).subspan(first, columns), parts);
    }
    return {kind, columns, std::move(values)};
}

NoisyOr suggestNoisyOr(const Network& network, int variable)
{
    NoisyOr gate{stateMeaningAbsent(network.variables[variable].states), 0.01, {}};
    for (const int parent : network.parents(variable))
        gate.causes.push_back({stateMeaningAbsent(network.variables[parent].states)});
    return gate;
}

void applyNoisyOr(Network& network, int variable, const NoisyOr& gate)
{
    if (network.cardinality(variable) != 2)
        throw Error(Message::tr("A noisy-OR needs %1 to have two states.").arg(nameOf(network, variable)));
    const auto failing = [](double probability) {
        if (probability < 0.0 || probability > 1.0 || std::isnan(probability))
            throw Error(Message::tr("%1 is not a probability.").arg(formatNumber(probability)));
        return 1.0 - probability;
    };
    Table& table = network.factors[variable].table;
    std::vector<double> values(table.size());
    for (int row = 0; row < table.rows(); ++row) {
        double absent = failing(gate.leak);
        for (std::size_t i = 0; const int state : network.statesAt(network.parents(variable), row)) {
            const NoisyOr::Cause& cause = gate.causes[i++];
            absent *= state == cause.absentState ? 1.0 : failing(cause.strength);
        }
        values[table.index(row, gate.absentState)] = absent;
        values[table.index(row, 1 - gate.absentState)] = 1.0 - absent;
    }
    table = Table(TableKind::Conditional, 2, std::move(values));
}

} // namespace marginalia
