#pragma once

#include "marginalia/core/table.h"
#include "marginalia/explain/step.h"

namespace marginalia {

/// What walkthroughs write their steps with.
class StepBuilder {
public:
    using Operation = Expression::Operation;

    StepBuilder(StepKey key, Detail shownDetail);

    void say(Message headline, Message sentence);
    /// Adds "left = right". An empty right side is filled by what is written next.
    void write(Formula left, Formula right);
    /// Continues the working: "= right".
    void write(Formula right) { write({}, std::move(right)); }
    void write(Formula left, Sign sign, Formula right)
    {
        step.working.push_back({std::move(left), std::move(right), sign});
    }
    /// Adds a line that is not an equation.
    void state(Formula statement) { write({}, Sign::None, std::move(statement)); }
    /// Continues the working with the numbers put in, the inner arithmetic done, and the value.
    void calculate(Expression expression, Real value);

    /// Records the link, and returns its symbol tied to it.
    Formula link(Link link);
    /// A number that is tied to its source. The link must have a value.
    Expression leaf(Link link);
    /// A number of the model, shown as it was typed.
    Expression leaf(const Table& table, TableCell cell, Formula symbol, int term, Place place = {});

    /// A sum or maximum of `count` terms. If they are many, only the largest are built and the
    /// rest are folded into one leaf. build(i, rank) gets the place of term i among those shown.
    Expression largest(Operation operation, int count, const std::function<Real(int)>& valueOf,
                       const std::function<Expression(int, int)>& build);
    /// The same for terms too many to look at: the first few, and what is left of their known total.
    Expression firstOf(Operation operation, double count, Real total, const std::function<Expression(int)>& build);
    /// A product of `count` factors, of which only the first are built if they are many.
    Expression leading(int count, const std::function<Real(int)>& valueOf, const std::function<Expression(int)>& build);
    /// The same for a list with no value.
    std::vector<Formula> leading(int count, const std::function<Formula(int)>& build);

    /// One leaf that stands for `count` terms that are left out.
    Expression folded(Operation operation, Real value, std::int64_t count);
    /// A sum of `count` terms with a known total, of which some have been built.
    Expression someOf(std::vector<Expression> shown, std::int64_t count, Real total);

    /// The first line of the working that calculate() wrote, and one past the last.
    [[nodiscard]] std::pair<int, int> calculatedLines() const { return m_calculatedLines; }

    Step step;
    Detail detail;

private:
    Formula ellipsis(std::int64_t count, std::optional<Real> value);

    std::pair<int, int> m_calculatedLines;
};

/// Shows a sheet whose cell (row, column) is worked out by the step (phase, row, column). Its rows still need names.
Sheet& showGrid(StepBuilder& b, Formula title, std::vector<Message> columnNames, int rows, Phase phase,
                std::function<Real(int row, int column)> valueOf);

/// combine() for operands written out, any of which may be an absent std::optional.
template <class... Operands>
[[nodiscard]] Expression operate(Expression::Operation operation, Operands&&... operands)
{
    std::vector<Expression> present;
    const auto add = [&](std::optional<Expression> operand) {
        if (operand)
            present.push_back(std::move(*operand));
    };
    (add(std::forward<Operands>(operands)), ...);
    return combine(operation, std::move(present));
}

} // namespace marginalia
