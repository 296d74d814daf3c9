#include "marginalia/explain/chain_walkthroughs.h"

namespace marginalia {
namespace {

using Operation = Expression::Operation;

/// Scaled, each α is divided by its column's sum, and each β so that α β is the marginal.
class ForwardBackwardSteps : public std::enable_shared_from_this<ForwardBackwardSteps> {
public:
    explicit ForwardBackwardSteps(SharedChainNotation notation)
        : m_notation(std::move(notation))
        , m_lattice(m_notation->lattice())
        , m_answer(m_notation->posteriors())
        , m_last(m_lattice.length() - 1)
    {
    }

    void forwardCell(StepBuilder& b) const
    {
        const int t = b.step.key.column;
        const int j = b.step.key.cell;
        show(b, Phase::Forward);
        if (j == m_lattice.states) {
            m_notation->writeScale(b, Operation::Sum, scaleOf(t), [&](int state) { return alphaAt(t, state); });
            return;
        }
        b.step.subject = TrellisCell{t, j};
        const Formula rule = m_notation->introduce(b, t == 0 ? Recurrence::ForwardStart : Recurrence::Forward, {t, j});
        // A CRF's matrix entries include the node's weight, so the terms folded beside them must too.
        const Real inside = m_notation->isConditional() ? m_notation->freeLattice().nodeWeight(t, j) : 1.0;
        const auto weight = [&](int i) { return alphaAt(t - 1, i) * m_lattice.edgeWeight(t, i, j) * inside; };
        const auto way = [&](int i, int rank) {
            Expression before = alpha(b, t - 1, i, wayTerm(rank), TrellisCell{t - 1, i});
            return operate(Operation::Product, std::move(before), edge(b, t, i, j, wayTerm(rank)));
        };
        auto waysIn = t == 0 ? edge(b, 0, {}, j, 0) : b.largest(Operation::Sum, m_lattice.states, weight, way);
        writeCell(b, m_notation->cellSymbol("$α", t, j), rule,
                  operate(Operation::Product, std::move(waysIn), node(b, t, j, observationTerm)), t, alphaAt(t, j));
    }

    void forwardTotal(StepBuilder& b) const
    {
        show(b, Phase::Forward).position = m_last;
        Formula rule = m_notation->introduce(b, Recurrence::ForwardTotal, {m_last});
        Expression ends = b.largest(
            Operation::Sum, m_lattice.states, [&](int j) { return alphaAt(m_last, j) * m_lattice.stopWeight(j); },
            [&](int j, int rank) {
                Expression end = alpha(b, m_last, j, wayTerm(rank), TrellisCell{m_last, j});
                return operate(Operation::Product, std::move(end), m_notation->stop(b, j, wayTerm(rank)));
            });
        writeTotal(b, std::move(rule), std::move(ends), 0, m_last + 1);
    }

    void backwardCell(StepBuilder& b) const
    {
        const int t = b.step.key.column;
        const int i = b.step.key.cell;
        show(b, Phase::Backward);
        b.step.subject = TrellisCell{t, i};
        const Formula rule =
            m_notation->introduce(b, t == m_last ? Recurrence::BackwardEnd : Recurrence::Backward, {t, i});
        Expression onward = t == m_last ? m_notation->stop(b, i, 0).value_or(constant(1.0)) : waysOn(b, t + 1, i);
        writeCell(b, m_notation->cellSymbol("$β", t, i), rule, std::move(onward), t + 1, betaAt(t, i));
    }

    void backwardTotal(StepBuilder& b) const
    {
        show(b, Phase::Backward);
        Formula rule = m_notation->introduce(b, Recurrence::BackwardTotal, {});
        writeTotal(b, std::move(rule), waysOn(b, 0, {}), 1, m_last + (m_lattice.stop ? 2 : 1));
    }

