#include "marginalia/network/elimination.h"

#include "marginalia/core/limits.h"
#include "marginalia/core/number_policy.h"
#include "marginalia/network/inference.h"

namespace marginalia {
namespace {

/// `given` are the plan's given tables, whose other variables are at their states in `fixed`.
Eliminated carryOut(const Network& network, EliminationPlan plan, std::span<const Factor* const> given,
                    const Assignment& fixed, Reduction reduction, Derivatives wanted, const Progress& progress)
{
    const std::vector<int> cardinalities = network.cardinalities();
    double kept = 0.0;
    double work = 0.0;
    for (int round = 0; round < std::ssize(plan.rounds); ++round) {
        kept += entryCount(plan.scopes[plan.resultOf(round)], cardinalities);
        work += entryCount(plan.cliqueOf(round), cardinalities);
    }
    if (kept > limits::keptEntries)
        refuseAsTooWide(work);
    Eliminated answer = inSafeArithmetic([&]<class Number>(std::type_identity<Number>) {
        Eliminator<Number> eliminator(plan, cardinalities, progress);
        for (int i = 0; i < std::ssize(given); ++i) {
            eliminator.load(i, given[i]->table, network.entryIndex(given[i]->scope, fixed),
                            offsetsOf(plan.scopes[i], given[i]->scope, cardinalities));
        }
        eliminator.forward(reduction);
        if (wanted != Derivatives::None)
            eliminator.backward(wanted == Derivatives::OfAll ? 0 : plan.givenCount());
        Eliminated result;
        for (std::size_t i = 0; i < plan.scopes.size(); ++i) {
            result.tables.push_back(widened(std::exchange(eliminator.tables[i], {})));
            result.derivatives.push_back(widened(std::exchange(eliminator.derivatives[i], {})));
        }
        return result;
    });
    answer.plan = std::move(plan);
    return answer;
}

} // namespace

EliminationProblem::EliminationProblem(const Network& network, Evidence findings, Scope queried, Reduction reduce)
    : evidence(std::move(findings))
    , query(std::move(queried))
    , reduction(reduce)
    , graph(network.size())
    , kept(evidence.observed())
{
    if (network.isDirected() && reduction == Reduction::Sum) {
        NodeSet wanted = evidence.touched();
        wanted.append_range(query);
        const auto below = network.digraph().nearestDescendantsAmong(wanted);
        barren = allNodes(network.size());
        std::erase_if(barren, [&](int variable) { return below[variable].has_value(); });
    }
    for (int index = 0; const Factor* factor : network.factorsWith(evidence)) {
        if (!std::ranges::binary_search(barren, factor->scope.back())) {
            factors.push_back(index);
            Scope& scope = scopes.emplace_back(factor->scope);
            std::erase_if(scope, [&](int variable) { return evidence[variable].has_value(); });
            graph.connectAll(scope);
        }
        ++index;
    }
    kept.append_range(barren);
    kept.append_range(query);
    kept = asSet(std::move(kept));
}

Real Eliminated::productAt(const Network& network, int round, const Assignment& assignment) const
{
    Real product = 1.0;
    for (const int input : plan.rounds[round].inputs)
        product *= tables[input].values[network.entryIndex(tables[input].scope, assignment)];
    return product;
}

Eliminated eliminate(const Network& network, const EliminationProblem& problem, std::span<const Elimination> order,
                     const Progress& progress, Derivatives derivatives)
{
    const std::vector<const Factor*> all = network.factorsWith(problem.evidence);
    std::vector<const Factor*> given(problem.factors.size());
    std::ranges::transform(problem.factors, given.begin(), [&](int factor) { return all[factor]; });
    return carryOut(network, planElimination(problem.scopes, order, problem.query), given,
                    completed(problem.evidence.states), problem.reduction, derivatives, progress);
}

Eliminated eliminate(const Network& network, const EliminationProblem& problem, const Progress& progress,
                     Derivatives derivatives)
{
    const OrderRule rule{Heuristic::Search, {}, problem.kept};
    return eliminate(network, problem, affordableOrder(problem.graph, network.cardinalities(), rule, progress),
                     progress, derivatives);
}

std::vector<Real> jointBelief(const Network& network, const Evidence& evidence, const Scope& query,
                              const Progress& progress)
{
    const std::vector<int> cardinalities = network.cardinalities();
    requireTableFits(entryCount(query, cardinalities));
    Scope free = query;
    std::erase_if(free, [&](int variable) { return evidence[variable].has_value(); });
    const Eliminated answer = eliminate(network, EliminationProblem(network, evidence, free), progress);
    const Real total = answer.total();
    if (total.isZero())
        refuseAsImpossible(network, evidence, progress);
    std::vector<Real> joint(static_cast<std::size_t>(entryCount(query, cardinalities)));
    const std::size_t base = network.entryIndex(query, completed(evidence.states));
    for (std::size_t i = 0; const std::size_t offset : offsetsOf(free, query, cardinalities))
        joint[base + offset] = answer.result()[i++] / total;
    return joint;
}

Eliminated passMessages(const Network& network, const Evidence& evidence, const JunctionTree& tree,
                        const Progress& progress)
{
    EliminationPlan plan{tree.freeScopes, {}};
    const int given = static_cast<int>(plan.scopes.size());
    for (const JunctionTree::Clique& clique : tree.cliques) {
        plan.scopes.emplace_back(clique.separator().begin(), clique.separator().end());
        plan.rounds.push_back({{clique.own().begin(), clique.own().end()}, clique.factors});
        for (const int child : clique.children)
            plan.rounds.back().inputs.push_back(given + child);
    }
    return carryOut(network, std::move(plan), network.factorsWith(evidence), completed(tree.fixed), Reduction::Sum,
                    Derivatives::OfResults, progress);
}

} // namespace marginalia
