#include "marginalia/explain/inspection_walkthroughs.h"
#include "marginalia/inspect/evaluation.h"

namespace marginalia {
namespace {

using formula::phrase;
using Operation = Expression::Operation;

std::string percentText(double share)
{
    return formatNumber(100 * share, {5, 5}) + '%';
}

/// How well the best paths agree with the labels of the whole input.
class ErrorSteps : public std::enable_shared_from_this<ErrorSteps> {
public:
    enum Measure : std::uint8_t { Precision, Recall, F1, Measures };

    ErrorSteps(const Model& model, const Progress& progress)
        : m_result(std::make_shared<const Evaluation>(Tagging(model, progress)))
    {
        m_map.kind = HeatMapFocus::Kind::Counts;
        m_map.rowAxis = Message::tr("gold");
        m_map.columnAxis = Message::tr("predicted");
        m_map.names = m_result->labels;
        m_map.cell = [result = m_result](int gold, int predicted) {
            return HeatMapFocus::Entry{static_cast<double>(result->confused(gold, predicted))};
        };
        m_map.largest = static_cast<double>(std::ranges::max(m_result->confusion));
        m_map.stepAt = [](int gold, int predicted) { return StepKey{Phase::Confusions, gold, predicted}; };
        m_map.evaluation = m_result;
        for (const Marks& marks : sceneOf(model).allMarks())
            m_pins += marks.pins.size();
    }

    [[nodiscard]] Sections sections() const
    {
        const auto self = shared_from_this();
        const int labels = m_result->all.gold == 0 ? 0 : static_cast<int>(m_result->labels.size());
        // The lowest bins are mostly empty.
        const auto first = static_cast<int>(std::ranges::find_if(m_result->calibration, &Evaluation::Bin::tokens)
                                            - m_result->calibration.begin());
        Section bins = makeSection(Phase::Calibration, Message::tr("Calibration"), self, &ErrorSteps::calibration,
                                   labels == 0 ? 0 : Evaluation::bins - first);
        bins.firstColumn = first;
        return {makeSection(Phase::TokenAccuracy, Message::tr("Token accuracy"), self, &ErrorSteps::accuracy),
                makeSection(Phase::ChunkScores, Message::tr("Chunks"), self, &ErrorSteps::scores,
                            m_result->chunks ? 1 : 0, Measures),
                makeSection(Phase::LabelScores, Message::tr("Each label"), self, &ErrorSteps::scores, labels, Measures),
                std::move(bins),
                makeSection(Phase::Confusions, Message::tr("Each confusion"), self, &ErrorSteps::confusion, labels,
                            labels)};
    }

private:
    void accuracy(StepBuilder& b) const
    {
        show(b);
        const Matches& all = m_result->all;
        if (all.gold == 0) {
            b.say(Message::tr("There is nothing to mark against."),
                  Message::tr("No token has a label that the model knows. Open a test file with labels, or write each "
                              "word as word/LABEL."));
            b.write(phrase(Message::tr("labelled tokens")), formula::integer(0));
            return;
        }
        const Message mistakes = Message::tr("Mistakes: %1. Click a cell of the matrix for its sentences.")
                                     .arg(countText(all.gold - all.right));
        b.say(m_result->chunks
                  ? Message::tr("The model gets %1 of the tokens right, and its chunk F1 is %2.")
                        .arg(percentText(m_result->accuracy()), formatNumber(100 * m_result->chunks->f1(), {5, 5}))
                  : Message::tr("The model gets %1 of the tokens right.").arg(percentText(m_result->accuracy())),
              mistakes);
        if (m_pins > 0)
            b.step.headline = Message::tr("With the help of your pins (%1): %2").arg(m_pins, b.step.headline);
        divide(b, Message::tr("accuracy"), count(b, 0, Message::tr("right"), all.right),
               count(b, 1, Message::tr("tokens"), all.gold), m_result->accuracy());
    }

    void scores(StepBuilder& b) const
    {
        const bool ofChunks = b.step.key.phase == Phase::ChunkScores;
        const int label = b.step.key.column;
        const int measure = b.step.key.cell;
        const Matches& matches = ofChunks ? *m_result->chunks : m_result->ofLabel[label];
        HeatMapFocus& map = show(b);
        if (!ofChunks && measure != Precision)
            map.row = label;
        if (!ofChunks && measure != Recall)
            map.column = label;
        const Message meaning = std::array{Message::tr("Of those that were predicted, this share is right."),
                                           Message::tr("Of the gold ones, this share was found."),
                                           Message::tr("It is the harmonic mean of precision and recall.")}[measure];
        b.say(Message::tr("The %1 of %2.")
                  .arg(measureName(measure), ofChunks ? Message::tr("chunks") : Message(m_result->labels[label])),
              ofChunks
                  ? Message::list({Message::tr("A chunk is right if its type and both its ends are."), meaning}, " ")
                  : meaning);
        Expression right = count(b, 0, Message::tr("right"), matches.right);
        auto predicted =
            measure == Recall ? std::nullopt : std::optional(count(b, 1, Message::tr("predicted"), matches.predicted));
        auto gold = measure == Precision ? std::nullopt : std::optional(count(b, 2, Message::tr("gold"), matches.gold));
        divide(
            b, measureName(measure),
            operate(Operation::Product, measure == F1 ? std::optional(constant(2.0)) : std::nullopt, std::move(right)),
            operate(Operation::Sum, std::move(predicted), std::move(gold)), valueOf(matches, measure));
    }

