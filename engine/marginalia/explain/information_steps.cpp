#include "marginalia/chain/long_run.h"
#include "marginalia/explain/process_steps.h"

namespace marginalia {
namespace {

using formula::integer;
using formula::tex;

class InformationSteps final : public ProcessSteps {
public:
    explicit InformationSteps(const Model& model)
        : ProcessSteps(model)
        , m_run(m_process)
        , m_information(m_process, m_run, m_question.horizon + 1)
        , m_pairs(m_process.size() * m_process.size())
        , m_plot{{tex("n")}, {mutualSymbol(tex("n"))}, {}}
    {
        std::vector<Point> curve;
        curve.reserve(m_information.mutual.size());
        for (const double mutual : m_information.mutual)
            curve.push_back({static_cast<double>(curve.size()) + 1, mutual});
        m_plot.curves.push_back({std::move(curve), {}, 0});
        m_plot.unfolds = true;
        m_plot.stepAt = [pairs = m_pairs](double x) {
            return StepKey{Phase::Mutual, static_cast<int>(std::lround(x)) - 1, pairs};
        };
    }

    void entropy(StepBuilder& b) const
    {
        const int from = b.step.key.column;
        showEntropies(b);
        b.step.subject = DiagramState{from};
        b.say(Message::tr("How uncertain is the move from %1?").arg(name(from)),
              Message::tr("This is the entropy of its row: %1.").arg(inBits(m_information.entropies[from])));
        Expression sum = sumOver(
            b, [&](int to) { return m_process.move(from, to) > 0.0; },
            [&](int to) { return m_process.move(from, to) * std::log(m_process.move(from, to)); },
            [&](int to, int term) {
                const Expression chance = move(b, from, to, term);
                return operate(Operation::Product, chance, operate(Operation::Logarithm, chance));
            });
        b.write(tex("H_#1", symbol(from)),
                tex("#2 \\sum_j #1~\\ln #1", transitionSymbol(symbol(from), tex("j")), formula::word("−")));
        b.calculate(operate(Operation::Negation, std::move(sum)), m_information.entropies[from]);
    }

    void rate(StepBuilder& b) const
    {
        showEntropies(b);
        b.say(
            Message::tr("The entropy rate: %1 a step.").arg(inBits(m_information.rate)),
            Message::tr(
                "Average the rows by the time spent in each. In the long run, no code for this chain can be shorter."));
        b.write(tex("H"), tex("\\sum_i π_i~H_i"));
        b.calculate(
            sumOver(
                b, [&](int state) { return m_run.share(state) > 0.0; },
                [&](int state) { return m_run.share(state) * m_information.entropies[state]; },
                [&](int state, int term) {
                    Expression share = b.leaf(
                        {term, StepKey{Phase::Shares, state}, {}, tex("π_#1", symbol(state)), m_run.share(state)});
                    return operate(Operation::Product, std::move(share),
                                   b.leaf({term, StepKey{Phase::Entropies, state}, DiagramState{state},
                                           tex("H_#1", symbol(state)), m_information.entropies[state]}));
                }),
            m_information.rate);
    }

    /// A cell for each pair of states, and then one for their mutual information.
    void cell(StepBuilder& b) const
    {
        const StepKey now = b.step.key;
        const int count = m_process.size();
        showDiagram(b);
        b.step.plot = m_plot;
        const int known = now.cell == m_pairs ? now.column : now.column - 1;
        b.step.plot->marker = known < 0 ? std::nullopt : std::optional(Point{known + 1.0, m_information.mutual[known]});
        const auto self = std::static_pointer_cast<const InformationSteps>(shared_from_this());
        const auto stateName = [self](int state) { return self->name(state); };
        b.step.sheet = {tex("P(X_1, X_#1)", integer(now.column + 1)),
                        count,
                        count,
                        stateName,
                        stateName,
                        [self, now, count](int row, int column) {
                            const StepKey key{now.phase, now.column, row * count + column};
                            return GridNumber{
                                key <= now ? std::optional<Real>(self->m_information.joint(now.column, row, column))
                                           : std::nullopt,
                                key};
                        },
                        std::min(now.cell / count, count - 1),
                        now.cell == m_pairs ? count : now.cell % count};
        if (now.cell == m_pairs)
            mutual(b, now.column);
        else
            joint(b, now.column, now.cell / count, now.cell % count);
    }

private:
    [[nodiscard]] static Formula mutualSymbol(const Formula& n) { return tex("I(X_1#1~X_#2)", formula::word(";"), n); }
    [[nodiscard]] static Message inBits(double nats)
    {
        return Message::tr("%1 nats, or %2 bits").arg(formatNumber(nats), formatNumber(nats / std::numbers::ln2));
    }

