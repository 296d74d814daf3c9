#include "marginalia/chain/best_paths.h"
#include "marginalia/chain/crf_features.h"
#include "marginalia/explain/inspection_walkthroughs.h"
#include "marginalia/explain/trellis.h"
#include "marginalia/inspect/attribute_use.h"
#include "marginalia/inspect/path_rank.h"
#include "marginalia/inspect/what_if.h"

namespace marginalia {
namespace {

using formula::integer;
using formula::phrase;
using formula::tex;
using Operation = Expression::Operation;

constexpr int longestSpan = 64;

/// One sentence's best path, set against the paths that it beat.
class WhySteps : public std::enable_shared_from_this<WhySteps> {
public:
    WhySteps(const Model& model, int sequence, const Progress& progress)
        : m_sequence(sequence)
        , m_trellis(std::make_shared<const Trellis>(ChainInput::of(model, sequence), progress))
        , m_lattice(m_trellis->lattice())
        , m_best(m_trellis->viterbi().path())
        , m_inspection(model, sequence, m_lattice, m_trellis->viterbi(), progress)
        , m_gold(m_inspection.gold())
        , m_paths(bestPaths(m_lattice, m_trellis->viterbi(), m_trellis->question().bestPaths, progress))
    {
        if (const auto* crf = std::get_if<TrainedCrf>(&model)) {
            m_attributes = unknownAttributes(*crf, sequence);
            m_templates = crf->templates;
        }
        if (m_trellis->hasLabels() && std::isfinite(m_lattice.score(m_gold)))
            m_goldRank = rankOf(m_gold, m_lattice, m_trellis->viterbi(), progress);
    }

    [[nodiscard]] Sections sections() const
    {
        const auto self = shared_from_this();
        const int length = m_lattice.length();
        Section spans =
            makeSection(Phase::Spans, Message::tr("Each span’s probability"), self, &WhySteps::span, length);
        for (int t = 0; t < length; ++t)
            spans.unevenCells.push_back(std::min(length - t, longestSpan));
        return {makeSection(Phase::EachToken, Message::tr("Why each label?"), self, &WhySteps::cell, length),
                makeSection(Phase::EachCell, Message::tr("Why not another?"), self, &WhySteps::cell, length,
                            m_lattice.states),
                makeSection(Phase::OtherPaths, Message::tr("The best paths"), self, &WhySteps::ranked,
                            static_cast<int>(m_paths.size())),
                makeSection(Phase::GoldPath, Message::tr("The gold path’s rank"), self, &WhySteps::gold,
                            m_gold.empty() ? 0 : 1),
                std::move(spans),
                makeSection(Phase::Unseen, Message::tr("Attributes never seen"), self, &WhySteps::unseen,
                            m_attributes.all > 0 ? 1 : 0)};
    }

private:
    void cell(StepBuilder& b) const
    {
        const int t = b.step.key.column;
        const int asked = b.step.key.phase == Phase::EachCell ? b.step.key.cell : m_best[t];
        const std::optional<int> rival = asked != m_best[t] ? asked : m_inspection.rival(t);
        SentenceView& view = show(b, t);
        b.step.subject = TrellisCell{t, b.step.key.phase == Phase::EachCell ? asked : rival.value_or(asked)};
        const Message headline =
            Message::tr("Why %1 and not %2 for %3?")
                .arg(m_trellis->stateName(m_best[t]),
                     rival ? Message(m_trellis->stateName(*rival)) : Message::tr("another"), token(t));
        const std::optional<Departure> other = rival ? m_inspection.bestThrough(t, *rival) : std::nullopt;
        if (!other) {
            b.say(headline, rival ? m_inspection.obstacle(t, *rival) : Message::tr("The model has no other label."));
            b.write(tex("P(#1)", phrase(Message::tr("a path through it"))), formula::number("0"));
            return;
        }
        b.say(headline,
              compare(b, view, *other, Message::tr("the best one through %1").arg(m_trellis->stateName(*rival))));
        view.routes.back().name = Message::tr("best through %1").arg(m_trellis->stateName(*rival));
    }

