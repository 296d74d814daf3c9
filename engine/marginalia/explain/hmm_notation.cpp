#include "marginalia/explain/chain_walkthroughs.h"

namespace marginalia {
namespace {

using formula::integer;

class HmmNotation final : public ChainNotation {
public:
    HmmNotation(Model model, int sequence, ChainInput input, const Progress& progress)
        : ChainNotation(std::move(input), progress)
        , m_model(std::move(model))
        , m_process(*processOf(m_model))
        , m_sequence(sequence)
    {
    }

    Formula introduce(StepBuilder& b, Recurrence recurrence, Target target) const override
    {
        describe(b, recurrence, target);
        const int t = target.position;
        const Formula j = state(target.state);
        const Formula any = tex("j");
        Formula emitted = emissionSymbol(t, j);
        emitted.term = observationTerm;
        switch (recurrence) {
        case Recurrence::ForwardStart:
        case Recurrence::ViterbiStart:
            return tex("#1 · #2", startSymbol(j), emitted);
        case Recurrence::Forward:
            return tex("[\\sum_j $α_#1(j)~#2] · #3", integer(t), moveSymbol(t, any, j), emitted);
        case Recurrence::ForwardTotal:
            return tex(lattice().stop ? "\\sum_j $α_#1(j)~#2" : "\\sum_j $α_#1(j)", integer(t + 1), stopSymbol(any));
        case Recurrence::BackwardEnd:
            return stopSymbol(j);
        case Recurrence::Backward:
            return tex("\\sum_j #1~#2~$β_#3(j)", moveSymbol(t + 1, j, any), emissionSymbol(t + 1, any), integer(t + 2));
        case Recurrence::BackwardTotal:
            return tex("\\sum_j #1~#2~$β_1(j)", startSymbol(any), emissionSymbol(0, any));
        case Recurrence::Viterbi:
            return tex("\\max_j [$δ_#1(j)~#2] · #3", integer(t), moveSymbol(t, any, j), emitted);
        default:
            return {};
        }
    }

    std::optional<Expression> edge(StepBuilder& b, Pass, int t, std::optional<int> from, int to,
                                   int term) const override
    {
        if (!from)
            return b.leaf(m_process.start, {Hmm::startTable, static_cast<std::size_t>(to)}, startSymbol(state(to)),
                          term, placeOfEdge(t, from, to));
        return b.leaf(m_process.transition, {Hmm::transitionTable, m_process.transition.index(*from, to)},
                      moveSymbol(t, state(*from), state(to)), term, placeOfEdge(t, from, to));
    }

    std::optional<Expression> freeNode(StepBuilder& b, Pass, int t, int hidden, int term) const override
    {
        const Place place = term == observationTerm ? Place(Observation{t}) : Place(CellSide{{t, hidden}, false});
        const Formula symbol = emissionSymbol(t, state(hidden));
        const auto* hmm = std::get_if<Hmm>(&m_model);
        if (!hmm)
            return b.leaf(
                {term, StepKey{Phase::Densities, t, hidden}, place, symbol, freeLattice().nodeWeight(t, hidden)});
        if (isMissing(t))
            return b.leaf({term, {}, place, symbol, 1.0});
        return b.leaf(hmm->emission,
                      {Hmm::emissionTable, hmm->emission.index(hidden, (*hmm->sequences)[m_sequence][t])}, symbol, term,
                      place);
    }

    std::optional<Expression> stop(StepBuilder& b, int hidden, int term) const override
    {
        if (!lattice().stop)
            return std::nullopt;
        return b.leaf(m_process.transition,
                      {Hmm::transitionTable, m_process.transition.index(hidden, m_process.size())},
                      stopSymbol(state(hidden)), term, CellSide{{lattice().length() - 1, hidden}, false});
    }

    [[nodiscard]] Formula stopSymbol(const Formula& hidden) const override
    {
        const Formula end = formula::phrase(Message::tr("stop"));
        return !lattice().stop ? Formula()
            : hasLetters()     ? transitionSymbol(hidden, end)
                               : tex("p(#1 | #2)", end, hidden);
    }

private:
    /// π, a and b, rather than conditional probabilities.
    [[nodiscard]] bool hasLetters() const { return question().notation <= Notation::Jurafsky; }

    [[nodiscard]] bool isMissing(int t) const
    {
        const auto* hmm = std::get_if<Hmm>(&m_model);
        return hmm ? (*hmm->sequences)[m_sequence][t] == Hmm::missing
                   : seenIn((*std::get<GaussianHmm>(m_model).sequences)[m_sequence][t]).empty();
    }

    [[nodiscard]] Formula startSymbol(const Formula& hidden) const
    {
        return tex(hasLetters() ? "π_#1" : "p($q_1 = #1)", hidden);
    }

