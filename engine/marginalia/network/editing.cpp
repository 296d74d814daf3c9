#include "marginalia/network/editing.h"

#include "marginalia/core/error.h"
#include "marginalia/graph/cliques.h"
#include "marginalia/network/reshaping.h"
#include "marginalia/network/strides.h"

#include <algorithm>
#include <set>

namespace marginalia {
namespace {

bool isAllOnes(const Factor& factor)
{
    return factor.features.empty()
        && std::ranges::all_of(factor.table.values(), [](double value) { return value == 1.0; });
}

Factor onesOver(const Network& network, const Scope& scope)
{
    const double entries = network.stateCount(scope).nearest();
    requireRoom(network, entries);
    const int columns = network.cardinality(scope.back());
    return {scope, Table::neutral(TableKind::Potential, static_cast<std::size_t>(entries) / columns, columns)};
}

/// Gives a table of ones to each maximal clique of `graph` that has no table of its own, unless it
/// would be huge and smaller factors hold all its edges already.
void completePotentials(Network& network, const Graph& graph)
{
    constexpr double hugeTable = 4096;
    const Graph held = network.interactionGraph();
    std::set<NodeSet> covered;
    for (const Factor& factor : network.factors)
        covered.insert(asSet(factor.scope));
    for (const NodeSet& clique : maximalCliques(graph)) {
        const bool isSpared = clique.size() > 1 && network.stateCount(clique) > hugeTable && held.isClique(clique);
        if (!covered.contains(clique) && !isSpared)
            network.factors.push_back(onesOver(network, clique));
    }
}

/// The factor divided by its mean over one variable; 1 where that mean is 0.
Factor relativeToMean(const Network& network, const Factor& factor, int variable)
{
    const std::vector<int> cardinalities = network.cardinalities();
    Scope rest = factor.scope;
    std::erase(rest, variable);
    const std::vector<std::size_t> offsets = offsetsOf(factor.scope, rest, cardinalities);
    std::vector<Real> means(static_cast<std::size_t>(entryCount(rest, cardinalities)));
    for (std::size_t i = 0; i < offsets.size(); ++i)
        means[offsets[i]] += Real(factor.table[i]) / cardinalities[variable];
    std::vector<double> ratios(offsets.size());
    for (std::size_t i = 0; i < offsets.size(); ++i)
        ratios[i] = means[offsets[i]].isZero() ? 1.0 : (factor.table[i] / means[offsets[i]]).nearest();
    return {factor.scope, Table(TableKind::Potential, factor.table.columns(), std::move(ratios))};
}

/// Removes edges and variables, noting which tables that averaged.
class Removal {
public:
    explicit Removal(Network& network)
        : m_network(network)
    {
    }

    void removeEdge(Edge edge)
    {
        if (m_network.isDirected()) {
            Factor& factor = m_network.factors[edge.to];
            if (holds(factor.scope, edge.from)) {
                note(factor);
                factor = averaged(m_network, factor, edge.from);
            }
            return;
        }
        Graph graph = m_network.interactionGraph();
        graph.disconnect(edge.from, edge.to);
        m_isSplit = true;
        std::vector<Factor> factors;
        for (const Factor& factor : m_network.factors) {
            if (!holds(factor.scope, edge.from) || !holds(factor.scope, edge.to)) {
                factors.push_back(factor);
                continue;
            }
            note(factor);
            for (Factor half : {averaged(m_network, factor, edge.to),
                                relativeToMean(m_network, averaged(m_network, factor, edge.from), edge.to)}) {
                if (!isAllOnes(half))
                    factors.push_back(std::move(half));
            }
        }
        m_network.factors = std::move(factors);
        completePotentials(m_network, graph);
    }

    void removeVariables(const NodeSet& removed)
    {
        const auto isRemoved = [&](int variable) { return std::ranges::binary_search(removed, variable); };
        std::erase_if(m_network.factors, [&](const Factor& factor) {
            return m_network.isDirected() ? isRemoved(factor.scope.back())
                                          : std::ranges::all_of(factor.scope, isRemoved);
        });
        for (Factor& factor : m_network.factors) {
            for (const int variable : asSet(factor.scope)) {
                if (isRemoved(variable)) {
                    note(factor);
                    factor = averaged(m_network, factor, variable);
                }
            }
        }
    }

    /// Closes the gaps in the numbering, once no factor mentions the variables.
    void forget(const NodeSet& removed)
    {
        const auto renumber = [&](std::vector<int>& variables) {
            std::erase_if(variables, [&](int variable) { return std::ranges::binary_search(removed, variable); });
            for (int& variable : variables)
                variable -= static_cast<int>(std::ranges::lower_bound(removed, variable) - removed.begin());
        };
        for (std::vector<Factor>* list : {&m_network.factors, &m_network.likelihoods}) {
            for (Factor& factor : *list)
                renumber(factor.scope);
            std::erase_if(*list, [](const Factor& factor) { return factor.scope.empty(); });
        }
        renumber(m_network.question.query);
        renumber(m_network.question.order);
        for (int index = 0; Variable& variable : std::exchange(m_network.variables, {})) {
            if (!std::ranges::binary_search(removed, index++))
                m_network.variables.push_back(std::move(variable));
        }
        if (m_network.isDirected() || removed.empty())
            return;
        const Graph graph = m_network.interactionGraph();
        std::erase_if(m_network.factors, isAllOnes);
        completePotentials(m_network, graph);
    }

