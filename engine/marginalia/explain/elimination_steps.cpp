#include "marginalia/explain/elimination_steps.h"

#include "marginalia/explain/order_steps.h"

namespace marginalia {
namespace {

using formula::tex;

Formula productName(int round)
{
    return tex("g_#1", formula::integer(round + 1));
}

Formula resultName(int round)
{
    return tex("τ_#1", formula::integer(round + 1));
}

} // namespace

EliminationSteps::EliminationSteps(NetworkNotation notation, Scope query, Reduction reduction, const Progress& progress)
    : NetworkSteps(std::move(notation))
    , m_problem(m_network, m_evidence, std::move(query), reduction)
    , m_order(affordableOrder(m_problem.graph, m_network.cardinalities(),
                              {m_network.question.heuristic, m_network.question.order, m_problem.kept}, progress))
    , m_cost(costOf(m_problem.graph, m_network.cardinalities(), m_order))
{
    constexpr double mostStepsInARound = 0x1p30;
    if (m_cost.largest > mostStepsInARound)
        refuseAsTooWide(m_cost.total);
    m_answer = eliminate(m_network, m_problem, m_order, progress);
    if (m_answer.total().isZero())
        refuseAsImpossible(m_network, m_evidence, progress);
    for (int table = 0; table < m_answer.plan.givenCount(); ++table) {
        if (m_problem.scopes[table] != m_network.factorOrLikelihood(m_problem.factors[table]).scope)
            m_sliced.push_back(table);
    }
}

Section EliminationSteps::slicingSection() const
{
    return makeSection(Phase::Slicing, Message::tr("Apply the evidence"),
                       std::static_pointer_cast<const EliminationSteps>(shared_from_this()), &EliminationSteps::slice,
                       static_cast<int>(m_sliced.size()));
}

Section EliminationSteps::roundsSection() const
{
    Section section = makeSection(
        Phase::Rounds,
        reducing() == Operation::Sum ? Message::tr("Multiply and sum out") : Message::tr("Multiply and maximise"),
        std::static_pointer_cast<const EliminationSteps>(shared_from_this()), &EliminationSteps::round, roundCount());
    for (int round = 0; round < roundCount(); ++round)
        section.unevenCells.push_back(1 + productSteps(round) + entriesOf(resultOf(round).scope));
    return section;
}

Scope EliminationSteps::productScope(int round) const
{
    Scope scope = resultOf(round).scope;
    scope.push_back(m_order[round].node);
    return scope;
}

int EliminationSteps::productSteps(int round) const
{
    return m_answer.plan.rounds[round].inputs.size() > 1 ? entriesOf(productScope(round)) : 0;
}

Operands EliminationSteps::inputsOf(int round) const
{
    Operands operands;
    for (const int input : m_answer.plan.rounds[round].inputs) {
        const int earlier = input - m_answer.plan.givenCount();
        if (earlier < 0) {
            operands.push_back(factorOperand(m_problem.factors[input]));
            continue;
        }
        const auto stepOf = [earlier, first = 1 + productSteps(earlier)](std::size_t entry) {
            return StepKey{Phase::Rounds, earlier, first + static_cast<int>(entry)};
        };
        operands.push_back(tableOperand(resultOf(earlier), resultName(earlier), termOfRound(earlier), stepOf));
    }
    return operands;
}

void EliminationSteps::showRound(GraphFocus& focus, int round) const
{
    const auto fillInBefore = [&](int end) {
        return end == 0 ? 0 : m_cost.fillInSoFar[std::min(end, roundCount()) - 1];
    };
    const std::size_t end = roundCount() == 0 ? 0 : fillInBefore(round + 1);
    showInteractions(focus, m_problem.graph, std::span(m_cost.fillIn).first(end), end - fillInBefore(round));
    focus.faded = m_problem.barren;
    std::ranges::transform(std::span(m_order).first(round), std::back_inserter(focus.faded), &Elimination::node);
    focus.faded = asSet(std::move(focus.faded));
    for (const int variable : m_problem.query)
        focus.tags.push_back({variable, Message::tr("query")});
}

void EliminationSteps::slice(StepBuilder& b) const
{
    const int table = m_sliced[b.step.key.column];
    const int factor = m_problem.factors[table];
    const Scope& scope = m_problem.scopes[table];
    showGraph(b).faded = m_problem.barren;
    Scope observed = m_network.factorOrLikelihood(factor).scope;
    std::erase_if(observed, [&](int variable) { return holds(scope, variable); });
    b.say(Message::tr("Keep only the entries with %1.")
              .arg(describeStates(m_network, observed, completed(m_evidence.states))),
          scope.empty() ? Message::tr("That leaves one number of this table.")
                        : Message::tr("That leaves a smaller table, over %1.").arg(names(scope)));
    const Operand operand = factorOperand(factor);
    const auto entries =
        b.leading(entriesOf(scope), [&](int entry) { return operand.entry(b, assignmentAt(scope, entry)).numeral; });
    b.write(b.link(operand.whole), formula::fenced("[]", formula::commaList(entries)));
    for (const int variable : observed)
        linkedNode(b, variable, m_notation.termOf(factor));
}

void EliminationSteps::round(StepBuilder& b) const
{
    const int index = b.step.key.column;
    const int cell = b.step.key.cell - 1;
    if (cell < 0)
        openRound(b);
    else if (cell < productSteps(index))
        multiply(b, cell);
    else
        reduce(b, cell - productSteps(index));
    showRound(std::get<GraphFocus>(b.step.focus), index);
    b.step.subject = GraphNode{m_order[index].node};
    b.link({termOfRound(index), {}, CliqueHull{asSet(productScope(index))}, {}, {}});
    showRoundSheet(b);
}

void EliminationSteps::openRound(StepBuilder& b) const
{
    const int index = b.step.key.column;
    const int variable = m_order[index].node;
    const Scope& rest = resultOf(index).scope;
    showGraph(b);
    const Message what = reducing() == Operation::Sum
        ? Message::tr("Multiply the tables that mention it, and sum it out.")
        : Message::tr("Multiply the tables that mention it, and keep the best over its states.");
    const bool fillsIn = m_cost.fillInSoFar[index] > (index == 0 ? 0 : m_cost.fillInSoFar[index - 1]);
    const Message left = rest.empty() ? Message::tr("That leaves one number.")
        : fillsIn ? Message::tr("That leaves a table over %1, which joins them by fill-in edges.").arg(names(rest))
                  : Message::tr("That leaves a table over %1.").arg(names(rest));
    b.say(Message::tr("Eliminate %1.").arg(name(variable)), Message::list({what, left}, " "));
    Formula result = tableSymbol(resultName(index), rest);
    result.term = termOfRound(index);
    b.write(std::move(result), reductionInSymbols(b, reducing(), {variable}, inputsOf(index)));
}

void EliminationSteps::multiply(StepBuilder& b, int entry) const
{
    const int index = b.step.key.column;
    const Scope scope = productScope(index);
    const Assignment at = assignmentAt(scope, entry);
    showStates(b, scope, at);
    b.say(Message::tr("Multiply, for %1.").arg(describeStates(m_network, scope, at)),
          Message::tr("Take the matching entry of each table that mentions %1.").arg(name(scope.back())));
    Expression product = productAt(b, inputsOf(index), at);
    b.write(tableSymbol(productName(index), scope, &at), inSymbols(product));
    b.calculate(std::move(product), m_answer.productAt(m_network, index, at));
}

void EliminationSteps::reduce(StepBuilder& b, int row) const
{
    const int index = b.step.key.column;
    const int variable = m_order[index].node;
    const Potential<Real>& result = resultOf(index);
    const Assignment at = assignmentAt(result.scope, row);
    showStates(b, result.scope, at);
    const bool sums = reducing() == Operation::Sum;
    const Message doing = (sums ? Message::tr("Sum out %1") : Message::tr("Maximise over %1")).arg(name(variable));
    b.say(result.scope.empty() ? Message::tr("%1.").arg(doing)
                               : Message::tr("%1, for %2.").arg(doing, describeStates(m_network, result.scope, at)),
          sums ? Message::tr("Add along the row, over the states of %1.").arg(name(variable))
               : Message::tr("Keep the largest in the row. The trace back will recover which state won."));
    const Scope scope = productScope(index);
    const auto value = [&](const Assignment& states) { return m_answer.productAt(m_network, index, states); };
    const auto entry = [&](StepBuilder& builder, const Assignment& states) {
        const StepKey step{Phase::Rounds, index, 1 + static_cast<int>(m_network.entryIndex(scope, states))};
        return builder.leaf(
            {termOfRound(index), step, {}, tableSymbol(productName(index), scope, &states), value(states)});
    };
    Operands terms;
    if (productSteps(index) > 0)
        terms.push_back({{}, value, entry});
    else
        terms = inputsOf(index);
    Expression all = reductionAt(b, reducing(), {variable}, terms, at, result.values[row]);
    b.write(tableSymbol(resultName(index), result.scope, &at), inSymbols(all));
    b.calculate(std::move(all), result.values[row]);
}

void EliminationSteps::showRoundSheet(StepBuilder& b) const
{
    const int index = b.step.key.column;
    const int variable = m_order[index].node;
    const int states = m_network.cardinality(variable);
    const int products = productSteps(index);
    const int done = b.step.key.cell;
    const Scope scope = productScope(index);
    const auto number = [=, this](int row, int column) {
        const int cell = 1 + (column < states && products > 0 ? row * states + column : products + row);
        GridNumber entry{{}, {Phase::Rounds, index, cell}};
        if (column == states && cell <= done)
            entry.value = resultOf(index).values[row];
        else if (column < states && (cell <= done || products == 0))
            entry.value = m_answer.productAt(m_network, index,
                                             assignmentAt(scope, static_cast<std::size_t>(row) * states + column));
        return entry;
    };
    Sheet& sheet = showSheet(b, tex("#1 → #2", tableSymbol(productName(index), scope), resultName(index)),
                             resultOf(index).scope, number);
    nameColumns(sheet, variable);
    sheet.columns = states + 1;
    sheet.columnName = [stateName = sheet.columnName, states, sums = reducing() == Operation::Sum](int column) {
        return column < states ? stateName(column) : sums ? Message::tr("sum") : Message::tr("max");
    };
    const int cell = std::max(done - 1, 0);
    sheet.currentRow = cell < products ? cell / states : cell - products;
    sheet.currentColumn = cell < products ? cell % states : states;
}

} // namespace marginalia
