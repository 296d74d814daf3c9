#include "marginalia/network/arc_reversal.h"

#include "marginalia/core/error.h"
#include "marginalia/network/reshaping.h"
#include "marginalia/network/strides.h"

namespace marginalia {
namespace {

Scope followedBy(Scope scope, std::initializer_list<int> more)
{
    scope.insert(scope.end(), more);
    return scope;
}

/// The conditional table of `child` given just those parents.
Factor givenOnly(const Network& network, Factor factor, const NodeSet& parents, int child)
{
    for (const int variable : Scope(factor.scope)) {
        if (variable != child && !holds(parents, variable))
            factor = averaged(network, factor, variable);
    }
    return reshaped(network, factor, followedBy(parents, {child}));
}

} // namespace

bool reverseEdge(Network& network, Edge edge)
{
    const auto [a, b] = edge;
    std::vector<Edge> others = network.edges();
    std::erase(others, edge);
    if (auto path = Digraph(network.size(), others).findPath(a, b)) {
        path->push_back(a);
        throw Error(
            Message::tr("Reversing that arrow would close the cycle %1.").arg(listNames(network, *path, " → ")));
    }
    const Factor& cause = network.factors[a];
    const Factor& effect = network.factors[b];
    const NodeSet parentsOfA = asSet({cause.scope.begin(), cause.scope.end() - 1});
    NodeSet parentsOfB = asSet({effect.scope.begin(), effect.scope.end() - 1});
    std::erase(parentsOfB, a);
    NodeSet shared;
    std::ranges::set_union(parentsOfA, parentsOfB, std::back_inserter(shared));

    const std::vector<int> cardinalities = network.cardinalities();
    const Scope both = followedBy(shared, {b, a});
    requireRoom(network, entryCount(both, cardinalities));
    const std::vector<std::size_t> inCause = offsetsOf(both, cause.scope, cardinalities);
    const std::vector<std::size_t> inEffect = offsetsOf(both, effect.scope, cardinalities);
    const std::size_t statesOfA = cardinalities[a];
    std::vector<double> marginal(inCause.size() / statesOfA);
    std::vector<double> posterior(inCause.size());
    for (std::size_t i = 0; i < posterior.size(); ++i) {
        posterior[i] = cause.table[inCause[i]] * effect.table[inEffect[i]];
        marginal[i / statesOfA] += posterior[i];
    }
    // Where b is impossible, a may as well keep its prior.
    for (std::size_t i = 0; i < posterior.size(); ++i)
        posterior[i] = marginal[i / statesOfA] > 0.0 ? posterior[i] : cause.table[inCause[i]];
    normaliseRows(posterior, cardinalities[a]);
    normaliseRows(marginal, cardinalities[b]);

    network.factors[a] =
        givenOnly(network, {both, Table(TableKind::Conditional, cardinalities[a], std::move(posterior))},
                  asSet(followedBy(parentsOfA, {b})), a);
    network.factors[b] = givenOnly(
        network, {followedBy(shared, {b}), Table(TableKind::Conditional, cardinalities[b], std::move(marginal))},
        parentsOfB, b);
    return parentsOfA == parentsOfB;
}

} // namespace marginalia
