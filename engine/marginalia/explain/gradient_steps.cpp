#include "marginalia/chain/crf_objective.h"
#include "marginalia/explain/chain_walkthroughs.h"
#include "marginalia/explain/weights_in_play.h"

namespace marginalia {
namespace {

using formula::integer;
using formula::tex;
using Operation = Expression::Operation;

/// The slope of one sequence's log-likelihood by each weight, and a step up it.
class GradientSteps : public std::enable_shared_from_this<GradientSteps> {
public:
    enum Column : std::uint8_t { Observed, Expected, Slope, Updated, Columns };

    GradientSteps(const Model& model, int sequence, const Progress& progress)
        : weights(weightsInPlay(model, sequence))
        , m_notation(std::make_shared<const CrfNotation>(model, sequence, ChainInput::of(model, sequence).unpinned(),
                                                         progress))
        , m_path(m_notation->chosenPath())
        , m_stepped(model)
    {
        const TrainedCrf crf = attributesOf(model, sequence);
        const std::vector<double> vector = weightVector(crf);
        m_lossSlopes.resize(vector.size());
        m_logLikelihood = -CrfLoss(crf, {*m_path})(vector, m_lossSlopes, progress);
        std::array<std::map<std::size_t, Cell>, 2> updates;
        for (int k = 0; k < std::ssize(weights); ++k) {
            if (valueAt(k, Slope) != 0.0)
                updates[weights[k].cell.table][weights[k].cell.index] = {valueAt(k, Updated), {}};
        }
        for (const int table : {crfTransitionTable, crfStateTable})
            tableOf(m_stepped, table).type(updates[table]);
        const Lattice after = latticeMaker(m_stepped)(sequence);
        m_after = {after.score(*m_path), forward(after, progress).total};
    }

    void cell(StepBuilder& b) const
    {
        const int k = b.step.key.column;
        const WeightInPlay& weight = weights[k];
        const Message name = m_notation->weightName(weight.cell);
        show(b).position = weight.firings.empty() ? 0 : weight.firings.front().position;
        b.link({5, weight.cell, {}, {}, {}});
        b.write(symbolAt(k, b.step.key.cell), {});
        Expression working;
        if (b.step.key.cell == Observed) {
            b.say(Message::tr("How often does the feature of %1 fire on these labels?").arg(name),
                  m_notation->hasLabels()
                      ? Message::tr("That is its observed count. Click a cell to change the labels.")
                      : Message::tr(
                            "This sequence has no labels, so the best path stands in. Click a cell to give it some."));
            working = weight.countOn(b, *m_path);
        } else if (b.step.key.cell == Expected) {
            b.say(Message::tr("How often does the model expect it to?"),
                  Message::tr("Add up the marginal of each label or move on which it would fire."));
            working = expectedCount(b, weight);
        } else if (b.step.key.cell == Slope) {
            b.say(
                Message::tr("The gradient for %1: observed minus expected.").arg(name),
                Message::tr(
                    "It is positive if the feature fires more often than the model expects. Training adds these up over all the sequences."));
            Expression observed = leafAt(b, k, Observed, 0);
            working =
                operate(Operation::Sum, std::move(observed), operate(Operation::Negation, leafAt(b, k, Expected, 1)));
        } else {
            b.say(Message::tr("Move %1 along the gradient.").arg(name),
                  Message::tr("A small step up the log-likelihood is a step down the loss."));
            Expression old = m_notation->weightLeaf(b, weight.cell, 5);
            Expression rate = b.leaf({{}, {}, {}, tex("η"), m_notation->question().rate});
            working = operate(Operation::Sum, std::move(old),
                              operate(Operation::Product, std::move(rate), leafAt(b, k, Slope, 2)));
        }
        if (b.step.key.cell != Observed && !weight.firings.empty())
            b.write(inSymbols(working));
        b.calculate(std::move(working), valueAt(k, b.step.key.cell));
    }

    void likelihood(StepBuilder& b) const
    {
        const bool isAfter = b.step.key.column == 1;
        const double score = isAfter ? m_after.first : m_notation->lattice().score(*m_path);
        const double value = isAfter ? score - m_after.second.log() : m_logLikelihood;
        show(b).position = 0;
        if (!isAfter)
            b.say(Message::tr("The log-likelihood of these labels, before the step."),
                  Message::tr("It is the score of the path, less the logarithm of Z."));
        else
            b.say(Message::tr("The log-likelihood of these labels, after the step."),
                  m_stepped == m_notation->model() ? Message::tr("No weight moves, so it stays the same.")
                      : value >= m_logLikelihood
                      ? Message::tr("The labels have become more probable. Take the step, and then another.")
                      : Message::tr("It has fallen: the step went too far. Try a smaller rate."));
        Expression own = b.leaf({0, {}, {}, formula::phrase(Message::tr("score")), score});
        Expression all = isAfter ? b.leaf({{}, {}, {}, m_notation->total(), m_after.second}) : m_notation->totalLeaf(b);
        Expression difference = operate(Operation::Sum, std::move(own),
                                        operate(Operation::Negation, operate(Operation::Logarithm, std::move(all))));
        b.write(m_notation->tex("L = \\ln $P($q | $O)"), inSymbols(difference));
        b.calculate(std::move(difference), value);
    }

