#include "marginalia/network/eliminator.h"

#include <array>
#include <unordered_map>

namespace marginalia {

Scope EliminationPlan::cliqueOf(int round) const
{
    Scope clique = rounds[round].eliminated;
    const Scope& rest = scopes[resultOf(round)];
    clique.insert(clique.end(), rest.begin(), rest.end());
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
    for (int round = static_cast<int>(m_cliques.size()); round-- > 0;) {
        const std::vector<int>& inputs = m_plan.rounds[round].inputs;
        m_inputs.clear();
        for (const int input : inputs)
            m_inputs.push_back(&tables[input]);
        for (std::size_t i = 0; i < inputs.size(); ++i) {
            if (inputs[i] < first)
                continue;
            m_inputs[i] = &derivatives[m_plan.resultOf(round)];
            m_kernel.contract(m_cliques[round], m_inputs, std::array{&derivatives[inputs[i]]}, Reduction::Sum);
            m_inputs[i] = &tables[inputs[i]];
        }
    }
}

template class Eliminator<double>;
template class Eliminator<Real>;

} // namespace marginalia
