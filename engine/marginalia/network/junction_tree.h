#pragma once

#include "marginalia/core/progress.h"
#include "marginalia/network/network.h"

namespace marginalia {

/// The plan of exact inference: a forest of cliques over the variables that are still free, in
/// which the cliques that hold any one variable are connected.
struct JunctionTree {
    struct Clique {
        Scope scope; ///< The variables summed out here, then the separator.
        std::size_t separatorSize = 0;
        std::vector<int> children;
        std::vector<int> factors; ///< Those multiplied in here.

        /// The variables shared with the parent; none at a root.
        [[nodiscard]] std::span<const int> separator() const { return std::span(scope).last(separatorSize); }
        [[nodiscard]] std::span<const int> own() const { return std::span(scope).first(scope.size() - separatorSize); }
    };

    std::vector<Clique> cliques; ///< Children before their parents.
    std::vector<Elimination> order; ///< That made them.
    std::vector<int> home; ///< For each free variable, the clique in which it is summed out.
    PartialAssignment fixed; ///< The evidence, and the variables that have only one state.
    std::vector<Scope> freeScopes; ///< For each factor and likelihood, its free variables in the cliques' order.
    double entries = 0.0; ///< In all the cliques together.

    /// Makes one tree of the forest, by empty separators, and gives its root the factors with no free variable.
    void joinRoots();
    /// For each clique, its parent; a root is its own.
    [[nodiscard]] std::vector<int> parents() const;
};

/// Throws Error, before any table is made, if the model is too wide for exact inference.
/// The rule must keep no variable.
[[nodiscard]] JunctionTree planJunctionTree(const Network& network, const Evidence& evidence, const Progress& progress,
                                            const OrderRule& rule = {});

/// The rule's order. Throws Error, saying how large its tables would be, if it is past limits::junctionTreeWork.
[[nodiscard]] std::vector<Elimination> affordableOrder(const Graph& graph, std::span<const int> cardinalities,
                                                       OrderRule rule, const Progress& progress);
[[noreturn]] void refuseAsTooWide(double entries);

} // namespace marginalia
