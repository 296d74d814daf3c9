#include "marginalia/explain/network_steps.h"

namespace marginalia {

using formula::tex;

namespace {

/// A bare 0 or 1 says little, so a short name goes with it.
Message stateHeading(const Network& network, int variable, int state, bool hasRoom)
{
    const Variable& named = network.variables[variable];
    if (!hasRoom || named.name.size() > 3 || !parseDecimal(named.states[state]))
        return named.states[state];
    return Message::list({nameOf(network, variable), named.states[state]}, "=");
}

} // namespace

NetworkSteps::NetworkSteps(NetworkNotation notation)
    : m_notation(std::move(notation))
    , m_network(m_notation.network())
    , m_evidence(m_network.evidence())
{
}

GraphFocus& NetworkSteps::showGraph(StepBuilder& b) const
{
    auto& focus = b.step.focus.emplace<GraphFocus>(GraphFocus{m_notation.sharedNetwork(), m_evidence.states});
    focus.shadesEvidence = true;
    return focus;
}

GraphFocus& NetworkSteps::showStates(StepBuilder& b, std::span<const int> variables, const Assignment& assignment) const
{
    GraphFocus& focus = showGraph(b);
    for (const int variable : variables)
        focus.states[variable] = assignment[variable];
    return focus;
}

Sheet& NetworkSteps::showSheet(StepBuilder& b, Formula title, const Scope& rows,
                               std::function<GridNumber(int row, int column)> number) const
{
    Sheet& sheet = b.step.sheet.emplace();
    sheet.title = std::move(title);
    sheet.rows = entriesOf(rows);
    sheet.columns = 1;
    sheet.rowName = [network = m_notation.sharedNetwork(), rows](int row) {
        std::vector<Message> states;
        for (const int state : network->statesAt(rows, row))
            states.push_back(stateHeading(*network, rows[states.size()], state, rows.size() <= 2));
        return Message::list(std::move(states));
    };
    sheet.number = [alive = shared_from_this(), number = std::move(number)](int row, int column) {
        return number(row, column);
    };
    return sheet;
}

void NetworkSteps::nameColumns(Sheet& sheet, int variable) const
{
    sheet.columns = m_network.cardinality(variable);
    sheet.columnName = [network = m_notation.sharedNetwork(), variable](int state) {
        return stateHeading(*network, variable, state, true);
    };
}

Formula NetworkSteps::linkedNode(StepBuilder& b, int variable, int term, GraphNode::Role role) const
{
    return b.link({term, {}, GraphNode{variable, role}, symbol(variable), {}});
}

Formula NetworkSteps::totalSymbol() const
{
    if (m_evidence.isEmpty())
        return tex("Z");
    return tex(m_network.isDirected() ? "P(e)" : "Z(e)");
}

Assignment NetworkSteps::assignmentAt(std::span<const int> scope, std::size_t entry) const
{
    Assignment assignment = completed(m_evidence.states);
    m_network.setStatesAt(assignment, scope, entry);
    return assignment;
}

Operand NetworkSteps::factorOperand(int factor) const
{
    const Factor* read = &m_network.factorOrLikelihood(factor);
    const int term = m_notation.termOf(factor);
    return {{term, WholeTable{factor}, {}, m_notation.factorWithEvidence(factor), {}},
            [this, read](const Assignment& at) { return Real(read->table[m_network.entryIndex(read->scope, at)]); },
            [this, read, factor, term](StepBuilder& b, const Assignment& at) {
                return b.leaf(read->table, {factor, m_network.entryIndex(read->scope, at)},
                              m_notation.factor(factor, &at), term);
            }};
}

Formula NetworkSteps::tableSymbol(const Formula& name, std::span<const int> scope, const Assignment* at) const
{
    std::vector<Formula> arguments;
    for (const int variable : scope)
        arguments.push_back(at ? formula::word(m_network.variables[variable].states[(*at)[variable]])
                               : m_notation.value(variable));
    return scope.empty() ? name : tex("#1(#2)", name, formula::commaList(std::move(arguments)));
}

Operand NetworkSteps::tableOperand(const Potential<Real>& table, const Formula& name, int term,
                                   std::function<Source(std::size_t)> stepOf, const Place& place) const
{
    Link whole{term, stepOf(0), place, tableSymbol(name, table.scope), {}};
    return {std::move(whole),
            [this, &table](const Assignment& at) { return table.values[m_network.entryIndex(table.scope, at)]; },
            [this, &table, name, term, stepOf = std::move(stepOf)](StepBuilder& b, const Assignment& at) {
                const std::size_t entry = m_network.entryIndex(table.scope, at);
                return b.leaf({term, stepOf(entry), {}, tableSymbol(name, table.scope, &at), table.values[entry]});
            }};
}

Formula NetworkSteps::productInSymbols(StepBuilder& b, const Operands& operands)
{
    if (operands.empty())
        return tex("1");
    return formula::joined(
        b.leading(static_cast<int>(operands.size()), [&](int i) { return b.link(operands[i].whole); }), tex("~"));
}

Expression NetworkSteps::productAt(StepBuilder& b, const Operands& operands, const Assignment& assignment)
{
    return b.leading(
        static_cast<int>(operands.size()), [&](int i) { return operands[i].value(assignment); },
        [&](int i) { return operands[i].entry(b, assignment); });
}

Real NetworkSteps::valueAt(const Operands& operands, const Assignment& assignment)
{
    Real product = 1.0;
    for (const Operand& operand : operands)
        product *= operand.value(assignment);
    return product;
}

Formula NetworkSteps::reductionInSymbols(StepBuilder& b, Operation operation, const Scope& over,
                                         const Operands& operands) const
{
    if (over.empty())
        return productInSymbols(b, operands);
    return tex(operation == Operation::Sum ? "\\sum_#1 #2" : "\\max_#1 ~ #2", m_notation.values(over),
               productInSymbols(b, operands));
}

Expression NetworkSteps::reductionAt(StepBuilder& b, Operation operation, const Scope& over, const Operands& operands,
                                     Assignment assignment, Real known) const
{
    constexpr double mostLookups = 20'000;
    const auto at = [&](int term) -> const Assignment& {
        m_network.setStatesAt(assignment, over, term);
        return assignment;
    };
    const double terms = m_network.stateCount(over).nearest();
    if (terms * static_cast<double>(operands.size()) > mostLookups && terms > b.detail.terms)
        return b.firstOf(operation, terms, known, [&](int term) { return productAt(b, operands, at(term)); });
    return b.largest(
        operation, static_cast<int>(terms), [&](int term) { return valueAt(operands, at(term)); },
        [&](int term, int) { return productAt(b, operands, at(term)); });
}

} // namespace marginalia
