#include "marginalia/network/factorization_check.h"

#include "marginalia/graph/cliques.h"
#include "marginalia/graph/separation.h"

#include <set>

namespace marginalia {
namespace {

class ConditionalsCheck {
public:
    ConditionalsCheck(const Network& network, const TypedFactorization& typed, std::vector<Remark>& remarks)
        : m_network(network)
        , m_typed(typed)
        , m_remarks(remarks)
        , m_factorOf(network.size())
        , m_given(network.size())
    {
    }

    void run()
    {
        for (int factor = 0; factor < std::ssize(m_typed.factors); ++factor)
            read(factor);
        for (const int variable : m_network.naturalOrder())
            checkParents(variable);
        std::vector<Edge> edges;
        for (int variable = 0; variable < m_network.size(); ++variable) {
            for (const int condition : m_given[variable])
                edges.push_back({condition, variable});
        }
        const Digraph typedGraph(m_network.size(), edges);
        if (const auto cycle = typedGraph.findCycle()) {
            add(Remark::Kind::Cycle, m_factorOf[cycle->front()], *cycle,
                Message::tr("The conditions go round in a circle, %1, so this is not the chain rule in any order.")
                    .arg(listNames(m_network, *cycle, " → ")));
        }
        if (std::ranges::none_of(m_remarks, &Remark::isMistake))
            checkIndependences(typedGraph.topologicalOrder());
        if (std::ranges::none_of(m_remarks, &Remark::isMistake)) {
            for (const Edge edge : edges)
                remarkOnCondition(edge);
        }
    }

private:
    [[nodiscard]] Message name(int variable) const { return nameOf(m_network, variable); }

    void add(Remark::Kind kind, std::optional<int> factor, std::vector<int> nodes, Message explanation)
    {
        m_remarks.push_back({kind, factor, std::move(nodes), std::move(explanation)});
    }

    /// P(a, b | c) counts as P(a | c) P(b | a, c), parents first.
    void read(int index)
    {
        const TypedFactor& factor = m_typed.factors[index];
        Scope variables = m_network.naturalOrder();
        std::erase_if(variables, [&](int variable) { return !holds(factor.variables, variable); });
        NodeSet given = asSet(factor.conditions);
        std::erase_if(given, [&](int condition) { return holds(variables, condition); });
        for (const int variable : variables) {
            if (holds(factor.conditions, variable)) {
                add(Remark::Kind::ConditionsOnItself, index, {variable},
                    Message::tr(
                        "%1 is conditioned on itself. Given %1, its own state is certain, so that factor says nothing.")
                        .arg(name(variable)));
            }
            if (m_factorOf[variable] || std::ranges::count(factor.variables, variable) > 1) {
                add(Remark::Kind::RepeatedVariable, index, {variable},
                    Message::tr("%1 stands before a bar more than once. Each variable gets exactly one factor.")
                        .arg(name(variable)));
            }
            if (!m_factorOf[variable]) {
                m_factorOf[variable] = index;
                m_given[variable] = given;
            }
            given.push_back(variable);
        }
        if (variables.size() > 1) {
            add(Remark::Kind::JointFactor, index, variables,
                Message::tr("One factor holds %1 together. The graph splits it into one for each.")
                    .arg(listNames(m_network, variables)));
        }
    }

    void checkParents(int variable)
    {
        if (!m_factorOf[variable]) {
            add(Remark::Kind::MissingVariable, {}, {variable},
                Message::tr("%1 has no factor. Each variable gets exactly one.").arg(name(variable)));
            return;
        }
        for (const int parent : m_network.parents(variable)) {
            if (!holds(m_given[variable], parent) && !holds(m_given[parent], variable)) {
                add(Remark::Kind::MissingParent, m_factorOf[variable], {parent, variable},
                    Message::tr("The parent %1 is missing from the factor of %2. The arrow says that %2 depends on it.")
                        .arg(name(parent), name(variable)));
            }
        }
    }

    /// The chain rule in that order is right if the graph lets each variable drop the other earlier ones.
    void checkIndependences(const std::vector<int>& order)
    {
        const Digraph digraph = m_network.digraph();
        for (auto variable = order.begin(); variable != order.end(); ++variable) {
            std::vector<int> dropped(order.begin(), variable);
            std::erase_if(dropped, [&](int earlier) { return holds(m_given[*variable], earlier); });
            if (const auto path = Separation(digraph, asSet(m_given[*variable])).openPath(*variable, dropped)) {
                add(Remark::Kind::MissingCondition, m_factorOf[*variable], *path,
                    Message::tr("In this order of the chain rule, the factor of %1 also needs %2: the path %3 is open.")
                        .arg(name(*variable), name(path->back()), listNames(m_network, *path, " – ")));
            }
        }
    }