    [[nodiscard]] Formula moveSymbol(int t, const Formula& from, const Formula& to) const
    {
        return hasLetters() ? transitionSymbol(from, to)
                            : tex("p($q_#1 = #2 | $q_#3 = #4)", integer(t + 1), to, integer(t), from);
    }

    [[nodiscard]] Formula emissionSymbol(int t, const Formula& hidden) const
    {
        if (!hasLetters())
            return tex("p($o_#1 | $q_#1 = #2)", integer(t + 1), hidden);
        return tex("b_#1(#2)", hidden,
                   std::holds_alternative<Hmm>(m_model) ? formula::word(lattice().caption(t))
                                                        : tex("$o_#1", integer(t + 1)));
    }

    /// Numbered states read badly without the word.
    [[nodiscard]] Message phrase(int hidden) const
    {
        const std::string& name = stateName(hidden);
        return parseDecimal(name) ? Message::tr("state %1").arg(name) : Message(name);
    }

    void describe(StepBuilder& b, Recurrence recurrence, Target target) const
    {
        const Message name = phrase(target.state);
        const int time = target.position + 1;
        const std::string symbol = lattice().caption(target.position);
        const bool hasSymbols = std::holds_alternative<Hmm>(m_model);
        const Message emission =
            (hasSymbols ? Message::tr("the chance that it emits “%1”") : Message::tr("its density at (%1)"))
                .arg(symbol);
        switch (recurrence) {
        case Recurrence::ForwardStart:
        case Recurrence::ViterbiStart:
            b.say(Message::tr("Start in %1.").arg(name),
                  Message::tr("Multiply the chance of starting there by %1.").arg(emission));
            break;
        case Recurrence::Forward:
            b.say(Message::tr("All the ways to be in %1 at time %2.").arg(name, time),
                  Message::tr("Add up the ways in, then multiply by %1.").arg(emission));
            break;
        case Recurrence::ForwardTotal:
            b.say(!lattice().pins.empty() || lattice().order
                      ? Message::tr("The weight of the observations, over the paths that are not ruled out.")
                      : hasSymbols ? Message::tr("The probability of the observations.")
                                   : Message::tr("The density of the observations, which can be more than 1."),
                  lattice().stop ? Message::tr("Every path ends in some state and then stops, so add those up.")
                                 : Message::tr("Every path ends in some state, so add up the last column."));
            break;
        case Recurrence::BackwardEnd:
            b.say(Message::tr("End in %1.").arg(name),
                  lattice().stop
                      ? Message::tr("All that is left after time %1 is to stop.").arg(time)
                      : Message::tr("Nothing is left to observe after time %1, and that is certain.").arg(time));
            break;
        case Recurrence::Backward:
            b.say(Message::tr("All the ways to go on from %1 at time %2.").arg(name, time),
                  Message::tr("For each next state: move there, emit “%1”, and finish from there.")
                      .arg(lattice().caption(target.position + 1)));
            break;
        case Recurrence::BackwardTotal:
            b.say(Message::tr("The same total, from the other end."),
                  Message::tr(
                      "For each first state: start there, emit “%1”, and finish. The forward pass gives the same.")
                      .arg(symbol));
            break;
        case Recurrence::NodeMarginal:
            b.say(Message::tr("The chance of %1 at time %2, given everything observed.").arg(name, time),
                  Message::tr("The ways to get here, times the ways to finish, as a share of all paths."));
            break;
        case Recurrence::EdgeMarginal:
            b.say(Message::tr("The chance of %1 at time %2 and %3 at time %4, given everything observed.")
                      .arg(phrase(target.from), time - 1, name, time),
                  Message::tr("Get to the first, move, emit “%1” and finish, as a share of all paths.").arg(symbol));
            break;
        case Recurrence::Viterbi:
            b.say(Message::tr("Best way to be in %1 at time %2.").arg(name, time),
                  Message::tr("Of the ways in, coming from %1 is the most likely, so that arrow is kept.")
                      .arg(phrase(target.from)));
            break;
        }
        const bool emits = recurrence <= Recurrence::Forward || recurrence >= Recurrence::EdgeMarginal;
        if (emits && isMissing(target.position))
            b.step.sentence =
                Message::tr("The observation is missing. Every state emits something, so that factor is 1.");
    }

    Model m_model;
    const MarkovProcess& m_process;
    int m_sequence;
};

} // namespace

SharedChainNotation hmmNotation(const Model& model, int sequence, ChainInput input, const Progress& progress)
{
    return std::make_shared<const HmmNotation>(model, sequence, std::move(input), progress);
}

} // namespace marginalia
