#include "marginalia/explain/step_builder.h"

#include "marginalia/explain/formula_text.h"

#include <algorithm>
#include <numeric>

namespace marginalia {
namespace {

/// Folding a single item would save nothing.
int shownOf(int count, int room)
{
    return count <= room ? count : room - 1;
}

} // namespace

StepBuilder::StepBuilder(StepKey key, Detail shownDetail)
    : detail(shownDetail)
{
    step.key = key;
}

void StepBuilder::say(Message headline, Message sentence)
{
    step.headline = std::move(headline);
    step.sentence = std::move(sentence);
}

void StepBuilder::write(Formula left, Formula right)
{
    if (!step.working.empty() && step.working.back().right.empty())
        step.working.back().right = std::move(right);
    else
        step.working.push_back({std::move(left), std::move(right)});
}

void StepBuilder::calculate(Expression expression, Real value)
{
    // What follows equals the left side, and not what that is proportional to.
    if (!step.working.empty() && step.working.back().sign == Sign::Proportional)
        write(step.working.back().left, {});
    const bool fillsLast = !step.working.empty() && step.working.back().right.empty();
    step.firstCalculated = m_calculatedLines.first = static_cast<int>(step.working.size()) - (fillsLast ? 1 : 0);
    Formula result = formula::number(formatNumber(value, {resultDigits}));
    if (expression.operation == Operation::Leaf) {
        result.term = expression.numeral.term;
        result.link = expression.numeral.link;
    } else {
        write(inNumbers(withDigitsToCheck(expression)));
        if (const auto next = withInnermostDone(expression)) {
            write(inNumbers(withDigitsToCheck(*next)));
            step.working.back().isIntermediate = true;
            if (next->operands.size() == 1 && toText(step.working.back().right) == "−" + result.text.substr(1))
                step.working.pop_back(); // A minus sign leaves nothing more to do.
        }
    }
    write(formula::node(Formula::Kind::Result, std::move(result)));
    if (formatNumber(value, {resultDigits}) != formatNumber(value, {resultDigits + 1}))
        step.working.back().sign = Sign::About;
    m_calculatedLines.second = static_cast<int>(step.working.size());
    step.value = value;
    step.expression = std::move(expression);
}

Formula StepBuilder::link(Link link)
{
    Formula symbol = link.symbol;
    symbol.term = link.term;
    symbol.link = static_cast<int>(step.links.size());
    step.links.push_back(std::move(link));
    return symbol;
}

Expression StepBuilder::leaf(Link link)
{
    Expression result = constant(link.value.value_or(0.0));
    result.symbol = this->link(std::move(link));
    result.numeral.term = result.symbol.term;
    result.numeral.link = result.symbol.link;
    return result;
}

Expression StepBuilder::leaf(const Table& table, TableCell cell, Formula symbol, int term, Place place)
{
    Cell number = table.cell(cell.index);
    Expression result = leaf({term, cell, std::move(place), std::move(symbol), number.value});
    if (!number.typed.empty())
        result.numeral.text = std::move(number.typed);
    return result;
}

Formula StepBuilder::ellipsis(std::int64_t count, std::optional<Real> value)
{
    const Formula remark = formula::remark(Message::tr("(%1 more)").arg(count));
    return link({std::nullopt, FoldedTerms(), {}, formula::tex("⋯#1", remark), value});
}

Expression StepBuilder::folded(Operation operation, Real value, std::int64_t count)
{
    Message remark = operation == Operation::Sum ? Message::tr("(sum of %1 more)")
        : operation == Operation::Product        ? Message::tr("(product of %1 more)")
                                                 : Message::tr("(best of %1 more)");
    Expression result = constant(value);
    result.symbol = ellipsis(count, value);
    result.numeral =
        formula::node(Formula::Kind::Row, std::move(result.numeral), formula::remark(std::move(remark).arg(count)));
    result.numeral.link = result.symbol.link;
    return result;
}

Expression StepBuilder::largest(Operation operation, int count, const std::function<Real(int)>& valueOf,
                                const std::function<Expression(int, int)>& build)
{
    const int shown = shownOf(count, detail.terms);
    std::vector<int> order(count);
    std::ranges::iota(order, 0);
    std::vector<Real> values;
    if (shown < count) {
        std::ranges::transform(order, std::back_inserter(values), valueOf);
        const auto size = [&](int i) { return operation == Operation::Sum ? values[i].abs() : values[i]; };
        std::partial_sort(order.begin(), order.begin() + shown, order.end(),
                          [&](int a, int b) { return size(a) == size(b) ? a < b : size(a) > size(b); });
    }
    std::vector<Expression> operands;
    operands.reserve(shown + 1);
    for (int rank = 0; rank < shown; ++rank)
        operands.push_back(build(order[rank], rank));
    if (shown < count) {
        Real rest = values[order[shown]];
        for (const int i : std::span(order).subspan(shown + 1))
            rest = operation == Operation::Sum ? rest + values[i] : std::max(rest, values[i]);
        operands.push_back(folded(operation, rest, count - shown));
    }
    return combine(operation, std::move(operands));
}

Expression StepBuilder::firstOf(Operation operation, double count, Real total,
                                const std::function<Expression(int)>& build)
{
    std::vector<Expression> operands;
    for (int i = 0; i < detail.terms - 1; ++i) {
        operands.push_back(build(i));
        if (operation == Operation::Sum)
            total = std::max(Real(), total - evaluate(operands.back()));
    }
    operands.push_back(folded(operation, total, static_cast<std::int64_t>(count) - std::ssize(operands)));
    return combine(operation, std::move(operands));
}

Expression StepBuilder::someOf(std::vector<Expression> shown, std::int64_t count, Real total)
{
    for (const Expression& term : shown)
        total = total - evaluate(term);
    if (count > std::ssize(shown))
        shown.push_back(folded(Operation::Sum, total, count - std::ssize(shown)));
    return combine(Operation::Sum, std::move(shown));
}

Expression StepBuilder::leading(int count, const std::function<Real(int)>& valueOf,
                                const std::function<Expression(int)>& build)
{
    const int shown = shownOf(count, detail.factors);
    std::vector<Expression> operands;
    operands.reserve(shown + 1);
    for (int i = 0; i < shown; ++i)
        operands.push_back(build(i));
    Real rest = 1.0;
    for (int i = shown; i < count; ++i)
        rest *= valueOf(i);
    if (shown < count)
        operands.push_back(folded(Operation::Product, rest, count - shown));
    return combine(Operation::Product, std::move(operands));
}

std::vector<Formula> StepBuilder::leading(int count, const std::function<Formula(int)>& build)
{
    const int shown = shownOf(count, detail.factors);
    std::vector<Formula> items;
    items.reserve(shown + 1);
    for (int i = 0; i < shown; ++i)
        items.push_back(build(i));
    if (shown < count)
        items.push_back(ellipsis(count - shown, {}));
    return items;
}

Sheet& showGrid(StepBuilder& b, Formula title, std::vector<Message> columnNames, int rows, Phase phase,
                std::function<Real(int, int)> valueOf)
{
    const StepKey now = b.step.key;
    Sheet& sheet = b.step.sheet.emplace();
    sheet.title = std::move(title);
    sheet.rows = rows;
    sheet.columns = static_cast<int>(columnNames.size());
    sheet.columnName = [names = std::move(columnNames)](int column) { return names[column]; };
    sheet.currentRow = now.phase == phase ? now.column : rows - 1;
    sheet.currentColumn = now.phase == phase ? now.cell : sheet.columns;
    sheet.number = [now, phase, valueOf = std::move(valueOf)](int row, int column) {
        const StepKey key{phase, row, column};
        return GridNumber{key <= now ? std::optional(valueOf(row, column)) : std::nullopt, key};
    };
    return sheet;
}

} // namespace marginalia
