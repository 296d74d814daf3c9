#include "marginalia/explain/network_walkthroughs.h"

#include <algorithm>

namespace marginalia {
namespace {

using formula::tex;
using Operation = Expression::Operation;

class BeliefSteps {
public:
    BeliefSteps(NetworkNotation notation, const Progress& progress)
        : m_notation(std::move(notation))
        , m_network(m_notation.network())
        , m_evidence(m_network.evidence())
        , m_hasEvidence(!m_evidence.isEmpty())
        , m_beliefs(std::make_shared<const Beliefs>(inferBeliefs(m_network, m_evidence, progress)))
    {
    }

    [[nodiscard]] const Network& network() const { return m_network; }

    void evidence(StepBuilder& b) const
    {
        focus(b);
        if (m_hasEvidence) {
            b.say(Message::tr("Observed: %1.").arg(describeEvidence(m_network, m_evidence)),
                  isUniform()
                      ? Message::tr(
                            "Every table is still uniform, so evidence changes nothing. Give the tables some numbers.")
                      : Message::tr(
                            "Only assignments that agree with this evidence count. The junction tree adds up their "
                            "weights, and each belief is a share of that total."));
        } else {
            b.say(Message::tr("Click a state to observe it."),
                  Message::tr("Nothing is observed yet, so the bars show each variable’s marginal distribution."));
        }
        const char* general =
            m_network.isDirected() ? "\\sum_#2 \\prod_i P(#1_i | \\text{pa}(#1_i))" : "\\sum_#2 \\prod_c ψ_c(#1_c)";
        const Formula range = m_hasEvidence ? tex("#1~#2~e", m_notation.whole(), formula::phrase(Message::tr("with")))
                                            : m_notation.whole();
        Formula sum = tex(general, m_notation.whole(), range);
        for (int index = static_cast<int>(m_network.factors.size()); index < m_notation.tableCount(); ++index)
            sum = tex("#1~#2", std::move(sum), b.link({index, WholeTable{index}, {}, m_notation.factor(index), {}}));
        b.write(total(), std::move(sum));
        b.calculate(constant(m_beliefs->partition), m_beliefs->partition);
    }

    void belief(StepBuilder& b) const
    {
        focus(b);
        const int variable = b.step.key.column;
        const int state = b.step.key.cell;
        b.step.subject = BeliefBar{variable, state};
        b.say(Message::tr("The belief that %1.").arg(describeState(m_network, variable, state)),
              m_evidence[variable]
                  ? Message::tr("This variable is observed, so one state has all of the weight.")
                  : Message::tr(
                        "The junction tree sums out every other variable, which leaves a weight %1 for each state. "
                        "The belief is this state’s share.")
                        .arg(Message::name("w")));
        const auto weightOf = [&](int other) { return m_beliefs->marginals[variable][other] * m_beliefs->partition; };
        const auto weight = [&](int other) {
            const Formula symbol = tex(m_hasEvidence ? "w(#1, e)" : "w(#1)", m_notation.event(variable, other));
            return b.leaf({other, StepKey{Phase::StateBeliefs, variable, other}, BeliefBar{variable, other}, symbol,
                           weightOf(other)});
        };
        Expression part = weight(state);
        const Formula whole = b.link({{},
                                      StepKey{Phase::Findings},
                                      {},
                                      tex(m_hasEvidence ? "w(e)" : "w(#1)", formula::phrase(Message::tr("all"))),
                                      m_beliefs->partition});
        b.write(tex(m_hasEvidence ? "P(#1 | e)" : "P(#1)", m_notation.event(variable, state)),
                tex("\\frac#1#2", part.symbol, whole));
        Expression all = b.largest(Operation::Sum, m_network.cardinality(variable), weightOf,
                                   [&](int other, int) { return weight(other); });
        b.calculate(operate(Operation::Quotient, std::move(part), std::move(all)),
                    m_beliefs->marginals[variable][state]);
    }

private:
    [[nodiscard]] bool isUniform() const
    {
        return std::ranges::all_of(m_network.factors, [](const Factor& factor) {
            return std::ranges::adjacent_find(factor.table.values(), std::not_equal_to())
                == factor.table.values().end();
        });
    }

    void focus(StepBuilder& b) const
    {
        b.step.focus = GraphFocus{m_notation.sharedNetwork(), {}, {m_beliefs, &m_beliefs->marginals}};
    }
    [[nodiscard]] Formula letter() const { return tex(m_network.isDirected() ? "P" : "Z"); }

    [[nodiscard]] Formula total() const
    {
        if (m_hasEvidence)
            return tex("#1(e)", letter());
        return m_network.isDirected() ? tex("\\sum_#1 P(#1)", m_notation.whole()) : letter();
    }

    NetworkNotation m_notation;
    const Network& m_network;
    Evidence m_evidence;
    bool m_hasEvidence;
    std::shared_ptr<const Beliefs> m_beliefs;
};

} // namespace

Sections beliefSteps(NetworkNotation notation, const Progress& progress)
{
    const auto steps = std::make_shared<const BeliefSteps>(std::move(notation), progress);
    Section beliefs = makeSection(Phase::StateBeliefs, Message::tr("Each belief"), steps, &BeliefSteps::belief,
                                  steps->network().size());
    beliefs.unevenCells = steps->network().cardinalities();
    return {makeSection(Phase::Findings, Message::tr("The evidence"), steps, &BeliefSteps::evidence), beliefs};
}

} // namespace marginalia
