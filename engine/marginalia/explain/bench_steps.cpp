#include "marginalia/explain/chain_walkthroughs.h"
#include "marginalia/model/contest.h"

namespace marginalia {
namespace {

using formula::integer;
using formula::tex;
using Operation = Expression::Operation;

/// The three models' error rates, and then how the MEMM and the CRF each weigh one sentence's labels.
class BenchSteps : public std::enable_shared_from_this<BenchSteps> {
public:
    BenchSteps(const Bench& bench, int sentence, const Progress& progress)
        : m_contest(bench, progress)
        , m_sentence(sentence)
        , m_copies(bench.crfCopiesHmm)
    {
        const Marks& marks = m_contest.hmm().scene.marksOf(sentence);
        for (const Rival rival : rivals) {
            m_trellises.push_back(
                std::make_shared<const Trellis>(ChainInput{m_contest.hmm().states, m_contest.latticeOf(rival, sentence),
                                                           true, bench.scene.question, marks}
                                                    .unpinned(),
                                                progress));
        }
        m_path = trellisOf(Rival::Crf).chosenPath();
    }

    [[nodiscard]] int length() const { return static_cast<int>(m_path->size()); }
    [[nodiscard]] bool isMarked() const { return m_contest.markedSentences() > 0; }

    void errors(StepBuilder& b) const
    {
        const Rival rival = rivals[b.step.key.column];
        const bool ofLabels = b.step.key.cell == 1;
        show(b, rival).position = 0;
        const auto self = shared_from_this();
        Sheet& sheet = showGrid(b, formula::phrase(Message::tr("Wrong on the test")),
                                {Message::tr("sentences"), Message::tr("labels")}, 3, Phase::ErrorRates, {});
        sheet.rowName = [](int row) { return Message(nameOf(rivals[row])); };
        sheet.number = [self](int row, int column) {
            const auto [wrong, all] = self->tally(rivals[row], column == 1);
            return GridNumber{
                wrong / all, {Phase::ErrorRates, row, column}, formatNumber(100 * wrong / all, {3, 3}) + '%'};
        };
        b.say(
            (ofLabels ? Message::tr("The %1 gets this share of the test’s labels wrong.")
                      : Message::tr("The %1 gets this share of the test’s sentences wrong."))
                .arg(nameOf(rival)),
            rival == Rival::Hmm
                ? Message::tr(
                      "It weighs whole paths, but each word depends on its own state alone, so other words count only through theirs.")
                : rival == Rival::Memm
                ? Message::tr(
                      "It sees each word, but must share out a probability of 1 at every step, whatever the word is.")
                : m_copies
                ? Message::tr("Its weights are the logarithms of the HMM’s numbers, so it makes the same choices.")
                : Message::tr("It weighs whole labellings against each other, by any features of the whole sentence."));
        const auto [wrong, all] = tally(rival, ofLabels);
        b.write(formula::phrase(Message::tr("error rate")), {});
        b.calculate(operate(Operation::Quotient, constant(wrong), constant(all)), wrong / all);
    }

    /// A column for each position, and then one for their product.
    void local(StepBuilder& b) const
    {
        const int t = b.step.key.column;
        const Trellis& trellis = trellisOf(Rival::Memm);
        show(b, Rival::Memm);
        showBoth(b);
        if (t == length()) {
            b.say(Message::tr("The MEMM’s probability of the marked path."),
                  Message::tr(
                      "Every factor is already a probability, so no later word can take back an earlier choice."));
            b.write(trellis.tex("$P($q | $O)"), {});
            b.calculate(product(b, Rival::Memm), valueAt(length() + 1, Rival::Memm));
            return;
        }
        const int to = (*m_path)[t];
        const std::optional<int> from = before(t);
        const std::vector<int> successors = m_contest.memm().successors(from);
        const Message state = from ? Message(trellis.stateName(*from)) : Message::tr("the start");
        b.step.subject = TrellisCell{t, to};
        b.link({observationTerm, {}, Observation{t}, {}, {}});
        b.say(
            Message::tr("Along the marked path, the MEMM’s chance of %1 → %2 on “%3”.")
                .arg(state, trellis.stateName(to), trellis.lattice().caption(t)),
            !holds(successors, to) ? Message::tr("It never saw that move in training, so it does not allow it.")
                : successors.size() == 1
                ? Message::tr(
                      "There is only one way on, so it gets probability 1 whatever the word is. This is label bias.")
                : Message::tr(
                      "It normalises locally: over the moves from this state alone, by their counts with this word. Adding 0.1 to each keeps it above 0."));
        const int symbol = (*m_contest.hmm().sequences)[m_sentence][t];
        const auto count = [&](int next, int term) {
            return operate(
                Operation::Sum,
                b.leaf({term, {}, {}, tex("N(#1)", trellis.state(next)), m_contest.memm().count(from, symbol, next)}),
                constant(Bench::prior));
        };
        b.write(factorSymbol(t, Rival::Memm), {});
        Expression own = holds(successors, to) ? count(to, 0) : constant(0.0);
        Expression all = b.largest(
            Operation::Sum, static_cast<int>(successors.size()),
            [&](int n) { return m_contest.memm().count(from, symbol, successors[n]) + Bench::prior; },
            [&](int n, int rank) { return count(successors[n], successors[n] == to ? 0 : rank + 1); });
        b.calculate(operate(Operation::Quotient, std::move(own), std::move(all)), valueAt(t, Rival::Memm));
    }

