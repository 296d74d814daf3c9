#include "marginalia/network/sampling.h"

#include "marginalia/core/error.h"
#include "marginalia/core/number_policy.h"

namespace marginalia {
namespace {

template <class Number>
std::vector<Tally> tallyIn(const SamplingPlan& plan, std::span<const int> stops, const Progress& progress)
{
    constexpr int samplesPerReport = 256;
    Sampler<Number> sampler(plan);
    std::vector<std::vector<Number>> byState;
    byState.reserve(plan.cardinalities.size());
    for (const int states : plan.cardinalities)
        byState.emplace_back(states, Number(0.0));
    Tally tally;
    tally.last = plan.start;
    std::vector<Tally> tallies;
    for (const int stop : stops) {
        for (; tally.samples < stop; ++tally.samples) {
            if (tally.samples % samplesPerReport == 0)
                progress.report(static_cast<double>(tally.samples) / stops.back());
            const Number weight = sampler.draw(tally.samples, tally.last);
            if (weight == Number(0.0))
                continue;
            ++tally.useful;
            tally.total += weight;
            tally.squares += Real(weight) * weight;
            for (std::size_t variable = 0; variable < byState.size(); ++variable)
                byState[variable][tally.last[variable]] += weight;
        }
        tallies.push_back(tally);
        for (const std::vector<Number>& weights : byState)
            tallies.back().byState.emplace_back(weights.begin(), weights.end());
    }
    return tallies;
}

} // namespace

Marginals Tally::estimates() const
{
    Marginals shares = byState;
    for (std::vector<Real>& weights : shares) {
        for (Real& weight : weights)
            weight /= total;
    }
    return shares;
}

std::vector<Tally> tallySamples(const SamplingPlan& plan, std::span<const int> stops, const Progress& progress)
{
    const auto fitsDoubles = [](const Potential<Real>& table) {
        return std::ranges::all_of(table.values, [](Real value) { return value.toDouble().has_value(); });
    };
    return inSafeArithmetic(
        [&]<class Number>(std::type_identity<Number>) { return tallyIn<Number>(plan, stops, progress); },
        std::ranges::all_of(plan.tables, fitsDoubles));
}

DataSet sampleData(const Network& network, int rows, double missing, int seed)
{
    const SamplingPlan plan(network, Evidence(network.size()), SamplingMethod::Forward, seed);
    Sampler<Real> sampler(plan);
    DataSetBuilder builder(network.names());
    Assignment states = plan.start;
    Names cells(network.size());
    for (int row = 0; row < rows; ++row) {
        sampler.draw(row, states);
        for (int variable = 0; variable < network.size(); ++variable)
            cells[variable] = plan.uniformFor(rows + row, variable) < missing
                ? ""
                : network.variables[variable].states[states[variable]];
        builder.addRow(cells);
    }
    return builder.take();
}

void requireUsefulSample(const Tally& tally)
{
    if (tally.useful == 0) {
        throw Error(Message::tr("None of the %1 samples agrees with the evidence, so there is no estimate. Take more "
                                "samples, or use another method.")
                        .arg(groupThousands(std::to_string(tally.samples))));
    }
}

} // namespace marginalia
