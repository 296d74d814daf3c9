#include "marginalia/explain/chain_walkthroughs.h"

namespace marginalia {
namespace {

using formula::integer;
using Operation = Expression::Operation;

/// As far as the question looks ahead, or until the process is sure to have stopped.
int horizonOf(const Model& model, int sequence, const Progress& progress)
{
    const MarkovProcess& process = *processOf(model);
    const int wanted = sceneOf(model).question.horizon;
    if (!process.hasStop())
        return wanted;
    Lattice lattice = constrained(latticeMaker(model)(sequence), sceneOf(model).marksOf(sequence).pins);
    lattice.stop.reset();
    const Sweep alpha = forward(lattice, progress);
    std::vector<bool> isPossible(process.size());
    for (int state = 0; state < process.size(); ++state)
        isPossible[state] = alpha.at(lattice.length() - 1, state) > 0.0;
    // A process that can take as many steps as it has states has a cycle, and can go on for ever.
    for (int ahead = 0; ahead < std::min(wanted, process.size()); ++ahead) {
        std::vector<bool> isNext(process.size());
        for (int from = 0; from < process.size(); ++from) {
            for (int to = 0; isPossible[from] && to < process.size(); ++to)
                isNext[to] = isNext[to] || process.move(from, to) > 0.0;
        }
        if (!std::ranges::contains(isNext, true))
            return ahead;
        if (std::exchange(isPossible, isNext) == isNext)
            break;
    }
    return wanted;
}

/// The model with only that sequence, and then some missing observations.
Model lookingAhead(Model model, int sequence, int horizon)
{
    if (auto* hmm = std::get_if<Hmm>(&model)) {
        Hmm::Sequence symbols = (*hmm->sequences)[sequence];
        symbols.resize(symbols.size() + horizon, Hmm::missing);
        hmm->sequences = std::vector<Hmm::Sequence>{symbols};
    } else {
        auto& gaussian = std::get<GaussianHmm>(model);
        Measurements points = (*gaussian.sequences)[sequence];
        points.values.resize((points.size() + horizon) * points.dimensions, std::nan(""));
        gaussian.sequences = std::vector{points};
    }
    sceneOf(model).setAllMarks({{{}, sceneOf(model).marksOf(sequence).pins}});
    return model;
}

/// At each position, the forward pass as two moves: predict the state, and update on what is seen.
/// A column's cells are the K predictions, the chance of the observation, and the K updates.
class FilteringSteps : public std::enable_shared_from_this<FilteringSteps> {
public:
    FilteringSteps(Model ahead, SharedChainNotation notation, int observed)
        : m_model(std::move(ahead))
        , m_notation(std::move(notation))
        , m_lattice(m_notation->lattice())
        , m_alpha(m_notation->posteriors().alpha)
        , m_states(m_lattice.states)
        , m_observed(observed)
    {
    }

    void cell(StepBuilder& b) const
    {
        const int t = b.step.key.column;
        const int cell = b.step.key.cell;
        show(b);
        if (cell < m_states)
            predict(b, t, cell);
        else if (cell == m_states)
            weighObservation(b, t);
        else
            update(b, t, cell - m_states - 1);
    }

