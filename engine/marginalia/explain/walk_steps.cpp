#include "marginalia/chain/long_run.h"
#include "marginalia/chain/simulation.h"
#include "marginalia/explain/process_steps.h"
#include "marginalia/model/chain_editing.h"

#include <numeric>

namespace marginalia {
namespace {

using formula::integer;
using formula::tex;

/// A random walk on the diagram. An HMM's also emits at each state.
class WalkSteps final : public ProcessSteps {
public:
    explicit WalkSteps(const Model& model)
        : ProcessSteps(model)
        , m_sampled(withSampledSequence(m_model))
        , m_path(labelsOf(m_sampled, sequenceCount(m_model)))
    {
        if (std::holds_alternative<MarkovChain>(m_model))
            plotFrequencies();
    }

    [[nodiscard]] int length() const { return static_cast<int>(m_path->size()); }
    [[nodiscard]] bool hasStopped() const { return length() < m_question.length; }

    void draw(StepBuilder& b) const
    {
        const int t = b.step.key.column;
        const int state = (*m_path)[t];
        show(b, t, b.step.key.cell == 1);
        if (b.step.key.cell == 1) {
            emit(b, t, state);
            return;
        }
        Expression chance = drawMove(b, t, state);
        if (!m_plot) {
            b.write(chance.symbol, {});
            b.calculate(std::move(chance), chanceOf(before(t), state));
            return;
        }
        const auto visits = static_cast<double>(std::count(m_path->begin(), m_path->begin() + t + 1, state));
        b.step.plot = m_plot;
        b.step.plot->marker = {t + 1.0, visits / (t + 1)};
        b.write(tex("#1(#2)", formula::phrase(Message::tr("frequency")), symbol(state)), {});
        b.calculate(operate(Operation::Quotient, constant(visits), constant(t + 1.0)), visits / (t + 1));
    }

    void stop(StepBuilder& b) const
    {
        show(b, length() - 1, true);
        Expression chance = drawMove(b, length(), m_process.size());
        b.write(chance.symbol, {});
        b.calculate(std::move(chance), chanceOf(m_path->back(), m_process.size()));
    }

private:
    [[nodiscard]] std::optional<int> before(int t) const
    {
        return t == 0 ? std::nullopt : std::optional((*m_path)[t - 1]);
    }

    void show(StepBuilder& b, int t, bool hasEmitted) const
    {
        const auto self = std::static_pointer_cast<const WalkSteps>(shared_from_this());
        DiagramFocus& diagram = showDiagram(b);
        diagram.tape = {m_path, t, false};
        b.step.offers.push_back({Message::tr("Add it to the sequences"), true, [self] { return self->m_sampled; }});
        if (!m_plot) {
            diagram.tape->observation = [self, known = hasEmitted ? t : t - 1](int at) {
                return at <= known ? observationAt(self->m_sampled, sequenceCount(self->m_model), at) : "";
            };
            return;
        }
        std::vector<double> visits(m_process.size());
        for (const int state : std::span(*m_path).first(t + 1))
            ++visits[state];
        diagram.quantity = formula::phrase(Message::tr("frequency"));
        diagram.number = [visits, now = b.step.key](int state) {
            return GridNumber{visits[state] / (now.column + 1), now};
        };
    }

    /// Writes where a uniform number falls among a row's chances, laid end to end.
    static void writeDraw(StepBuilder& b, const Table& table, int row, int column, double drawn)
    {
        const auto cells = table.values().subspan(table.index(row, 0), column);
        const double low = std::accumulate(cells.begin(), cells.end(), 0.0);
        const auto number = [](double value) { return formula::number(formatNumber(value)); };
        b.write(tex("u"), Sign::About,
                tex("#1,~~#4~~#2 ≤ u < #3", number(drawn), number(low), number(low + table[table.index(row, column)]),
                    formula::phrase(Message::tr("so"))));
    }

