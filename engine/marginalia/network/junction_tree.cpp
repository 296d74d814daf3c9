#include "marginalia/network/junction_tree.h"

#include "marginalia/core/error.h"
#include "marginalia/core/limits.h"
#include "marginalia/graph/triangulation.h"
#include "marginalia/network/strides.h"

#include <algorithm>

namespace marginalia {
namespace {

constexpr double uncountableEntries = 1e60;

/// Each elimination makes a clique, whose parent is that of the first of its neighbours to go.
/// One that lies inside a child's clique is absorbed by that child. Returns each variable's clique.
std::vector<int> buildCliques(JunctionTree& tree, const std::vector<Elimination>& order)
{
    const std::size_t variables = tree.fixed.size();
    std::vector<std::vector<JunctionTree::Clique>> waitingFor(variables);
    std::vector<int> home(variables);
    const auto finish = [&](JunctionTree::Clique clique) {
        const int index = static_cast<int>(tree.cliques.size());
        for (const int variable : clique.own())
            home[variable] = index;
        tree.cliques.push_back(std::move(clique));
        return index;
    };
    for (const auto& [node, neighbours] : order) {
        if (tree.fixed[node])
            continue;
        std::vector<JunctionTree::Clique>& children = waitingFor[node];
        JunctionTree::Clique clique;
        const auto absorbing = std::ranges::find(children, neighbours.size() + 1, &JunctionTree::Clique::separatorSize);
        if (absorbing != children.end()) {
            clique = std::move(*absorbing);
            children.erase(absorbing);
        } else {
            clique.scope = neighbours;
            clique.scope.insert(clique.scope.begin(), node);
        }
        clique.separatorSize = neighbours.size();
        for (JunctionTree::Clique& child : children)
            clique.children.push_back(finish(std::move(child)));
        if (neighbours.empty())
            finish(std::move(clique));
        else
            waitingFor[neighbours.front()].push_back(std::move(clique));
    }
    return home;
}

} // namespace

void JunctionTree::joinRoots()
{
    if (cliques.empty())
        cliques.emplace_back();
    for (int clique = 0; clique + 1 < std::ssize(cliques); ++clique) {
        if (cliques[clique].separatorSize == 0)
            cliques.back().children.push_back(clique);
    }
    for (int factor = 0; factor < std::ssize(freeScopes); ++factor) {
        if (freeScopes[factor].empty())
            cliques.back().factors.push_back(factor);
    }
}

std::vector<int> JunctionTree::parents() const
{
    std::vector<int> all = allNodes(static_cast<int>(cliques.size()));
    for (int parent = 0; parent < std::ssize(cliques); ++parent) {
        for (const int child : cliques[parent].children)
            all[child] = parent;
    }
    return all;
}

void refuseAsTooWide(double entries)
{
    const Message size = entries < uncountableEntries
        ? Message::tr("%1 entries, or %2 GB")
              .arg(groupThousands(formatNumber(entries)), groupThousands(formatNumber(entries * 8e-9, {2, 2})))
        : Message::tr("more than %1 entries").arg(formatNumber(uncountableEntries));
    throw Error(Message::tr("The model is too wide for exact inference: its tables would have %1. Loopy belief "
                            "propagation, likelihood weighting and Gibbs sampling still give approximate answers.")
                    .arg(size),
                Error::Remedy::Approximate);
}

std::vector<Elimination> affordableOrder(const Graph& graph, std::span<const int> cardinalities, OrderRule rule,
                                         const Progress& progress)
{
    if (auto order = triangulate(graph, cardinalities, rule, limits::junctionTreeWork, progress))
        return std::move(*order);
    if (rule.heuristic == Heuristic::Search)
        rule.heuristic = Heuristic::MinFill;
    const auto whole = triangulate(graph, cardinalities, rule, uncountableEntries, progress);
    refuseAsTooWide(whole ? costOf(graph, cardinalities, *whole).total : uncountableEntries);
}

JunctionTree planJunctionTree(const Network& network, const Evidence& evidence, const Progress& progress,
                              const OrderRule& rule)
{
    const std::vector<int> cardinalities = network.cardinalities();
    JunctionTree tree;
    tree.fixed = evidence.states;
    for (int variable = 0; variable < network.size(); ++variable) {
        if (cardinalities[variable] == 1)
            tree.fixed[variable] = 0;
    }
    Graph graph(network.size());
    for (const Factor* factor : network.factorsWith(evidence)) {
        Scope& scope = tree.freeScopes.emplace_back(factor->scope);
        std::erase_if(scope, [&](int variable) { return tree.fixed[variable].has_value(); });
        graph.connectAll(scope);
    }

    tree.order = affordableOrder(graph, cardinalities, rule, progress);
    // With every scope in elimination order, a separator is the contiguous tail of its clique.
    std::vector<int> rank(network.size());
    for (int i = 0; i < network.size(); ++i)
        rank[tree.order[i].node] = i;
    const auto sortByRank = [&](Scope& scope) { std::ranges::sort(scope, {}, [&](int v) { return rank[v]; }); };
    for (Elimination& elimination : tree.order)
        sortByRank(elimination.neighbours);

    tree.home = buildCliques(tree, tree.order);
    for (int factor = 0; Scope& scope : tree.freeScopes) {
        sortByRank(scope);
        if (!scope.empty())
            tree.cliques[tree.home[scope.front()]].factors.push_back(factor);
        ++factor;
    }
    double messageEntries = 0.0;
    for (const JunctionTree::Clique& clique : tree.cliques) {
        tree.entries += entryCount(clique.scope, cardinalities);
        messageEntries += entryCount(clique.separator(), cardinalities);
    }
    if (messageEntries > limits::junctionTreeMemory)
        refuseAsTooWide(tree.entries);
    return tree;
}

} // namespace marginalia
