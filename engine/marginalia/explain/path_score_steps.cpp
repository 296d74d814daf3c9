#include "marginalia/explain/chain_walkthroughs.h"

namespace marginalia {
namespace {

using formula::integer;
using Operation = Expression::Operation;

/// The weight of the path that the user has picked, a position at a time, and its probability.
class PathScoreSteps {
public:
    explicit PathScoreSteps(SharedChainNotation notation)
        : m_notation(std::move(notation))
        , m_path(m_notation->chosenPath())
        , m_adds(m_notation->addsScores())
    {
        const Lattice& lattice = m_notation->freeLattice();
        const Path& path = *m_path;
        Real soFar = m_adds ? 0.0 : 1.0;
        for (int t = 0; t < lattice.length(); ++t) {
            const int from = path[std::max(t - 1, 0)];
            if (m_adds)
                soFar += lattice.nodeScore(t, path[t]) + (t > 0 ? lattice.edgeScore(t, from, path[t]) : 0.0);
            else
                soFar *= lattice.stepWeight(t, from, path[t])
                    * (t + 1 == lattice.length() ? lattice.stopWeight(path[t]) : 1.0);
            m_running.push_back(soFar);
        }
    }

    void piece(StepBuilder& b) const
    {
        const int t = b.step.key.column;
        const Path& path = *m_path;
        show(b);
        b.step.subject = TrellisCell{t, path[t]};
        b.say(Message::tr("Position %1: %2.").arg(t + 1, m_notation->stateName(path[t])),
              Message::list({m_adds ? Message::tr("Add the scores of this move and this label.")
                                    : Message::tr("Multiply by the weight of this move and of what it observes."),
                             whichPath()},
                            " "));
        auto before = t == 0 ? std::nullopt : std::optional(running(b, t - 1));
        auto move = m_notation->edge(b, Pass::Best, t, t == 0 ? std::nullopt : std::optional(path[t - 1]), path[t], 1);
        auto node = m_notation->freeNode(b, Pass::Best, t, path[t], observationTerm);
        Expression soFar =
            operate(m_adds ? Operation::Sum : Operation::Product, std::move(before), std::move(move), std::move(node),
                    t + 1 == std::ssize(path) ? m_notation->stop(b, path[t], 2) : std::nullopt);
        b.write(symbolAt(t), inSymbols(soFar));
        b.calculate(std::move(soFar), m_running[t]);
    }

    void share(StepBuilder& b) const
    {
        const Path& path = *m_path;
        const Lattice& lattice = m_notation->lattice();
        show(b);
        Expression weight = running(b, lattice.length() - 1);
        if (m_adds)
            weight = operate(Operation::Exponential, std::move(weight));
        const auto broken =
            std::ranges::find_if(lattice.pins, [&](const auto& pin) { return path[pin.first] != pin.second; });
        const bool obeys = broken == lattice.pins.end();
        if (!obeys)
            weight = operate(Operation::Product, std::move(weight),
                             m_notation->node(b, Pass::Sum, broken->first, path[broken->first], 1));
        const bool isOutOfOrder =
            obeys && lattice.weight(path).isZero() && !m_notation->freeLattice().weight(path).isZero();
        if (isOutOfOrder)
            weight = operate(Operation::Product, std::move(weight), constant(0.0));
        b.say(Message::tr("The probability of this path."),
              Message::list({isOutOfOrder ? Message::tr("It breaks the order of the labels.")
                                 : obeys  ? Message::tr("Its weight, as a share of the weight of all paths.")
                                          : Message::tr("It disobeys the pin at position %1.").arg(broken->first + 1),
                             whichPath()},
                            " "));
        Expression share = operate(Operation::Quotient, std::move(weight), m_notation->totalLeaf(b));
        b.write(m_notation->tex("$P(#1 | $O)", m_notation->pathSymbol(path)), inSymbols(share));
        b.calculate(std::move(share), lattice.weight(path) / m_notation->posteriors().alpha.total);
    }

private:
    void show(StepBuilder& b) const
    {
        TrellisFocus& trellis = m_adds ? m_notation->showScores(b) : m_notation->showMarginals(b);
        showPath(trellis, m_path);
        trellis.picksPath = true;
    }

    [[nodiscard]] Message whichPath() const
    {
        return m_notation->hasLabels() ? Message::tr("Click any cell to change the path.")
                                       : Message::tr("This is the best path. Click any cell to choose another.");
    }

    [[nodiscard]] Formula symbolAt(int t) const
    {
        return formula::tex("#1_#2", formula::phrase(m_adds ? Message::tr("score") : Message::tr("weight")),
                            integer(t + 1));
    }

    Expression running(StepBuilder& b, int t) const
    {
        return b.leaf({0, StepKey{Phase::PathPieces, t}, {}, symbolAt(t), m_running[t]});
    }

