#include "cli/commands.h"
#include "cli/text_table.h"

#include "marginalia/chain/best_paths.h"
#include "marginalia/formats/json_writer.h"
#include "marginalia/formats/typed_labels.h"
#include "marginalia/inspect/attribute_use.h"
#include "marginalia/inspect/path_rank.h"
#include "marginalia/inspect/why.h"

#include <format>

namespace marginalia::cli {
namespace {

struct WhyAnswer {
    int label = 0;
    ScoredPath best;
    std::optional<ScoredPath> alternative;
    Message obstacle;
    std::vector<ScoreTerm> terms;
    Names unknown; ///< Without repeats.
    std::optional<PathRank> goldRank;
};

WhyAnswer answerWhy(const Model& model, const Options& options, const Progress& progress)
{
    static_cast<void>(chainStates(model)); // Refuses a network or a bench.
    const int sequence = options.sequence - 1;
    const int t = options.position - 1;
    requireSequence(model, sequence);
    const Lattice lattice = constrainedLatticeMaker(model)(sequence);
    if (t >= lattice.length())
        throw Error(Message::tr("There is no position %1: the last of sequence %2 is %3.")
                        .arg(t + 1, sequence + 1, lattice.length()));
    const Viterbi viterbi(lattice, progress);
    const Inspection inspection(model, sequence, lattice, viterbi, progress);

    WhyAnswer answer;
    answer.label = options.label.empty() ? inspection.rival(t).value_or(0) : stateNamed(model, options.label);
    answer.best = {viterbi.path(), lattice.score(viterbi.path())};
    if (const std::optional<Departure> other = inspection.bestThrough(t, answer.label)) {
        const Path path = other->whole(viterbi.path());
        answer.alternative = {path, lattice.score(path)};
        answer.terms = inspection.terms(*other);
    } else {
        answer.obstacle = inspection.obstacle(t, answer.label);
    }
    if (const auto* crf = std::get_if<TrainedCrf>(&model)) {
        for (UnknownAttributes::Attribute& attribute : unknownAttributes(*crf, sequence).unknown)
            answer.unknown.push_back(std::move(attribute.name));
        std::ranges::sort(answer.unknown);
        answer.unknown.erase(std::ranges::unique(answer.unknown).begin(), answer.unknown.end());
    }
    if (const Path gold = labelsOf(model, sequence); !gold.empty() && std::isfinite(lattice.score(gold)))
        answer.goldRank = rankOf(gold, lattice, viterbi, progress);
    return answer;
}

std::string whyAsJson(const WhyAnswer& answer, const Names& labels)
{
    using enum JsonWriter::Layout;
    JsonWriter json;
    const auto writePath = [&](const ScoredPath& scored) {
        json.object(OneLine, [&] {
            json.key("path").array(OneLine, scored.path, [&](int label) { json.text(labels[label]); });
            json.key("score").number(scored.score);
        });
    };
    json.object(Lines, [&] {
        json.key("label").text(labels[answer.label]);
        json.key("best");
        writePath(answer.best);
        json.key("alternative");
        if (answer.alternative) {
            writePath(*answer.alternative);
        } else {
            json.number({});
            json.key("forbidden_by").text(answer.obstacle.english());
        }
        json.key("terms").array(Lines, answer.terms, [&](const ScoreTerm& term) {
            json.object(OneLine, [&] {
                json.key("name").text(term.name.english());
                json.key("position").integer(term.position + 1);
                json.key("contribution").number(term.contribution());
                json.key("best").number(term.best.score);
                json.key("alternative").number(term.other.score);
            });
        });
        json.key("unknown_attributes").texts(answer.unknown);
        if (answer.goldRank)
            json.key(answer.goldRank->isBeyond ? "gold_rank_beyond" : "gold_rank").integer(answer.goldRank->rank);
    });
    return json.take();
}

std::string whyAsText(const WhyAnswer& answer, const Model& model, int sequence, int t)
{
    const Names& labels = chainStates(model);
    std::string text = answer.best.path[t] == answer.label
        ? std::format("The best path has {} there.\n", labels[answer.label])
        : std::format("Why {} and not {} for “{}”? ", labels[answer.best.path[t]], labels[answer.label],
                      captionAt(model, sequence, t));
    if (!answer.alternative) {
        text += answer.obstacle.english() + '\n';
    } else if (answer.best.path[t] != answer.label) {
        text += std::format("The best path scores {:.6g} more.\n", answer.best.score - answer.alternative->score);
        TextRows changes{{"position", "observed", "best", "alternative"}};
        for (int at = 0; const int other : answer.alternative->path) {
            if (const int own = answer.best.path[at++]; own != other)
                changes.push_back({std::to_string(at), captionAt(model, sequence, at - 1), labels[own], labels[other]});
        }
        TextRows terms{{"contribution", "best", "alternative", "position", "term"}};
        for (const ScoreTerm& term : answer.terms)
            terms.push_back({std::format("{:+.4f}", term.contribution()), std::format("{:.4f}", term.best.score),
                             std::format("{:.4f}", term.other.score), std::to_string(term.position + 1),
                             term.name.english()});
        text += changes.size() > 1 ? '\n' + aligned(changes) + '\n' + aligned(terms) + '\n' : "";
    }
    if (answer.goldRank)
        text +=
            std::format("gold path's rank: {}{}\n", answer.goldRank->isBeyond ? "beyond " : "", answer.goldRank->rank);
    if (!answer.unknown.empty())
        text += std::format("unknown to the model ({}): {}\n", answer.unknown.size(),
                            Message::list({answer.unknown.begin(), answer.unknown.end()}).english());
    return text;
}

} // namespace

void why(Invocation& run)
{
    const Options& options = run.options();
    const Model model = run.readFinished();
    const WhyAnswer answer = run.compute([&] { return answerWhy(model, options, run.progress()); });
    run.print(options.json ? whyAsJson(answer, chainStates(model))
                           : whyAsText(answer, model, options.sequence - 1, options.position - 1));
}

} // namespace marginalia::cli
