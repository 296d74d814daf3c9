#include "marginalia/graph/cliques.h"

#include "marginalia/core/error.h"
#include "marginalia/core/limits.h"

#include <algorithm>

namespace marginalia {
namespace {

struct CliqueSearch {
    const Graph& graph;
    std::vector<int> clique;
    std::vector<NodeSet> found;

    /// `candidates` and `tried` are joined to all of `clique`; cliques through `tried` are known.
    void extend(NodeSet candidates, NodeSet tried)
    {
        if (candidates.empty()) {
            if (tried.empty())
                record();
            return;
        }
        // A maximal clique holds the pivot or a node that is not joined to it.
        const int pivot = bestPivot(candidates, tried);
        for (const int node : NodeSet(candidates)) {
            if (graph.adjacent(pivot, node))
                continue;
            clique.push_back(node);
            extend(intersection(candidates, graph.neighbours(node)), intersection(tried, graph.neighbours(node)));
            clique.pop_back();
            candidates.erase(std::ranges::lower_bound(candidates, node));
            tried.insert(std::ranges::lower_bound(tried, node), node);
        }
    }

    [[nodiscard]] int bestPivot(const NodeSet& candidates, NodeSet choices) const
    {
        choices.append_range(candidates);
        return std::ranges::max(choices, {},
                                [&](int node) { return intersection(candidates, graph.neighbours(node)).size(); });
    }

    void record()
    {
        if (found.size() == limits::maximalCliques)
            throw Error(Message::tr("The graph has more than %1 maximal cliques.").arg(limits::maximalCliques));
        std::ranges::sort(found.emplace_back(clique));
    }
};

} // namespace

std::vector<NodeSet> maximalCliques(const Graph& graph)
{
    CliqueSearch search{graph, {}, {}};
    for (int node = 0; node < graph.size(); ++node) {
        const NodeSet& neighbours = graph.neighbours(node);
        const auto later = std::ranges::lower_bound(neighbours, node);
        search.clique = {node};
        search.extend({later, neighbours.end()}, {neighbours.begin(), later});
    }
    std::ranges::sort(search.found);
    return std::move(search.found);
}

} // namespace marginalia
