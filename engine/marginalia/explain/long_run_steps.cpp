#include "marginalia/chain/long_run.h"
#include "marginalia/explain/process_steps.h"

namespace marginalia {
namespace {

using formula::integer;
using formula::tex;

class LongRunSteps final : public ProcessSteps {
public:
    explicit LongRunSteps(const Model& model)
        : ProcessSteps(model)
        , m_run(m_process)
    {
        for (int state = 0; state < m_process.size(); ++state)
            (m_run.classes[m_run.classOf[state]].isClosed ? recurrent : transient).push_back(state);
    }

    [[nodiscard]] const LongRun& run() const { return m_run; }

    void oneClass(StepBuilder& b) const
    {
        const int index = b.step.key.column;
        const LongRun::Class& found = m_run.classes[index];
        showDiagram(b);
        for (const int state : found.states)
            b.link({index, {}, DiagramState{state}, {}, {}});
        if (!found.isClosed) {
            b.say(Message::tr("Transient: %1.").arg(names(found.states)),
                  Message::tr("An arrow leads out and none leads back, so sooner or later the chain leaves for good."));
        } else if (found.states.size() == 1 && m_process.size() > 1) {
            b.say(Message::tr("%1 is absorbing.").arg(names(found.states)),
                  Message::tr("Once there, the chain never leaves."));
        } else {
            b.say(m_run.classes.size() == 1 ? Message::tr("The chain is irreducible: each state can reach every other.")
                                            : Message::tr("A closed class: %1.").arg(names(found.states)),
                  found.period > 1
                      ? Message::tr("It is periodic: a state can come round again only after a multiple of %1 steps.")
                            .arg(found.period)
                      : Message::tr("It is aperiodic: the lengths of its cycles have no common divisor but 1."));
        }
        Formula members = tex("\\set{#1}",
                              formula::commaList(b.leading(static_cast<int>(found.states.size()),
                                                           [&](int n) { return symbol(found.states[n]); })));
        members.term = index;
        b.write(classSymbol(index), std::move(members));
        if (found.isClosed)
            b.write(formula::phrase(Message::tr("period")),
                    formula::node(Formula::Kind::Result, integer(found.period)));
    }

    void stationary(StepBuilder& b) const
    {
        const int to = recurrent[b.step.key.column];
        showDiagram(b, tex("π"),
                    [this](int state) { return GridNumber{m_run.stationary[state], stationaryKey(state)}; });
        b.step.subject = DiagramState{to};
        b.say(
            Message::tr("The stationary probability of %1.").arg(name(to)),
            m_run.closedClasses > 1
                ? Message::tr(
                      "Each closed class has a solution of π = πA that sums to 1, and any mixture of those is stationary too.")
                : Message::tr(
                      "π solves π = πA and sums to 1: one more step changes nothing. Here is this state’s equation."));
        b.write(tex("π_#1", symbol(to)), tex("\\sum_i π_i~#1", transitionSymbol(tex("i"), symbol(to))));
        b.calculate(
            sumOver(
                b, [&](int from) { return m_run.classOf[from] == m_run.classOf[to] && m_process.move(from, to) > 0.0; },
                [&](int from) { return m_run.stationary[from] * m_process.move(from, to); },
                [&](int from, int term) {
                    Expression there = stationaryLeaf(b, from, term);
                    return operate(Operation::Product, std::move(there), move(b, from, to, term));
                }),
            m_run.stationary[to]);
    }

    /// A cell for each closed class, and then one for the wait.
    void absorption(StepBuilder& b) const
    {
        const int from = transient[b.step.key.column];
        const int cell = b.step.key.cell;
        const bool isWait = cell == m_run.closedClasses;
        const std::vector<double>& values = isWait ? m_run.waits : m_run.classes[cell].entered;
        showDiagram(b, tex(isWait ? "τ" : "h"), [this, cell, &values](int state) {
            return GridNumber{values[state],
                              absorptionKey(state, cell).value_or(StepKey{Phase::Classes, m_run.classOf[state]})};
        }).holdsProbabilities = !isWait;
        b.step.subject = DiagramState{from};
        b.say(isWait ? Message::tr("From %1, the expected number of moves before a closed class.").arg(name(from))
                     : Message::tr("From %1, the chance of ending in: %2.")
                           .arg(name(from), names(m_run.classes[cell].states)),
              Message::tr("Take one move, and go on from wherever it leads. These equations are solved together."));
        Expression sum = sumOver(
            b, [&](int to) { return m_process.move(from, to) > 0.0; },
            [&](int to) { return m_process.move(from, to) * values[to]; },
            [&](int to, int term) {
                Expression chance = move(b, from, to, term);
                return operate(Operation::Product, std::move(chance), absorptionLeaf(b, to, cell, term));
            });
        b.write(tex(isWait ? "τ_#1" : "h_#1", symbol(from)),
                tex(isWait ? "1 + \\sum_j #1~τ_j" : "\\sum_j #1~h_j", transitionSymbol(symbol(from), tex("j"))));
        b.calculate(isWait ? operate(Operation::Sum, constant(1.0), std::move(sum)) : sum, values[from]);
    }