    void ranked(StepBuilder& b) const
    {
        const int n = b.step.key.column;
        const Departure other = Departure::between(m_best, m_paths[n].path);
        SentenceView& view = show(b, n == 0 ? 0 : other.first);
        const auto self = shared_from_this();
        Sheet& sheet = showGrid(b, phrase(Message::tr("The best paths")), {Message::tr("probability")},
                                static_cast<int>(m_paths.size()), Phase::OtherPaths, {});
        sheet.rowName = [](int row) { return Message(row + 1); };
        sheet.number = [self](int row, int) {
            return GridNumber{self->probability(self->m_paths[row].score), {Phase::OtherPaths, row}};
        };
        const Message headline =
            Message::tr("Path %1 has probability %2.").arg(n + 1, formatNumber(probability(m_paths[n].score)));
        if (n > 0) {
            b.say(headline, compare(b, view, other, Message::tr("this one")));
            view.routes.back().name = Message::tr("path %1").arg(n + 1);
            return;
        }
        b.say(headline, Message::tr("It is the predicted one. Its weight is this share of the weight of all paths."));
        Expression weight =
            operate(Operation::Exponential, b.leaf({0, {}, {}, phrase(Message::tr("score")), m_paths[n].score}));
        Expression share = operate(Operation::Quotient, std::move(weight), m_trellis->totalLeaf(b));
        b.write(m_trellis->tex("$P(#1 | $O)", m_trellis->pathSymbol(m_best)), inSymbols(share));
        b.calculate(std::move(share), probability(m_paths[n].score));
    }

    void gold(StepBuilder& b) const
    {
        const Departure other = Departure::between(m_best, m_gold);
        SentenceView& view = show(b, other.labels.empty() ? 0 : other.first);
        if (!m_goldRank) {
            b.say(Message::tr("The gold path has no rank."),
                  m_trellis->hasLabels()
                      ? Message::tr("It has weight 0: a zero, a pin or the order of the labels forbids it.")
                      : Message::tr("It has a label that the model lacks."));
            b.write(tex("P(#1)", phrase(Message::tr("gold"))), formula::number("0"));
            return;
        }
        b.say((m_goldRank->isBeyond ? Message::tr("The gold path is not among the best %1, and has probability %2.")
                                    : Message::tr("The gold path is number %1, with probability %2."))
                  .arg(countText(m_goldRank->rank), formatNumber(probability(m_lattice.score(m_gold)))),
              compare(b, view, other, Message::tr("the gold one")));
        view.routes.pop_back();
        if (other.labels.empty())
            b.step.sentence = Message::tr("It is the predicted path.");
    }

    /// The labels are a Markov chain given the input, so P(span) = P(y_a) prod P(y_{t-1}, y_t) / P(y_{t-1}).
    void span(StepBuilder& b) const
    {
        const int first = b.step.key.column;
        const int count = b.step.key.cell + 1;
        show(b, first).span = {first, first + count - 1};
        const Posteriors& posteriors = m_trellis->posteriors();
        const auto joint = [&](int t) { return posteriors.edge(m_lattice, t, m_best[t - 1], m_best[t]); };
        const auto factor = [&](int n) {
            const int t = first + n;
            return n == 0 ? posteriors.node(t, m_best[t]) : joint(t) / posteriors.node(t - 1, m_best[t - 1]);
        };
        const auto marginal = [&](int t, int term) {
            return b.leaf({term,
                           StepKey{Phase::NodeMarginals, t, m_best[t]},
                           {},
                           m_trellis->nodeMarginal(integer(t + 1), m_trellis->state(m_best[t])),
                           posteriors.node(t, m_best[t])});
        };
        b.detail.factors /= 2;
        Expression product = b.leading(count, factor, [&](int n) {
            const int t = first + n;
            if (n == 0)
                return marginal(t, 0);
            Expression both =
                b.leaf({n,
                        StepKey{Phase::EdgeMarginals, t, m_best[t - 1] * m_lattice.states + m_best[t]},
                        {},
                        m_trellis->edgeMarginal(t, m_trellis->state(m_best[t - 1]), m_trellis->state(m_best[t])),
                        joint(t)});
            return operate(Operation::Quotient, std::move(both), marginal(t - 1, n));
        });
        std::vector<Message> words;
        std::vector<Message> labels;
        Real value = posteriors.alpha.at(first, m_best[first]) / posteriors.alpha.total;
        for (int t = first; t < first + count; ++t) {
            words.push_back(caption(t));
            labels.emplace_back(m_trellis->stateName(m_best[t]));
            value *= t + 1 < first + count ? m_lattice.stepWeight(t + 1, m_best[t], m_best[t + 1])
                                           : posteriors.beta.at(t, m_best[t]);
        }
        b.say(Message::tr("How likely is it that “%1” is labelled %2?")
                  .arg(Message::list(words, " "), Message::list(labels, " ")),
              Message::tr("The first label’s marginal, times the chance of each next label given the one before."));
        b.write(tex("P(#1)", phrase(Message::tr("span"))), {});
        b.calculate(std::move(product), value);
    }

