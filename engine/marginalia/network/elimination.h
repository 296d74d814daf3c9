#pragma once

#include "marginalia/network/eliminator.h"
#include "marginalia/network/junction_tree.h"

/// Variable elimination, keeping every table on the way. Each function throws Error for a model
/// that is too wide, as those of inference.h do.
namespace marginalia {

/// What is left to do for a query, once a network has been pruned and its evidence applied.
struct EliminationProblem {
    /// A directed network loses the variables that are not ancestors of the query or the evidence,
    /// since their tables sum to 1; but not for Max. No queried variable may be observed.
    EliminationProblem(const Network& network, Evidence findings, Scope queried, Reduction reduce = Reduction::Sum);

    Evidence evidence;
    Scope query;
    Reduction reduction;
    NodeSet barren;
    std::vector<int> factors; ///< Those that stay, as Network::factorsWith numbers them.
    std::vector<Scope> scopes; ///< Theirs, without the observed variables.
    Graph graph; ///< Joins the variables of each scope.
    NodeSet kept; ///< Those that are not to be eliminated: queried, observed or barren.
};

/// A plan that has been carried out. Its given tables are the problem's factors, in order.
struct Eliminated {
    EliminationPlan plan;
    std::vector<Potential<Real>> tables;
    std::vector<Potential<Real>> derivatives; ///< See Eliminator::backward.

    /// The last table: for each joint state of the query, the weight of it and the evidence.
    [[nodiscard]] const std::vector<Real>& result() const { return tables.back().values; }
    [[nodiscard]] Real total() const { return std::reduce(result().begin(), result().end()); }
    /// The product of a round's inputs at an assignment.
    [[nodiscard]] Real productAt(const Network& network, int round, const Assignment& assignment) const;
};

enum class Derivatives : std::uint8_t { None, OfResults, OfAll };

[[nodiscard]] Eliminated eliminate(const Network& network, const EliminationProblem& problem,
                                   std::span<const Elimination> order, const Progress& progress,
                                   Derivatives derivatives = Derivatives::None);
/// The same, in the best order that a search finds.
[[nodiscard]] Eliminated eliminate(const Network& network, const EliminationProblem& problem, const Progress& progress,
                                   Derivatives derivatives = Derivatives::None);

/// P(query | evidence) for each joint state of the query. Its variables may be observed.
[[nodiscard]] std::vector<Real> jointBelief(const Network& network, const Evidence& evidence, const Scope& query,
                                            const Progress& progress = {});

/// The messages of a junction tree by the rule of Shafer and Shenoy, unscaled. Round i is clique i:
/// its result is the message to the parent, and that result's derivative is the message back.
/// The tree must have one root, and be planned for the evidence.
[[nodiscard]] Eliminated passMessages(const Network& network, const Evidence& evidence, const JunctionTree& tree,
                                      const Progress& progress);

} // namespace marginalia
