#include "marginalia/explain/network_steps.h"
#include "marginalia/explain/network_walkthroughs.h"
#include "marginalia/explain/order_steps.h"
#include "marginalia/network/elimination.h"

namespace marginalia {
namespace {

using formula::tex;

/// Textbooks build the tree first, and then enter each finding as a table of zeros and a one.
Evidence asLikelihoods(const Network& network, Evidence evidence)
{
    for (const int variable : evidence.observed()) {
        std::vector<double> indicator(network.cardinality(variable));
        indicator[std::exchange(evidence[variable], {}).value_or(0)] = 1.0;
        evidence.likelihoods.push_back(
            {{variable}, Table(TableKind::Potential, network.cardinality(variable), std::move(indicator))});
    }
    return evidence;
}

class JunctionTreeSteps final : public NetworkSteps {
public:
    JunctionTreeSteps(NetworkNotation notation, const Progress& progress)
        : NetworkSteps(std::move(notation))
        , m_moral(m_network.interactionGraph())
    {
        const Evidence entered = asLikelihoods(m_network, m_evidence);
        JunctionTree tree =
            planJunctionTree(m_network, entered, progress, {m_network.question.heuristic, m_network.question.order});
        tree.joinRoots();
        std::erase_if(tree.order,
                      [&](const Elimination& elimination) { return tree.fixed[elimination.node].has_value(); });
        m_messages = passMessages(m_network, entered, tree, progress);
        m_beliefs = inferBeliefs(m_network, m_evidence, progress);
        m_cost = costOf(m_moral, m_network.cardinalities(), tree.order);
        m_parents = tree.parents();
        m_tree = std::make_shared<const JunctionTree>(std::move(tree));
    }

    [[nodiscard]] const JunctionTree& tree() const { return *m_tree; }
    [[nodiscard]] int root() const { return static_cast<int>(m_tree->cliques.size()) - 1; }
    [[nodiscard]] int messageEntries(int child) const { return entriesOf(m_tree->cliques[child].separator()); }

    void moralize(StepBuilder& b) const
    {
        GraphFocus& focus = showGraph(b);
        showInteractions(focus, m_moral, {}, 0);
        focus.newEdges = focus.addedEdges.size();
        b.say(Message::tr("Moralize."),
              focus.addedEdges.empty()
                  ? Message::tr(
                        "Drop the arrowheads. Every node’s parents are joined already, so each table sits on a clique.")
                  : Message::tr(
                        "Join the parents of each node, and drop the arrowheads. Then each table sits on a clique."));
        writeEdges(b, focus.addedEdges);
    }

    void triangulate(StepBuilder& b) const
    {
        const int index = b.step.key.column;
        const auto& [node, neighbours] = m_tree->order[index];
        const std::size_t before = index == 0 ? 0 : m_cost.fillInSoFar[index - 1];
        const std::span fillIn = std::span(m_cost.fillIn).first(m_cost.fillInSoFar[index]);
        GraphFocus& focus = showGraph(b);
        showInteractions(focus, m_moral, fillIn, fillIn.size() - before);
        std::ranges::transform(std::span(m_tree->order).first(index), std::back_inserter(focus.faded),
                               &Elimination::node);
        focus.faded = asSet(std::move(focus.faded));
        b.step.subject = GraphNode{node};
        b.say(Message::tr("Triangulate: take out %1.").arg(name(node)),
              neighbours.empty() ? Message::tr("It has no neighbours left.")
                  : fillIn.size() == before
                  ? Message::tr("The neighbours that it has left are joined to each other already.")
                  : Message::tr("First join the neighbours that it has left. Those fill-in edges "
                                "give every long cycle a chord."));
        NodeSet members = neighbours;
        members.push_back(node);
        members = asSet(std::move(members));
        b.write(formula::phrase(Message::tr("clique")), m_notation.set(members));
        b.link({m_tree->home[node], {}, CliqueHull{members}, {}, {}});
        if (fillIn.size() > before)
            writeEdges(b, fillIn.subspan(before));
    }

