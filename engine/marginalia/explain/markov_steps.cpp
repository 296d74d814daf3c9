#include "marginalia/explain/process_steps.h"

namespace marginalia {
namespace {

using formula::integer;
using formula::tex;

class DiagramSteps final : public ProcessSteps {
public:
    using ProcessSteps::ProcessSteps;

    void whole(StepBuilder& b) const
    {
        showDiagram(b);
        if (std::holds_alternative<MarkovChain>(m_model)) {
            b.say(
                Message::tr("The next state depends only on the present one."),
                Message::tr(
                    "That is the Markov property. Each arrow is a cell of the matrix, and a cell of 0 has no arrow."));
            b.write(tex("P(x_{n+1} = j | x_1, …, x_n = i)"), tex("P(x_{n+1} = j | x_n = i) = a_{ij}"));
            return;
        }
        b.say(Message::tr("A Markov chain that cannot be seen."),
              Message::tr(
                  "The states follow the arrows, and each emits an observation. Only the observations are seen."));
        const Formula path = tex("π_{q_1}~b_{q_1}(o_1) \\prod_{1<t} a_{q_{t−1} q_t}~b_{q_t}(o_t)");
        const Formula stop = transitionSymbol(tex("q_T"), formula::phrase(Message::tr("stop")));
        b.write(tex("P(O, Q)"), m_process.hasStop() ? tex("[#1]~#2", path, stop) : path);
    }

    void row(StepBuilder& b) const
    {
        const int from = b.step.key.column;
        showDiagram(b);
        b.step.subject = DiagramState{from};
        b.say(Message::tr("The moves from %1.").arg(name(from)),
              m_process.move(from, from) == 1.0
                  ? Message::tr("It only ever returns to itself: it is absorbing.")
                  : Message::tr("They are one row of the matrix. It must go somewhere, so they add up to 1."));
        Expression sum = sumOver(
            b, [&](int to) { return m_process.move(from, to) > 0.0; }, [&](int to) { return m_process.move(from, to); },
            [&](int to, int term) { return move(b, from, to, term); });
        b.write(tex("\\sum_j #1", transitionSymbol(symbol(from), tex("j"))), inSymbols(sum));
        b.calculate(std::move(sum), 1.0);
    }
};

class SequenceSteps final : public ProcessSteps {
public:
    SequenceSteps(const Model& model, int sequence)
        : ProcessSteps(model)
        , m_path(labelsOf(m_model, sequence))
    {
        for (int t = 0; t < std::ssize(*m_path); ++t)
            m_running.push_back((t == 0 ? 1.0 : m_running.back()) * chanceOf(before(t), (*m_path)[t]));
    }

    void position(StepBuilder& b) const
    {
        const int t = b.step.key.column;
        const int state = (*m_path)[t];
        showDiagram(b).tape = {m_path, t, true};
        b.step.subject = DiagramState{state};
        b.say(t == 0 ? Message::tr("Start in %1.").arg(name(state))
                     : Message::tr("Then %1 → %2.").arg(name(*before(t)), name(state)),
              chanceOf(before(t), state) == 0.0 ? Message::tr("That never happens, so the sequence is impossible.")
                  : t == 0
                  ? Message::tr("The start table gives the chance of that.")
                  : Message::tr("By the Markov property, only the state before matters, however it was reached."));
        const auto soFar = [&](int n) {
            return tex(n == 0 ? "P(x_1)" : n == 1 ? "P(x_1, x_2)" : "P(x_1, …, x_#1)", integer(n + 1));
        };
        std::optional<Expression> earlier;
        if (t > 0)
            earlier = b.leaf({0, StepKey{Phase::SequenceChance, t - 1}, {}, soFar(t - 1), m_running[t - 1]});
        Expression product = operate(Operation::Product, std::move(earlier), move(b, before(t), state, 1));
        b.write(soFar(t), inSymbols(product));
        b.calculate(std::move(product), m_running[t]);
    }

private:
    [[nodiscard]] std::optional<int> before(int t) const
    {
        return t == 0 ? std::nullopt : std::optional((*m_path)[t - 1]);
    }