    void nodeMarginal(StepBuilder& b) const
    {
        const TrellisCell cell{b.step.key.column, b.step.key.cell};
        const auto [t, j] = cell;
        m_notation->showMarginals(b);
        b.step.subject = cell;
        m_notation->introduce(b, Recurrence::NodeMarginal, {t, j});
        Expression before = alpha(b, t, j, 0, CellSide{cell, true});
        Expression share = operate(Operation::Product, std::move(before), beta(b, t, j, 1, CellSide{cell, false}));
        if (!m_notation->isScaled())
            share = operate(Operation::Quotient, std::move(share), m_notation->totalLeaf(b));
        b.write(m_notation->nodeMarginal(formula::integer(t + 1), m_notation->state(j)), inSymbols(share));
        b.calculate(std::move(share), m_answer.node(t, j));
    }

    void edgeMarginal(StepBuilder& b) const
    {
        const int t = b.step.key.column;
        const int i = b.step.key.cell / m_lattice.states;
        const int j = b.step.key.cell % m_lattice.states;
        m_notation->showMarginals(b);
        m_notation->showMatrix(b, b.step.key,
                               m_notation->edgeMarginal(t, m_notation->tex("$j′"), m_notation->tex("$j")),
                               [self = shared_from_this(), t](std::optional<int> from, int to) {
                                   return self->m_answer.edge(self->m_lattice, t, from.value_or(0), to);
                               });
        m_notation->introduce(b, Recurrence::EdgeMarginal, {t, j, i});
        Expression before = alpha(b, t - 1, i, 0, CellSide{{t - 1, i}, true});
        auto move = edge(b, t, i, j, 2);
        auto emission = node(b, t, j, observationTerm);
        Expression through = operate(Operation::Product, std::move(before), std::move(move), std::move(emission),
                                     beta(b, t, j, 1, CellSide{{t, j}, false}));
        Expression share = operate(Operation::Quotient, std::move(through),
                                   m_notation->isScaled() ? scale(b, t) : m_notation->totalLeaf(b));
        b.write(m_notation->edgeMarginal(t, m_notation->state(i), m_notation->state(j)), inSymbols(share));
        b.calculate(std::move(share), m_answer.edge(m_lattice, t, i, j));
    }

private:
    /// The product of the scales up to position t; past the last, the stop has one too.
    [[nodiscard]] Real divisor(int t) const
    {
        return t < 0 || !m_notation->isScaled() ? 1.0 : t > m_last ? m_answer.alpha.total : m_answer.alpha.columnSum(t);
    }
    [[nodiscard]] Real scaleOf(int t) const { return divisor(t) / divisor(t - 1); }
    [[nodiscard]] Real alphaAt(int t, int j) const { return m_answer.alpha.at(t, j) / divisor(t); }
    [[nodiscard]] Real betaAt(int t, int j) const { return m_answer.beta.at(t, j) * divisor(t) / divisor(m_last + 1); }
    Expression scale(StepBuilder& b, int t) const { return m_notation->scaleLeaf(b, Phase::Forward, t, scaleOf(t)); }

    TrellisFocus& show(StepBuilder& b, Phase phase) const
    {
        const bool isForward = phase == Phase::Forward;
        TrellisFocus& trellis = m_notation->show(b, phase, m_notation->tex(isForward ? "$α_$t($j)" : "$β_$t($j)"),
                                                 [self = shared_from_this(), isForward](TrellisCell cell) {
                                                     return isForward ? self->alphaAt(cell.position, cell.state)
                                                                      : self->betaAt(cell.position, cell.state);
                                                 });
        trellis.holdsProbabilities = isForward && m_notation->isScaled();
        return trellis;
    }

    void writeCell(StepBuilder& b, Formula left, Formula rule, Expression sum, int scaledBy, Real value) const
    {
        if (m_notation->isScaled() && (scaledBy <= m_last || m_lattice.stop)) {
            sum = operate(Operation::Quotient, std::move(sum), scale(b, scaledBy));
            rule = formula::tex("\\frac{#1}{#2}", std::move(rule), sum.operands.back().symbol);
            b.step.sentence = Message::list({b.step.sentence, Message::tr("Dividing by c keeps it in range.")}, " ");
        }
        b.write(std::move(left), std::move(rule));
        b.calculate(std::move(sum), value);
    }

