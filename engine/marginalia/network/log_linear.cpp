#include "marginalia/network/log_linear.h"

#include "marginalia/core/error.h"
#include "marginalia/core/limits.h"

namespace marginalia {

double energyOf(double potential)
{
    return 0.0 - std::log(potential);
}

double potentialOf(double energy)
{
    if (energy != std::numeric_limits<double>::infinity() && !(std::abs(energy) <= limits::logPotential)) {
        throw Error(Message::tr("That would put ln ψ beyond ±%1. To forbid an entry, give it energy ∞, or weight −∞.")
                        .arg(formatNumber(limits::logPotential)));
    }
    return std::exp(-energy);
}

LogLinearForm::LogLinearForm(const Network& network, const Factor& factor)
    : m_network(network)
    , m_factor(factor)
{
    for (std::size_t entry = 0; entry < factor.table.size(); ++entry) {
        if (factor.features.empty() || remainder(entry) != 0.0)
            m_indicators.push_back(entry);
    }
}

bool LogLinearForm::fires(const CliqueFeature& feature, std::size_t entry) const
{
    const std::vector<int> states = m_network.statesAt(m_factor.scope, entry);
    if (feature.states.empty())
        return std::ranges::count(states, states.front()) == std::ssize(states);
    return std::ranges::equal(feature.states, states,
                              [](std::optional<int> wanted, int state) { return wanted.value_or(state) == state; });
}

double LogLinearForm::ownSum(std::span<const CliqueFeature> features, std::size_t entry) const
{
    double sum = 0.0;
    for (const CliqueFeature& feature : features)
        sum += fires(feature, entry) ? feature.weight : 0.0;
    return sum;
}

double LogLinearForm::remainder(std::size_t entry) const
{
    constexpr double rounding = 1e-12;
    const double rest = std::log(m_factor.table[entry]) - ownSum(m_factor.features, entry);
    return std::abs(rest) < rounding ? 0.0 : rest;
}

double LogLinearForm::weight(int feature) const
{
    const auto own = std::ssize(m_factor.features);
    return feature < own ? m_factor.features[feature].weight : remainder(m_indicators[feature - own]);
}

CliqueFeature LogLinearForm::feature(int index) const
{
    const auto own = std::ssize(m_factor.features);
    if (index < own)
        return m_factor.features[index];
    const std::vector<int> states = m_network.statesAt(m_factor.scope, m_indicators[index - own]);
    return {{states.begin(), states.end()}, weight(index)};
}

std::vector<int> LogLinearForm::firingAt(std::size_t entry) const
{
    const auto own = static_cast<int>(m_factor.features.size());
    std::vector<int> firing = allNodes(own);
    std::erase_if(firing, [&](int index) { return !fires(m_factor.features[index], entry); });
    if (const auto found = std::ranges::lower_bound(m_indicators, entry);
        found != m_indicators.end() && *found == entry)
        firing.push_back(own + static_cast<int>(found - m_indicators.begin()));
    return firing;
}

Factor LogLinearForm::withWeights(const std::map<std::size_t, Cell>& weights) const
{
    Factor edited = m_factor;
    const std::size_t own = edited.features.size();
    std::vector<CliqueFeature> changed;
    std::map<std::size_t, double> remainders;
    for (const auto& [feature, weight] : weights) {
        if (feature >= own) {
            remainders[m_indicators[feature - own]] = weight.value;
            continue;
        }
        if (std::isfinite(weight.value))
            static_cast<void>(potentialOf(weight.value));
        edited.features[feature].weight = weight.value;
        changed.push_back(edited.features[feature]);
    }
    std::map<std::size_t, Cell> cells;
    for (std::size_t entry = 0; entry < edited.table.size(); ++entry) {
        const auto given = remainders.find(entry);
        if (given != remainders.end()
            || std::ranges::any_of(changed, [&](const CliqueFeature& feature) { return fires(feature, entry); }))
            cells[entry].value = potentialOf(-ownSum(edited.features, entry)
                                             - (given == remainders.end() ? remainder(entry) : given->second));
    }
    edited.table.type(cells);
    // Zeros are the indicators' to explain.
    std::erase_if(edited.features, [](const CliqueFeature& feature) { return !std::isfinite(feature.weight); });
    return edited;
}

Factor LogLinearForm::without(int feature) const
{
    Factor edited = withWeights({{feature, Cell()}});
    if (feature < std::ssize(edited.features))
        edited.features.erase(edited.features.begin() + feature);
    return edited;
}

} // namespace marginalia