    Shared<Path> m_path;
    std::vector<Real> m_running;
};

/// The forward pass, with nothing observed.
class NStepSteps final : public ProcessSteps {
public:
    NStepSteps(const Model& model, const Progress& progress)
        : ProcessSteps(model)
        , m_chances(forward(unobservedLattice(m_process, m_question.horizon + 1), progress))
        , m_plot{{tex("n")}, {tex("p_n"), false, std::pair(0.0, 1.0)}, {}}
    {
        for (int state = 0; state < std::min(m_process.size(), mostCurves); ++state) {
            std::vector<Point> curve;
            for (int n = 0; n <= m_question.horizon; n += 1 + 2 * (m_question.horizon / 1000))
                curve.push_back({n + 1.0, m_chances.at(n, state).nearest()});
            m_plot.curves.push_back({std::move(curve), name(state), state});
        }
        m_plot.unfolds = true;
        m_plot.stepAt = [last = m_process.size() - 1](double x) {
            return StepKey{Phase::Distributions, static_cast<int>(std::lround(x)) - 1, last};
        };
    }

    void chance(StepBuilder& b) const
    {
        const StepKey now = b.step.key;
        const int n = now.column;
        const int to = now.cell;
        showDiagram(b, tex("p_#1", integer(n + 1)), [this, now](int state) {
            const StepKey key{now.phase, now.column, state};
            return GridNumber{key <= now ? std::optional(m_chances.at(now.column, state).nearest()) : std::nullopt,
                              key};
        });
        b.step.subject = DiagramState{to};
        b.step.plot = m_plot;
        b.step.plot->marker = {n + 1.0, m_chances.at(n, to).nearest()};
        b.say(Message::tr("The chance of %1 at time %2.").arg(name(to), n + 1),
              n == 0 ? Message::tr("The start table gives it.")
                     : Message::tr("For each state, be there and then move here. All together, that is the last "
                                   "distribution times the matrix."));
        const auto symbolAt = [&](int time, const Formula& state) { return tex("p_#1(#2)", integer(time + 1), state); };
        b.write(symbolAt(n, symbol(to)),
                n == 0 ? Formula()
                       : tex("\\sum_i #1~#2", symbolAt(n - 1, tex("i")), transitionSymbol(tex("i"), symbol(to))));
        const auto way = [&](int from, int term) {
            Expression there = b.leaf(
                {term, StepKey{now.phase, n - 1, from}, {}, symbolAt(n - 1, symbol(from)), m_chances.at(n - 1, from)});
            return operate(Operation::Product, std::move(there), move(b, from, to, term));
        };
        b.calculate(n == 0 ? move(b, {}, to, 0)
                           : sumOver(
                                 b, [&](int from) { return m_process.move(from, to) > 0.0; },
                                 [&](int from) { return m_chances.at(n - 1, from) * m_process.move(from, to); }, way),
                    m_chances.at(n, to));
    }

private:
    Sweep m_chances;
    Plot m_plot;
};

} // namespace

Sections diagramSteps(const Model& model)
{
    const auto steps = std::make_shared<const DiagramSteps>(model);
    return {makeSection(Phase::Diagram, Message::tr("The diagram"), steps, &DiagramSteps::whole),
            makeSection(Phase::Rows, Message::tr("Each state’s moves"), steps, &DiagramSteps::row,
                        processOf(model)->size())};
}

Sections sequenceSteps(const Model& model, int sequence)
{
    return {makeSection(Phase::SequenceChance, Message::tr("A state at a time"),
                        std::make_shared<const SequenceSteps>(model, sequence), &SequenceSteps::position,
                        sequenceLength(model, sequence))};
}

Sections nStepSteps(const Model& model, const Progress& progress)
{
    return {makeSection(Phase::Distributions, Message::tr("Each distribution"),
                        std::make_shared<const NStepSteps>(model, progress), &NStepSteps::chance,
                        sceneOf(model).question.horizon + 1, processOf(model)->size())};
}

} // namespace marginalia
