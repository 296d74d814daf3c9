#include "marginalia/explain/crf_notation.h"

#include "marginalia/core/text.h"

namespace marginalia {

using formula::integer;

CrfNotation::CrfNotation(Model model, int sequence, ChainInput input, const Progress& progress)
    : ChainNotation(std::move(input), progress)
    , m_model(std::move(model))
    , m_sequence(sequence)
    , m_transitionsVary(!freeLattice().edgeRows.empty())
{
}

std::vector<FiringFeature> CrfNotation::firing(int t, std::optional<int> from, int to) const
{
    return firingAt(m_model, m_sequence, t, from, to);
}

Formula CrfNotation::weightSymbol(TableCell cell) const
{
    // Li Hang has two kinds of weight. The others have one, and number them all together.
    const bool isTransition = cell.table == crfTransitionTable;
    const Notation notation = question().notation;
    const bool hasOneKind = notation == Notation::Jurafsky || notation == Notation::Sutton;
    const Formula letter = tex(notation == Notation::Jurafsky ? "w" : hasOneKind ? "θ" : isTransition ? "λ" : "μ");
    if (const auto* crf = std::get_if<FeatureCrf>(&m_model)) {
        const std::size_t before = hasOneKind && !isTransition ? crf->transitions.features.size() : 0;
        return tex("#1_#2", letter, integer(static_cast<int>(before + cell.index) + 1));
    }
    const int count = lattice().states;
    if (isTransition)
        return tex("#1[#2 → #3]", letter, state(static_cast<int>(cell.index) / count),
                   state(static_cast<int>(cell.index) % count));
    const Attributes& attributes = *std::get<TrainedCrf>(m_model).attributes;
    return tex("#1[#2]", letter,
               formula::word(escapeBytes(shortened(attributes.names[attributes.attributeOfWeight(cell.index)], 40))));
}

Message CrfNotation::weightName(TableCell cell) const
{
    const auto* crf = std::get_if<TrainedCrf>(&m_model);
    if (!crf) {
        const Formula symbol = weightSymbol(cell);
        return Message::name(symbol.children[0].text + symbol.children[1].text);
    }
    const int count = lattice().states;
    const bool isPlain = cell.table == crfTransitionTable;
    const Slot slot = Slot::numbered(
        isPlain ? count + static_cast<int>(cell.index) : crf->attributes->slotOfWeight[cell.index], count);
    return (isPlain ? "" : escapeBytes(crf->attributes->names[crf->attributes->attributeOfWeight(cell.index)]) + " · ")
        + (slot.previous ? stateName(*slot.previous) + " → " : "") + stateName(slot.label);
}

Expression CrfNotation::weightLeaf(StepBuilder& b, TableCell cell, int term, Place place) const
{
    return b.leaf(tableOf(m_model, cell.table), cell, weightSymbol(cell), term, std::move(place));
}

Formula CrfNotation::scoreRule(int t, std::optional<int> from, int to) const
{
    const Formula labels = from ? tex("#1, #2", state(*from), state(to)) : state(to);
    const Notation notation = question().notation;
    return tex(notation == Notation::Jurafsky     ? "\\sum_k w_k~f_k(#1, $O, #2)"
                   : notation == Notation::Sutton ? "\\sum_k θ_k~f_k(#1, x_#2)"
                   : from                         ? "\\sum_k λ_k~t_k(#1, $O, #2)"
                                                  : "\\sum_l μ_l~s_l(#1, $O, #2)",
               labels, integer(t + 1));
}

Formula CrfNotation::scoreSymbol(int t, std::optional<int> from, int to) const
{
    return from ? tex("T_#1(#2, #3)", integer(t + 1), state(*from), state(to)) : cellSymbol("S", t, to);
}

Formula CrfNotation::matrixSymbol(int t, const Formula& from, const Formula& to) const
{
    // Sutton and McCallum put the later label first.
    return tex(question().notation == Notation::Sutton ? "Ψ_#1(#3, #2)" : "M_#1(#2, #3)", integer(t + 1), from, to);
}

Formula CrfNotation::matrixSymbol(int t, std::optional<int> from, int to) const
{
    return matrixSymbol(t, from ? state(*from) : formula::phrase(Message::tr("start")), state(to));
}

Formula CrfNotation::stopSymbol(const Formula& label) const
{
    return lattice().stop ? matrixSymbol(lattice().length(), label, formula::phrase(Message::tr("stop"))) : Formula();
}

void CrfNotation::showEntries(StepBuilder& b, StepKey upTo) const
{
    showMatrix(b, upTo, matrixSymbol(upTo.column, tex("$j′"), tex("$j")),
               [self = shared_from_this(), t = upTo.column](std::optional<int> from, int to) {
                   return self->freeLattice().stepWeight(t, from.value_or(0), to);
               });
}

Formula CrfNotation::introduce(StepBuilder& b, Recurrence recurrence, Target target) const
{
    describe(b, recurrence, target);
    const int t = target.position;
    const Formula y = state(target.state);
    const Formula any = tex("$j");
    Formula stateScore = scoreSymbol(t, {}, target.state);
    stateScore.term = observationTerm;
    switch (recurrence) {
    case Recurrence::ForwardStart:
        return matrixSymbol(0, std::nullopt, target.state);
    case Recurrence::Forward:
        return tex("\\sum_$j $α_#1($j)~#2", integer(t), matrixSymbol(t, any, y));
    case Recurrence::ForwardTotal:
        return tex(lattice().stop ? "\\sum_$j $α_#1($j)~#2" : "\\sum_$j $α_#1($j)", integer(t + 1), stopSymbol(any));
    case Recurrence::BackwardEnd:
        return stopSymbol(y);
    case Recurrence::Backward:
        return tex("\\sum_$j #1~$β_#2($j)", matrixSymbol(t + 1, y, any), integer(t + 2));
    case Recurrence::BackwardTotal:
        return tex("\\sum_$j #1~$β_1($j)", matrixSymbol(0, formula::phrase(Message::tr("start")), any));
    case Recurrence::ViterbiStart:
        return addsScores() ? stateScore : matrixSymbol(0, std::nullopt, target.state);
    case Recurrence::Viterbi:
        return addsScores() ? tex("\\max_$j [$δ_#1($j) + T_#2($j, #3)] + #4", integer(t), integer(t + 1), y, stateScore)
                            : tex("\\max_$j [$δ_#1($j)~#2]", integer(t), matrixSymbol(t, any, y));
    default:
        return {};
    }
}

void CrfNotation::linkWeights(StepBuilder& b, int t, std::optional<int> from, int to, int term) const
{
    for (const FiringFeature feature : firing(t, from, to))
        b.link({term, feature.weight, {}, {}, {}});
}

std::optional<Expression> CrfNotation::edge(StepBuilder& b, Pass pass, int t, std::optional<int> from, int to,
                                            int term) const
{
    const int cell = from.value_or(0) * lattice().states + to;
    const Place place = placeOfEdge(t, from, to);
    if (const auto* crf = std::get_if<MatrixCrf>(&m_model)) {
        const Table& matrix = crf->matrices[t];
        return b.leaf(matrix, {t, matrix.index(from.value_or(crf->start), to)}, matrixSymbol(t, from, to), term, place);
    }
    if (pass == Pass::Sum) {
        Expression entry = b.leaf({term, StepKey{Phase::Matrices, t, cell}, place, matrixSymbol(t, from, to),
                                   freeLattice().stepWeight(t, from.value_or(0), to)});
        if (from)
            linkWeights(b, t, from, to, term);
        return entry;
    }
    if (!from)
        return std::nullopt;
    if (!m_transitionsVary)
        return b.leaf(tableOf(m_model, crfTransitionTable), {crfTransitionTable, static_cast<std::size_t>(cell)},
                      scoreSymbol(t, from, to), term, place);
    Expression score = b.leaf({term, StepKey{Phase::TransitionFeatures, t, cell}, place, scoreSymbol(t, from, to),
                               freeLattice().edgeScore(t, *from, to)});
    linkWeights(b, t, from, to, term);
    return score;
}

std::optional<Expression> CrfNotation::freeNode(StepBuilder& b, Pass pass, int t, int label, int term) const
{
    if (pass == Pass::Sum || !addsScores())
        return std::nullopt;
    Expression score = b.leaf({term, StepKey{Phase::StateFeatures, t, label}, Observation{t}, scoreSymbol(t, {}, label),
                               freeLattice().nodeScore(t, label)});
    linkWeights(b, t, {}, label, term);
    return score;
}

std::optional<Expression> CrfNotation::stop(StepBuilder& b, int label, int term) const
{
    const auto* crf = std::get_if<MatrixCrf>(&m_model);
    if (!crf)
        return std::nullopt;
    const Table& matrix = crf->matrices.back();
    return b.leaf(matrix, {crf->length(), matrix.index(label, crf->stop)}, stopSymbol(state(label)), term,
                  CellSide{{crf->length() - 1, label}, false});
}

void CrfNotation::describe(StepBuilder& b, Recurrence recurrence, Target target) const
{
    const std::string& label = stateName(target.state);
    const int position = target.position + 1;
    switch (recurrence) {
    case Recurrence::ForwardStart:
        b.say(Message::tr("Start with label %1.").arg(label),
              Message::tr("There is one way in, and the first matrix gives its weight."));
        break;
    case Recurrence::Forward:
        b.say(
            Message::tr("All the ways to reach label %1 at position %2.").arg(label, position),
            Message::tr("For each label before it, multiply the weight so far by the matrix entry, and add them up."));
        break;
    case Recurrence::ForwardTotal:
        b.say(Message::tr("The normaliser for this input."),
              Message::tr("Every labelling ends in some label, so the last column adds up to the weight of them all."));
        break;
    case Recurrence::BackwardEnd:
        b.say(Message::tr("End with label %1.").arg(label),
              lattice().stop ? Message::tr("The last matrix gives the weight of stopping after it.")
                             : Message::tr("Nothing follows position %1, so there is one way to finish, of weight 1.")
                                   .arg(position));
        break;
    case Recurrence::Backward:
        b.say(Message::tr("All the ways to go on from label %1 at position %2.").arg(label, position),
              Message::tr("For each next label, multiply the matrix entry by the weight of finishing from there."));
        break;
    case Recurrence::BackwardTotal:
        b.say(Message::tr("The normaliser again, from the other end."),
              Message::tr("For each first label: enter it, and finish from there. The forward pass gives the same."));
        break;
    case Recurrence::NodeMarginal:
        b.say(Message::tr("The probability of label %1 at position %2.").arg(label, position),
              Message::tr("The ways to get here, times the ways to finish, as a share of all labellings."));
        break;
    case Recurrence::EdgeMarginal:
        b.say(Message::tr("The probability of %1 → %2 into position %3.").arg(stateName(target.from), label, position),
              Message::tr("Reach the first label, take this edge and finish, as a share of all labellings."));
        break;
    case Recurrence::ViterbiStart:
        b.say(Message::tr("Start with label %1.").arg(label),
              addsScores() ? Message::tr("The best path has the highest score, so there is no need to exponentiate.")
                           : Message::tr("There is one way in, and the first matrix gives its weight."));
        break;
    case Recurrence::Viterbi:
        b.say(Message::tr("Best way to reach label %1 at position %2.").arg(label, position),
              Message::tr("Of the ways in, coming from label %1 scores highest, so that arrow is kept.")
                  .arg(stateName(target.from)));
        break;
    }
}

} // namespace marginalia
