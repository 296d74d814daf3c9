#include "marginalia/network/network.h"

#include "marginalia/core/error.h"
#include "marginalia/core/limits.h"

#include <algorithm>

namespace marginalia {
namespace {

template <class Projection>
auto eachVariable(const Network& network, Projection projection)
{
    std::vector<std::remove_cvref_t<std::invoke_result_t<Projection, const Variable&>>> values(network.size());
    std::ranges::transform(network.variables, values.begin(), projection);
    return values;
}

} // namespace

Point positionNear(double x, double y)
{
    const auto near = [](double value) {
        return std::clamp(std::round(value), -limits::coordinate, limits::coordinate) + 0.0;
    };
    return {near(x), near(y)};
}

NodeSet Evidence::observed() const
{
    NodeSet variables = allNodes(static_cast<int>(states.size()));
    std::erase_if(variables, [&](int variable) { return !states[variable]; });
    return variables;
}

NodeSet Evidence::touched() const
{
    NodeSet variables = observed();
    for (const Factor& likelihood : likelihoods)
        variables.push_back(likelihood.scope.front());
    return asSet(std::move(variables));
}

Real Evidence::likelihoodOf(const Assignment& assignment) const
{
    Real product = 1.0;
    for (const Factor& likelihood : likelihoods)
        product *= likelihood.table[assignment[likelihood.scope.front()]];
    return product;
}

std::vector<int> Network::cardinalities() const
{
    return eachVariable(*this, [](const Variable& variable) { return static_cast<int>(variable.states.size()); });
}

Names Network::names() const
{
    return eachVariable(*this, &Variable::name);
}

Evidence Network::evidence() const
{
    Evidence all(0);
    all.states = eachVariable(*this, &Variable::observed);
    all.likelihoods = likelihoods;
    return all;
}

const Factor& Network::factorOrLikelihood(int index) const
{
    return index < std::ssize(factors) ? factors[index] : likelihoods[index - factors.size()];
}

std::vector<const Factor*> Network::factorsWith(const Evidence& evidence) const
{
    std::vector<const Factor*> all;
    for (const std::vector<Factor>* list : {&factors, &evidence.likelihoods})
        std::ranges::transform(*list, std::back_inserter(all), [](const Factor& factor) { return &factor; });
    return all;
}

std::vector<int> Network::naturalOrder() const
{
    return isDirected() ? digraph().topologicalOrder() : allNodes(size());
}

Assignment Network::chosenAssignment() const
{
    return eachVariable(*this, &Variable::chosen);
}

std::span<const int> Network::parents(int variable) const
{
    const Scope& scope = factors[variable].scope;
    return std::span(scope).first(scope.size() - 1);
}

std::vector<Edge> Network::edges() const
{
    if (!isDirected())
        return interactionGraph().edges();
    std::vector<Edge> edges;
    for (int child = 0; child < size(); ++child) {
        for (const int parent : parents(child))
            edges.push_back({parent, child});
    }
    return edges;
}

Graph Network::interactionGraph() const
{
    Graph graph(size());
    for (const Factor& factor : factors)
        graph.connectAll(factor.scope);
    return graph;
}

Real Network::stateCount(std::span<const int> scope) const
{
    Real count = 1.0;
    for (const int variable : scope)
        count *= cardinality(variable);
    return count;
}

std::size_t Network::entryIndex(std::span<const int> scope, const Assignment& assignment) const
{
    std::size_t index = 0;
    for (const int variable : scope)
        index = index * cardinality(variable) + assignment[variable];
    return index;
}

std::vector<int> Network::statesAt(std::span<const int> scope, std::size_t index) const
{
    std::vector<int> states(scope.size());
    for (std::size_t axis = scope.size(); axis-- > 0;) {
        states[axis] = static_cast<int>(index % cardinality(scope[axis]));
        index /= cardinality(scope[axis]);
    }
    return states;
}

void Network::setStatesAt(Assignment& assignment, std::span<const int> scope, std::size_t index) const
{
    for (std::size_t axis = scope.size(); axis-- > 0;) {
        assignment[scope[axis]] = static_cast<int>(index % cardinality(scope[axis]));
        index /= cardinality(scope[axis]);
    }
}

Real Network::score(const Assignment& assignment) const
{
    Real product = 1.0;
    for (const Factor& factor : factors)
        product *= factor.table[entryIndex(factor.scope, assignment)];
    return product;
}

bool Network::hasStructureOf(const Network& other) const
{
    return direction == other.direction && cardinalities() == other.cardinalities()
        && std::ranges::equal(factors, other.factors, {}, &Factor::scope, &Factor::scope);
}

Assignment completed(const PartialAssignment& states)
{
    Assignment assignment(states.size());
    std::ranges::transform(states, assignment.begin(), [](std::optional<int> state) { return state.value_or(0); });
    return assignment;
}

Message nameOf(const Network& network, int variable)
{
    return Message::name(network.variables[variable].name);
}

Message listNames(const Network& network, std::span<const int> variables, const char* separator)
{
    std::vector<Message> names;
    for (const int variable : variables)
        names.push_back(nameOf(network, variable));
    return Message::list(std::move(names), separator);
}

Message describeState(const Network& network, int variable, int state)
{
    const Variable& described = network.variables[variable];
    return Message::list({Message::name(described.name), described.states[state]}, " = ");
}

Message describeStates(const Network& network, std::span<const int> variables, const Assignment& assignment)
{
    std::vector<Message> states;
    for (const int variable : variables)
        states.push_back(describeState(network, variable, assignment[variable]));
    return Message::list(std::move(states));
}

Message describeEvidence(const Network& network, const Evidence& evidence)
{
    std::vector<Message> findings;
    for (int variable = 0; variable < network.size(); ++variable) {
        if (const auto state = evidence[variable])
            findings.push_back(describeState(network, variable, *state));
    }
    for (const Factor& likelihood : evidence.likelihoods)
        findings.push_back(Message::tr("soft evidence on %1").arg(nameOf(network, likelihood.scope.front())));
    return Message::list(std::move(findings));
}

Message describeRow(const Network& network, int variable, std::size_t row)
{
    const std::span<const int> parents = network.parents(variable);
    const Message name = Message::name(network.variables[variable].name);
    if (parents.empty())
        return Message::tr("The table of %1").arg(name);
    Assignment given(network.size());
    network.setStatesAt(given, parents, row);
    return Message::tr("In the table of %1, the row for %2").arg(name, describeStates(network, parents, given));
}

NetworkNames::NetworkNames(const Network& network)
    : m_network(network)
    , m_names(network.names())
    , m_index(m_names)
{
}

int NetworkNames::variable(std::string_view name) const
{
    if (const auto found = m_index.find(name))
        return *found;
    throw Error(Message::tr("There is no variable “%1”. %2").arg(excerpt(name), m_index.hint(name)));
}

int NetworkNames::state(int variable, std::string_view name) const
{
    const Names& states = m_network.variables[variable].states;
    if (const auto exact = std::ranges::find(states, name); exact != states.end())
        return static_cast<int>(exact - states.begin());
    const NameIndex index(states);
    if (const auto found = index.find(name))
        return *found;
    throw Error(
        Message::tr("%1 has no state “%2”. %3").arg(Message::name(m_names[variable]), excerpt(name), index.hint(name)));
}

void requireAcyclic(const Network& network)
{
    if (const auto cycle = network.digraph().findCycle()) {
        throw Error(Message::tr("The arrows form a cycle, %1, which a directed model cannot have.")
                        .arg(listNames(network, *cycle, " → ")));
    }
}

} // namespace marginalia
