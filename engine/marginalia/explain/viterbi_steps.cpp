#include "marginalia/explain/chain_walkthroughs.h"

namespace marginalia {
namespace {

using formula::integer;
using Operation = Expression::Operation;

class ViterbiSteps : public std::enable_shared_from_this<ViterbiSteps> {
public:
    explicit ViterbiSteps(SharedChainNotation notation)
        : m_notation(std::move(notation))
        , m_lattice(m_notation->lattice())
        , m_viterbi(m_notation->viterbi())
        , m_last(m_lattice.length() - 1)
        , m_join(m_notation->addsScores() ? Operation::Sum : Operation::Product)
    {
    }

    /// Each column is divided by its best cell. Scores need no such help.
    [[nodiscard]] bool isScaled() const { return m_notation->isScaled() && !m_notation->addsScores(); }

    void cell(StepBuilder& b) const
    {
        const int t = b.step.key.column;
        const int j = b.step.key.cell;
        show(b);
        if (j == m_lattice.states) {
            m_notation->writeScale(b, Operation::Maximum, scaleOf(t), [&](int state) { return *deltaAt(t, state); });
            return;
        }
        b.step.subject = TrellisCell{t, j};
        const std::optional<Viterbi::Choice> choice = t == 0 ? std::nullopt : m_viterbi.backPointer(t, j);
        Formula rule = m_notation->introduce(b, t == 0 ? Recurrence::ViterbiStart : Recurrence::Viterbi,
                                             {t, j, choice ? choice->state : 0});
        if (!m_lattice.allows(t, j))
            b.step.sentence = m_lattice.pins.contains(t) ? Message::tr("The pin at this position rules it out.")
                                                         : Message::tr("The order of the labels rules it out.");
        else if (t > 0 && !choice)
            b.step.sentence = Message::tr("Every path into this cell has weight 0, so no arrow is kept.");
        else if (choice && choice->isTied)
            b.step.sentence = Message::tr("The best ways in are tied, so the first of them, from %1, is kept.")
                                  .arg(m_notation->stateName(choice->state));
        if (!deltaAt(t, j)) {
            b.write(m_notation->cellSymbol("$δ", t, j), formula::number("-∞"));
            return;
        }
        const auto edgeScore = [&](int i) { return m_lattice.edgeScore(t, i, j); };
        const auto edge = [&](int i, int term) { return m_notation->move(b, Pass::Best, t, i, j, term); };
        auto bestWayIn = t == 0 ? m_notation->edge(b, Pass::Best, 0, {}, j, 0) : bestOf(b, t - 1, edgeScore, edge);
        Expression best = operate(m_join, std::move(bestWayIn), m_notation->node(b, Pass::Best, t, j, observationTerm));
        if (isScaled()) {
            best =
                operate(Operation::Quotient, std::move(best), m_notation->scaleLeaf(b, Phase::Viterbi, t, scaleOf(t)));
            rule = formula::tex("\\frac{#1}{#2}", std::move(rule), best.operands.back().symbol);
        }
        b.write(m_notation->cellSymbol("$δ", t, j), std::move(rule));
        b.calculate(std::move(best), *deltaAt(t, j));
    }

    void traceBack(StepBuilder& b) const
    {
        const int t = b.step.key.column;
        const int state = m_viterbi.path()[t];
        show(b);
        b.step.subject = TrellisCell{t, state};
        const Formula found = formula::node(Formula::Kind::Result, m_notation->state(state));
        if (t == m_last) {
            chooseEnd(b);
            b.write(best(integer(t + 1)), found);
            return;
        }
        const int after = m_viterbi.path()[t + 1];
        b.say(Message::tr("Follow the arrow back to %1.").arg(m_notation->stateName(state)),
              Message::tr("The best path passes through %1 at position %2, and that cell remembers where its best way "
                          "in came from.")
                  .arg(m_notation->stateName(after), t + 2));
        const Formula pointer = b.link({0,
                                        StepKey{Phase::Viterbi, t + 1, after},
                                        TrellisCell{t + 1, after},
                                        m_notation->cellSymbol("$ψ", t + 1, after),
                                        {}});
        b.write(best(integer(t + 1)),
                m_notation->tex("$ψ_#1(#2) = #3 = #4", integer(t + 2), best(integer(t + 2)), pointer, found));
    }

