#include "marginalia/network/eliminator.h"

#include <array>
#include <unordered_map>

namespace marginalia {

Scope EliminationPlan::cliqueOf(int round) const
{
    Scope clique = rounds[round].eliminated;
    const Scope& rest = scopes[resultOf(round)];
    clique.append_range(rest);
    return clique;
}

EliminationPlan planElimination(std::vector<Scope> scopes, std::span<const Elimination> order, Scope kept)
{
    EliminationPlan plan{std::move(scopes), std::vector<EliminationPlan::Round>(order.size() + 1)};
    std::unordered_map<int, std::size_t> roundOf;
    for (std::size_t round = 0; round < order.size(); ++round) {
        roundOf.emplace(order[round].node, round);
        plan.rounds[round].eliminated = {order[round].node};
        plan.scopes.push_back(asSet(order[round].neighbours));
    }
    for (int table = 0; const Scope& scope : plan.scopes) {
        std::size_t first = order.size();
        for (const int variable : scope) {
            if (const auto found = roundOf.find(variable); found != roundOf.end())
                first = std::min(first, found->second);
        }
        plan.rounds[first].inputs.push_back(table++);
    }
    plan.scopes.push_back(std::move(kept));
    return plan;
}

template <class Number>
Eliminator<Number>::Eliminator(const EliminationPlan& plan, std::span<const int> cardinalities,
                               const Progress& progress)
    : m_plan(plan)
    , m_kernel(cardinalities, progress)
{
    for (const Scope& scope : plan.scopes)
        tables.push_back({scope, {}});
    derivatives = tables;
    for (int round = 0; round < std::ssize(plan.rounds); ++round)
        m_cliques.push_back(plan.cliqueOf(round));
}

template <class Number>
void Eliminator<Number>::load(int index, const Table& table, std::size_t base, std::span<const std::size_t> offsets)
{
    const std::span<const double> values = table.values().subspan(base);
    tables[index].values.resize(offsets.size());
    std::ranges::transform(offsets, tables[index].values.begin(), [&](std::size_t offset) { return values[offset]; });
}

template <class Number>
void Eliminator<Number>::forward(Reduction reduction)
{
    for (int round = 0; round < std::ssize(m_cliques); ++round) {
        m_inputs.clear();
        for (const int input : m_plan.rounds[round].inputs)
            m_inputs.push_back(&tables[input]);
        m_kernel.contract(m_cliques[round], m_inputs, std::array{&tables[m_plan.resultOf(round)]}, reduction);
    }
}

template <class Number>
void Eliminator<Number>::backward(int first)
{
    derivatives.back().values.assign(tables.back().values.size(), Number(1.0));
    for (int round = static_cast<int>(m_cliques.size()); round-- > 0;)
        differentiate(m_cliques[round], m_plan.rounds[round].inputs, derivatives[m_plan.resultOf(round)], first);
}

/// Many inputs are halved, each half taking the other into its outside, so n of them cost n log n.
template <class Number>
void Eliminator<Number>::differentiate(const Scope& clique, std::span<const int> inputs,
                                       const Potential<Number>& outside, int first)
{
    constexpr std::size_t few = 8;
    const auto contractAllBut = [&](std::span<const int> left, Potential<Number>& result) {
        m_inputs.assign(1, &outside);
        for (const int& input : inputs) {
            if (&input < left.data() || &input > &left.back())
                m_inputs.push_back(&tables[input]);
        }
        m_kernel.contract(clique, m_inputs, std::array{&result}, Reduction::Sum);
    };
    if (inputs.size() <= few) {
        for (std::size_t i = 0; i < inputs.size(); ++i) {
            if (inputs[i] >= first)
                contractAllBut(inputs.subspan(i, 1), derivatives[inputs[i]]);
        }
        return;
    }
    for (const std::span<const int> half : {inputs.first(inputs.size() / 2), inputs.subspan(inputs.size() / 2)}) {
        Potential<Number> beyond{clique, {}};
        std::erase_if(beyond.scope, [&](int variable) {
            return std::ranges::none_of(half, [&](int input) { return holds(tables[input].scope, variable); });
        });
        contractAllBut(half, beyond);
        differentiate(beyond.scope, half, beyond, first);
    }
}

template class Eliminator<double>;
template class Eliminator<Real>;

} // namespace marginalia