    void clique(StepBuilder& b) const
    {
        const int index = b.step.key.column;
        const NodeSet members = asSet(m_tree->cliques[index].scope);
        showInteractions(showGraph(b), m_moral, m_cost.fillIn, 0);
        const Operands factors = factorsOf(index);
        b.say(Message::tr("Clique %1 of %2.").arg(index + 1, root() + 1),
              factors.empty()
                  ? Message::tr("No table is assigned to it, so its potential is 1. It only passes messages on.")
                  : Message::tr("Each table goes to one clique that holds its variables, and so does each "
                                "finding. Their product is the clique’s potential."));
        if (!members.empty())
            b.step.subject = CliqueHull{members};
        b.write(b.link({index, {}, b.step.subject, cliqueName(index), {}}), m_notation.set(members));
        b.write(tex("Ψ_#1", formula::integer(index + 1)), productInSymbols(b, factors));
    }

    void join(StepBuilder& b) const
    {
        const int child = b.step.key.column;
        showTree(b);
        if (root() == 0) {
            b.say(Message::tr("One clique holds everything."),
                  Message::tr("The tree has no edges, and no messages are needed."));
            b.write(linkedClique(b, 0), m_notation.set(asSet(m_tree->cliques[0].scope)));
            return;
        }
        const std::span<const int> shared = m_tree->cliques[child].separator();
        b.say(Message::tr("Join %1 to %2.").arg(cliqueWord(child), cliqueWord(m_parents[child])),
              shared.empty()
                  ? Message::tr("They share nothing, so a message between them is a single number.")
                  : Message::tr("What they share is the separator. The cliques that hold any one variable stay "
                                "connected, so messages can carry all that is known about it."));
        b.write(tex("#1 #2 #3", linkedClique(b, child), formula::atom(Formula::Kind::Operator, "∩"),
                    linkedClique(b, m_parents[child])),
                m_notation.set(asSet({shared.begin(), shared.end()})));
    }

    void send(StepBuilder& b) const
    {
        const TreeMessage message{b.step.key.column, b.step.key.phase == Phase::Collecting};
        const auto [from, to] = endsOf(message);
        const Potential<Real>& sent = tableOf(message);
        const Assignment at = assignmentAt(sent.scope, b.step.key.cell);
        showTree(b);
        b.step.subject = message;
        linkedClique(b, from);
        const Message between = Message::tr("%1 tells %2").arg(cliqueWord(from), cliqueWord(to));
        b.say(sent.scope.empty() ? Message::tr("%1 its total.").arg(between)
                                 : Message::tr("%1 about %2.").arg(between, describeStates(m_network, sent.scope, at)),
              Message::tr(
                  "It multiplies its tables by the messages from its other neighbours, and sums out what %1 lacks.")
                  .arg(cliqueWord(to)));
        const Operands inputs = inputsOf(from, to);
        const Scope over = without(from, sent.scope);
        const Real value = sent.values[b.step.key.cell];
        Formula written = tableSymbol(messageName(message), sent.scope, &at);
        written.term = from;
        b.write(std::move(written), reductionInSymbols(b, Operation::Sum, over, inputs));
        b.calculate(reductionAt(b, Operation::Sum, over, inputs, at, value), value);
        showEntries(b, tableSymbol(messageName(message), sent.scope), sent.scope, sent.values);
    }

    void total(StepBuilder& b) const
    {
        showTree(b);
        linkedClique(b, root());
        b.say(Message::tr("Every clique has now heard from all its neighbours."),
              Message::tr("Summing any one of them, with its messages, gives the weight of the evidence. This is %1.")
                  .arg(cliqueWord(root())));
        const Operands inputs = inputsOf(root(), {});
        const Scope& over = m_tree->cliques.back().scope;
        b.write(totalSymbol(), reductionInSymbols(b, Operation::Sum, over, inputs));
        b.calculate(reductionAt(b, Operation::Sum, over, inputs, assignmentAt({}, 0), m_beliefs.partition),
                    m_beliefs.partition);
    }

