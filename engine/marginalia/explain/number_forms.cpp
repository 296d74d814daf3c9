#include "marginalia/explain/chain_walkthroughs.h"
#include "marginalia/explain/exact_values.h"

namespace marginalia {
namespace {

using Operation = Expression::Operation;
using Kind = Formula::Kind;

std::string logText(Real weight, int leastDigits)
{
    // Far along a sequence, cells differ only after the first few digits.
    const int digits = std::max(leastDigits, std::abs(weight.log()) < 100 ? 4 : 7);
    return weight.isZero() ? "-∞" : formatNumber(weight.log(), {digits, digits});
}

/// An expression for the logarithm of another, to be shown but not evaluated: a leaf may read minus infinity.
Expression inLogs(Expression weight)
{
    if (weight.operation == Operation::Leaf) {
        Formula& number = weight.numeral.kind == Kind::Number ? weight.numeral : weight.numeral.children.front();
        number.text = logText(weight.value, 4);
        return weight;
    }
    if (weight.operation == Operation::Exponential)
        return std::move(weight.operands.front());
    for (Expression& operand : weight.operands) {
        operand = inLogs(std::move(operand));
        if (weight.operation == Operation::Sum)
            operand = operate(Operation::Exponential, std::move(operand));
    }
    if (weight.operation == Operation::Sum)
        return operate(Operation::Logarithm, std::move(weight));
    if (weight.operation == Operation::Quotient)
        weight.operands.back() = operate(Operation::Negation, std::move(weight.operands.back()));
    if (weight.operation != Operation::Maximum)
        weight.operation = Operation::Sum;
    return weight;
}

/// Puts other lines in place of those that StepBuilder::calculate wrote.
void rewriteCalculation(StepBuilder& b, bool takesLogarithm, const Expression& numbers, Formula result, Sign sign)
{
    std::vector<WorkingLine>& working = b.step.working;
    const auto [first, end] = b.calculatedLines();
    std::vector<WorkingLine> lines;
    if (numbers.operation != Operation::Leaf)
        lines.push_back({{}, inNumbers(numbers)});
    lines.push_back({{}, formula::node(Kind::Result, std::move(result)), sign});
    lines.front().left = working[first].left;
    for (std::size_t line = first; takesLogarithm && line > 0 && lines.front().left.empty(); --line)
        lines.front().left = working[line - 1].left;
    if (takesLogarithm)
        lines.front().left = formula::tex("\\ln~#1", std::move(lines.front().left));
    working.insert(working.erase(working.begin() + first, working.begin() + end), lines.begin(), lines.end());
}

/// Gives a text to each number of the stage and the sheet for which `spell` has one.
void spellGrids(Step& step, const std::function<std::string(const GridNumber&)>& spell)
{
    const auto spelt = [spell](GridNumber number) {
        if (number.value && number.shown.empty())
            number.shown = spell(number);
        return number;
    };
    if (auto* trellis = std::get_if<TrellisFocus>(&step.focus))
        trellis->number = [spelt, plain = trellis->number](TrellisCell cell) { return spelt(plain(cell)); };
    if (step.sheet)
        step.sheet->number = [spelt, plain = step.sheet->number](int row, int column) {
            return spelt(plain(row, column));
        };
}

void addRemark(Step& step, Message remark)
{
    step.sentence = Message::list({std::move(step.sentence), std::move(remark)}, " ");
}

void writeLogs(StepBuilder& b, TrellisFocus& trellis)
{
    Step& step = b.step;
    trellis.quantity = formula::tex("\\ln~#1", std::move(trellis.quantity));
    trellis.addsScores = true;
    if (step.sheet)
        step.sheet->title =
            formula::tex("#1~#2", std::move(step.sheet->title), formula::remark(Message::tr("(logarithms)")));
    spellGrids(step, [](const GridNumber& number) { return logText(*number.value, 4); });
    for (Link& link : step.links)
        link.shown = link.value ? logText(*link.value, 4) : "";
    if (step.value) {
        rewriteCalculation(b, true, inLogs(*step.expression), formula::number(logText(*step.value, 6)),
                           step.value->isZero() || *step.value == Real(1.0) ? Sign::Equals : Sign::About);
    }
}

/// False if some leaf has no short fraction.
bool putInFractions(Expression& expression, const Step& step, const ExactValues& exact)
{
    if (expression.operation != Operation::Leaf)
        return std::ranges::all_of(expression.operands,
                                   [&](Expression& operand) { return putInFractions(operand, step, exact); });
    const std::optional<int> link = expression.symbol.link;
    if (!link || expression.numeral.kind != Kind::Number)
        return true;
    const std::string text = exact.of(step.links[*link]);
    Formula numeral = fractionFormula(text);
    numeral.term = expression.numeral.term;
    numeral.link = link;
    expression.numeral = std::move(numeral);
    return !text.empty();
}

void writeFractions(StepBuilder& b, const std::shared_ptr<const ExactValues>& exact)
{
    Step& step = b.step;
    constexpr std::size_t roomInCell = 14;
    const auto ifItFits = [](const std::string& text) { return text.size() <= roomInCell ? text : ""; };
    spellGrids(step, [exact, ifItFits](const GridNumber& number) { return ifItFits(exact->of(number.step)); });
    for (Link& link : step.links)
        link.shown = ifItFits(exact->of(link));
    if (!step.value)
        return;
    Expression numbers = *step.expression;
    if (const std::string result = exact->of(step.key); !result.empty() && putInFractions(numbers, step, *exact))
        rewriteCalculation(b, false, numbers, fractionFormula(result), Sign::Equals);
    else
        addRemark(step, Message::tr("This has no short exact fraction, so it is in decimals."));
}

} // namespace

Sections inNumberForm(Sections sections, const Model& model, const Progress& progress)
{
    const NumberForm form = sceneOf(model).question.numbers;
    const auto exact =
        form == NumberForm::Fraction ? std::make_shared<const ExactValues>(sections, model, progress) : nullptr;
    for (Section& section : sections) {
        if (section.phase < Phase::Forward || section.phase > Phase::NextSymbol)
            continue;
        section.explain = [form, exact, plain = std::move(section.explain)](StepBuilder& b) {
            plain(b);
            auto& trellis = std::get<TrellisFocus>(b.step.focus);
            if (form == NumberForm::Log && !trellis.addsScores)
                writeLogs(b, trellis);
            else if (exact)
                writeFractions(b, exact);
            else if (b.step.value && !b.step.value->toDouble())
                addRemark(
                    b.step,
                    b.step.value->abs() < Real(1.0)
                        ? Message::tr("A plain double would have underflowed here: hence scaling, or logarithms.")
                        : Message::tr("A plain double would have overflowed here: hence scaling, or logarithms."));
        };
    }
    return sections;
}

} // namespace marginalia
