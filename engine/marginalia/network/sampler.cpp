#include "marginalia/network/sampler.h"

#include "marginalia/core/error.h"
#include "marginalia/network/elimination.h"
#include "marginalia/network/inference.h"

namespace marginalia {
namespace {

/// Each variable's tables are those of its round, in which every other variable is eliminated later.
void planByElimination(SamplingPlan& plan, const Network& network, const Progress& progress)
{
    const Evidence none(network.size());
    Eliminated answer = locatingErrors(
        [] { return Message::tr("Forward sampling of an undirected graph must first eliminate its variables"); },
        [&] { return eliminate(network, EliminationProblem(network, none, {}), progress); });
    if (answer.total().isZero())
        refuseAsImpossible(network, none, progress);
    const int given = answer.plan.givenCount();
    const int shift = static_cast<int>(plan.tables.size()) - given;
    std::ranges::move(std::span(answer.tables).subspan(given), std::back_inserter(plan.tables));
    plan.order.clear();
    for (std::size_t round = answer.plan.rounds.size() - 1; round-- > 0;) {
        plan.order.push_back(answer.plan.rounds[round].eliminated.front());
        for (const int input : answer.plan.rounds[round].inputs)
            plan.tablesOf[plan.order.back()].push_back(input < given ? input : input + shift);
    }
}

/// Observed variables come first in an undirected network, so that the draws can suit them.
void planByCompletion(SamplingPlan& plan, const Network& network)
{
    if (!network.isDirected())
        std::ranges::stable_partition(plan.order, [&](int variable) { return plan.evidence[variable].has_value(); });
    std::vector<int> rank(network.size());
    for (int i = 0; i < network.size(); ++i)
        rank[plan.order[i]] = i;
    for (int index = 0; const Factor& factor : network.factors)
        plan.tablesOf[std::ranges::max(factor.scope, {}, [&](int variable) { return rank[variable]; })].push_back(
            index++);
}

/// The first weighted sample that is possible at all, or failing that, the most probable assignment.
Assignment possibleAssignment(const Network& network, const Evidence& evidence, int seed, const Progress& progress)
{
    constexpr int mostTries = 1000;
    const SamplingPlan plan(network, evidence, SamplingMethod::Weighted, ~seed, progress);
    Sampler<Real> sampler(plan);
    Assignment assignment = plan.start;
    for (int sample = 0; sample < mostTries; ++sample) {
        progress.checkStop();
        if (!sampler.draw(sample, assignment).isZero())
            return assignment;
    }
    try {
        return mostProbableAssignment(network, evidence, progress);
    } catch (const Error& error) {
        if (error.remedy() != Error::Remedy::Approximate)
            throw;
        throw Error(Message::tr("Gibbs sampling must start from a possible assignment, and %1 tries found none.")
                        .arg(mostTries));
    }
}

} // namespace

SamplingPlan::SamplingPlan(const Network& network, Evidence findings, SamplingMethod how, int randomSeed,
                           const Progress& progress)
    : method(how)
    , evidence(std::move(findings))
    , seed(randomSeed)
    , weighsEveryDraw(method == SamplingMethod::Weighted && !network.isDirected())
    , cardinalities(network.cardinalities())
    , order(network.naturalOrder())
    , tablesOf(network.size())
    , likelihoodOf(network.size())
    , start(completed(evidence.states))
{
    for (const Factor* factor : network.factorsWith(evidence)) {
        const int index = static_cast<int>(tables.size());
        tables.push_back({factor->scope, {factor->table.values().begin(), factor->table.values().end()}});
        if (method == SamplingMethod::Gibbs) {
            for (const int variable : factor->scope)
                tablesOf[variable].push_back(index);
        } else if (index >= std::ssize(network.factors)) {
            likelihoodOf[factor->scope.front()] = index;
        }
    }
    if (method == SamplingMethod::Gibbs) {
        std::erase_if(order, [&](int variable) { return evidence[variable].has_value(); });
        start = possibleAssignment(network, evidence, seed, progress);
    } else if (method == SamplingMethod::Forward && !network.isDirected()) {
        planByElimination(*this, network, progress);
    } else {
        planByCompletion(*this, network);
    }
}

template <class Number>
Sampler<Number>::Sampler(const SamplingPlan& plan)
    : m_plan(plan)
    , m_lookups(plan.cardinalities.size())
{
    for (const Potential<Real>& table : plan.tables) {
        if constexpr (std::is_same_v<Number, double>)
            std::ranges::transform(table.values, std::back_inserter(m_tables.emplace_back()), &Real::nearest);
    }
    for (const int variable : plan.order) {
        for (const int table : plan.tablesOf[variable]) {
            const Scope& scope = plan.tables[table].scope;
            Lookup lookup{nullptr, strideOf(variable, scope, plan.cardinalities), {}};
            if constexpr (std::is_same_v<Number, double>)
                lookup.values = m_tables[table].data();
            else
                lookup.values = plan.tables[table].values.data();
            for (const int other : scope) {
                if (other != variable)
                    lookup.others.push_back({other, strideOf(other, scope, plan.cardinalities)});
            }
            m_lookups[variable].push_back(std::move(lookup));
        }
    }
}

template <class Number>
const std::vector<Number>& Sampler<Number>::weigh(int variable, const Assignment& assignment)
{
    m_weights.assign(m_plan.cardinalities[variable], Number(1.0));
    for (const Lookup& lookup : m_lookups[variable]) {
        const Number* entry = lookup.values;
        for (const Term term : lookup.others)
            entry += assignment[term.variable] * term.stride;
        for (std::size_t state = 0; state < m_weights.size(); ++state)
            m_weights[state] *= entry[state * lookup.stride];
    }
    return m_weights;
}

template <class Number>
Number Sampler<Number>::visit(int sample, int variable, Assignment& assignment)
{
    const std::vector<Number>& weights = weigh(variable, assignment);
    const std::optional<int> observed = m_plan.evidence[variable];
    int& state = assignment[variable];
    Number factor = 1.0;
    if (observed && m_plan.method == SamplingMethod::Weighted) {
        state = *observed;
        factor = weights[state];
    } else {
        const Number sum = std::accumulate(weights.begin(), weights.end(), Number(0.0));
        state = indexAtRunningSum(weights, sum * m_plan.uniformFor(sample, variable));
        factor = m_plan.weighsEveryDraw ? sum : Number(observed.value_or(state) == state ? 1.0 : 0.0);
    }
    if (const auto likelihood = m_plan.likelihoodOf[variable])
        factor *= m_plan.tables[*likelihood].values[state].nearest();
    return factor;
}

template <class Number>
Number Sampler<Number>::draw(int sample, Assignment& assignment)
{
    Number weight = 1.0;
    for (auto variable = m_plan.order.begin(); variable != m_plan.order.end() && weight > Number(0.0); ++variable)
        weight *= visit(sample, *variable, assignment);
    return weight;
}

template class Sampler<double>;
template class Sampler<Real>;

} // namespace marginalia
