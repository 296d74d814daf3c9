#include "marginalia/inspect/why.h"

#include "marginalia/chain/crf_features.h"
#include "marginalia/core/text.h"

#include <algorithm>

namespace marginalia {
namespace {

Path knownGoldOf(const Model& model, int sequence)
{
    const auto* crf = std::get_if<TrainedCrf>(&model);
    if (!crf)
        return labelsOf(model, sequence);
    const NameIndex labels(crf->labels);
    Path gold;
    for (const Item& item : (*crf->sequences)[sequence])
        gold.push_back(labels.findExactly(item.gold).value_or(-1));
    return std::ranges::max(gold) < 0 ? Path() : gold;
}

} // namespace

Departure Departure::between(const Path& best, const Path& other)
{
    const auto first = std::ranges::mismatch(other, best).in1;
    const auto end = std::mismatch(other.rbegin(), std::make_reverse_iterator(first), best.rbegin()).first.base();
    return {static_cast<int>(first - other.begin()), {first, end}};
}

Path Departure::whole(Path best) const
{
    std::ranges::copy(labels, best.begin() + first);
    return best;
}

Inspection::Inspection(Model model, int sequence, const Lattice& lattice, const Viterbi& viterbi,
                       const Progress& progress)
    : m_model(std::move(model))
    , m_sequence(sequence)
    , m_lattice(lattice)
    , m_viterbi(viterbi)
    , m_gold(knownGoldOf(m_model, sequence))
    , m_reversed(reversed(lattice))
    , m_fromRight(m_reversed, progress)
{
}

std::optional<Departure> Inspection::bestThrough(int t, int label) const
{
    const std::optional<Departure> other = heaviestThrough(t, label);
    return other && !forbiddingTerm(*other) ? other : std::nullopt;
}

std::optional<ScoreTerm> Inspection::forbiddingTerm(const Departure& other) const
{
    if (processOf(m_model) || !standsForForbidden(-2 * gap(other)))
        return std::nullopt;
    for (const ScoreTerm& term : terms(other)) {
        if (standsForForbidden(term.other.score) && !standsForForbidden(term.best.score))
            return term;
    }
    return std::nullopt;
}

std::optional<Departure> Inspection::heaviestThrough(int t, int label) const
{
    if (std::isinf(m_viterbi.belowBest(t, label) + m_fromRight.belowBest(mirror(t), label)))
        return std::nullopt;
    const Path& best = m_viterbi.path();
    Departure other{t, {label}};
    for (; other.first > 0 && other.labels.back() != best[other.first]; --other.first)
        other.labels.push_back(m_viterbi.backPointer(other.first, other.labels.back())->state);
    std::ranges::reverse(other.labels);
    for (; t + 1 < m_lattice.length() && other.labels.back() != best[t]; ++t)
        other.labels.push_back(m_fromRight.backPointer(mirror(t), other.labels.back())->state);
    return other;
}

std::optional<int> Inspection::rival(int t) const
{
    if (!m_gold.empty() && m_gold[t] >= 0 && m_gold[t] != m_viterbi.path()[t])
        return m_gold[t];
    // Both passes count the cell's own score.
    const auto through = [&](int label) {
        const double both = m_viterbi.belowBest(t, label) + m_fromRight.belowBest(mirror(t), label);
        return std::isinf(both) ? both : both - m_lattice.nodeScore(t, label);
    };
    std::optional<int> found;
    for (int label = 0; label < m_lattice.states; ++label) {
        if (label != m_viterbi.path()[t] && (!found || through(label) > through(*found)))
            found = label;
    }
    return found;
}

Message Inspection::zeroMove(int from, int to) const
{
    return (m_lattice.allowsMove(from, to) ? Message::tr("the move %1 has weight 0")
                                           : Message::tr("the order of the labels forbids %1"))
        .arg(moveName({from, to}));
}

Message Inspection::obstacle(int t, int label) const
{
    const Names& labels = chainStates(m_model);
    if (const std::optional<Departure> other = heaviestThrough(t, label)) {
        const ScoreTerm term = forbiddingTerm(*other).value();
        const auto at = [&](int position) { return other->labelAt(m_viterbi.path(), position); };
        return Message::tr("The model forbids it: at position %1, %2 scores %3.")
            .arg(term.position + 1,
                 term.kind == ScoreTerm::Kind::Move ? moveName({at(term.position - 1), at(term.position)}) : term.name,
                 formatNumber(term.other.score));
    }
    if (const auto pin = m_lattice.pins.find(t); pin != m_lattice.pins.end() && pin->second != label)
        return Message::tr("Position %1 is pinned to %2.").arg(t + 1, labels[pin->second]);
    if (!m_lattice.allows(t, label))
        return Message::tr("The order of the labels forbids %1 at this end of a sentence.").arg(labels[label]);
    if (std::isinf(m_lattice.nodeScore(t, label)))
        return Message::tr("The emission of “%1” from %2 has probability 0.").arg(m_lattice.caption(t), labels[label]);
    // The best path's neighbours can be reached, and can finish, so a zero lies between them and the cell.
    if (std::isinf(m_viterbi.belowBest(t, label))) {
        return t == 0 ? Message::tr("The start in %1 has weight 0.").arg(labels[label])
                      : Message::tr("No path reaches it from position %1. For example, %2.")
                            .arg(t, zeroMove(m_viterbi.path()[t - 1], label));
    }
    return t + 1 == m_lattice.length()
        ? Message::tr("The stop after %1 has weight 0.").arg(labels[label])
        : Message::tr("No path goes on from it through position %1 to the end. For example, %2.")
              .arg(t + 2, zeroMove(label, m_viterbi.path()[t + 1]));
}

double Inspection::gap(const Departure& other) const
{
    const auto scoreOf = [&](const Departure& path) {
        const auto at = [&](int t) { return path.labelAt(m_viterbi.path(), t); };
        long double sum = 0.0;
        for (int t = other.first; t <= other.end(); ++t) {
            sum += t == m_lattice.length() ? m_lattice.stopScore(at(t - 1))
                : t == 0                   ? m_lattice.start->logs(0)[at(0)]
                                           : m_lattice.edgeScore(t, at(t - 1), at(t));
            sum += t < other.end() ? m_lattice.nodeScore(t, at(t)) : 0.0;
        }
        return sum;
    };
    return static_cast<double>(scoreOf({}) - scoreOf(other));
}

Message Inspection::moveName(Pair pair) const
{
    const Names& labels = chainStates(m_model);
    return Message::tr("%1 → %2").arg(pair.previous ? Message(labels[*pair.previous]) : Message::tr("start"),
                                      pair.label == m_lattice.states ? Message::tr("stop")
                                                                     : Message(labels[pair.label]));
}

/// A trained model's two weights for one attribute make one term. A hand-written feature is its own.
void Inspection::addFeatures(int t, Pair best, Pair other, std::vector<ScoreTerm>& terms) const
{
    const auto* trained = std::get_if<TrainedCrf>(&m_model);
    std::map<TableCell, ScoreTerm> found;
    for (const auto& [pair, side] : {std::pair(best, &ScoreTerm::best), std::pair(other, &ScoreTerm::other)}) {
        for (const auto [weight, value] : firingAt(m_model, m_sequence, t, pair.previous, pair.label)) {
            const bool isMove = weight.table == crfTransitionTable;
            const std::size_t feature = !trained ? weight.index
                : isMove                         ? 0
                                                 : trained->attributes->attributeOfWeight(weight.index);
            ScoreTerm& term = found[{weight.table, feature}];
            term.kind = trained && isMove ? ScoreTerm::Kind::Move : ScoreTerm::Kind::Feature;
            term.name = !trained ? Message::name((isMove ? "t" : "s") + std::to_string(feature + 1))
                : isMove         ? Message::tr("%1 vs %2").arg(moveName(best), moveName(other))
                                 : Message(escapeBytes(trained->attributes->names[feature]));
            term.position = t;
            (term.*side).score += value * tableOf(m_model, weight.table)[weight.index];
            (term.*side).number = weight;
        }
    }
    for (auto& entry : found)
        terms.push_back(std::move(entry.second));
}

/// For a model without features. The move into the position after the last is the stop.
void Inspection::addMove(int t, Pair best, Pair other, std::vector<ScoreTerm>& terms) const
{
    const MarkovProcess* process = processOf(m_model);
    const auto sideOf = [&](Pair pair) {
        const auto [from, to] = pair;
        ScoreTerm::Side side{!from                        ? m_lattice.start->logs(0)[to]
                                 : to == m_lattice.states ? m_lattice.stopScore(*from)
                                                          : m_lattice.edgeScore(t, *from, to)};
        if (process)
            side.number = from ? TableCell{MarkovProcess::transitionTable, process->transition.index(*from, to)}
                               : TableCell{MarkovProcess::startTable, static_cast<std::size_t>(to)};
        return side;
    };
    terms.push_back({ScoreTerm::Kind::Move, Message::tr("%1 vs %2").arg(moveName(best), moveName(other)),
                     std::min(t, m_lattice.length() - 1), sideOf(best), sideOf(other)});
}

void Inspection::addEmission(int t, int best, int other, std::vector<ScoreTerm>& terms) const
{
    const auto* hmm = std::get_if<Hmm>(&m_model);
    const auto sideOf = [&](int state) {
        ScoreTerm::Side side{m_lattice.nodeScore(t, state)};
        if (const int symbol = hmm ? (*hmm->sequences)[m_sequence][t] : Hmm::missing; symbol != Hmm::missing)
            side.number = TableCell{Hmm::emissionTable, hmm->emission.index(state, symbol)};
        return side;
    };
    const Names& states = chainStates(m_model);
    terms.push_back({ScoreTerm::Kind::Emission,
                     Message::tr("%2 vs %3 emitting “%1”").arg(m_lattice.caption(t), states[best], states[other]), t,
                     sideOf(best), sideOf(other)});
}

std::vector<ScoreTerm> Inspection::terms(const Departure& other) const
{
    const bool hasFeatures = std::holds_alternative<TrainedCrf>(m_model) || std::holds_alternative<FeatureCrf>(m_model);
    const auto pairOf = [&](const Departure& path, int t) {
        return Pair{t == 0 ? std::nullopt : std::optional(path.labelAt(m_viterbi.path(), t - 1)),
                    t == m_lattice.length() ? m_lattice.states : path.labelAt(m_viterbi.path(), t)};
    };
    std::vector<ScoreTerm> terms;
    for (int t = other.first; t <= other.end() && (t < m_lattice.length() || m_lattice.stop); ++t) {
        const Pair own = pairOf({}, t);
        const Pair its = pairOf(other, t);
        if (own.label == its.label && own.previous == its.previous)
            continue;
        if (!hasFeatures)
            addMove(t, own, its, terms);
        else if (t > 0)
            addFeatures(t, own, its, terms);
        if (own.label != its.label && hasFeatures)
            addFeatures(t, {{}, own.label}, {{}, its.label}, terms);
        else if (own.label != its.label)
            addEmission(t, own.label, its.label, terms);
    }
    std::erase_if(terms, [](const ScoreTerm& term) { return term.contribution() == 0.0; });
    std::ranges::stable_sort(terms, std::greater(),
                             [](const ScoreTerm& term) { return std::abs(term.contribution()); });
    return terms;
}

} // namespace marginalia
