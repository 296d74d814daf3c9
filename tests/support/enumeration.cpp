#include "support/enumeration.h"

namespace marginalia::test {
namespace {

using Path = std::vector<int>;

double weightOf(const Network& network, const Path& states)
{
    for (int variable = 0; variable < network.size(); ++variable) {
        if (network.variables[variable].observed.value_or(states[variable]) != states[variable])
            return 0.0;
    }
    double product = 1.0;
    for (const Factor& likelihood : network.likelihoods)
        product *= likelihood.table[states[likelihood.scope.front()]];
    for (const Factor& factor : network.factors) {
        std::size_t index = 0;
        for (const int variable : factor.scope)
            index = index * network.variables[variable].states.size() + states[variable];
        product *= factor.table[index];
    }
    return product;
}

double weightOf(const Hmm& model, const Path& path)
{
    double product = 1.0;
    for (std::size_t t = 0; t < path.size(); ++t) {
        product *= t == 0 ? model.start[path[0]] : model.transition[path[t - 1] * model.states.size() + path[t]];
        product *= model.emission[path[t] * model.symbols.size() + model.sequences->front()[t]];
    }
    return product;
}

double weightOf(const FeatureCrf& model, const Path& path)
{
    double score = 0.0;
    for (const WeightedFeatures* set : {&model.transitions, &model.states}) {
        for (std::size_t k = 0; k < set->features.size(); ++k) {
            const Feature& feature = set->features[k];
            for (int t = feature.previous ? 1 : 0; t < std::ssize(path); ++t) {
                const bool matches =
                    path[t] == feature.label && (!feature.previous || path[t - 1] == *feature.previous);
                score += matches && feature.condition.holds(model.sequences->front(), t) ? set->weights[k] : 0.0;
            }
        }
    }
    return std::exp(score);
}

double weightOf(const TrainedCrf& model, const Path& path)
{
    const Attributes& attributes = *model.attributes;
    double score = 0.0;
    for (std::size_t t = 0; t < path.size(); ++t) {
        score += t == 0 ? 0.0 : model.transitionWeights[path[t - 1] * model.labels.size() + path[t]];
        for (const auto [attribute, value] : model.sequences->front()[t].known) {
            for (std::size_t w = attributes.firstWeight[attribute]; w < attributes.firstWeight[attribute + 1]; ++w)
                score += attributes.labelOfWeight[w] == path[t] ? value * model.stateWeights[w] : 0.0;
        }
    }
    return std::exp(score);
}

} // namespace

double Enumeration::joint(std::span<const int> places, std::span<const int> states) const
{
    double sum = 0.0;
    for (const auto& entry : weights)
        sum +=
            std::ranges::equal(places, states, {}, [&](int place) { return entry.first[place]; }) ? entry.second : 0.0;
    return sum / total;
}

double Enumeration::marginal(int at, int state) const
{
    return joint({&at, 1}, {&state, 1});
}

double Enumeration::pairMarginal(int at, int before, int state) const
{
    return joint(std::array{at - 1, at}, std::array{before, state});
}

Enumeration enumerate(const Model& model)
{
    const auto* network = std::get_if<Network>(&model);
    const std::vector<int> sizes = network
        ? network->cardinalities()
        : std::vector(sequenceLength(model, 0), static_cast<int>(chainStates(model).size()));
    Enumeration all;
    Path states(sizes.size());
    for (std::size_t carry = 0; carry < sizes.size();) {
        const double weight = std::visit([&](const auto& body) { return weightOf(body, states); }, model);
        all.weights[states] = weight;
        all.total += weight;
        all.best = std::max(all.best, weight);
        for (carry = 0; carry < sizes.size() && ++states[carry] == sizes[carry]; ++carry)
            states[carry] = 0;
    }
    return all;
}

} // namespace marginalia::test