    std::vector<WeightInPlay> weights;

private:
    [[nodiscard]] double valueAt(int k, int column) const
    {
        const WeightInPlay& weight = weights[k];
        const double slope = -m_lossSlopes[weight.index];
        if (column == Updated)
            return tableOf(m_notation->model(), weight.cell.table)[weight.cell.index]
                + m_notation->question().rate * slope;
        if (column != Expected)
            return column == Slope ? slope : weight.countOn(*m_path);
        Real expected;
        for (const WeightInPlay::Firing& firing : weight.firings)
            expected += marginalOf(firing) * firing.value;
        return expected.nearest();
    }

    [[nodiscard]] Real marginalOf(const WeightInPlay::Firing& firing) const
    {
        const Posteriors& posteriors = m_notation->posteriors();
        return firing.slot.previous
            ? posteriors.edge(m_notation->lattice(), firing.position, *firing.slot.previous, firing.slot.label)
            : posteriors.node(firing.position, firing.slot.label);
    }

    [[nodiscard]] Formula symbolAt(int k, int column) const
    {
        return m_notation->tex(std::array{"F_#1($q, $O)", "E[F_#1]", "\\frac{∂L}{∂#2}", "#2′"}[column], integer(k + 1),
                               m_notation->weightSymbol(weights[k].cell));
    }

    Expression leafAt(StepBuilder& b, int k, int column, int term) const
    {
        return b.leaf({term, StepKey{Phase::Gradient, k, column}, {}, symbolAt(k, column), valueAt(k, column)});
    }

    Expression expectedCount(StepBuilder& b, const WeightInPlay& weight) const
    {
        const auto valueOf = [&](int n) { return marginalOf(weight.firings[n]) * weight.firings[n].value; };
        return b.largest(Operation::Sum, static_cast<int>(weight.firings.size()), valueOf, [&](int n, int rank) {
            const auto& [t, slot, value] = weight.firings[n];
            const Formula label = m_notation->state(slot.label);
            Expression marginal = slot.previous
                ? b.leaf({rank,
                          StepKey{Phase::EdgeMarginals, t, *slot.previous * m_notation->lattice().states + slot.label},
                          weight.firings[n].place(),
                          m_notation->edgeMarginal(t, m_notation->state(*slot.previous), label),
                          marginalOf(weight.firings[n])})
                : b.leaf({rank, StepKey{Phase::NodeMarginals, t, slot.label}, weight.firings[n].place(),
                          m_notation->nodeMarginal(integer(t + 1), label), marginalOf(weight.firings[n])});
            return operate(Operation::Product, std::move(marginal),
                           value == 1.0 ? std::nullopt : std::optional(constant(value)));
        });
    }

    TrellisFocus& show(StepBuilder& b) const
    {
        const auto self = shared_from_this();
        TrellisFocus& trellis = m_notation->showMarginals(b);
        showPath(trellis, m_path);
        trellis.picksPath = true;
        trellis.pinnable = 0;
        if (weights.empty())
            return trellis;
        showGrid(b, formula::phrase(Message::tr("Each weight")),
                 {Message::tr("seen"), Message::tr("expected"), Message::tr("gradient"), Message::tr("new")},
                 static_cast<int>(weights.size()), Phase::Gradient,
                 [self](int k, int column) { return self->valueAt(k, column); })
            .rowName = [self](int k) { return self->m_notation->weightName(self->weights[k].cell); };
        b.step.offers.push_back(
            {Message::tr("Take this step down the loss"), true, [self] { return self->m_stepped; }});
        return trellis;
    }

    SharedCrfNotation m_notation;
    Shared<Path> m_path;
    std::vector<double> m_lossSlopes;
    double m_logLikelihood = 0.0;
    Model m_stepped;
    std::pair<double, Real> m_after; ///< The path's score, and Z.
};

} // namespace

Sections gradientSteps(const Model& model, int sequence, const Progress& progress)
{
    const auto steps = std::make_shared<const GradientSteps>(model, sequence, progress);
    return {makeSection(Phase::Gradient, Message::tr("Observed minus expected"), steps, &GradientSteps::cell,
                        static_cast<int>(steps->weights.size()), GradientSteps::Columns),
            makeSection(Phase::Descent, Message::tr("One step"), steps, &GradientSteps::likelihood, 2)};
}

} // namespace marginalia
