#include "support/enumeration.h"

namespace marginalia::test {
namespace {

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

double chanceOfPath(const MarkovProcess& process, const Path& path)
{
    const std::size_t columns = process.transition.columns();
    double product = process.start[path.front()]
        * (columns > process.states.size() ? process.transition[(path.back() + 1) * columns - 1] : 1.0);
    for (std::size_t t = 1; t < path.size(); ++t)
        product *= process.transition[path[t - 1] * columns + path[t]];
    return product;
}

double weightOf(const MarkovChain& model, const Path& path)
{
    return path == model.sequences->front() ? chanceOfPath(model, path) : 0.0;
}

double weightOf(const Hmm& model, const Path& path)
{
    double product = chanceOfPath(model, path);
    for (std::size_t t = 0; const int symbol : model.sequences->front()) {
        product *= symbol == Hmm::missing ? 1.0 : model.emission[path[t] * model.symbols.size() + symbol];
        ++t;
    }
    return product;
}

/// In at most two dimensions: the density of the first, times that of the second given the first.
double weightOf(const GaussianHmm& model, const Path& path)
{
    const auto bell = [](double gap, double variance) {
        return std::isnan(gap) ? 1.0
                               : std::exp(-gap * gap / (2 * variance)) / std::sqrt(2 * std::numbers::pi * variance);
    };
    double product = chanceOfPath(model, path);
    for (std::size_t t = 0; t < path.size(); ++t) {
        const std::span<const double> x = model.sequences->front()[t];
        const double* mean = &model.means.values()[path[t] * x.size()];
        const double* spread = &model.covariances.values()[model.covariances.index(path[t], 0)];
        product *= bell(x[0] - mean[0], spread[0]);
        if (x.size() == 2 && model.isFull() && !std::isnan(x[0]))
            product *= bell(x[1] - mean[1] - spread[2] / spread[0] * (x[0] - mean[0]),
                            spread[1] - spread[2] * spread[2] / spread[0]);
        else if (x.size() == 2)
            product *= bell(x[1] - mean[1], spread[1]);
    }
    return product;
}

double weightOf(const MatrixCrf& model, const Path& path)
{
    Path ended{model.start};
    ended.append_range(path);
    ended.push_back(model.stop);
    double product = 1.0;
    for (std::size_t i = 0; i < model.matrices.size(); ++i)
        product *= model.matrices[i][ended[i] * model.labels.size() + ended[i + 1]];
    return product;
}

double weightOf(const Bench&, const Path&)
{
    throw std::logic_error("a bench has no one model to enumerate");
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
                score += attributes.slotOfWeight[w] == path[t]
                        || (t > 0
                            && attributes.slotOfWeight[w] == (path[t - 1] + 1) * std::ssize(model.labels) + path[t])
                    ? value * model.stateWeights[w]
                    : 0.0;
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
        const bool obeys = network || std::ranges::all_of(sceneOf(model).marksOf(0).pins, [&](const auto& pin) {
                               return states[pin.first] == pin.second;
                           });
        const double weight =
            !obeys ? 0.0 : std::visit([&](const auto& body) { return weightOf(body, states); }, model);
        all.weights[states] = weight;
        all.total += weight;
        all.best = std::max(all.best, weight);
        for (carry = 0; carry < sizes.size() && ++states[carry] == sizes[carry]; ++carry)
            states[carry] = 0;
    }
    return all;
}

} // namespace marginalia::test