    /// Scaled, the sum is multiplied by the scales from `first` up to `end`.
    void writeTotal(StepBuilder& b, Formula rule, Expression sum, int first, int end) const
    {
        if (m_notation->isScaled() && first < end) {
            rule = m_notation->tex(first == 0 ? "[\\prod_$t c_$t]~#1" : "[\\prod_{1<$t} c_$t]~#1", std::move(rule));
            std::vector<Expression> factors;
            const int shown = end - first <= b.detail.terms ? end : first + b.detail.terms - 1;
            for (int t = first; t < shown; ++t)
                factors.push_back(scale(b, t));
            if (shown < end)
                factors.push_back(b.folded(Operation::Product, divisor(end - 1) / divisor(shown - 1), end - shown));
            factors.push_back(std::move(sum));
            sum = combine(Operation::Product, std::move(factors));
        }
        b.write(m_notation->total(), std::move(rule));
        b.calculate(std::move(sum), first == 0 ? m_answer.alpha.total : m_answer.beta.total);
    }

    Expression alpha(StepBuilder& b, int t, int j, int term, Place place) const
    {
        return b.leaf(
            {term, StepKey{Phase::Forward, t, j}, std::move(place), m_notation->cellSymbol("$α", t, j), alphaAt(t, j)});
    }

    Expression beta(StepBuilder& b, int t, int j, int term, Place place) const
    {
        return b.leaf(
            {term, StepKey{Phase::Backward, t, j}, std::move(place), m_notation->cellSymbol("$β", t, j), betaAt(t, j)});
    }

    std::optional<Expression> edge(StepBuilder& b, int t, std::optional<int> from, int to, int term) const
    {
        return m_notation->move(b, Pass::Sum, t, from, to, term);
    }

    std::optional<Expression> node(StepBuilder& b, int t, int state, int term) const
    {
        return m_notation->node(b, Pass::Sum, t, state, term);
    }

    /// The sum over the states at position t of entering one from `from` and finishing from it.
    Expression waysOn(StepBuilder& b, int t, std::optional<int> from) const
    {
        const Real rescaling = divisor(t) / divisor(m_last + 1);
        const auto weight = [&](int j) {
            return m_lattice.stepWeight(t, from.value_or(0), j) * m_answer.beta.at(t, j) * rescaling;
        };
        return b.largest(Operation::Sum, m_lattice.states, weight, [&](int j, int rank) {
            auto move = edge(b, t, from, j, wayTerm(rank));
            auto emission = node(b, t, j, wayTerm(rank));
            return operate(Operation::Product, std::move(move), std::move(emission),
                           beta(b, t, j, wayTerm(rank), TrellisCell{t, j}));
        });
    }

    SharedChainNotation m_notation;
    const Lattice& m_lattice;
    const Posteriors& m_answer;
    int m_last;
};

} // namespace

Sections forwardBackwardSteps(const SharedChainNotation& notation)
{
    using Steps = ForwardBackwardSteps;
    const auto steps = std::make_shared<const Steps>(notation);
    const int length = notation->lattice().length();
    const int states = notation->lattice().states;
    const bool isCrf = notation->isConditional();
    Section backward =
        makeSection(Phase::Backward, Message::tr("Backward: β"), steps, &Steps::backwardCell, length, states);
    backward.runsBackwards = true;
    Section edges =
        makeSection(Phase::EdgeMarginals, isCrf ? Message::tr("Edge marginals") : Message::tr("Each move: ξ"), steps,
                    &Steps::edgeMarginal, length - 1, states * states);
    edges.firstColumn = 1;
    return {
        makeSection(Phase::Forward, Message::tr("Forward: α"), steps, &Steps::forwardCell, length,
                    states + (notation->isScaled() ? 1 : 0)),
        makeSection(Phase::ForwardTotal, isCrf ? Message::tr("The normaliser Z") : Message::tr("The total"), steps,
                    &Steps::forwardTotal),
        backward,
        makeSection(Phase::BackwardTotal, isCrf ? Message::tr("Z again") : Message::tr("The total again"), steps,
                    &Steps::backwardTotal),
        makeSection(Phase::NodeMarginals,
                    isCrf ? Message::tr("Node marginals") : Message::tr("Smoothing each state: γ"), steps,
                    &Steps::nodeMarginal, length, states),
        edges,
    };
}

} // namespace marginalia
