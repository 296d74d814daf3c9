#include "support/step_checks.h"

#include <QRegularExpression>

namespace marginalia::test {
namespace {

bool subtracts(const Expression& expression)
{
    return expression.operation == Expression::Operation::Negation
        || expression.operation == Expression::Operation::Logarithm || expression.value.isNegative()
        || std::ranges::any_of(expression.operands, subtracts);
}

} // namespace

QString faultsOf(const Step& step, const Model& model)
{
    const QString text =
        QString::fromStdString(step.headline.english() + " " + step.sentence.english() + " " + workingAsText(step));
    static const QRegularExpression unfinished(R"(%\d|\bnan\b|\binf\b|= *$|= +=)");
    if (step.headline.empty() || step.sentence.empty() || step.working.empty() || text.contains(unfinished))
        return "unfinished: " + text;
    if (step.value.has_value() != step.expression.has_value())
        return "a value without working: " + text;
    if (step.value) {
        const auto* trellis = std::get_if<TrellisFocus>(&step.focus);
        const bool mayCancel = (trellis && trellis->addsScores) || subtracts(*step.expression);
        const Real tolerance = step.value->abs() * 1e-9 + (mayCancel ? 1e-12 : 0.0);
        const Real evaluated = evaluate(*step.expression);
        if (!((evaluated - *step.value).abs() <= tolerance))
            return "evaluates to " + QString::fromStdString(formatNumber(evaluated, {12, 12})) + ": " + text;
    }
    for (const Link& link : step.links) {
        const auto* cell = std::get_if<TableCell>(&link.source);
        if (cell && link.value && *link.value != tableOf(model, cell->table)[cell->index])
            return "misquotes a table: " + text;
    }
    return {};
}

} // namespace marginalia::test
