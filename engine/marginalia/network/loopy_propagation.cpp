#include "marginalia/network/loopy_propagation.h"

#include "marginalia/core/limits.h"
#include "marginalia/core/number_policy.h"
#include "marginalia/network/factor_kernel.h"

namespace marginalia {
namespace {

/// The factors with the evidence applied, and the messages between them and their variables.
template <class Number>
class FactorGraphSweeper {
public:
    FactorGraphSweeper(const LoopyPropagation& graph, std::span<const int> cardinalities, const Progress& progress)
        : m_graph(graph)
        , m_kernel(cardinalities, progress)
    {
        for (const int states : cardinalities)
            m_soFar.emplace_back(states);
        for (const LoopyPropagation::Channel& channel : graph.channels()) {
            const int states = cardinalities[channel.variable];
            m_toFactor.push_back({{channel.variable}, std::vector<Number>(states)});
            messages.insert(messages.end(), states, Number(1.0 / states));
        }
    }

    /// A variable's channels take their turns in order, so what it tells a factor is the product of
    /// the messages before that one, kept up as they are sent, and of those after it, found here.
    void beginSweep()
    {
        change = 0.0;
        const auto reset = [&] {
            for (std::vector<Number>& product : m_soFar)
                std::ranges::fill(product, Number(1.0));
        };
        reset();
        for (int channel = static_cast<int>(m_toFactor.size()); channel-- > 0;) {
            m_toFactor[channel].values = m_soFar[m_graph.channels()[channel].variable];
            takeIn(channel);
        }
        reset();
    }

    /// Sends on the channels from `first`, which are the factor's. Returns false if a message is all zeros.
    bool send(const Potential<Number>& factor, int first)
    {
        const int end = first + static_cast<int>(factor.scope.size());
        m_inputs.clear();
        for (int channel = first; channel < end; ++channel) {
            std::vector<Number>& product = m_toFactor[channel].values;
            std::ranges::transform(product, m_soFar[m_graph.channels()[channel].variable], product.begin(),
                                   std::multiplies());
            m_inputs.push_back(&m_toFactor[channel]);
        }
        for (int channel = first; channel < end; ++channel) {
            m_sent.scope = m_toFactor[channel].scope;
            m_inputs[channel - first] = &factor;
            m_kernel.contract(factor.scope, m_inputs, std::array{&m_sent}, Reduction::Sum);
            m_inputs[channel - first] = &m_toFactor[channel];
            if (normalise(m_sent) == Number(0.0))
                return false;
            for (std::size_t i = m_graph.channels()[channel].first; const Number value : m_sent.values) {
                const Number before = std::exchange(messages[i++], value);
                change = std::max(change, value < before ? before - value : value - before);
            }
            takeIn(channel);
        }
        return true;
    }

    std::vector<Number> messages;
    Number change = 0.0;

private:
    void takeIn(int channel)
    {
        const LoopyPropagation::Channel& heard = m_graph.channels()[channel];
        for (std::size_t entry = heard.first; Number& product : m_soFar[heard.variable])
            product *= messages[entry++];
    }

