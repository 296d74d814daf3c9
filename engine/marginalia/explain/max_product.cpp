#include "marginalia/explain/elimination_steps.h"
#include "marginalia/explain/network_walkthroughs.h"

namespace marginalia {
namespace {

using formula::tex;

/// The first state whose weight is within a tie of the largest.
int firstOfBest(const std::vector<Real>& weights)
{
    const Real nearlyBest = std::ranges::max(weights, std::less<>()) * (1 - 1e-12);
    return static_cast<int>(std::ranges::find_if(weights, [&](Real weight) { return weight >= nearlyBest; })
                            - weights.begin());
}

class MaxProduct final : public EliminationSteps {
public:
    MaxProduct(NetworkNotation notation, const Progress& progress)
        : EliminationSteps(std::move(notation), {}, Reduction::Max, progress)
        , m_beliefs(inferBeliefs(m_network, m_evidence, progress))
        , m_together(completed(m_evidence.states))
        , m_free(allNodes(m_network.size()))
    {
        for (int round = roundCount(); round-- > 0;) {
            int& state = m_together[m_order[round].node];
            std::vector<Real> weights(m_network.cardinality(m_order[round].node));
            for (state = 0; state < std::ssize(weights); ++state)
                weights[state] = m_answer.productAt(m_network, round, m_together);
            state = firstOfBest(weights);
        }
        for (const std::vector<Real>& marginal : m_beliefs.marginals) {
            const int together = m_together[m_alone.size()];
            const int alone = firstOfBest(marginal);
            m_alone.push_back(firstOfBest({marginal[together], marginal[alone]}) == 0 ? together : alone);
        }
        std::erase_if(m_free, [&](int variable) { return m_evidence[variable].has_value(); });
    }

    [[nodiscard]] int freeCount() const { return roundCount(); }

    void query(StepBuilder& b) const
    {
        showGraph(b);
        b.say(Message::tr("Which one assignment is the most probable?"),
              Message::tr("Eliminate the variables as usual, but keep the largest term where there would be a sum. "
                          "Then go back, and see which states gave it."));
        const auto factors =
            b.leading(m_notation.tableCount(), [&](int factor) { return b.link(factorOperand(factor).whole); });
        b.write(tex("#1^∗", m_notation.whole()),
                tex("\\argmax_#1 ~ #2", m_notation.whole(), formula::joined(factors, tex("~"))));
    }

    void bestScore(StepBuilder& b) const
    {
        showRound(showGraph(b), roundCount());
        b.say(Message::tr("Multiply what is left."),
              Message::tr("That is the score of the best assignment, whichever it is."));
        Expression product = productAt(b, inputsOf(roundCount()), m_together);
        b.write(bestSymbol(), inSymbols(product));
        b.calculate(std::move(product), m_answer.total());
    }

    void choose(StepBuilder& b) const
    {
        const int round = b.step.key.column;
        const int variable = m_order[round].node;
        Scope chosen;
        std::ranges::transform(std::span(m_order).subspan(round), std::back_inserter(chosen), &Elimination::node);
        showStates(b, chosen, m_together);
        b.step.subject = GraphNode{variable};
        const Potential<Real>& result = resultOf(round);
        b.say(Message::tr("Choose %1.").arg(describeState(m_network, variable, m_together[variable])),
              result.scope.empty() ? Message::tr("That state gave the largest term.")
                                   : Message::tr("With %1 already chosen, that state gave the largest term.")
                                         .arg(describeStates(m_network, result.scope, m_together)));
        const Operands inputs = inputsOf(round);
        const Real best = result.values[m_network.entryIndex(result.scope, m_together)];
        b.write(reductionInSymbols(b, Operation::Maximum, {variable}, inputs), {});
        b.calculate(reductionAt(b, Operation::Maximum, {variable}, inputs, m_together, best), best);
    }

    /// A step for each variable's own best state, and then one for each of the two assignments.
    void compare(StepBuilder& b) const
    {
        const int index = b.step.key.column;
        GraphFocus& focus = showStates(b, m_free, m_together);
        for (const int variable : std::span(m_free).first(std::min(index + 1, freeCount()))) {
            if (m_alone[variable] != m_together[variable])
                focus.tags.push_back(
                    {variable, Message::tr("alone: %1").arg(stateName(variable, m_alone[variable])), 1});
        }
        if (index < freeCount())
            bestAlone(b, m_free[index]);
        else
            probability(b, index == freeCount());
    }

private:
    [[nodiscard]] Formula bestSymbol() const
    {
        return tex("#1(#2^∗)", formula::phrase(Message::tr("score")), m_notation.whole());
    }
    [[nodiscard]] const std::string& stateName(int variable, int state) const
    {
        return m_network.variables[variable].states[state];
    }
    [[nodiscard]] Real probabilityOf(const Assignment& assignment) const
    {
        return m_network.score(assignment) * m_evidence.likelihoodOf(assignment) / m_beliefs.partition;
    }