    void bestPath(StepBuilder& b) const
    {
        show(b);
        auto states = b.leading(m_last + 1, [&](int t) {
            return b.link({{}, StepKey{Phase::TraceBack, t}, {}, m_notation->state(m_viterbi.path()[t]), {}});
        });
        b.write(best({}), formula::fenced("()", formula::commaList(std::move(states))));
        Expression value = b.leaf({0, StepKey{Phase::TraceBack, m_last}, {}, bestValue(), shown(m_viterbi.score())});
        const Message tied = Message::tr("Others are exactly as good. At each tie, the first state was taken.");
        if (!m_notation->isConditional()) {
            b.say(Message::tr("The most likely path."),
                  m_viterbi.isTied() ? tied
                                     : Message::tr("No other sequence of states is more likely to have "
                                                   "produced these observations."));
            b.write(m_notation->weightSymbol(best({})), value.symbol);
            b.calculate(std::move(value), shown(m_viterbi.score()));
            return;
        }
        b.say(Message::tr("The best labelling."),
              m_viterbi.isTied()
                  ? tied
                  : Message::tr(
                        "No other has a higher score. Its weight, as a share of all labellings, is its probability."));
        if (m_notation->addsScores())
            value = operate(Operation::Exponential, std::move(value));
        Expression share = operate(Operation::Quotient, std::move(value), m_notation->totalLeaf(b));
        b.write(m_notation->tex("$P(#1 | $O)", best({})), inSymbols(share));
        b.calculate(std::move(share), Real::exp(m_viterbi.score()) / m_notation->posteriors().alpha.total);
    }

private:
    /// A CRF's textbook shows scores, and an HMM's the probabilities that they are logarithms of.
    [[nodiscard]] Real shown(double score) const { return m_notation->addsScores() ? score : Real::exp(score); }
    [[nodiscard]] double scoreAt(int t, int j) const
    {
        return isScaled() ? m_viterbi.belowBest(t, j) : m_viterbi.delta(t, j);
    }
    /// Nothing for a score of minus infinity.
    [[nodiscard]] std::optional<Real> deltaAt(int t, int j) const
    {
        return m_notation->addsScores() && std::isinf(scoreAt(t, j)) ? std::nullopt
                                                                     : std::optional(shown(scoreAt(t, j)));
    }

    [[nodiscard]] Real scaleOf(int t) const
    {
        // From the best cell's own way in, since the running totals of a long input have lost digits.
        int top = 0;
        while (m_viterbi.belowBest(t, top) != 0.0)
            ++top;
        const int from = t == 0 ? 0 : m_viterbi.backPointer(t, top)->state;
        return m_lattice.stepWeight(t, from, top) * (t == 0 ? 1.0 : Real::exp(m_viterbi.belowBest(t - 1, from)));
    }

    [[nodiscard]] Formula bestValue() const
    {
        if (m_notation->addsScores())
            return formula::tex("#1^∗", formula::phrase(Message::tr("score")));
        return m_notation->tex(m_notation->isConditional() ? "W^∗" : "$P^∗");
    }

    /// The best path, or its state at one position.
    [[nodiscard]] Formula best(const Formula& position) const
    {
        return m_notation->tex(position.empty() ? "$q^∗" : "{$q^∗}_#1", position);
    }