    void unseen(StepBuilder& b) const
    {
        show(b, 0);
        const auto unknown = static_cast<double>(m_attributes.unknown.size());
        const auto all = static_cast<double>(m_attributes.all);
        b.say(
            Message::tr("The model does not know %1 of this sentence’s %2 attributes.")
                .arg(countText(m_attributes.unknown.size()), countText(m_attributes.all)),
            doesNotMatch()
                ? mismatchWarning()
                : Message::tr(
                      "They have no weights, so they count for nothing. Training with L1 also forgets those whose weights end at 0."));
        b.write(phrase(Message::tr("unknown")), {});
        b.calculate(operate(Operation::Quotient, constant(unknown), constant(all)), unknown / all);
        for (const auto& [name, t] : m_attributes.unknown)
            b.step.bars.push_back({name, place(t), {}, StepKey{Phase::EachToken, t}});
    }

    /// Writes the terms between the best path and the other, adds that to the routes, and says what they show.
    Message compare(StepBuilder& b, SentenceView& view, const Departure& other, Message otherName) const
    {
        const std::vector<ScoreTerm> terms = m_inspection.terms(other);
        const double gap = m_inspection.gap(other);
        view.routes.push_back({{}, SentenceView::Role::Other, [self = shared_from_this(), other](int t) {
                                   return t + 1 >= other.first && t <= other.end() ? other.labelAt(self->m_best, t)
                                                                                   : -1;
                               }});
        for (const ScoreTerm& term : terms) {
            const std::optional<TableCell> number = term.best.number ? term.best.number : term.other.number;
            Bar& bar = b.step.bars.emplace_back(
                Bar{term.name, place(term.position), term.contribution(), number ? Source(*number) : Source(), {}, {}});
            bar.working = Message::tr("%1 for the predicted path, %2 for the other")
                              .arg(formatNumber(term.best.score), formatNumber(term.other.score));
            if (term.kind == ScoreTerm::Kind::Feature)
                glossTemplate(bar);
            if (term.kind != ScoreTerm::Kind::Move)
                bar.switchOff = [sequence = m_sequence, term](Model& model) { switchOff(model, sequence, term); };
        }
        Expression sum = b.largest(
            Operation::Sum, static_cast<int>(terms.size()), [&](int n) { return terms[n].contribution(); },
            [&](int n, int) {
                for (const auto& [side, colour] : {std::pair(terms[n].best, 0), std::pair(terms[n].other, 1)}) {
                    if (side.number)
                        b.link({colour, *side.number, {}, {}, {}});
                }
                return b.leaf({terms[n].contribution() > 0.0 ? 0 : 1,
                               {},
                               {},
                               formula::fenced("[]", phrase(terms[n].name)),
                               terms[n].contribution()});
            });
        b.write(phrase(Message::tr("difference in score")), terms.empty() ? Formula() : inSymbols(sum));
        b.calculate(std::move(sum), gap);
        if (std::abs(gap) < 1e-9)
            return Message::tr("The predicted path is tied with %1.").arg(std::move(otherName));
        return (terms.size() == 1
                    ? Message::tr("The predicted path scores %1 more than %2. This one term is the whole difference.")
                    : Message::tr(
                          "The predicted path scores %1 more than %2. These %3 terms are the whole difference."))
            .arg(formatNumber(gap, {3, 3}), std::move(otherName), terms.size());
    }