    void bestAlone(StepBuilder& b, int variable) const
    {
        b.step.subject = GraphNode{variable};
        const std::vector<Real>& marginal = m_beliefs.marginals[variable];
        b.say(
            Message::tr("On its own, the best state is %1.").arg(describeState(m_network, variable, m_alone[variable])),
            m_alone[variable] == m_together[variable]
                ? Message::tr("The most probable assignment has the same.")
                : Message::tr("The most probable assignment has %1 instead. A marginal adds up many assignments, which "
                              "together can outweigh the best one.")
                      .arg(stateName(variable, m_together[variable])));
        b.write(tex("\\max_#1 ~ #2", m_notation.value(variable), m_notation.belief(m_notation.value(variable))), {});
        const auto belief = [&](int state, int) {
            return b.leaf({state,
                           StepKey{Phase::StateBeliefs, variable, state},
                           {},
                           m_notation.belief(m_notation.event(variable, state)),
                           marginal[state]});
        };
        b.calculate(b.largest(
                        Operation::Maximum, m_network.cardinality(variable), [&](int state) { return marginal[state]; },
                        belief),
                    marginal[m_alone[variable]]);
    }

    void probability(StepBuilder& b, bool isAlone) const
    {
        const Assignment& assignment = isAlone ? m_alone : m_together;
        const Message states = describeStates(m_network, m_free, assignment);
        if (isAlone) {
            b.say(Message::tr("Each variable at its own best: %1.").arg(states),
                  Message::tr(
                      "Nothing makes those choices suit each other, so together they may be unlikely, or impossible."));
        } else {
            b.say(Message::tr("The most probable assignment: %1.").arg(states),
                  m_alone == m_together ? Message::tr("Here it is also each variable’s own best, but it need not be.")
                                        : Message::tr("It is not the same as taking each variable’s own best state."));
        }
        Operands all;
        for (int factor = 0; isAlone && factor < m_notation.tableCount(); ++factor)
            all.push_back(factorOperand(factor));
        Expression score = isAlone ? productAt(b, all, assignment)
                                   : b.leaf({0, StepKey{Phase::LastProduct}, {}, bestSymbol(), m_answer.total()});
        Expression total = b.leaf({{}, StepKey{Phase::Findings}, {}, totalSymbol(), m_beliefs.partition});
        b.write(m_notation.belief(tex(isAlone ? "#1" : "#1^∗", m_notation.whole())), {});
        b.calculate(operate(Operation::Quotient, std::move(score), std::move(total)), probabilityOf(assignment));

        const auto number = [this, now = b.step.key](int row, int) {
            const StepKey step{Phase::Comparison, freeCount() + row};
            return GridNumber{
                step <= now ? std::optional(probabilityOf(row == 0 ? m_alone : m_together)) : std::nullopt, step};
        };
        Sheet& sheet = showSheet(b, m_notation.belief(m_notation.whole()), {}, number);
        sheet.rows = 2;
        sheet.rowName = [](int row) { return row == 0 ? Message::tr("best alone") : Message::tr("best together"); };
        sheet.currentRow = isAlone ? 0 : 1;
    }

    Beliefs m_beliefs;
    Assignment m_together;
    Assignment m_alone;
    Scope m_free;
};

} // namespace

Sections maxProduct(const NetworkNotation& notation, const Progress& progress)
{
    const auto steps = std::make_shared<const MaxProduct>(notation, progress);
    const int free = steps->freeCount();
    Section choices = makeSection(Phase::Choices, Message::tr("Trace back"), steps, &MaxProduct::choose, free);
    choices.runsBackwards = true;
    return {
        makeSection(Phase::Query, Message::tr("The question"), steps, &MaxProduct::query),
        steps->slicingSection(),
        steps->roundsSection(),
        makeSection(Phase::LastProduct, Message::tr("The best score"), steps, &MaxProduct::bestScore),
        choices,
        makeSection(Phase::Comparison, Message::tr("Against each variable’s best"), steps, &MaxProduct::compare,
                    free == 0 ? 0 : free + 2),
    };
}

} // namespace marginalia