    /// The best over the cells of column t, each joined to what follows it.
    Expression bestOf(StepBuilder& b, int t, const std::function<double(int)>& scoreOnward,
                      const std::function<std::optional<Expression>(int state, int term)>& onward) const
    {
        std::vector<int> cells;
        for (int j = 0; j < m_lattice.states; ++j) {
            if (deltaAt(t, j) && !(m_notation->addsScores() && std::isinf(scoreOnward(j))))
                cells.push_back(j);
        }
        const auto score = [&](int n) { return shown(scoreAt(t, cells[n]) + scoreOnward(cells[n])); };
        return b.largest(Operation::Maximum, static_cast<int>(cells.size()), score, [&](int n, int rank) {
            const int j = cells[n];
            Expression before = b.leaf({wayTerm(rank), StepKey{Phase::Viterbi, t, j}, TrellisCell{t, j},
                                        m_notation->cellSymbol("$δ", t, j), deltaAt(t, j)});
            return operate(m_join, std::move(before), onward(j, wayTerm(rank)));
        });
    }

    void chooseEnd(StepBuilder& b) const
    {
        b.say(Message::tr("The best path ends in %1.").arg(m_notation->stateName(m_viterbi.path().back())),
              m_viterbi.bestEnd().isTied
                  ? Message::tr("The largest numbers in the last column are tied, so the first of them is taken.")
                  : m_lattice.stop
                  ? Message::tr("With the weight of stopping, its number is the largest. The trace back starts here.")
                  : Message::tr("It has the largest number in the last column. The trace back starts here."));
        Formula rule = m_notation->tex(m_lattice.stop ? "\\max_$j [$δ_#1($j)~#2]" : "\\max_$j $δ_#1($j)",
                                       integer(m_last + 1), m_notation->stopSymbol(m_notation->tex("$j")));
        Expression end = bestOf(
            b, m_last, [&](int j) { return m_lattice.stopScore(j); },
            [&](int j, int term) { return m_notation->stop(b, j, term); });
        if (isScaled()) {
            const Formula scales = m_notation->tex("[\\prod_$t c_$t]");
            rule = formula::tex("#1~#2", scales, std::move(rule));
            end = operate(Operation::Product,
                          b.leaf({{},
                                  StepKey{Phase::Viterbi, m_last, m_lattice.states},
                                  {},
                                  scales,
                                  Real::exp(m_viterbi.bestOfColumn(m_last))}),
                          std::move(end));
        }
        b.write(bestValue(), std::move(rule));
        b.calculate(std::move(end), shown(m_viterbi.score()));
    }

    void show(StepBuilder& b) const
    {
        const auto self = shared_from_this();
        const StepKey now = b.step.key;
        TrellisFocus& trellis =
            m_notation->show(b, Phase::Viterbi, m_notation->tex("$δ_$t($j)"),
                             [self](TrellisCell cell) { return self->deltaAt(cell.position, cell.state); });
        trellis.backPointer = [self, now](TrellisCell cell) -> std::optional<int> {
            if (cell.position == 0 || StepKey{Phase::Viterbi, cell.position, cell.state} > now)
                return std::nullopt;
            const auto choice = self->m_viterbi.backPointer(cell.position, cell.state);
            return choice ? std::optional(choice->state) : std::nullopt;
        };
        trellis.pathAt = [self, now](int t) {
            return now.phase != Phase::Viterbi && t >= now.column ? std::optional(self->m_viterbi.path()[t])
                                                                  : std::nullopt;
        };
    }

    SharedChainNotation m_notation;
    const Lattice& m_lattice;
    const Viterbi& m_viterbi;
    int m_last;
    Operation m_join; ///< How the pieces of a path combine.
};

} // namespace

Sections viterbiSteps(const SharedChainNotation& notation)
{
    const auto steps = std::make_shared<const ViterbiSteps>(notation);
    const int length = notation->lattice().length();
    Section traceBack =
        makeSection(Phase::TraceBack, Message::tr("Trace back"), steps, &ViterbiSteps::traceBack, length);
    traceBack.runsBackwards = true;
    return {
        makeSection(Phase::Viterbi, Message::tr("Best way in"), steps, &ViterbiSteps::cell, length,
                    notation->lattice().states + (steps->isScaled() ? 1 : 0)),
        traceBack,
        makeSection(Phase::BestPath, Message::tr("The best path"), steps, &ViterbiSteps::bestPath),
    };
}

} // namespace marginalia
