#include "marginalia/explain/approximation_steps.h"

namespace marginalia {

using formula::tex;

ApproximationSteps::ApproximationSteps(NetworkNotation notation, const Progress& progress)
    : NetworkSteps(std::move(notation))
{
    if (auto beliefs = beliefsIfQuick(m_network, m_evidence, {progress.stop, {}}))
        m_exact = std::make_shared<const Marginals>(std::move(beliefs->marginals));
}

void ApproximationSteps::showEstimates(StepBuilder& b) const
{
    GraphFocus& focus = showGraph(b);
    focus.beliefs = m_estimates;
    focus.exact = m_exact;
}

void ApproximationSteps::writeAccuracy(StepBuilder& b, const Message& verdict) const
{
    showEstimates(b);
    if (!m_exact) {
        b.say(Message::tr("These beliefs are approximate."),
              Message::list(
                  {Message::tr("The model is too wide to work out the exact ones, so their error is not known."),
                   verdict},
                  " "));
        const int variable = m_network.size() - 1;
        b.write(m_notation.belief(m_notation.event(variable, 0)), Sign::About,
                b.leaf({0, StepKey{Phase::Estimates, variable}, BeliefBar{variable, 0}, tex("b"),
                        (*m_estimates)[variable][0]})
                    .numeral);
        return;
    }
    const Real largest = largestDifference(*m_estimates, *m_exact);
    BeliefBar worst;
    for (int variable = m_network.size(); variable-- > 0;) {
        for (int state = m_network.cardinality(variable); state-- > 0;) {
            if (((*m_estimates)[variable][state] - (*m_exact)[variable][state]).abs() == largest)
                worst = {variable, state};
        }
    }
    b.step.subject = worst;
    b.say(Message::tr("These beliefs are approximate."),
          Message::list({Message::tr("A tick on each bar marks the exact one. The furthest off is %1.")
                             .arg(describeState(m_network, worst.node, worst.state)),
                         verdict},
                        " "));
    const Formula event = m_notation.event(worst.node, worst.state);
    Expression above = b.leaf({0,
                               StepKey{Phase::Estimates, worst.node, worst.state},
                               {},
                               tex("b(#1)", event),
                               (*m_estimates)[worst.node][worst.state]});
    Expression below = b.leaf({1,
                               StepKey{Phase::StateBeliefs, worst.node, worst.state},
                               {},
                               m_notation.belief(event),
                               (*m_exact)[worst.node][worst.state]});
    if (above.value < below.value)
        std::swap(above, below);
    Expression gap = operate(Operation::Sum, std::move(above), operate(Operation::Negation, std::move(below)));
    b.write(formula::phrase(Message::tr("error")), inSymbols(gap));
    b.calculate(std::move(gap), largest);
}

} // namespace marginalia
