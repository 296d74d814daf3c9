#include "marginalia/explain/expression.h"

#include "marginalia/core/number_text.h"

#include <algorithm>
#include <ranges>

namespace marginalia {
namespace {

using Operation = Expression::Operation;
using Kind = Formula::Kind;

bool isLeaf(const Expression& expression)
{
    return expression.operation == Operation::Leaf;
}

/// The colour that all the leaves share, if they do.
std::optional<int> commonTerm(const Expression& expression)
{
    if (isLeaf(expression))
        return expression.numeral.term;
    const std::optional<int> first = commonTerm(expression.operands.front());
    const auto agrees = [&](const Expression& operand) { return commonTerm(operand) == first; };
    return std::ranges::all_of(expression.operands, agrees) ? first : std::nullopt;
}

/// The negative number or the minus sign that a formula opens with.
Formula* leadingNegative(Formula& formula)
{
    if (formula.kind == Kind::Row && !formula.children.empty())
        return leadingNegative(formula.children.front());
    const bool isNegative = formula.kind == Kind::Number ? formula.text.starts_with('-') : formula.text == "−";
    return isNegative ? &formula : nullptr;
}

class Writer {
public:
    explicit Writer(Formula Expression::* leafForm)
        : m_leafForm(leafForm)
    {
    }

    [[nodiscard]] Formula write(const Expression& expression) const
    {
        if (isLeaf(expression))
            return expression.*m_leafForm;
        std::vector<Formula> parts;
        for (const Expression& operand : expression.operands) {
            parts.push_back(write(operand));
            if (expression.operation != Operation::Product && expression.operation != Operation::Negation)
                continue;
            if (operand.operation == Operation::Sum)
                parts.back() = formula::fenced("[]", std::move(parts.back()));
            else if ((parts.size() > 1 || expression.operation == Operation::Negation) && leadingNegative(parts.back()))
                parts.back() = formula::fenced("()", std::move(parts.back()));
        }
        if (expression.operation == Operation::Negation && parts.front().kind == Kind::Number
            && parts.front().text == "0")
            return parts.front();
        Formula whole = assemble(expression.operation, std::move(parts));
        whole.term = commonTerm(expression);
        return whole;
    }

private:
    [[nodiscard]] Formula assemble(Operation operation, std::vector<Formula> parts) const
    {
        switch (operation) {
        case Operation::Product:
            return formula::joined(std::move(parts), formula::tex(m_leafForm == &Expression::symbol ? "~" : "×"));
        case Operation::Maximum:
            return formula::tex("\\max[#1]", formula::commaList(std::move(parts)));
        case Operation::Quotient:
            return formula::node(Kind::Fraction, std::move(parts[0]), std::move(parts[1]));
        case Operation::Exponential:
            return formula::tex("\\exp(#1)", std::move(parts[0]));
        case Operation::Logarithm:
            return formula::tex("\\ln(#1)", std::move(parts[0]));
        case Operation::Square:
            return formula::tex("(#1)^2", std::move(parts[0]));
        case Operation::Negation:
            return formula::node(Kind::Row, formula::word("−"), std::move(parts[0]));
        default:
            return sum(std::move(parts));
        }
    }

    /// Writes a + -b as a − b.
    static Formula sum(std::vector<Formula> parts)
    {
        Formula row;
        for (Formula& part : parts) {
            if (!row.children.empty()) {
                Formula* negative = leadingNegative(part);
                row.children.push_back(formula::atom(Kind::Operator, negative ? "−" : "+"));
                if (negative)
                    negative->text.erase(0, negative->kind == Kind::Number ? 1 : std::string::npos);
            }
            row.children.push_back(std::move(part));
        }
        return row;
    }

    Formula Expression::* m_leafForm;
};

Expression innermostDone(Expression expression)
{
    if (isLeaf(expression))
        return expression;
    const auto isSigned = [](const Expression& operand) {
        return isLeaf(operand) || (operand.operation == Operation::Negation && isLeaf(operand.operands.front()));
    };
    if (std::ranges::all_of(expression.operands, isSigned)) {
        Expression done = constant(evaluate(expression));
        done.numeral.term = commonTerm(expression);
        return done;
    }
    for (Expression& operand : expression.operands)
        operand = innermostDone(std::move(operand));
    return expression;
}

void showDigits(Expression& expression, int digits)
{
    if (isLeaf(expression) && expression.numeral.text == formatNumber(expression.value))
        expression.numeral.text = formatNumber(expression.value, {digits, std::max(digits, Precision().exactDigits)});
    for (Expression& operand : expression.operands)
        showDigits(operand, digits);
}

int roundedNumbersIn(const Expression& expression)
{
    if (isLeaf(expression))
        return formatNumber(expression.value) != formatNumber(expression.value, {resultDigits}) ? 1 : 0;
    return std::ranges::fold_left(expression.operands | std::views::transform(roundedNumbersIn), 0, std::plus());
}

int digitsLostToCancelling(const Expression& expression)
{
    if (expression.operation != Operation::Sum)
        return 0;
    Real largest;
    for (const Expression& operand : expression.operands)
        largest = std::max(largest, evaluate(operand).abs());
    // Past 14 digits the result is only rounding.
    const Real sum = evaluate(expression).abs();
    return sum * 30.0 < largest && sum * 1e14 > largest ? static_cast<int>((largest / sum).log() / std::numbers::ln10)
                                                        : 0;
}

} // namespace

Expression withDigitsToCheck(Expression expression)
{
    constexpr int mostKeyedIn = 4;
    const int digits = (roundedNumbersIn(expression) <= mostKeyedIn ? resultDigits : Precision().digits)
        + digitsLostToCancelling(expression);
    if (digits > Precision().digits)
        showDigits(expression, std::min(15, digits));
    return expression;
}

Expression combine(Operation operation, std::vector<Expression> operands)
{
    if (operands.empty())
        return constant(operation == Operation::Product ? 1.0 : 0.0);
    if (operands.size() == 1 && operation < Operation::Exponential)
        return std::move(operands.front());
    Expression result;
    result.operation = operation;
    result.operands = std::move(operands);
    return result;
}

Expression constant(Real value)
{
    Expression leaf;
    leaf.value = value;
    leaf.numeral = formula::number(formatNumber(value));
    leaf.symbol = leaf.numeral;
    return leaf;
}

Real evaluate(const Expression& expression)
{
    if (isLeaf(expression))
        return expression.value;
    Real result = evaluate(expression.operands.front());
    for (std::size_t i = 1; i < expression.operands.size(); ++i) {
        const Real next = evaluate(expression.operands[i]);
        if (expression.operation == Operation::Sum)
            result += next;
        else if (expression.operation == Operation::Product)
            result *= next;
        else if (expression.operation == Operation::Quotient)
            result /= next;
        else
            result = std::max(result, next);
    }
    switch (expression.operation) {
    case Operation::Exponential:
        return Real::exp(result.nearest());
    case Operation::Logarithm:
        return result.log();
    case Operation::Negation:
        return -result;
    case Operation::Square:
        return result * result;
    default:
        return result;
    }
}

Formula inSymbols(const Expression& expression)
{
    return Writer(&Expression::symbol).write(expression);
}

Formula inNumbers(const Expression& expression)
{
    return Writer(&Expression::numeral).write(expression);
}

std::optional<Expression> withInnermostDone(const Expression& expression)
{
    Expression next = innermostDone(expression);
    return isLeaf(next) ? std::nullopt : std::optional(std::move(next));
}

} // namespace marginalia