    const LoopyPropagation& m_graph;
    FactorKernel<Number> m_kernel;
    std::vector<std::vector<Number>> m_soFar; ///< For each variable.
    std::vector<Potential<Number>> m_toFactor;
    std::vector<const Potential<Number>*> m_inputs;
    Potential<Number> m_sent;
};

} // namespace

LoopyPropagation::LoopyPropagation(const Network& network, const Evidence& evidence, const Progress& progress)
    : m_cardinalities(network.cardinalities())
    , m_observed(evidence.states)
    , m_channelsOfVariable(network.size())
{
    std::vector<int> order =
        network.isDirected() ? network.naturalOrder() : allNodes(static_cast<int>(network.factors.size()));
    const std::vector<const Factor*> factors = network.factorsWith(evidence);
    for (auto likelihood = std::ssize(network.factors); likelihood < std::ssize(factors); ++likelihood)
        order.push_back(static_cast<int>(likelihood));
    const Assignment fixed = completed(m_observed);
    bool isPossible = true;
    std::size_t first = 0;
    for (const int index : order) {
        const std::size_t before = m_channels.size();
        for (const int variable : factors[index]->scope) {
            if (m_observed[variable])
                continue;
            m_channelsOfVariable[variable].push_back(static_cast<int>(m_channels.size()));
            m_channels.push_back({index, variable, std::exchange(first, first + m_cardinalities[variable])});
        }
        if (m_channels.size() == before
            && factors[index]->table[network.entryIndex(factors[index]->scope, fixed)] == 0.0)
            isPossible = false;
    }
    isPossible = isPossible && inSafeArithmetic([&]<class Number>(std::type_identity<Number>) {
                     return run<Number>(network, evidence, progress);
                 });
    const auto hasNoState = [](const std::vector<Real>& belief) { return std::ranges::all_of(belief, &Real::isZero); };
    if (!isPossible || std::ranges::any_of(beliefsAfter(sweeps()), hasNoState))
        refuseAsImpossible(network, evidence, progress);
}

template <class Number>
bool LoopyPropagation::run(const Network& network, const Evidence& evidence, const Progress& progress)
{
    const std::vector<const Factor*> all = network.factorsWith(evidence);
    const Assignment fixed = completed(m_observed);
    std::vector<Potential<Number>> factors;
    for (auto channel = m_channels.begin(); channel != m_channels.end();) {
        const int index = channel->factor;
        Potential<Number>& sliced = factors.emplace_back();
        for (; channel != m_channels.end() && channel->factor == index; ++channel)
            sliced.scope.push_back(channel->variable);
        const std::size_t base = network.entryIndex(all[index]->scope, fixed);
        for (const std::size_t offset : offsetsOf(sliced.scope, all[index]->scope, m_cardinalities))
            sliced.values.emplace_back(all[index]->table[base + offset]);
    }

    FactorGraphSweeper<Number> sweeper(*this, m_cardinalities, progress);
    m_messages = {{sweeper.messages.begin(), sweeper.messages.end()}};
    m_changes.clear();
    const double most =
        std::clamp<double>(limits::keptEntries / static_cast<double>(entriesPerSweep() + 1), 10, mostSweeps);
    while (m_changes.empty() || (!hasConverged() && sweeps() < most)) {
        progress.report(sweeps() / most);
        sweeper.beginSweep();
        for (int first = 0; const Potential<Number>& factor : factors) {
            if (!sweeper.send(factor, first))
                return false;
            first += static_cast<int>(factor.scope.size());
        }
        m_messages.emplace_back(sweeper.messages.begin(), sweeper.messages.end());
        m_changes.push_back(Real(sweeper.change).nearest());
    }
    return true;
}

bool LoopyPropagation::hasLoops() const
{
    // A factor closes a loop if two of its variables are already connected.
    std::vector<int> leader = allNodes(static_cast<int>(m_cardinalities.size()));
    const auto root = [&](int variable) {
        while (leader[variable] != variable)
            variable = leader[variable] = leader[leader[variable]];
        return variable;
    };
    for (std::size_t i = 1; i < m_channels.size(); ++i) {
        if (m_channels[i].factor != m_channels[i - 1].factor)
            continue;
        const int a = root(m_channels[i - 1].variable);
        const int b = root(m_channels[i].variable);
        if (a == b)
            return true;
        leader[b] = a;
    }
    return false;
}

Marginals LoopyPropagation::beliefsAfter(int sweeps) const
{
    Marginals beliefs;
    for (int variable = 0; variable < std::ssize(m_cardinalities); ++variable) {
        Potential<Real> belief;
        for (int state = 0; state < m_cardinalities[variable]; ++state) {
            Real& product = belief.values.emplace_back(m_observed[variable].value_or(state) == state ? 1.0 : 0.0);
            for (const int channel : m_channelsOfVariable[variable])
                product *= message(sweeps, channel, state);
        }
        normalise(belief);
        beliefs.push_back(std::move(belief.values));
    }
    return beliefs;
}

} // namespace marginalia