    void remarkOnCondition(Edge edge)
    {
        if (holds(m_network.parents(edge.to), edge.from) || m_factorOf[edge.from] == m_factorOf[edge.to])
            return;
        if (holds(m_network.parents(edge.from), edge.to)) {
            add(Remark::Kind::ReversedEdge, m_factorOf[edge.to], {edge.to, edge.from},
                Message::tr("%1 is conditioned on its child %2. Bayes’ rule allows that here, but the graph’s own form "
                            "follows the arrow.")
                    .arg(name(edge.to), name(edge.from)));
            return;
        }
        NodeSet rest = asSet(m_given[edge.to]);
        std::erase(rest, edge.from);
        const bool isNeeded = Separation(m_network.digraph(), rest).openPath(edge.to, {&edge.from, 1}).has_value();
        add(Remark::Kind::ExtraCondition, m_factorOf[edge.to], {edge.from, edge.to},
            (isNeeded
                 ? Message::tr("%1 is an extra condition in the factor of %2. It is not a parent, and is needed only "
                               "because this order goes against the arrows.")
                 : Message::tr("%1 is an extra condition in the factor of %2. It is not a parent, and can be dropped."))
                .arg(name(edge.from), name(edge.to)));
    }

    const Network& m_network;
    const TypedFactorization& m_typed;
    std::vector<Remark>& m_remarks;
    std::vector<std::optional<int>> m_factorOf;
    std::vector<std::vector<int>> m_given;
};

/// Two of the nodes that are not joined.
std::optional<Edge> missingEdge(const Graph& graph, const NodeSet& nodes)
{
    for (const int a : nodes) {
        for (const int b : nodes) {
            if (a < b && !graph.adjacent(a, b))
                return Edge{a, b};
        }
    }
    return std::nullopt;
}

void checkPotentials(const Network& network, const TypedFactorization& typed, std::vector<Remark>& remarks)
{
    using enum Remark::Kind;
    const Graph graph = network.interactionGraph();
    const std::vector<NodeSet> cliques = maximalCliques(graph);
    Graph covered(network.size());
    std::set<int> mentioned;
    std::set<NodeSet> seen;
    for (int index = 0; index < std::ssize(typed.factors); ++index) {
        const NodeSet scope = asSet(typed.factors[index].variables);
        const Message names = listNames(network, scope);
        covered.connectAll(scope);
        mentioned.insert(scope.begin(), scope.end());
        if (const auto gap = missingEdge(graph, scope)) {
            remarks.push_back({NotAClique, index, scope,
                               Message::tr("{%1} is not a clique: %2 and %3 are not joined.")
                                   .arg(names, nameOf(network, gap->from), nameOf(network, gap->to))});
        } else if (!seen.insert(scope).second) {
            remarks.push_back(
                {RepeatedClique, index, scope,
                 Message::tr("The clique {%1} is repeated. Two potentials on it multiply into one.").arg(names)});
        } else if (!std::ranges::binary_search(cliques, scope)) {
            const NodeSet& larger = *std::ranges::find_if(
                cliques, [&](const NodeSet& clique) { return std::ranges::includes(clique, scope); });
            remarks.push_back(
                {SmallerClique, index, scope,
                 Message::tr("{%1} is a clique, but not a maximal one. A potential on {%2} can absorb it.")
                     .arg(names, listNames(network, larger))});
        }
        if (const NodeSet namesake = asSet(typed.factors[typed.firstNamedAs(index)].variables); namesake != scope) {
            remarks.push_back({SharedName, index, scope,
                               Message::tr("The potentials on {%1} and {%2} have the same name, which makes them one "
                                           "table. Give each its own number.")
                                   .arg(listNames(network, namesake), names)});
        }
    }
    for (const NodeSet& clique : cliques) {
        const Message names = listNames(network, clique);
        const auto holdsIt = [&](const TypedFactor& factor) {
            return std::ranges::includes(asSet(factor.variables), clique);
        };
        if (const auto gap = missingEdge(covered, clique)) {
            remarks.push_back({CliqueLeftOut,
                               {},
                               clique,
                               Message::tr("The maximal clique {%1} is left out: no potential ties %2 to %3.")
                                   .arg(names, nameOf(network, gap->from), nameOf(network, gap->to))});
        } else if (!mentioned.contains(clique.front())) {
            remarks.push_back(
                {CliqueLeftOut,
                 {},
                 clique,
                 Message::tr("%1 is left out. With no edges, it is a maximal clique on its own.").arg(names)});
        } else if (std::ranges::none_of(typed.factors, holdsIt)) {
            remarks.push_back(
                {SplitClique,
                 {},
                 clique,
                 Message::tr("The maximal clique {%1} is covered only by smaller ones. That fits the graph, "
                             "but cannot express every distribution that the graph allows.")
                     .arg(names)});
        }
    }
}

} // namespace

std::vector<Remark> checkFactorization(const Network& network, const TypedFactorization& typed)
{
    const auto foreign = std::ranges::find(typed.factors, !network.isDirected(), &TypedFactor::isProbability);
    if (foreign != typed.factors.end()) {
        return {
            {Remark::Kind::WrongKindOfFactor, static_cast<int>(foreign - typed.factors.begin()),
             asSet(foreign->variables),
             network.isDirected()
                 ? Message::tr("A directed graph factorizes into conditional probabilities P(…), not potentials.")
                 : Message::tr("An undirected graph factorizes into potentials ψ(…), which are not probabilities.")}};
    }
    std::vector<Remark> remarks;
    if (network.isDirected())
        ConditionalsCheck(network, typed, remarks).run();
    else
        checkPotentials(network, typed, remarks);
    std::ranges::stable_partition(remarks, &Remark::isMistake);
    return remarks;
}

} // namespace marginalia