    /// A name such as U03:old says nothing without its template, so the bar also gets w[−1].
    void glossTemplate(Bar& bar) const
    {
        const std::string name = bar.name.english();
        for (const FeatureTemplate& line : m_templates->lines) {
            const std::string_view prefix = std::string_view(line.text()).substr(0, line.text().find(':') + 1);
            if (prefix.empty() || line.macros().empty() || !name.starts_with(prefix))
                continue;
            std::vector<Message> places;
            for (const auto [row, column] : line.macros())
                places.emplace_back((column == 0 ? "w" : "c" + std::to_string(column))
                                    + (row < 0       ? "[−"
                                           : row > 0 ? "[+"
                                                     : "[")
                                    + std::to_string(std::abs(row)) + ']');
            bar.name = Message::list({bar.name, Message::list(std::move(places), " ")}, "  ·  ");
            bar.working =
                Message::tr(
                    "%1.\nIts template is %2.\nw[−1] is the word before, c1[0] is this token’s next column, and _B-1 is beyond the sentence.")
                    .arg(bar.working, line.text());
            return;
        }
    }

    SentenceView& show(StepBuilder& b, int position) const
    {
        const auto self = shared_from_this();
        TrellisFocus& trellis = m_trellis->showMarginals(b);
        trellis.position = position;
        trellis.addsScores = true;
        trellis.number = [self](TrellisCell cell) {
            return GridNumber{self->m_trellis->posteriors().node(cell.position, cell.state),
                              {Phase::EachCell, cell.position, cell.state}};
        };
        SentenceView& view = trellis.sentence.emplace();
        view.routes.push_back(
            {Message::tr("predicted"), SentenceView::Role::Predicted, [self](int t) { return self->m_best[t]; }});
        if (!m_gold.empty())
            view.routes.push_back(
                {Message::tr("gold"), SentenceView::Role::Gold, [self](int t) { return self->m_gold[t]; }});
        view.stepOfTokens = [](int first, int last) {
            return first == last ? StepKey{Phase::EachToken, first} : StepKey{Phase::Spans, first, last - first};
        };
        if (doesNotMatch())
            view.warning = mismatchWarning();
        return view;
    }

    [[nodiscard]] bool doesNotMatch() const
    {
        return isMismatch(m_attributes.all - m_attributes.unknown.size(), m_attributes.all);
    }
    [[nodiscard]] static Message mismatchWarning()
    {
        return Message::tr("Nearly all the attributes are unknown, so the input probably does not match the model.");
    }
    [[nodiscard]] Real probability(double score) const
    {
        return Real::exp(score) / m_trellis->posteriors().alpha.total;
    }
    [[nodiscard]] Message caption(int t) const
    {
        const std::string word = m_lattice.caption(t);
        return word.empty() ? Message::name("x" + std::to_string(t + 1)) : Message(word);
    }
    [[nodiscard]] Message token(int t) const { return Message::tr("“%1”").arg(caption(t)); }
    [[nodiscard]] Message place(int t) const { return Message::tr("%1 · %2").arg(t + 1, caption(t)); }

    int m_sequence;
    std::shared_ptr<const Trellis> m_trellis;
    const Lattice& m_lattice;
    const Path& m_best;
    Inspection m_inspection;
    const Path& m_gold;
    std::vector<ScoredPath> m_paths;
    std::optional<PathRank> m_goldRank;
    UnknownAttributes m_attributes;
    Shared<Templates> m_templates;
};

} // namespace

Sections whySteps(const Model& model, int sequence, const Progress& progress)
{
    return std::make_shared<const WhySteps>(model, sequence, progress)->sections();
}

} // namespace marginalia