    void share(StepBuilder& b) const
    {
        const int state = b.step.key.column;
        const int index = m_run.classOf[state];
        const LongRun::Class& own = m_run.classes[index];
        showDiagram(b, formula::phrase(Message::tr("share of time")),
                    [this](int each) { return GridNumber{m_run.share(each), {Phase::Shares, each}}; });
        b.step.subject = DiagramState{state};
        b.say(Message::tr("The share of its time that the chain spends in %1.").arg(name(state)), verdict(own));
        b.write(tex("#1_#2", formula::phrase(Message::tr("share")), symbol(state)), {});
        if (!own.isClosed) {
            b.calculate(constant(0.0), m_run.share(state));
            return;
        }
        std::optional<Expression> reached;
        if (m_run.closedClasses > 1) {
            reached = sumOver(
                b, [&](int from) { return m_process.start[from] * own.entered[from] > 0.0; },
                [&](int from) { return m_process.start[from] * own.entered[from]; },
                [&](int from, int term) {
                    Expression chance = move(b, {}, from, term + 1);
                    return operate(Operation::Product, std::move(chance), absorptionLeaf(b, from, index, term + 1));
                });
        }
        Expression product = operate(Operation::Product, std::move(reached), stationaryLeaf(b, state, 0));
        b.write(inSymbols(product));
        b.calculate(std::move(product), m_run.share(state));
    }

    std::vector<int> recurrent;
    std::vector<int> transient;

private:
    [[nodiscard]] Message verdict(const LongRun::Class& own) const
    {
        if (!own.isClosed)
            return Message::tr("It is transient, so in the long run that is none.");
        if (m_run.closedClasses > 1)
            return Message::tr("The chain is reducible, so this depends on the start: the chance of ending in this "
                               "class, times the state’s share within it.");
        return own.period > 1 ? Message::tr("It is periodic, so the n-step distribution may go round for ever. Its "
                                            "average over time still settles here, from any start.")
                              : Message::tr("The n-step distribution settles here too, from any start.");
    }

    [[nodiscard]] static Formula classSymbol(int index) { return tex("C_#1", integer(index + 1)); }

    [[nodiscard]] StepKey stationaryKey(int state) const
    {
        const auto found = std::ranges::find(recurrent, state);
        return found == recurrent.end() ? StepKey{Phase::Classes, m_run.classOf[state]}
                                        : StepKey{Phase::Stationary, static_cast<int>(found - recurrent.begin())};
    }

    [[nodiscard]] std::optional<StepKey> absorptionKey(int state, int cell) const
    {
        const auto found = std::ranges::find(transient, state);
        return found == transient.end()
            ? std::nullopt
            : std::optional(StepKey{Phase::Absorption, static_cast<int>(found - transient.begin()), cell});
    }

    Expression stationaryLeaf(StepBuilder& b, int state, int term) const
    {
        return b.leaf(
            {term, stationaryKey(state), DiagramState{state}, tex("π_#1", symbol(state)), m_run.stationary[state]});
    }

    Expression absorptionLeaf(StepBuilder& b, int state, int cell, int term) const
    {
        const bool isWait = cell == m_run.closedClasses;
        const std::optional<StepKey> key = absorptionKey(state, cell);
        return b.leaf({term, key ? Source(*key) : Source(), DiagramState{state},
                       tex(isWait ? "τ_#1" : "h_#1", symbol(state)),
                       (isWait ? m_run.waits : m_run.classes[cell].entered)[state]});
    }

    LongRun m_run;
};

} // namespace

Sections longRunSteps(const Model& model)
{
    using Steps = LongRunSteps;
    const auto steps = std::make_shared<const Steps>(model);
    const auto countOf = [](const auto& list) { return static_cast<int>(list.size()); };
    return {
        makeSection(Phase::Classes, Message::tr("Who can reach whom"), steps, &Steps::oneClass,
                    countOf(steps->run().classes)),
        makeSection(Phase::Stationary, Message::tr("The stationary distribution"), steps, &Steps::stationary,
                    countOf(steps->recurrent)),
        makeSection(Phase::Absorption, Message::tr("Absorption"), steps, &Steps::absorption, countOf(steps->transient),
                    steps->run().closedClasses + 1),
        makeSection(Phase::Shares, Message::tr("In the long run"), steps, &Steps::share, processOf(model)->size()),
    };
}

} // namespace marginalia
