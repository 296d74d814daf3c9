#pragma once

#include "marginalia/core/names.h"
#include "marginalia/core/point.h"
#include "marginalia/core/table.h"
#include "marginalia/graph/digraph.h"
#include "marginalia/graph/triangulation.h"
#include "marginalia/network/data_set.h"

namespace marginalia {

/// The nearest whole coordinates within limits::coordinate.
[[nodiscard]] Point positionNear(double x, double y);

/// A discrete random variable, and its part in the scene that is saved with the model.
struct Variable {
    std::string name;
    Names states;
    std::optional<Point> position; ///< The centre of its node; y grows downwards.
    std::optional<int> observed; ///< Its state in the evidence.
    int chosen = 0; ///< Its state in the assignment that factorization puts numbers to.
    std::string label = {}; ///< What another tool showed in place of the name. Formulas use the name.

    [[nodiscard]] const std::string& shownName() const { return label.empty() ? name : label; }
    bool operator==(const Variable&) const = default;
};

/// Variables in the order of a table's axes, the last varying fastest.
using Scope = std::vector<int>;
/// A state for every variable.
using Assignment = std::vector<int>;
/// For every variable, its state if it has one.
using PartialAssignment = std::vector<std::optional<int>>;

/// A term λ f of a potential's logarithm, where f is 1 on some of its entries and 0 on the rest.
struct CliqueFeature {
    /// For each variable of the scope, the state that it must be in, or nothing for any.
    /// With no list at all, f is 1 where the variables are all in their first state, all in their second, and so on.
    PartialAssignment states;
    double weight = 0.0;

    bool operator==(const CliqueFeature&) const = default;
};

/// A table over a non-empty scope, with a column for each state of the last variable.
struct Factor {
    Scope scope;
    Table table;
    std::vector<CliqueFeature> features = {}; ///< A way to read the table, which alone counts; see log_linear.h.

    bool operator==(const Factor&) const = default;
};

/// What is known about a network's variables.
struct Evidence {
    /// Nothing yet.
    explicit Evidence(int variables)
        : states(variables)
    {
    }

    PartialAssignment states;
    /// Soft evidence: for some variables, how likely a report about it is in each of its states.
    std::vector<Factor> likelihoods;

    std::optional<int>& operator[](int variable) { return states[variable]; }
    const std::optional<int>& operator[](int variable) const { return states[variable]; }
    [[nodiscard]] NodeSet observed() const;
    /// The variables with a finding of either kind.
    [[nodiscard]] NodeSet touched() const;
    [[nodiscard]] bool isEmpty() const { return touched().empty(); }
    /// The product of the likelihoods at the assignment.
    [[nodiscard]] Real likelihoodOf(const Assignment& assignment) const;
    bool operator==(const Evidence&) const = default;
};

/// Text on the stage.
struct Note {
    std::string text;
    Point position; ///< Of its top left corner.

    bool operator==(const Note&) const = default;
};

/// What the walkthroughs are asked about a network. Each reads the parts that concern it.
struct Question {
    Scope query; ///< If empty, a walkthrough chooses for itself.
    std::vector<int> order; ///< The variables to eliminate first.
    Heuristic heuristic = Heuristic::MinFill; ///< Orders the rest.
    int samples = 10'000;
    int seed = 1;
    double prior = 0.0; ///< Imaginary rows of data for each cell.
    std::string factorization; ///< As someone typed it, to be checked.

    bool operator==(const Question&) const = default;
};

enum class Direction : std::uint8_t { Directed, Undirected };

/// A Bayesian or Markov network: P(x) = (1/Z) * product of the factors.
///
/// The graph is read off the scopes. Directed: factors[i] is P(variable i | parents), its scope
/// is the parents and then i, and Z = 1. Undirected: variables that share a factor are joined.
struct Network {
    Direction direction = Direction::Directed;
    std::vector<Variable> variables;
    std::vector<Factor> factors;
    std::vector<Factor> likelihoods = {}; ///< See Evidence. At most one for a variable.
    std::vector<Note> notes = {};
    Question question = {};
    Shared<DataSet> data = {}; ///< To fit the tables to.