    [[nodiscard]] Message report() const
    {
        if (m_averaged.empty())
            return {};
        std::vector<Message> tables;
        tables.reserve(m_averaged.size());
        for (const auto& entry : m_averaged)
            tables.push_back(m_network.isDirected() ? entry.second : Message::tr("{%1}").arg(entry.second));
        Message said = m_isSplit
            ? Message::tr("Each potential that held the edge was split in two, by averaging over one end "
                          "and over the other, and scaled to count nothing twice: %1.")
            : !m_network.isDirected() ? Message::tr("The potentials on %1 were averaged over the nodes they lost.")
            : tables.size() == 1      ? Message::tr("The table of %1 was averaged over the parent it lost.")
                                      : Message::tr("The tables of %1 were averaged over the parents they lost.");
        said = std::move(said).arg(Message::list(tables));
        return m_hadDrafts ? Message::tr("%1 Draft rows were left out of the average.").arg(said) : said;
    }

private:
    void note(const Factor& factor)
    {
        const Scope named = m_network.isDirected() ? Scope{factor.scope.back()} : asSet(factor.scope);
        m_hadDrafts = m_hadDrafts || !factor.table.drafts().empty();
        m_averaged.emplace(named, listNames(m_network, named));
    }

    Network& m_network;
    std::map<Scope, Message> m_averaged;
    bool m_isSplit = false;
    bool m_hadDrafts = false;
};

/// Gives the variable new states; origins[i] is the old state that new state i continues, if any.
void changeStates(Network& network, int variable, Names states, const std::vector<std::optional<int>>& origins)
{
    const std::vector<int> before = network.cardinalities();
    const auto renumbered = [&](int state) {
        const auto found = std::ranges::find(origins, std::optional(state));
        return found == origins.end() ? std::nullopt : std::optional(static_cast<int>(found - origins.begin()));
    };
    const auto change = [&](Factor& factor) {
        const std::size_t stride = strideOf(variable, factor.scope, before);
        if (stride == 0)
            return;
        requireRoom(network, static_cast<double>(factor.table.size()) / before[variable]);
        Table::Origins cells;
        for (std::size_t block = 0; block < factor.table.size(); block += stride * before[variable]) {
            for (const std::optional<int> state : origins) {
                for (std::size_t i = 0; i < stride; ++i)
                    cells.push_back(state ? std::optional(block + *state * stride + i) : std::nullopt);
            }
        }
        const bool isLast = factor.scope.back() == variable;
        factor.table =
            factor.table.rearranged(isLast ? static_cast<int>(origins.size()) : factor.table.columns(), cells);
        const auto axis = std::ranges::find(factor.scope, variable) - factor.scope.begin();
        std::vector<CliqueFeature> features;
        for (CliqueFeature feature : factor.features) {
            if (const auto state = feature.states.empty() ? std::nullopt : feature.states[axis]) {
                feature.states[axis] = renumbered(*state);
                if (!feature.states[axis])
                    continue;
            }
            features.push_back(std::move(feature));
        }
        factor.features = std::move(features);
    };
    std::ranges::for_each(network.factors, change);
    std::ranges::for_each(network.likelihoods, change);
    Variable& changed = network.variables[variable];
    changed.states = std::move(states);
    changed.chosen = renumbered(changed.chosen).value_or(0);
    changed.observed = changed.observed ? renumbered(*changed.observed) : std::nullopt;
}

void changeColumnOf(Network& network, int variable, const std::function<void(DataSet::Column&)>& change)
{
    const NetworkNames names(network);
    DataSet data = *network.data;
    for (DataSet::Column& column : data.columns) {
        if (names.hasVariable(column.name) && names.variable(column.name) == variable)
            change(column);
    }
    network.data = std::move(data);
}

std::vector<std::optional<int>> everyState(const Network& network, int variable)
{
    std::vector<std::optional<int>> states(network.cardinality(variable));
    for (int state = 0; state < std::ssize(states); ++state)
        states[state] = state;
    return states;
}

} // namespace

int addVariable(Network& network, Point position)
{
    const int variable = network.size();
    network.variables.push_back({nextName(network.names(), "X"), numberedNames(2), position, std::nullopt, 0});
    const TableKind kind = network.isDirected() ? TableKind::Conditional : TableKind::Potential;
    network.factors.push_back({{variable}, Table::neutral(kind, 1, 2)});
    return variable;
}

void renameVariable(Network& network, int variable, std::string_view name)
{
    Names names = network.names();
    rename(names, variable, name);
    if (network.variables[variable].name == names[variable])
        return;
    changeColumnOf(network, variable, [&](DataSet::Column& column) {
        if (!std::ranges::contains(network.data->columns, names[variable], &DataSet::Column::name))
            column.name = names[variable];
    });
    network.variables[variable].name = names[variable];
    network.variables[variable].label.clear();
}

void renameState(Network& network, int variable, int state, std::string_view name)
{
    Names states = network.variables[variable].states;
    rename(states, state, name);
    changeColumnOf(network, variable, [&](DataSet::Column& column) {
        const NameIndex before(network.variables[variable].states);
        std::ranges::replace_if(
            column.values, [&](const std::string& value) { return before.find(value) == state; }, states[state]);
    });
    network.variables[variable].states = std::move(states);
}

void addState(Network& network, int variable)
{
    Names states = network.variables[variable].states;
    states.push_back(nextName(states, "s"));
    auto origins = everyState(network, variable);
    origins.emplace_back();
    changeStates(network, variable, std::move(states), origins);
}

void removeState(Network& network, int variable, int state)
{
    if (network.cardinality(variable) == 1)
        throw Error(Message::tr("A variable needs at least one state."));
    Names states = network.variables[variable].states;
    states.erase(states.begin() + state);
    auto origins = everyState(network, variable);
    origins.erase(origins.begin() + state);
    changeStates(network, variable, std::move(states), origins);
}

std::optional<std::vector<int>> cycleClosedBy(const Network& network, Edge edge)
{
    if (!network.isDirected())
        return std::nullopt;
    auto cycle = network.digraph().findPath(edge.to, edge.from);
    if (cycle)
        cycle->insert(cycle->begin(), edge.from);
    return cycle;
}

void addEdge(Network& network, Edge edge)
{
    if (edge.from == edge.to)
        throw Error(Message::tr("An edge must join two different nodes."));
    if (const auto cycle = cycleClosedBy(network, edge)) {
        throw Error(Message::tr("That arrow would close the cycle %1, and a directed model cannot have a cycle.")
                        .arg(listNames(network, *cycle, " → ")));
    }
    Graph graph = network.interactionGraph();
    if (network.isDirected() ? holds(network.parents(edge.to), edge.from) : graph.adjacent(edge.from, edge.to))
        throw Error(Message::tr("That edge is already there."));

    if (network.isDirected()) {
        Factor& factor = network.factors[edge.to];
        requireRoom(network, static_cast<double>(factor.table.size()) * (network.cardinality(edge.from) - 1));
        Scope scope = factor.scope;
        scope.insert(std::find_if(scope.begin(), scope.end() - 1, [&](int parent) { return parent > edge.from; }),
                     edge.from);
        factor = reshaped(network, factor, std::move(scope));
        return;
    }
    // Untouched tables on the old maximal cliques only held a place.
    const std::vector<NodeSet> before = maximalCliques(graph);
    graph.connect(edge.from, edge.to);
    const std::vector<NodeSet> after = maximalCliques(graph);
    std::erase_if(network.factors, [&](const Factor& factor) {
        const NodeSet scope = asSet(factor.scope);
        return isAllOnes(factor) && std::ranges::binary_search(before, scope)
            && !std::ranges::binary_search(after, scope);
    });
    completePotentials(network, graph);
}

Message removeParts(Network& network, std::span<const Edge> edges, NodeSet variables)
{
    Removal removal(network);
    for (const Edge edge : edges)
        removal.removeEdge(edge);
    std::ranges::sort(variables);
    removal.removeVariables(variables);
    removal.forget(variables);
    return removal.report();
}

void addFactor(Network& network, const Scope& scope)
{
    if (scope.empty() || !network.interactionGraph().isClique(scope))
        throw Error(Message::tr("A factor needs a clique: select nodes that are all joined to each other."));
    network.factors.push_back(onesOver(network, scope));
}

void setEvidence(Network& network, const Evidence& evidence)
{
    for (int index = 0; Variable& variable : network.variables) {
        variable.observed = evidence[index++];
        variable.chosen = variable.observed.value_or(variable.chosen);
    }
    network.likelihoods = evidence.likelihoods;
}

void setLikelihood(Network& network, int variable, std::optional<std::vector<double>> weights)
{
    std::erase_if(network.likelihoods, [&](const Factor& likelihood) { return likelihood.scope.front() == variable; });
    if (!weights)
        return;
    const int states = network.cardinality(variable);
    if (std::ssize(*weights) != states) {
        throw Error(Message::tr("Soft evidence on %1 needs %2 numbers, one for each state, but has %3.")
                        .arg(nameOf(network, variable), states, weights->size()));
    }
    network.likelihoods.push_back({{variable}, Table(TableKind::Potential, states, std::move(*weights))});
}

void removeFactor(Network& network, int factor)
{
    const Graph graph = network.interactionGraph();
    network.factors.erase(network.factors.begin() + factor);
    completePotentials(network, graph);
}

} // namespace marginalia