    Expression drawMove(StepBuilder& b, int t, int to) const
    {
        b.step.subject = DiagramState{to};
        b.say(
            t == 0 ? Message::tr("Start in %1.").arg(name(to))
                   : Message::tr("Time %1: %2 → %3.").arg(t + 1, name(*before(t)), name(to)),
            m_plot
                ? Message::tr(
                      "A uniform number u picks the move. The frequencies close in on the dashed stationary probabilities.")
                : Message::tr("The row’s chances are laid end to end, and a uniform number u picks one."));
        writeDraw(b, t == 0 ? m_process.start : m_process.transition, before(t).value_or(0), to,
                  stateDraw(m_question.seed, t));
        return move(b, before(t), to, 0);
    }

    void emit(StepBuilder& b, int t, int state) const
    {
        const int sequence = sequenceCount(m_model);
        const std::string seen = observationAt(m_sampled, sequence, t);
        b.step.subject = DiagramState{state};
        const auto* hmm = std::get_if<Hmm>(&m_sampled);
        b.say(Message::tr("%1 emits “%2”.").arg(name(state), seen),
              hmm ? Message::tr("Another uniform number picks from its row of emissions.")
                  : Message::tr("It is drawn from that state’s normal distribution."));
        if (!hmm) {
            b.write(tex("o_#1", integer(t + 1)), tex("μ_#1 + L_#1~z = #2", symbol(state), formula::word(seen)));
            b.state(formula::phrase(Message::tr("where L L′ is the covariance, and z is standard normal")));
            return;
        }
        const int emitted = (*hmm->sequences)[sequence][t];
        const TableCell cell{Hmm::emissionTable, hmm->emission.index(state, emitted)};
        writeDraw(b, hmm->emission, state, emitted, symbolDraw(m_question.seed, t));
        Expression chance =
            b.leaf(hmm->emission, cell, tex("b_#1(#2)", symbol(state), formula::word(seen)), observationTerm);
        b.write(chance.symbol, {});
        b.calculate(std::move(chance), hmm->emission[cell.index]);
    }

    void plotFrequencies()
    {
        Plot& plot = m_plot.emplace(Plot{{tex("n")}, {{}, false, std::pair(0.0, 1.0)}, {}});
        const auto run =
            m_process.states.size() <= limits::analysedStates ? std::optional(LongRun(m_process)) : std::nullopt;
        for (int state = 0; state < std::min(m_process.size(), mostCurves); ++state) {
            std::vector<Point> curve;
            double visits = 0.0;
            for (int t = 0; t < length(); ++t) {
                visits += (*m_path)[t] == state ? 1 : 0;
                if (t % (1 + length() / 300) == 0 || t + 1 == length())
                    curve.push_back({t + 1.0, visits / (t + 1)});
            }
            plot.curves.push_back({std::move(curve), name(state), state});
            // One walk stays in whichever closed class it enters.
            if (run && run->classOf[state] == run->classOf[m_path->back()])
                plot.curves.push_back(
                    {std::vector<Point>{{1, run->stationary[state]}, {1.0 * length(), run->stationary[state]}}});
        }
        plot.unfolds = true;
        plot.stepAt = [](double x) { return StepKey{Phase::Walk, static_cast<int>(std::lround(x)) - 1}; };
    }

    Model m_sampled; ///< With the walk as its last sequence.
    Shared<Path> m_path;
    std::optional<Plot> m_plot; ///< For a Markov chain.
};

} // namespace

Sections walkSteps(const Model& model)
{
    const auto steps = std::make_shared<const WalkSteps>(model);
    return {makeSection(Phase::Walk, Message::tr("The walk"), steps, &WalkSteps::draw, steps->length(),
                        std::holds_alternative<MarkovChain>(model) ? 1 : 2),
            makeSection(Phase::WalkEnd, Message::tr("The stop"), steps, &WalkSteps::stop, steps->hasStopped() ? 1 : 0)};
}

} // namespace marginalia