    SharedChainNotation m_notation;
    Shared<Path> m_path;
    bool m_adds;
    std::vector<Real> m_running;
};

/// The best state at each position, set beside the best path.
class BestStateSteps {
public:
    explicit BestStateSteps(SharedChainNotation notation)
        : m_notation(std::move(notation))
        , m_best(m_notation->viterbi().path())
    {
        const std::vector<double> marginals = m_notation->posteriors().nodes();
        const int states = m_notation->lattice().states;
        Path each;
        for (std::span<const double> rest = marginals; !rest.empty(); rest = rest.subspan(states)) {
            const double enough = std::ranges::max(rest.first(states)) - Viterbi::tieTolerance;
            each.push_back(
                static_cast<int>(std::ranges::find_if(rest, [&](double p) { return p >= enough; }) - rest.begin()));
            m_differences += each.back() == (*m_best)[each.size() - 1] ? 0 : 1;
        }
        m_each = std::move(each);
    }

    void position(StepBuilder& b) const
    {
        const int t = b.step.key.column;
        const int state = (*m_each)[t];
        show(b, m_each);
        b.step.subject = TrellisCell{t, state};
        b.say(Message::tr("On its own, position %1 is most likely %2.").arg(t + 1, m_notation->stateName(state)),
              state == (*m_best)[t] ? Message::tr("The best path agrees.")
                                    : Message::tr("The best path has %1 here. A marginal adds up many paths, which "
                                                  "together can outweigh the best one.")
                                          .arg(m_notation->stateName((*m_best)[t])));
        const auto marginal = [&](int j) { return m_notation->posteriors().node(t, j); };
        b.write(m_notation->tex("\\max_$j #1", m_notation->nodeMarginal(integer(t + 1), m_notation->tex("$j"))), {});
        b.calculate(b.largest(Operation::Maximum, m_notation->lattice().states, marginal,
                              [&](int j, int rank) {
                                  return b.leaf({wayTerm(rank), StepKey{Phase::NodeMarginals, t, j}, TrellisCell{t, j},
                                                 m_notation->nodeMarginal(integer(t + 1), m_notation->state(j)),
                                                 marginal(j)});
                              }),
                    marginal(state));
    }

    void weigh(StepBuilder& b) const
    {
        const bool isBest = b.step.key.column == 0;
        const Path& path = isBest ? *m_best : *m_each;
        TrellisFocus& trellis = show(b, isBest ? m_best : m_each);
        trellis.position =
            static_cast<int>(std::ranges::mismatch(*m_best, *m_each).in1 - m_best->begin()) % trellis.length;
        const Real weight = m_notation->lattice().weight(path);
        if (isBest)
            b.say(Message::tr("The weight of the best path."), Message::tr("Viterbi chooses all the states together."));
        else
            b.say(Message::tr("The weight of the best states, taken as a path."), verdict(weight));
        b.write(m_notation->weightSymbol(m_notation->pathSymbol(path)), {});
        b.calculate(m_notation->pathWeight(b, path), weight);
    }

private:
    [[nodiscard]] Message verdict(Real weight) const
    {
        const Path& path = *m_each;
        for (int t = 1; weight.isZero() && t < std::ssize(path); ++t) {
            if (m_notation->lattice().edgeWeight(t, path[t - 1], path[t]).isZero())
                return Message::tr("This path is impossible: %1 cannot be followed by %2 at position %3.")
                    .arg(m_notation->stateName(path[t - 1]), m_notation->stateName(path[t]), t + 1);
        }
        if (m_differences == 0)
            return Message::tr("Here the two are the same path, but they need not be.");
        return Message::tr("They differ at %1 of %2 positions. This one expects to get more positions right; the best "
                           "path is the likeliest to get them all right.")
            .arg(m_differences, path.size());
    }

    TrellisFocus& show(StepBuilder& b, const Shared<Path>& path) const
    {
        TrellisFocus& trellis = m_notation->showMarginals(b);
        showPath(trellis, path);
        trellis.tracks = {{Message::tr("Viterbi"), m_best}, {Message::tr("each best"), m_each}};
        return trellis;
    }

    SharedChainNotation m_notation;
    Shared<Path> m_best;
    Shared<Path> m_each;
    int m_differences = 0;
};

} // namespace

Sections pathScoreSteps(const SharedChainNotation& notation)
{
    const auto steps = std::make_shared<const PathScoreSteps>(notation);
    return {makeSection(Phase::PathPieces, Message::tr("Along the path"), steps, &PathScoreSteps::piece,
                        notation->lattice().length()),
            makeSection(Phase::PathShare, Message::tr("Its probability"), steps, &PathScoreSteps::share)};
}

Sections bestStateSteps(const SharedChainNotation& notation)
{
    const auto steps = std::make_shared<const BestStateSteps>(notation);
    return {makeSection(Phase::BestStates, Message::tr("Each position’s best"), steps, &BestStateSteps::position,
                        notation->lattice().length()),
            makeSection(Phase::TwoPaths, Message::tr("The two paths"), steps, &BestStateSteps::weigh, 2)};
}

} // namespace marginalia