    void nextSymbol(StepBuilder& b) const
    {
        const auto& hmm = std::get<Hmm>(m_model);
        const int symbol = b.step.key.cell;
        const int t = m_observed;
        show(b).position = t;
        b.say(Message::tr("The chance that “%1” comes next.").arg(hmm.symbols[symbol]),
              Message::tr("For each state, the chance of being there, times the chance that it emits that."));
        const auto weight = [&](int j) { return predicted(t, j) * hmm.emission[hmm.emission.index(j, symbol)]; };
        Expression sum = b.largest(Operation::Sum, m_states, weight, [&](int j, int rank) {
            Expression there = predictedLeaf(b, t, j, wayTerm(rank));
            return operate(Operation::Product, std::move(there),
                           b.leaf(hmm.emission, {Hmm::emissionTable, hmm.emission.index(j, symbol)},
                                  m_notation->tex("b_#1(#2)", m_notation->state(j), formula::word(hmm.symbols[symbol])),
                                  wayTerm(rank)));
        });
        Real total;
        for (int j = 0; j < m_states; ++j)
            total += weight(j);
        b.write(given(m_notation->tex("$o_#1 = #2", integer(t + 1), formula::word(hmm.symbols[symbol])), t), {});
        b.calculate(std::move(sum), total);
    }

private:
    /// The weight of the observations up to position t.
    [[nodiscard]] Real seenBy(int t) const { return t < 0 ? 1.0 : m_alpha.columnSum(std::min(t, m_observed - 1)); }
    [[nodiscard]] Real filtered(int t, int j) const { return m_alpha.at(t, j) / seenBy(t); }

    [[nodiscard]] Real predicted(int t, int j) const
    {
        if (t == 0)
            return processOf(m_model)->start[j];
        Real sum;
        for (int i = 0; i < m_states; ++i)
            sum += m_alpha.at(t - 1, i) * m_lattice.edgeWeight(t, i, j);
        return sum / seenBy(t - 1);
    }

    /// P(event | the first `count` observations)
    [[nodiscard]] Formula given(const Formula& event, int count) const
    {
        count = std::min(count, m_observed);
        return m_notation->tex(count == 0       ? "$P(#1)"
                                   : count == 1 ? "$P(#1 | $o_1)"
                                                : "$P(#1 | $o_{1…#2})",
                               event, integer(count));
    }
    [[nodiscard]] Formula belief(int t, const Formula& state, int count) const
    {
        return given(m_notation->tex("$q_#1 = #2", integer(t + 1), state), count);
    }

    [[nodiscard]] StepKey keyOf(int t, int j, bool isUpdate) const
    {
        return t < m_observed ? StepKey{Phase::Filtering, t, isUpdate ? m_states + 1 + j : j}
                              : StepKey{Phase::Prediction, t, j};
    }

    Expression predictedLeaf(StepBuilder& b, int t, int j, int term, bool isBeside = false) const
    {
        return b.leaf({term, keyOf(t, j, false), isBeside ? Place(CellSide{{t, j}, true}) : Place(TrellisCell{t, j}),
                       belief(t, m_notation->state(j), t), predicted(t, j)});
    }

    void predict(StepBuilder& b, int t, int j) const
    {
        b.step.subject = TrellisCell{t, j};
        b.say(Message::tr("Predict %1 at time %2.").arg(m_notation->stateName(j), t + 1),
              t == 0 ? Message::tr("Nothing has been seen yet, so this is the chance of starting there.")
                  : t < m_observed
                  ? Message::tr("Before looking, push the last belief through the transitions.")
                  : Message::tr("There is nothing more to see, so each step only pushes the belief on, and it fades."));
        b.write(belief(t, m_notation->state(j), t), {});
        const auto weight = [&, seen = seenBy(t - 1)](int i) {
            return m_alpha.at(t - 1, i) / seen * m_lattice.edgeWeight(t, i, j);
        };
        const auto way = [&](int i, int rank) {
            Expression before = b.leaf({wayTerm(rank), keyOf(t - 1, i, true), TrellisCell{t - 1, i},
                                        belief(t - 1, m_notation->state(i), t), filtered(t - 1, i)});
            return operate(Operation::Product, std::move(before),
                           m_notation->edge(b, Pass::Sum, t, i, j, wayTerm(rank)));
        };
        b.calculate(t == 0 ? *m_notation->edge(b, Pass::Sum, 0, {}, j, 0)
                           : b.largest(Operation::Sum, m_states, weight, way),
                    predicted(t, j));
    }

    [[nodiscard]] Formula observation(int t) const { return given(m_notation->tex("$o_#1", integer(t + 1)), t); }

