#include "marginalia/explain/exact_values.h"

#include "marginalia/core/text.h"

#include <boost/multiprecision/cpp_int.hpp>

namespace marginalia {
namespace {

namespace mp = boost::multiprecision;
using BigInteger = mp::number<mp::cpp_int_backend<>, mp::et_off>;
using Rational = mp::number<mp::cpp_rational_backend, mp::et_off>;

/// Of the shortest decimal that gives the double, which is the one that was typed.
Rational asDecimal(double value)
{
    const std::string text = Cell{std::abs(value), {}}.text();
    const std::size_t e = std::min(text.find('e'), text.size());
    int exponent = e < text.size() ? std::stoi(text.substr(e + 1)) : 0;
    BigInteger whole = 0;
    for (std::size_t i = 0; i < e; ++i) {
        if (text[i] == '.')
            exponent -= static_cast<int>(e - i - 1);
        else
            whole = 10 * whole + (text[i] - '0');
    }
    const Rational power(mp::pow(BigInteger(10), std::abs(exponent)));
    return (value < 0 ? -1 : 1) * (exponent < 0 ? Rational(whole) / power : Rational(whole) * power);
}

Rational asTyped(const Cell& cell)
{
    const std::vector<std::string_view> parts = splitAt(cell.typed, "/%");
    const auto part = [&](std::size_t n) { return asDecimal(parseCell(parts[n]).value); };
    if (cell.typed.ends_with('%'))
        return part(0) / 100;
    return parts.size() == 2 ? part(0) / part(1) : asDecimal(cell.value);
}

std::string ifShort(const Rational& value)
{
    constexpr std::size_t longest = 27;
    const std::string text = value.str();
    return text.size() <= longest ? text : "";
}

/// A number that comes from no table and no step is exact only if it is whole.
std::optional<Rational> ownValue(const Link& link, const Model& model)
{
    if (const auto* cell = std::get_if<TableCell>(&link.source))
        return asTyped(tableOf(model, cell->table).cell(cell->index));
    const bool isWhole = link.value && (link.value->isZero() || *link.value == Real(1.0));
    return isWhole && std::holds_alternative<std::monostate>(link.source)
        ? std::optional(asDecimal(link.value->nearest()))
        : std::nullopt;
}

class ExactEvaluator {
public:
    explicit ExactEvaluator(const Model& model)
        : m_model(model)
    {
    }

    /// Each step reads only earlier ones.
    std::optional<Rational> add(const Step& step)
    {
        constexpr unsigned mostBits = 512;
        std::optional<Rational> value = step.expression ? valueOf(*step.expression, step) : std::nullopt;
        if (value && mp::msb(mp::denominator(*value)) < mostBits)
            m_known.emplace(step.key, *value);
        return value;
    }

private:
    [[nodiscard]] std::optional<Rational> valueOf(const Expression& expression, const Step& step) const
    {
        using Operation = Expression::Operation;
        if (expression.operation == Operation::Leaf) {
            if (!expression.symbol.link)
                return asDecimal(expression.value.nearest());
            const Link& link = step.links[*expression.symbol.link];
            const auto* key = std::get_if<StepKey>(&link.source);
            return key && m_known.contains(*key) ? m_known.at(*key) : ownValue(link, m_model);
        }
        if (expression.operation > Operation::Quotient)
            return std::nullopt;
        std::optional<Rational> result;
        for (const Expression& operand : expression.operands) {
            const std::optional<Rational> next = valueOf(operand, step);
            if (!next || (result && expression.operation == Operation::Quotient && *next == 0))
                return std::nullopt;
            result = !result                                  ? *next
                : expression.operation == Operation::Sum      ? *result + *next
                : expression.operation == Operation::Product  ? *result * *next
                : expression.operation == Operation::Quotient ? *result / *next
                                                              : std::max(*result, *next);
        }
        return result;
    }

    const Model& m_model;
    std::map<StepKey, Rational> m_known;
};

} // namespace

ExactValues::ExactValues(const Sections& sections, Model model, const Progress& progress)
    : m_model(std::move(model))
{
    const Walkthrough walkthrough(sections);
    ExactEvaluator evaluator(m_model);
    for (StepIndex index = 0; walkthrough.size() <= mostSteps && index < walkthrough.size(); ++index) {
        progress.checkStop();
        const Step step = walkthrough.step(index, {mostSteps, mostSteps});
        if (const std::optional<Rational> value = evaluator.add(step))
            m_texts.emplace(step.key, ifShort(*value));
    }
}

std::string ExactValues::of(StepKey key) const
{
    return m_texts.contains(key) ? m_texts.at(key) : "";
}

std::string ExactValues::of(const Link& link) const
{
    if (const auto* key = std::get_if<StepKey>(&link.source))
        return of(*key);
    const std::optional<Rational> value = ownValue(link, m_model);
    return value ? ifShort(*value) : "";
}

Formula fractionFormula(std::string_view text)
{
    const std::size_t slash = text.find('/');
    if (slash == std::string_view::npos)
        return formula::number(std::string(text));
    return formula::node(Formula::Kind::Fraction, formula::number(std::string(text.substr(0, slash))),
                         formula::number(std::string(text.substr(slash + 1))));
}

} // namespace marginalia
