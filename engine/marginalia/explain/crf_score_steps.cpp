#include "marginalia/explain/chain_walkthroughs.h"

#include <algorithm>

namespace marginalia {
namespace {

using formula::integer;
using Operation = Expression::Operation;

/// The steps from features to matrices.
class CrfScoreSteps {
public:
    explicit CrfScoreSteps(SharedCrfNotation notation)
        : m_notation(std::move(notation))
        , m_lattice(m_notation->freeLattice())
    {
    }

    void stateFeatures(StepBuilder& b) const
    {
        const int t = b.step.key.column;
        const int label = b.step.key.cell;
        m_notation->showScores(b);
        b.step.subject = TrellisCell{t, label};
        b.link({{}, {}, Observation{t}, {}, {}});
        addUp(b, Message::tr("State features of label %1 at position %2.").arg(m_notation->stateName(label), t + 1),
              {t, {}, label});
    }

    void transitionFeatures(StepBuilder& b) const
    {
        const Entry entry = entryOf(b.step.key);
        const int from = entry.from.value_or(0);
        m_notation->showScores(b);
        m_notation->showMatrix(b, b.step.key, m_notation->tex("T_#1($j′, $j)", integer(entry.t + 1)),
                               [notation = m_notation, t = entry.t](std::optional<int> row, int column) {
                                   return Real(notation->freeLattice().edgeScore(t, row.value_or(0), column));
                               });
        b.step.subject = TrellisEdge{entry.t, from, entry.to};
        addUp(b,
              Message::tr("Transition features of %1 → %2 into position %3.")
                  .arg(m_notation->stateName(from), m_notation->stateName(entry.to), entry.t + 1),
              entry);
    }

    void matrix(StepBuilder& b) const
    {
        const auto [t, from, to] = entryOf(b.step.key);
        m_notation->showScores(b);
        m_notation->showEntries(b, b.step.key);
        const Message name = Message::name(m_notation->matrixLetter() + std::to_string(t + 1));
        if (from) {
            b.say(Message::tr("The entry of %1 for %2 → %3.")
                      .arg(name, m_notation->stateName(*from), m_notation->stateName(to)),
                  Message::tr("Add the transition score to the state score, and exponentiate, so that scores which add "
                              "become weights which multiply."));
        } else {
            b.say(Message::tr("The entry of %1 for label %2.").arg(name, m_notation->stateName(to)),
                  Message::tr("No label comes before the first, so only the state score is exponentiated."));
        }
        auto transition = m_notation->edge(b, Pass::Best, t, from, to, 0);
        auto state = m_notation->freeNode(b, Pass::Best, t, to, observationTerm);
        b.link({observationTerm, StepKey{Phase::StateFeatures, t, to}, TrellisCell{t, to}, {}, {}});
        Expression entry =
            operate(Operation::Exponential, operate(Operation::Sum, std::move(transition), std::move(state)));
        b.write(m_notation->matrixSymbol(t, from, to), inSymbols(entry));
        b.calculate(std::move(entry), m_lattice.stepWeight(t, from.value_or(0), to));
    }

private:
    struct Entry {
        int t = 0;
        std::optional<int> from;
        int to = 0;
    };

    [[nodiscard]] Entry entryOf(StepKey key) const
    {
        return {key.column, key.column == 0 ? std::nullopt : std::optional(key.cell / m_lattice.states),
                key.cell % m_lattice.states};
    }

    void addUp(StepBuilder& b, Message headline, Entry entry) const
    {
        const std::vector<FiringFeature> firing = m_notation->firing(entry.t, entry.from, entry.to);
        const bool hasValues = std::ranges::any_of(firing, [](FiringFeature feature) { return feature.value != 1.0; });
        b.say(std::move(headline),
              firing.empty()  ? Message::tr("None fires here, so the score is 0.")
                  : hasValues ? Message::tr("Each that fires here adds its weight, times its value, to the score.")
                  : firing.size() == 1
                  ? Message::tr("One feature fires here, and it gives the score.")
                  : Message::tr("%1 features fire here, and their weights add up to the score.").arg(firing.size()));
        b.detail.terms += 2;
        Expression sum = b.largest(
            Operation::Sum, static_cast<int>(firing.size()),
            [&](int i) {
                return Real(tableOf(m_notation->model(), firing[i].weight.table)[firing[i].weight.index])
                    * firing[i].value;
            },
            [&](int i, int rank) {
                Expression weight = m_notation->weightLeaf(b, firing[i].weight, rank);
                Expression value = constant(firing[i].value);
                value.symbol.term = value.numeral.term = rank;
                return firing[i].value == 1.0 ? weight : operate(Operation::Product, weight, value);
            });
        b.write(m_notation->scoreSymbol(entry.t, entry.from, entry.to),
                m_notation->scoreRule(entry.t, entry.from, entry.to));
        if (!firing.empty())
            b.write(inSymbols(sum));
        b.calculate(std::move(sum),
                    entry.from ? m_lattice.edgeScore(entry.t, *entry.from, entry.to)
                               : m_lattice.nodeScore(entry.t, entry.to));
    }

    SharedCrfNotation m_notation;
    const Lattice& m_lattice;
};

} // namespace

Sections crfScoreSteps(const SharedCrfNotation& notation)
{
    if (!notation->addsScores())
        return {};
    const int length = notation->lattice().length();
    const int count = notation->lattice().states;
    const auto steps = std::make_shared<const CrfScoreSteps>(notation);
    const Section states = makeSection(Phase::StateFeatures, Message::tr("State features that fire"), steps,
                                       &CrfScoreSteps::stateFeatures, length, count);
    Section transitions =
        makeSection(Phase::TransitionFeatures, Message::tr("Transition features that fire"), steps,
                    &CrfScoreSteps::transitionFeatures, notation->transitionsVary() ? length - 1 : 0, count * count);
    transitions.firstColumn = 1;
    Section matrices = makeSection(Phase::Matrices, Message::tr("The matrices"), steps, &CrfScoreSteps::matrix, length);
    matrices.unevenCells.assign(length, count * count);
    matrices.unevenCells.front() = count;
    return {states, transitions, matrices};
}

} // namespace marginalia