    /// A column for each position, one for Z, and one for the probability.
    void global(StepBuilder& b) const
    {
        const int t = b.step.key.column;
        const Trellis& trellis = trellisOf(Rival::Crf);
        const Lattice& lattice = trellis.lattice();
        show(b, Rival::Crf).addsScores = t < length();
        showBoth(b);
        Expression working;
        if (t < length()) {
            const int to = (*m_path)[t];
            b.step.subject = TrellisCell{t, to};
            b.say(
                Message::tr("The CRF’s weight for the label “%1” at “%2”.")
                    .arg(trellis.stateName(to), lattice.caption(t)),
                Message::tr(
                    "This need not sum to anything. A word that fits badly can shrink the weight of the whole path."));
            auto move = t == 0 ? std::nullopt
                               : std::optional(b.leaf({0,
                                                       {},
                                                       TrellisEdge{t, *before(t), to},
                                                       tex("T_#1", integer(t + 1)),
                                                       lattice.edgeScore(t, *before(t), to)}));
            Expression node =
                b.leaf({observationTerm, {}, Observation{t}, tex("S_#1", integer(t + 1)), lattice.nodeScore(t, to)});
            working = operate(Operation::Exponential, operate(Operation::Sum, std::move(move), std::move(node)));
            b.write(factorSymbol(t, Rival::Crf), inSymbols(working));
        } else if (t == length()) {
            b.say(
                Message::tr("The CRF normalises once, globally."),
                Message::tr(
                    "Z adds up the weights of all labellings, by the forward pass. The MEMM normalises every step, so it needs no Z."));
            const auto end = [&](int j) { return trellis.posteriors().alpha.at(t - 1, j); };
            working = b.largest(Operation::Sum, lattice.states, end, [&](int j, int rank) {
                return b.leaf({rank, {}, {}, trellis.cellSymbol("α", t - 1, j), end(j)});
            });
            b.write(trellis.total(), inSymbols(working));
        } else {
            b.say(Message::tr("The CRF’s probability of the marked path."),
                  Message::tr("Whole paths compete, so every word has a say in every label."));
            Expression weight = product(b, Rival::Crf);
            working =
                operate(Operation::Quotient, std::move(weight),
                        b.leaf({{}, keyAt(length(), Rival::Crf), {}, trellis.total(), valueAt(length(), Rival::Crf)}));
            b.write(trellis.tex("$P($q | $O)"), {});
        }
        b.calculate(std::move(working), valueAt(t, Rival::Crf));
    }

    void agreement(StepBuilder& b) const
    {
        const std::vector<double> generative = trellisOf(Rival::Hmm).posteriors().nodes();
        const std::vector<double> conditional = trellisOf(Rival::Crf).posteriors().nodes();
        // Differences that are only rounding give way to the first cell of the path.
        int worst = m_path->front();
        for (int cell = 0; cell < std::ssize(generative); ++cell)
            worst = std::abs(generative[cell] - conditional[cell])
                    > std::abs(generative[worst] - conditional[worst]) + 1e-12
                ? cell
                : worst;
        const int states = m_contest.hmm().size();
        show(b, Rival::Crf).position = worst / states;
        b.step.subject = TrellisCell{worst / states, worst % states};
        const double gap = conditional[worst] - generative[worst];
        const bool agree = std::abs(gap) <= 1e-12;
        b.say(
            agree ? Message::tr("The HMM and the CRF have identical posteriors.")
                  : Message::tr("Where the HMM’s and the CRF’s posteriors differ most."),
            agree
                ? Message::tr(
                      "Take logarithms of its numbers as weights, and any HMM is a CRF whose Z is the probability of the sentence.")
                : Message::tr(
                      "Any HMM is a CRF, but most CRFs are not HMMs: their weights are free, and their features may overlap."));
        const auto leaf = [&](Rival rival, double value, int term) {
            return b.leaf({term,
                           {},
                           {},
                           tex("P_#1(y_#2 = #3)", formula::word(nameOf(rival)), integer(worst / states + 1),
                               trellisOf(rival).state(worst % states)),
                           value});
        };
        Expression first = leaf(Rival::Crf, conditional[worst], 0);
        Expression difference = operate(Operation::Sum, std::move(first),
                                        operate(Operation::Negation, leaf(Rival::Hmm, generative[worst], 1)));
        b.write(inSymbols(difference), {});
        b.calculate(std::move(difference), agree ? 0.0 : gap);
    }

private:
    [[nodiscard]] const Trellis& trellisOf(Rival rival) const { return *m_trellises[static_cast<int>(rival)]; }
    [[nodiscard]] std::optional<int> before(int t) const
    {
        return t == 0 ? std::nullopt : std::optional((*m_path)[t - 1]);
    }