    void belief(StepBuilder& b) const
    {
        const int variable = b.step.key.column;
        const int state = b.step.key.cell;
        const int home = m_tree->fixed[variable] ? root() : m_tree->home[variable];
        const std::vector<Real>& marginal = m_beliefs.marginals[variable];
        showTree(b);
        linkedClique(b, home);
        b.say(Message::tr("The belief that %1.").arg(describeState(m_network, variable, state)),
              Message::tr("Take %1 with all its messages, sum out its other variables, and divide by the total.")
                  .arg(cliqueWord(home)));
        const Operands inputs = inputsOf(home, {});
        const Scope over = without(home, {variable});
        Expression whole = b.leaf({{}, StepKey{Phase::TreeTotal}, {}, totalSymbol(), m_beliefs.partition});
        b.write(m_notation.belief(m_notation.event(variable, state)),
                tex("\\frac{1}{#1} #2", whole.symbol, reductionInSymbols(b, Operation::Sum, over, inputs)));
        Expression part = reductionAt(b, Operation::Sum, over, inputs, assignmentAt({&variable, 1}, state),
                                      marginal[state] * m_beliefs.partition);
        b.calculate(operate(Operation::Quotient, std::move(part), std::move(whole)), marginal[state]);
        showEntries(b, m_notation.belief(m_notation.value(variable)), {variable}, marginal);
    }

private:
    static Formula cliqueName(int clique) { return tex("C_#1", formula::integer(clique + 1)); }
    static Message cliqueWord(int clique) { return Message::name("C" + std::to_string(clique + 1)); }
    static StepKey stepOf(TreeMessage message, int entry = 0)
    {
        return {message.isUpwards ? Phase::Collecting : Phase::Distributing, message.child, entry};
    }
    static Formula linkedClique(StepBuilder& b, int clique)
    {
        return b.link({clique, StepKey{Phase::TreeCliques, clique}, TreeClique{clique}, cliqueName(clique), {}});
    }

    [[nodiscard]] Edge endsOf(TreeMessage message) const
    {
        const int parent = m_parents[message.child];
        return message.isUpwards ? Edge{message.child, parent} : Edge{parent, message.child};
    }

    [[nodiscard]] Formula messageName(TreeMessage message) const
    {
        return tex("δ_{#1→#2}", formula::integer(endsOf(message).from + 1), formula::integer(endsOf(message).to + 1));
    }

    [[nodiscard]] const Potential<Real>& tableOf(TreeMessage message) const
    {
        return (message.isUpwards ? m_messages.tables
                                  : m_messages.derivatives)[m_messages.plan.resultOf(message.child)];
    }

    [[nodiscard]] Scope without(int clique, const Scope& kept) const
    {
        Scope scope = m_tree->cliques[clique].scope;
        std::erase_if(scope, [&](int variable) { return holds(kept, variable); });
        return scope;
    }

    [[nodiscard]] Operands factorsOf(int clique) const
    {
        Operands operands;
        for (const int factor : m_tree->cliques[clique].factors) {
            if (factor < m_notation.tableCount()) {
                operands.push_back(factorOperand(factor));
                operands.back().whole.symbol = m_notation.factor(factor);
                continue;
            }
            const int variable = m_evidence.observed()[factor - m_notation.tableCount()];
            operands.push_back(
                tableOperand(m_messages.tables[factor], tex("e"), factor, [](std::size_t) { return Source(); }));
            operands.back().whole.symbol = tex("[#1]", m_notation.event(variable, m_evidence[variable].value_or(0)));
        }
        return operands;
    }