    void calibration(StepBuilder& b) const
    {
        const int n = b.step.key.column;
        const Evaluation::Bin& bin = m_result->calibration[n];
        b.step.focus = m_map;
        std::vector<Point> curve;
        for (const Evaluation::Bin& each : m_result->calibration) {
            if (each.tokens > 0)
                curve.push_back({each.confidence, Matches::share(each.right, each.tokens)});
        }
        Plot& plot = b.step.plot.emplace(Plot{{phrase(Message::tr("confidence")), false, std::pair(0.0, 1.0)},
                                              {phrase(Message::tr("Share right")), false, std::pair(0.0, 1.0)},
                                              {{std::vector<Point>{{0.0, 0.0}, {1.0, 1.0}}, Message::tr("calibrated")},
                                               {curve, {}, 0},
                                               {curve, {}, 0, true}}});
        plot.stepAt = [](double x) {
            return StepKey{Phase::Calibration, std::min(Evaluation::bins - 1, static_cast<int>(x * Evaluation::bins))};
        };
        if (bin.tokens > 0)
            plot.marker = {bin.confidence, Matches::share(bin.right, bin.tokens)};
        b.say(Message::tr("The labels that the model gives a probability from %1 to %2.")
                  .arg(formatNumber(1.0 * n / Evaluation::bins), formatNumber((n + 1.0) / Evaluation::bins)),
              bin.tokens == 0 ? Message::tr("There are none.")
                              : Message::tr("Their mean is %1. A calibrated model would be right just that often.")
                                    .arg(formatNumber(bin.confidence, {3, 3})));
        divide(b, Message::tr("share right"), count(b, 0, Message::tr("right"), bin.right),
               count(b, 1, Message::tr("tokens"), bin.tokens), Matches::share(bin.right, bin.tokens));
    }

    void confusion(StepBuilder& b) const
    {
        const int gold = b.step.key.column;
        const int predicted = b.step.key.cell;
        HeatMapFocus& map = show(b);
        map.row = gold;
        map.column = predicted;
        const std::size_t tokens = m_result->confused(gold, predicted);
        b.say(Message::tr("Gold %1, predicted %2: %3.")
                  .arg(m_result->labels[gold], m_result->labels[predicted], countText(tokens)),
              tokens == 0 ? Message::tr("That never happens here.")
                          : Message::tr("Those tokens are listed on the left. Click one to see why."));
        divide(b, Message::tr("share of the row"), count(b, 0, Message::tr("these"), tokens),
               count(b, 2, Message::tr("gold"), m_result->ofLabel[gold].gold),
               Matches::share(tokens, m_result->ofLabel[gold].gold));
    }

    static Expression count(StepBuilder& b, int term, Message name, std::size_t value)
    {
        return b.leaf({term, {}, {}, phrase(std::move(name)), static_cast<double>(value)});
    }

    static void divide(StepBuilder& b, Message name, Expression part, Expression whole, double value)
    {
        const bool isOfNothing = evaluate(whole).isZero();
        Expression share = operate(Operation::Quotient, std::move(part), std::move(whole));
        b.write(phrase(std::move(name)), isOfNothing ? Formula() : inSymbols(share));
        if (isOfNothing)
            b.step.sentence = Message::tr("There are none to take a share of, so it counts as 0.");
        b.calculate(isOfNothing ? constant(0.0) : std::move(share), value);
    }

    static Message measureName(int measure)
    {
        return std::array{Message::tr("precision"), Message::tr("recall"), Message::tr("F1")}[measure];
    }
    static double valueOf(const Matches& matches, int measure)
    {
        return std::array{matches.precision(), matches.recall(), matches.f1()}[measure];
    }

    HeatMapFocus& show(StepBuilder& b) const
    {
        if (m_result->all.gold > 0) {
            Sheet& sheet = showGrid(b, phrase(Message::tr("Each label")),
                                    {measureName(Precision), measureName(Recall), measureName(F1)},
                                    static_cast<int>(m_result->labels.size()), Phase::LabelScores, {});
            sheet.currentRow = b.step.key.phase >= Phase::LabelScores ? b.step.key.column : 0;
            sheet.rowName = [result = m_result](int label) { return Message(result->labels[label]); };
            sheet.number = [result = m_result](int label, int measure) {
                const double value = valueOf(result->ofLabel[label], measure);
                return GridNumber{value, {Phase::LabelScores, label, measure}, formatNumber(value, {3, 3})};
            };
        }
        return b.step.focus.emplace<HeatMapFocus>(m_map);
    }

    std::shared_ptr<const Evaluation> m_result;
    HeatMapFocus m_map;
    std::size_t m_pins = 0;
};

} // namespace

Sections errorSteps(const Model& model, const Progress& progress)
{
    return std::make_shared<const ErrorSteps>(model, progress)->sections();
}

} // namespace marginalia