    /// How many are wrong, of how many.
    [[nodiscard]] std::pair<double, double> tally(Rival rival, bool ofLabels) const
    {
        const Contest::Result& result = m_contest.resultOf(rival);
        return ofLabels ? std::pair(result.wrongLabels, m_contest.markedLabels())
                        : std::pair(result.wrongSentences, m_contest.markedSentences());
    }

    /// A row for each position's factor, one for Z, and one for the probability.
    [[nodiscard]] Real valueAt(int row, Rival rival) const
    {
        const Trellis& trellis = trellisOf(rival);
        if (row < length())
            return trellis.lattice().stepWeight(row, before(row).value_or(0), (*m_path)[row]);
        const Real total = rival == Rival::Memm ? 1.0 : trellis.posteriors().alpha.total;
        return row == length() ? total : trellis.lattice().weight(*m_path) / total;
    }

    [[nodiscard]] StepKey keyAt(int row, Rival rival) const
    {
        return rival == Rival::Memm ? StepKey{Phase::LocalSteps, std::min(row, length())}
                                    : StepKey{Phase::GlobalSteps, row};
    }

    [[nodiscard]] Formula factorSymbol(int t, Rival rival) const
    {
        const Trellis& trellis = trellisOf(rival);
        return tex(rival == Rival::Memm ? "P(#3 | #2, #4)" : "M_#1(#2, #3)", integer(t + 1),
                   t == 0 ? formula::phrase(Message::tr("start")) : trellis.state(*before(t)),
                   trellis.state((*m_path)[t]), formula::word(trellis.lattice().caption(t)));
    }

    Expression product(StepBuilder& b, Rival rival) const
    {
        return b.leading(
            length(), [&](int t) { return valueAt(t, rival); },
            [&](int t) {
                return b.leaf(
                    {t, keyAt(t, rival),
                     t == 0 ? Place(CellSide{{0, m_path->front()}}) : Place(TrellisEdge{t, *before(t), (*m_path)[t]}),
                     factorSymbol(t, rival), valueAt(t, rival)});
            });
    }

    TrellisFocus& show(StepBuilder& b, Rival rival) const
    {
        const auto self = shared_from_this();
        TrellisFocus& focus = trellisOf(rival).showMarginals(b, false);
        focus.quantity = trellisOf(rival).tex("$P_#1($q_$t | $O)", formula::word(nameOf(rival)));
        focus.pinnable = 0;
        showPath(focus,
                 b.step.key.phase == Phase::ErrorRates ? Shared(m_contest.resultOf(rival).paths[m_sentence]) : m_path);
        if (trellisOf(rival).hasLabels())
            focus.tracks.push_back({Message::tr("truth"), m_path});
        for (const Rival each : rivals)
            focus.tracks.push_back({nameOf(each), m_contest.resultOf(each).paths[m_sentence]});
        b.step.offers = {{Message::tr("Open the HMM"), false, [self] { return Model(self->m_contest.hmm()); }},
                         {Message::tr("Open the CRF"), false, [self] { return self->m_contest.crf(); }}};
        return focus;
    }

    void showBoth(StepBuilder& b) const
    {
        const auto self = shared_from_this();
        const bool isLocal = b.step.key.phase == Phase::LocalSteps;
        const int row = b.step.key.column;
        b.step.sheet = {formula::phrase(Message::tr("Local against global")),
                        length() + 2,
                        2,
                        [self](int at) {
                            return at < self->length() ? Message(self->trellisOf(Rival::Crf).lattice().caption(at))
                                : at == self->length() ? Message::name("Z")
                                                       : Message::name("P");
                        },
                        [](int column) { return Message(nameOf(rivals[column + 1])); },
                        [self](int at, int column) {
                            return GridNumber{self->valueAt(at, rivals[column + 1]),
                                              self->keyAt(at, rivals[column + 1])};
                        },
                        isLocal && row == length() ? row + 1 : row,
                        isLocal ? 0 : 1};
    }

    Contest m_contest;
    int m_sentence;
    bool m_copies;
    std::vector<std::shared_ptr<const Trellis>> m_trellises;
    Shared<Path> m_path;
};

} // namespace

Sections benchSteps(const Bench& bench, int sequence, const Progress& progress)
{
    const auto steps = std::make_shared<const BenchSteps>(bench, sequence, progress);
    return {
        makeSection(Phase::ErrorRates, Message::tr("Error rates"), steps, &BenchSteps::errors,
                    steps->isMarked() ? 3 : 0, 2),
        makeSection(Phase::LocalSteps, Message::tr("MEMM: local normalisation"), steps, &BenchSteps::local,
                    steps->length() + 1),
        makeSection(Phase::GlobalSteps, Message::tr("CRF: one global Z"), steps, &BenchSteps::global,
                    steps->length() + 2),
        makeSection(Phase::Agreement, Message::tr("The HMM beside the CRF"), steps, &BenchSteps::agreement),
    };
}

} // namespace marginalia
