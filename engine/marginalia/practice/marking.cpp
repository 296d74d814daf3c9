#include "marginalia/practice/marking.h"

#include "marginalia/core/overloaded.h"
#include "marginalia/core/significant_digits.h"
#include "marginalia/core/text.h"

namespace marginalia {
namespace {

using Operation = Expression::Operation;

struct TypedNumber {
    Real value;
    Real halfPlace; ///< How far its rounding can be from the truth; 0 for a fraction.
    int digits = 0; ///< Significant ones.
};

/// Also reads exp(1.8), and 3.2e-4512 and 3.2×10^-4512, which no double holds.
TypedNumber readTypedNumber(std::string_view typed)
{
    std::string text(trimmed(typed));
    if (const std::string plain = folded(text); plain.starts_with("exp") || plain.starts_with("e^")) {
        const std::vector<std::string_view> inside =
            splitAt(std::string_view(plain).substr(plain[1] == '^' ? 2 : 3), "(){}");
        const double exponent = parseCell(inside.size() == 1 ? inside.front() : typed).value;
        return {Real::exp(std::clamp(exponent, -1e9, 1e9)), 0.0, std::numeric_limits<int>::max()};
    }
    double power = 0.0;
    for (const std::string_view mark : {"×10^", "x10^", "*10^", "e", "E"}) {
        const std::size_t at = text.find(mark);
        if (const auto exponent =
                at == std::string::npos ? std::nullopt : parseDecimal(text.substr(at + mark.size()))) {
            power = std::clamp(*exponent, -1e9, 1e9);
            text.resize(at);
        }
    }
    const Cell cell = parseCell(text);
    const Real scale = power == 0.0 ? Real(1.0) : Real::exp(power * std::numbers::ln10);
    const std::string plain = cell.text();
    if (plain.contains('/'))
        return {cell.value * scale, 0.0, std::numeric_limits<int>::max()};
    const std::string digits = significantDigitsOf(plain);
    // The value is its digits times its last place.
    const double whole = parseDecimal(digits).value_or(0.0);
    return {cell.value * scale, whole == 0.0 ? 0.0 : 0.5 * std::abs(cell.value) / whole * scale,
            static_cast<int>(digits.size())};
}

bool isWholeAndSmall(Real value)
{
    return value.abs() < Real(1000.0) && (value - std::round(value.nearest())).abs() <= value.abs() * 1e-12;
}

bool agrees(const TypedNumber& typed, Real value, int leastDigits = 2)
{
    const Real miss = (typed.value - value).abs();
    return miss <= value.abs() * 1e-9
        || (!isWholeAndSmall(value)
            && miss <= value.abs() * 0.005 + (typed.digits >= leastDigits ? typed.halfPlace : 0.0));
}

struct ExpressionChange {
    std::function<void(Expression&)> apply;
    bool entersExponents = true;
};

Expression changed(Expression expression, const ExpressionChange& change)
{
    if (expression.operation != Operation::Exponential || change.entersExponents) {
        for (Expression& operand : expression.operands)
            operand = changed(std::move(operand), change);
    }
    change.apply(expression);
    return expression;
}

/// What the number of the move the other way is, if the link is to that of a move.
std::optional<Real> transposedValue(const Model& model, const Walkthrough& walkthrough, const Link& link)
{
    const auto* edge = std::get_if<TrellisEdge>(&link.place);
    const auto* arrow = std::get_if<DiagramMove>(&link.place);
    if ((!edge || edge->isTotalled) && (!arrow || !arrow->from))
        return std::nullopt;
    const int from = edge ? edge->from : *arrow->from;
    const int to = edge ? edge->to : arrow->to;
    const auto states = static_cast<int>(chainStates(model).size());
    if (const auto* cell = std::get_if<TableCell>(&link.source); cell && to < states)
        return tableOf(model, cell->table)[tableOf(model, cell->table).index(to, from)];
    const auto* key = std::get_if<StepKey>(&link.source);
    if (!key || !walkthrough.has(key->phase))
        return std::nullopt;
    return walkthrough.step(walkthrough.indexOf({key->phase, key->column, to * states + from})).value;
}

bool isEmission(const Link& link)
{
    const auto* cell = std::get_if<TableCell>(&link.source);
    const auto* key = std::get_if<StepKey>(&link.source);
    return (cell && cell->table == Hmm::emissionTable) || (key && key->phase == Phase::Densities);
}

bool dividesByZero(const Expression& expression)
{
    return std::ranges::any_of(expression.operands, dividesByZero)
        || (expression.operation == Operation::Quotient && evaluate(expression.operands.back()).isZero())
        || (expression.operation == Operation::Logarithm && !(evaluate(expression.operands.front()) > Real()));
}

} // namespace

Message nameOf(SlipKind slip)
{
    return std::array{
        Message::tr(
            "That is what the transposed matrix gives. A row is the state left, and a column the state entered."),
        Message::tr("The emission is left out. Multiply by the chance of the observation too."),
        Message::tr("That takes the maximum where a sum is needed. All the ways count here, not only the best."),
        Message::tr("That takes the sum where the maximum is needed. Only the best way counts here."),
        Message::tr("That is not normalised. Divide it by the total."),
    }[static_cast<int>(slip)];
}

WantedNumber wantedAt(const Model& model, const Walkthrough& walkthrough, StepIndex index)
{
    const Step step = walkthrough.step(index, Detail().unfolded());
    const Expression& right = step.expression.value();
    // What is left of terms that cancel is only rounding.
    const auto dwarfs = [&](const Expression& term) { return step.value->abs() < evaluate(term).abs() * 1e-12; };
    WantedNumber wanted{
        right.operation == Operation::Sum && std::ranges::any_of(right.operands, dwarfs) ? 0.0 : step.value.value()};
    const auto add = [&](SlipKind kind, const ExpressionChange& change) {
        if (const Expression wrong = changed(right, change); !dividesByZero(wrong))
            wanted.slips.push_back({kind, evaluate(wrong)});
    };
    const auto linkOf = [&](const Expression& leaf) {
        return leaf.operation == Operation::Leaf && leaf.symbol.link ? &step.links[*leaf.symbol.link] : nullptr;
    };
    const auto swapping = [](Operation from, Operation to) {
        return ExpressionChange{
            [=](Expression& part) { part.operation = part.operation == from ? to : part.operation; }, false};
    };
    if (right.operation == Operation::Quotient
        && (step.key.phase == Phase::NodeMarginals || step.key.phase == Phase::EdgeMarginals
            || step.key.phase == Phase::Filtering || step.key.phase == Phase::PathShare
            || std::holds_alternative<Network>(model)))
        wanted.slips.push_back({SlipKind::NotNormalised, evaluate(right.operands.front())});
    if (processOf(model)) {
        add(SlipKind::EmissionLeftOut,
            {[&](Expression& leaf) { leaf.value = linkOf(leaf) && isEmission(*linkOf(leaf)) ? 1.0 : leaf.value; }});
    }
    if (!std::holds_alternative<Network>(model) && !std::holds_alternative<Bench>(model)) {
        add(SlipKind::Transposed, {[&](Expression& leaf) {
                leaf.value = (linkOf(leaf) ? transposedValue(model, walkthrough, *linkOf(leaf)) : std::nullopt)
                                 .value_or(leaf.value);
            }});
    }
    // A sum of scores is a product of weights, which nobody takes for a maximum.
    const auto* trellis = std::get_if<TrellisFocus>(&step.focus);
    if (!trellis || !trellis->addsScores || sceneOf(model).question.numbers == NumberForm::Log)
        add(SlipKind::MaxForSum, swapping(Operation::Sum, Operation::Maximum));
    add(SlipKind::SumForMax, swapping(Operation::Maximum, Operation::Sum));
    return wanted;
}

Verdict markNumber(const WantedNumber& wanted, std::string_view typed)
{
    TypedNumber number;
    try {
        number = readTypedNumber(typed);
    } catch (const Error& error) {
        return {false, error.message()};
    }
    // What is only near the answer does not pass if it is exactly a slip.
    const auto isExactly = [&](Real value) { return (number.value - value).abs() <= value.abs() * 1e-9; };
    const bool isRounded = isExactly(wanted.value) || (number.value - wanted.value).abs() <= number.halfPlace;
    if (agrees(number, wanted.value) && (isRounded || std::ranges::none_of(wanted.slips, isExactly, &Slip::value)))
        return {true, Message::tr("Right.")};
    for (const Slip& slip : wanted.slips) {
        if (agrees(number, slip.value))
            return {false, nameOf(slip.kind)};
    }
    return {false,
            agrees(number, wanted.value, 1) ? Message::tr("Close. Give at least two significant digits.")
                                            : Message::tr("Not yet.")};
}

Step concealed(Step step)
{
    if (!step.value)
        return step;
    const Formula left = step.working[step.firstCalculated].left;
    step.working.resize(step.firstCalculated);
    step.working.push_back({left, formula::node(Formula::Kind::Result, formula::word("?"))});
    // Some sentences give the answer, such as which way in is best.
    step.sentence = Message::tr("Work it out first.");
    step.bars.clear();
    step.plot.reset();
    const auto hiding = [key = step.key](const auto& number) {
        return [key, number](auto... place) {
            const GridNumber shown = number(place...);
            return shown.step == key ? GridNumber{{}, key} : shown;
        };
    };
    if (step.sheet)
        step.sheet->number = hiding(step.sheet->number);
    std::visit(Overloaded{
                   [](GraphFocus& graph) { graph.beliefs = graph.exact = nullptr; },
                   [&](TrellisFocus& trellis) {
                       trellis.number = hiding(trellis.number);
                       if (const auto* cell = std::get_if<TrellisCell>(&step.subject); cell && trellis.backPointer) {
                           trellis.backPointer = [own = *cell, shown = trellis.backPointer](TrellisCell at) {
                               return at == own ? std::nullopt : shown(at);
                           };
                       }
                   },
                   [&](DiagramFocus& diagram) {
                       if (diagram.number)
                           diagram.number = hiding(diagram.number);
                   },
                   [](HeatMapFocus&) { },
               },
               step.focus);
    return step;
}

} // namespace marginalia
