#include "cli/commands.h"
#include "cli/text_table.h"

#include "marginalia/formats/inspection_csv.h"
#include "marginalia/formats/json_writer.h"
#include "marginalia/formats/replace_file.h"
#include "marginalia/model/decoding.h"

#include <format>
#include <ranges>

namespace marginalia::cli {
namespace {

std::span<const double> marginalsAt(const Decoding& decoding, std::size_t t)
{
    const std::size_t states = decoding.marginals.size() / decoding.path.size();
    return std::span(decoding.marginals).subspan(t * states, states);
}

void printJson(Invocation& run, const Names& labels, const std::vector<Decoding>& decodings)
{
    using enum JsonWriter::Layout;
    JsonWriter json;
    const auto writeMarginals = [&](const Decoding& decoding) {
        json.key("log_z").number(decoding.logPartition);
        json.key("marginals").array(Lines, std::views::iota(std::size_t{0}, decoding.path.size()), [&](std::size_t t) {
            json.object(OneLine, [&] {
                for (int label = 0; const double probability : marginalsAt(decoding, t))
                    json.key(labels[label++]).number(probability);
            });
            if (t % 1024 == 1023)
                run.print(json.take());
        });
    };
    const auto writePath = [&](const Path& path, double logProbability) {
        json.key("path").array(OneLine, path, [&](int label) { json.text(labels[label]); });
        json.key("path_log_prob").number(logProbability);
    };
    json.object(Lines, [&] {
        json.key("sequences").array(Lines, decodings, [&](const Decoding& decoding) {
            json.object(Lines, [&] {
                writePath(decoding.path, decoding.pathLogProbability);
                if (!decoding.bestPaths.empty()) {
                    json.key("nbest").array(Lines, decoding.bestPaths, [&](const ScoredPath& other) {
                        json.object(OneLine, [&] { writePath(other.path, other.score); });
                    });
                }
                if (run.options().marginals)
                    writeMarginals(decoding);
            });
            run.print(json.take());
        });
    });
    run.print(json.take());
}

std::string asTable(const Names& labels, const Lattice& lattice, const Decoding& decoding)
{
    TextRows rows{{"position", "observed", "best path"}};
    if (!decoding.marginals.empty())
        rows.front().append_range(labels);
    for (int t = 0; t < lattice.length(); ++t) {
        rows.push_back({std::to_string(t + 1), lattice.caption(t), labels[decoding.path[t]]});
        for (const double probability : marginalsAt(decoding, t))
            rows.back().push_back(std::format("{:.4f}", probability));
    }
    TextRows ranks{{"rank", "log probability", "path"}};
    for (const ScoredPath& other : decoding.bestPaths) {
        ranks.push_back({std::to_string(ranks.size()), std::format("{:.10g}", other.score), {}});
        for (std::string& path = ranks.back().back(); const int label : other.path)
            path += (path.empty() ? "" : " ") + labels[label];
    }
    return aligned(rows) + (ranks.size() > 1 ? aligned(ranks) : "");
}

} // namespace

void decode(Invocation& run)
{
    const Model model = run.readFinished();
    run.compute([&] {
        if (std::holds_alternative<Network>(model))
            throw Error(Message::tr("This is a network, not a model of sequences. Use the command “infer”."));
        if (sequenceCount(model) == 0)
            throw Error(Message::tr("The model holds no observations. Name an INPUT file after it."));
    });
    if (const std::string& path = run.options().output; !path.empty()) {
        replaceFile(path, run.compute([&] { return taggedCsv(model, Tagging(model, run.progress())); }));
        run.print(run.options().json ? "{}\n" : "");
        return;
    }
    const std::vector<Decoding> decodings = run.compute(
        [&] { return marginalia::decode(model, {run.options().marginals, run.options().bestPaths}, run.progress()); });
    const Names& labels = chainStates(model);
    if (run.options().json) {
        printJson(run, labels, decodings);
        return;
    }
    const LatticeMaker latticeOf = latticeMaker(model);
    for (int sequence = 0; const Decoding& decoding : decodings) {
        std::string heading = std::format(
            "{}sequence {}: the best path has probability {} (log {:.10g})", sequence == 0 ? "" : "\n", sequence + 1,
            formatNumber(Real::exp(decoding.pathLogProbability), {6, 6}), decoding.pathLogProbability);
        if (decoding.logPartition)
            heading += std::format("; log Z is {:.10g}", *decoding.logPartition);
        run.print(heading + "\n" + asTable(labels, latticeOf(sequence++), decoding));
    }
}

} // namespace marginalia::cli