    void showEntropies(StepBuilder& b) const
    {
        showDiagram(b, tex("H_i"), [this, now = b.step.key](int state) {
            const StepKey key{Phase::Entropies, state};
            return GridNumber{key <= now ? std::optional<Real>(m_information.entropies[state]) : std::nullopt, key};
        }).holdsProbabilities = false;
    }

    [[nodiscard]] Formula jointSymbol(int n, int first, int state) const
    {
        return tex("P(X_1 = #1, X_#2 = #3)", symbol(first), integer(n + 1), symbol(state));
    }

    Expression jointLeaf(StepBuilder& b, int n, int first, int state, int term) const
    {
        return b.leaf({term,
                       StepKey{Phase::Mutual, n, first * m_process.size() + state},
                       {},
                       jointSymbol(n, first, state),
                       m_information.joint(n, first, state)});
    }

    void joint(StepBuilder& b, int n, int first, int to) const
    {
        b.say(Message::tr("Start in %1, and be in %2 at time %3.").arg(name(first), name(to), n + 1),
              n == 0 ? Message::tr("At time 1 these are one variable, so only the diagonal is possible.")
                     : Message::tr("Take the table for the time before, and make one more move."));
        b.write(jointSymbol(n, first, to), {});
        const auto way = [&](int from, int term) {
            Expression there = jointLeaf(b, n - 1, first, from, term);
            return operate(Operation::Product, std::move(there), move(b, from, to, term));
        };
        const auto weight = [&](int from) {
            return m_information.joint(n - 1, first, from) * m_process.move(from, to);
        };
        b.calculate(n > 0             ? sumOver(
                                            b, [&](int from) { return weight(from) > 0.0; }, weight, way)
                        : first == to ? move(b, {}, to, 0)
                                      : constant(0.0),
                    m_information.joint(n, first, to));
    }

    void mutual(StepBuilder& b, int n) const
    {
        const int count = m_process.size();
        b.say(Message::tr("What time %1 tells of time 1: %2.").arg(n + 1, inBits(m_information.mutual[n])),
              m_information.mutual[0] == 0.0
                  ? Message::tr(
                        "The start is certain, so there is nothing to tell. Spread the start table to see a curve.")
                  : n == 0
                  ? Message::tr("A variable tells everything about itself, so this is the entropy of the start.")
                  : Message::tr("It can never rise. The state now knows of the start only through the state "
                                "before: the data-processing inequality."));
        std::vector<int> possible;
        for (int pair = 0; pair < m_pairs; ++pair) {
            if (m_information.joint(n, pair / count, pair % count) > 0.0)
                possible.push_back(pair);
        }
        b.write(mutualSymbol(integer(n + 1)),
                tex("\\sum_{i,j} P(i, j)~\\ln\\frac{P(i, j)}{p_1(i)~p_#1(j)}", integer(n + 1)));
        const auto valueOf = [&](int k) { return m_information.term(n, possible[k] / count, possible[k] % count); };
        b.calculate(b.largest(Operation::Sum, static_cast<int>(possible.size()), valueOf,
                              [&](int k, int term) {
                                  const int first = possible[k] / count;
                                  const int state = possible[k] % count;
                                  const Expression both = jointLeaf(b, n, first, state, term);
                                  Expression starts = move(b, {}, first, term);
                                  Expression apart = operate(Operation::Product, std::move(starts),
                                                             b.leaf({term,
                                                                     StepKey{Phase::Distributions, n, state},
                                                                     {},
                                                                     tex("p_#1(#2)", integer(n + 1), symbol(state)),
                                                                     m_information.marginals[n][state]}));
                                  return operate(Operation::Product, both,
                                                 operate(Operation::Logarithm,
                                                         operate(Operation::Quotient, both, std::move(apart))));
                              }),
                    m_information.mutual[n]);
    }

    LongRun m_run;
    Information m_information;
    int m_pairs;
    Plot m_plot;
};

} // namespace

Sections informationSteps(const Model& model)
{
    using Steps = InformationSteps;
    const auto steps = std::make_shared<const Steps>(model);
    const int count = processOf(model)->size();
    return {makeSection(Phase::Entropies, Message::tr("Each row’s entropy"), steps, &Steps::entropy, count),
            makeSection(Phase::EntropyRate, Message::tr("The entropy rate"), steps, &Steps::rate),
            makeSection(Phase::Mutual, Message::tr("Mutual information"), steps, &Steps::cell,
                        sceneOf(model).question.horizon + 1, count * count + 1)};
}

} // namespace marginalia