    void weighObservation(StepBuilder& b, int t) const
    {
        b.say(Message::tr("How likely was “%1”?").arg(m_lattice.caption(t)),
              std::holds_alternative<Hmm>(m_model)
                  ? Message::tr("For each state, the prediction times the chance that it emits this.")
                  : Message::tr("For each state, the prediction times its density here."));
        b.write(observation(t), {});
        const auto weight = [&, seen = seenBy(t - 1)](int j) { return m_alpha.at(t, j) / seen; };
        b.calculate(b.largest(Operation::Sum, m_states, weight,
                              [&](int j, int rank) {
                                  Expression there = predictedLeaf(b, t, j, wayTerm(rank));
                                  return operate(Operation::Product, std::move(there),
                                                 m_notation->node(b, Pass::Sum, t, j, wayTerm(rank)));
                              }),
                    seenBy(t) / seenBy(t - 1));
    }

    void update(StepBuilder& b, int t, int j) const
    {
        b.step.subject = TrellisCell{t, j};
        b.say(Message::tr("Update %1 on seeing “%2”.").arg(m_notation->stateName(j), m_lattice.caption(t)),
              Message::tr("This is Bayes’ rule. Filtering uses only the past; Posterior smooths with the future too."));
        Expression there = predictedLeaf(b, t, j, 0, true);
        Expression both =
            operate(Operation::Product, std::move(there), m_notation->node(b, Pass::Sum, t, j, observationTerm));
        Expression share =
            operate(Operation::Quotient, std::move(both),
                    b.leaf({1, StepKey{Phase::Filtering, t, m_states}, {}, observation(t), seenBy(t) / seenBy(t - 1)}));
        b.write(belief(t, m_notation->state(j), t + 1), inSymbols(share));
        b.calculate(std::move(share), filtered(t, j));
    }

    TrellisFocus& show(StepBuilder& b) const
    {
        TrellisFocus& trellis = m_notation->showMarginals(b);
        trellis.quantity = m_notation->tex("$P($q_$t | $o_{1…$t})");
        trellis.pinnable = m_observed;
        trellis.overview.reset();
        trellis.number = [self = shared_from_this(), now = b.step.key](TrellisCell cell) -> GridNumber {
            const auto [t, j] = cell;
            if (const StepKey key = self->keyOf(t, j, true); key <= now)
                return {self->filtered(t, j), key};
            const StepKey key = self->keyOf(t, j, false);
            return {key <= now ? std::optional(self->predicted(t, j)) : std::nullopt, key};
        };
        return trellis;
    }

    Model m_model;
    SharedChainNotation m_notation;
    const Lattice& m_lattice;
    const Sweep& m_alpha;
    int m_states;
    int m_observed;
};

} // namespace

Sections filteringSteps(const Model& model, int sequence, const Progress& progress)
{
    const int horizon = horizonOf(model, sequence, progress);
    const Model ahead = lookingAhead(model, sequence, horizon);
    ChainInput input = ChainInput::of(ahead, 0);
    input.lattice.stop.reset(); // It is not known to have ended.
    input.question.enforcesOrder = false;
    const int states = input.lattice.states;
    const int observed = sequenceLength(model, sequence);
    const auto steps =
        std::make_shared<const FilteringSteps>(ahead, hmmNotation(ahead, 0, std::move(input), progress), observed);
    Section prediction =
        makeSection(Phase::Prediction, Message::tr("Predict ahead"), steps, &FilteringSteps::cell, horizon, states);
    prediction.firstColumn = observed;
    const auto* hmm = std::get_if<Hmm>(&model);
    return {makeSection(Phase::Filtering, Message::tr("Predict and update"), steps, &FilteringSteps::cell, observed,
                        2 * states + 1),
            prediction,
            makeSection(Phase::NextSymbol, Message::tr("The next symbol"), steps, &FilteringSteps::nextSymbol,
                        hmm && horizon > 0 ? 1 : 0, hmm ? hmm->emission.columns() : 1)};
}

} // namespace marginalia