    /// A clique's tables, and the messages from its neighbours other than `except`.
    [[nodiscard]] Operands inputsOf(int clique, std::optional<int> except) const
    {
        Operands operands = factorsOf(clique);
        const auto add = [&](TreeMessage message) {
            if (endsOf(message).from == except)
                return;
            const auto step = [message](std::size_t entry) { return stepOf(message, static_cast<int>(entry)); };
            operands.push_back(
                tableOperand(tableOf(message), messageName(message), endsOf(message).from, step, message));
        };
        for (const int child : m_tree->cliques[clique].children)
            add({child, true});
        if (clique != root())
            add({clique, false});
        return operands;
    }

    /// In one row, since a tree needs all the width.
    void showEntries(StepBuilder& b, Formula title, const Scope& scope, const std::vector<Real>& values) const
    {
        const auto number = [&values, now = b.step.key](int, int entry) {
            return GridNumber{entry <= now.cell ? std::optional(values[entry]) : std::nullopt,
                              {now.phase, now.column, entry}};
        };
        Sheet& sheet = showSheet(b, std::move(title), scope, number);
        sheet.columns = std::exchange(sheet.rows, 1);
        sheet.columnName = std::exchange(sheet.rowName, [](int) { return Message(); });
        sheet.currentColumn = b.step.key.cell;
        sheet.goesUnder = true;
    }

    void showTree(StepBuilder& b) const
    {
        const auto isSent = [now = b.step.key](TreeMessage message) {
            if (stepOf(message).phase != now.phase)
                return stepOf(message).phase < now.phase;
            return message.isUpwards ? message.child <= now.column : message.child >= now.column;
        };
        showGraph(b).tree = TreeFocus{m_tree, isSent, [](TreeMessage message) { return stepOf(message); }};
    }

    void writeEdges(StepBuilder& b, std::span<const Edge> edges) const
    {
        const auto written = b.leading(static_cast<int>(edges.size()), [&](int i) {
            return tex("#1 – #2", symbol(edges[i].from), symbol(edges[i].to));
        });
        b.write(formula::phrase(Message::tr("new edges")), formula::fenced("{}", formula::commaList(written)));
    }

    Graph m_moral;
    std::shared_ptr<const JunctionTree> m_tree;
    std::vector<int> m_parents;
    OrderCost m_cost;
    Eliminated m_messages;
    Beliefs m_beliefs;
};

} // namespace

Sections junctionTreeSteps(const NetworkNotation& notation, const Progress& progress)
{
    using Steps = JunctionTreeSteps;
    const auto steps = std::make_shared<const Steps>(notation, progress);
    const int edges = steps->root();
    Section collecting = makeSection(Phase::Collecting, Message::tr("Collect to the root"), steps, &Steps::send, edges);
    Section distributing =
        makeSection(Phase::Distributing, Message::tr("Distribute from the root"), steps, &Steps::send, edges);
    for (int child = 0; child < edges; ++child)
        collecting.unevenCells.push_back(steps->messageEntries(child));
    distributing.runsBackwards = true;
    distributing.unevenCells.assign(collecting.unevenCells.rbegin(), collecting.unevenCells.rend());
    Section beliefs = makeSection(Phase::TreeBeliefs, Message::tr("Read off the beliefs"), steps, &Steps::belief,
                                  steps->network().size());
    beliefs.unevenCells = steps->network().cardinalities();
    return {
        makeSection(Phase::Moralizing, Message::tr("Moralize"), steps, &Steps::moralize,
                    steps->network().isDirected() ? 1 : 0),
        makeSection(Phase::Triangulating, Message::tr("Triangulate"), steps, &Steps::triangulate,
                    static_cast<int>(steps->tree().order.size())),
        makeSection(Phase::TreeCliques, Message::tr("The maximal cliques"), steps, &Steps::clique, edges + 1),
        makeSection(Phase::Tree, Message::tr("Join them into a tree"), steps, &Steps::join, std::max(edges, 1)),
        collecting,
        distributing,
        makeSection(Phase::TreeTotal, Message::tr("The total"), steps, &Steps::total),
        beliefs,
    };
}

} // namespace marginalia