    [[nodiscard]] bool isDirected() const { return direction == Direction::Directed; }
    [[nodiscard]] int size() const { return static_cast<int>(variables.size()); }
    [[nodiscard]] int cardinality(int variable) const { return static_cast<int>(variables[variable].states.size()); }
    [[nodiscard]] std::vector<int> cardinalities() const;
    [[nodiscard]] Names names() const;
    [[nodiscard]] Evidence evidence() const;
    [[nodiscard]] Assignment chosenAssignment() const;

    /// Counts through the factors and then the likelihoods.
    [[nodiscard]] const Factor& factorOrLikelihood(int index) const;
    /// The factors, and then the likelihoods of the evidence.
    [[nodiscard]] std::vector<const Factor*> factorsWith(const Evidence& evidence) const;
    /// Parents before children, or if undirected, as listed.
    [[nodiscard]] std::vector<int> naturalOrder() const;

    /// Directed only.
    [[nodiscard]] std::span<const int> parents(int variable) const;
    [[nodiscard]] std::vector<Edge> edges() const;
    [[nodiscard]] Digraph digraph() const { return {size(), edges()}; }
    /// Joins the variables of each factor: the graph itself if undirected, else the moral graph.
    [[nodiscard]] Graph interactionGraph() const;

    /// The number of joint states of the scope.
    [[nodiscard]] Real stateCount(std::span<const int> scope) const;
    /// Where the assignment falls in a table over the scope.
    [[nodiscard]] std::size_t entryIndex(std::span<const int> scope, const Assignment& assignment) const;
    /// The state of each variable of the scope at that entry of a table over it.
    [[nodiscard]] std::vector<int> statesAt(std::span<const int> scope, std::size_t index) const;
    /// Puts those states into the assignment.
    void setStatesAt(Assignment& assignment, std::span<const int> scope, std::size_t index) const;
    /// The product of the factors at the assignment.
    [[nodiscard]] Real score(const Assignment& assignment) const;

    /// Whether the variables, their numbers of states and the scopes are the same.
    [[nodiscard]] bool hasStructureOf(const Network& other) const;
    bool operator==(const Network&) const = default;
};

/// The assignment that has those states, and is 0 elsewhere.
[[nodiscard]] Assignment completed(const PartialAssignment& states);

[[nodiscard]] Message nameOf(const Network& network, int variable);
/// "A, B, C", with another separator if asked.
[[nodiscard]] Message listNames(const Network& network, std::span<const int> variables, const char* separator = ", ");
/// "A = yes"
[[nodiscard]] Message describeState(const Network& network, int variable, int state);
/// "A = yes, C = no"
[[nodiscard]] Message describeStates(const Network& network, std::span<const int> variables,
                                     const Assignment& assignment);
/// "A = yes, soft evidence on C"
[[nodiscard]] Message describeEvidence(const Network& network, const Evidence& evidence);
/// "In the table of B, the row for A = yes", to begin a sentence about a directed network.
[[nodiscard]] Message describeRow(const Network& network, int variable, std::size_t row);

/// Finds variables and states by the names that people type; throws Error for an unknown one.
class NetworkNames {
public:
    explicit NetworkNames(const Network& network);
    NetworkNames(const NetworkNames&) = delete;
    NetworkNames& operator=(const NetworkNames&) = delete;

    [[nodiscard]] bool hasVariable(std::string_view name) const { return m_index.find(name).has_value(); }
    [[nodiscard]] int variable(std::string_view name) const;
    [[nodiscard]] int state(int variable, std::string_view name) const;

private:
    const Network& m_network;
    Names m_names;
    NameIndex m_index;
};

/// Throws Error, naming the cycle, if a directed network has one.
void requireAcyclic(const Network& network);

} // namespace marginalia
