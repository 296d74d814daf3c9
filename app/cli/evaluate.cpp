#include "cli/commands.h"
#include "cli/text_table.h"

#include "marginalia/formats/input_transfer.h"
#include "marginalia/formats/inspection_csv.h"
#include "marginalia/formats/json_writer.h"
#include "marginalia/formats/replace_file.h"

#include <format>
#include <ranges>

namespace marginalia::cli {
namespace {

using enum JsonWriter::Layout;

void writeMatches(JsonWriter& json, const Matches& matches)
{
    json.object(OneLine, [&] {
        json.key("precision").number(matches.precision());
        json.key("recall").number(matches.recall());
        json.key("f1").number(matches.f1());
        for (const auto& [key, count] : {std::pair("right", matches.right), std::pair("predicted", matches.predicted),
                                         std::pair("gold", matches.gold)})
            json.key(key).integer(static_cast<std::int64_t>(count));
    });
}

void writeHeadline(JsonWriter& json, const Evaluation& result)
{
    json.key("token_accuracy").number(result.accuracy());
    json.key("chunk_f1").number(result.chunks ? std::optional(result.chunks->f1()) : std::nullopt);
}

void writeEvaluation(JsonWriter& json, const Evaluation& result)
{
    const auto labels = std::views::iota(0, static_cast<int>(result.labels.size()));
    const auto count = [&](std::size_t value) { json.integer(static_cast<std::int64_t>(value)); };
    json.key("tokens");
    count(result.all.gold);
    writeHeadline(json, result);
    if (result.chunks) {
        writeMatches(json.key("chunks"), *result.chunks);
        json.key("chunk_types").object(Lines, [&] {
            for (const auto& [type, matches] : result.ofChunkType)
                writeMatches(json.key(type), matches);
        });
    }
    json.key("labels").object(Lines, [&] {
        for (const int label : labels)
            writeMatches(json.key(result.labels[label]), result.ofLabel[label]);
    });
    json.key("confusion").object(Lines, [&] {
        json.key("labels").texts(result.labels);
        json.key("counts").array(Lines, labels, [&](int gold) {
            json.array(OneLine, labels, [&](int predicted) { count(result.confused(gold, predicted)); });
        });
    });
    json.key("calibration").array(Lines, result.calibration, [&](const Evaluation::Bin& bin) {
        json.object(OneLine, [&] {
            json.key("tokens").integer(static_cast<std::int64_t>(bin.tokens));
            json.key("right").integer(static_cast<std::int64_t>(bin.right));
            json.key("confidence").number(bin.tokens > 0 ? std::optional(bin.confidence) : std::nullopt);
        });
    });
}

void writeComparison(JsonWriter& json, const ModelComparison& both)
{
    writeHeadline(json, both.other);
    json.key("only_this_right").integer(static_cast<std::int64_t>(both.onlyOwnRight));
    json.key("only_other_right").integer(static_cast<std::int64_t>(both.onlyOtherRight));
    json.key("sequences").array(OneLine, both.sequences, [&](int sequence) { json.integer(sequence + 1); });
    json.key("differences").array(Lines, both.differences, [&](const ModelComparison::Difference& difference) {
        json.object(OneLine, [&] {
            json.key("sequence").integer(difference.token.sequence + 1);
            json.key("position").integer(difference.token.position + 1);
            json.key("this").text(both.own.labels[difference.token.predicted]);
            json.key("other").text(difference.otherLabel);
        });
    });
}

std::string headlineOf(const Evaluation& result)
{
    return std::format("token accuracy {:.3f}% ({} of {})", 100 * result.accuracy(), result.all.right, result.all.gold)
        + (result.chunks ? std::format(", chunk F1 {:.3f}\n", 100 * result.chunks->f1()) : "\n");
}

std::string evaluationAsText(const Evaluation& result)
{
    const auto rowOf = [](const std::string& name, const Matches& matches) {
        return std::vector{name, std::format("{:.2f}", 100 * matches.precision()),
                           std::format("{:.2f}", 100 * matches.recall()), std::format("{:.2f}", 100 * matches.f1()),
                           std::to_string(matches.gold)};
    };
    TextRows chunks{{"chunk", "precision", "recall", "F1", "gold"}};
    for (const auto& [type, matches] : result.ofChunkType)
        chunks.push_back(rowOf(type.empty() ? "(untyped)" : type, matches));
    TextRows labels{{"label", "precision", "recall", "F1", "gold"}};
    TextRows confusion{{"gold \\ predicted"}};
    for (int gold = 0; const std::string& label : result.labels) {
        labels.push_back(rowOf(label, result.ofLabel[gold]));
        confusion.front().push_back(label);
        confusion.push_back({label});
        for (int predicted = 0; predicted < std::ssize(result.labels); ++predicted)
            confusion.back().push_back(
                result.confused(gold, predicted) == 0 ? "." : std::to_string(result.confused(gold, predicted)));
        ++gold;
    }
    return headlineOf(result) + '\n' + (result.chunks ? aligned(chunks) + '\n' : "") + aligned(labels) + '\n'
        + aligned(confusion);
}

std::string comparisonAsText(const Model& model, const ModelComparison& both)
{
    TextRows rows{{"sequence", "position", "observed", "gold", "this", "other"}};
    for (const auto& [token, other] : both.differences)
        rows.push_back({std::to_string(token.sequence + 1), std::to_string(token.position + 1),
                        captionAt(model, token.sequence, token.position),
                        token.gold == TaggedToken::unlabelled ? "" : both.own.labels[token.gold],
                        both.own.labels[token.predicted], other});
    return "\nthe other model: " + headlineOf(both.other)
        + std::format("tokens that differ: {}; sequences: {}; only this one right: {}; only the other right: {}\n",
                      both.differences.size(), both.sequences.size(), both.onlyOwnRight, both.onlyOtherRight)
        + (rows.size() > 1 ? '\n' + aligned(rows) : "");
}

} // namespace

void evaluate(Invocation& run)
{
    const Options& options = run.options();
    const Model model = run.readFinished();
    const Evaluation result = run.compute([&] {
        Evaluation evaluation{Tagging(model, run.progress())};
        requireSequence(model, 0);
        if (evaluation.all.gold == 0)
            throw Error(Message::tr("No token has a label that the model knows, so there is nothing to mark against."));
        return evaluation;
    });
    std::optional<ModelComparison> both;
    if (!options.otherModel.empty()) {
        const Model other = run.readOther();
        run.compute([&] { both.emplace(result, withInputOf(other, model), run.progress()); });
    }
    if (!options.mistakesFile.empty())
        replaceFile(options.mistakesFile, mistakesCsv(model, result));
    if (!options.json) {
        run.print(evaluationAsText(result) + (both ? comparisonAsText(model, *both) : ""));
        return;
    }
    JsonWriter json;
    json.object(Lines, [&] {
        writeEvaluation(json, result);
        if (both)
            json.key("against").object(Lines, [&] { writeComparison(json, *both); });
    });
    run.print(json.take());
}

} // namespace marginalia::cli
