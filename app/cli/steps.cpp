#include "cli/commands.h"

#include "marginalia/explain/algorithms.h"
#include "marginalia/formats/json_writer.h"

#include <format>
#include <ranges>

namespace marginalia::cli {
namespace {

struct PrintedStep {
    std::string sentence;
    std::string working;
    std::optional<Real> value;
};

void writeStep(JsonWriter& json, const PrintedStep& step)
{
    json.key("sentence").text(step.sentence);
    json.key("working").text(step.working);
    json.key("display").text(step.value ? formatNumber(*step.value, {6, 6}) : "");
    json.key("value").number(step.value ? step.value->toDouble() : std::nullopt);
    json.key("log_value")
        .number(step.value && !step.value->isNegative() ? std::optional(step.value->log()) : std::nullopt);
}

Algorithm chosenAlgorithm(const Options& options, const Model& model)
{
    try {
        return algorithmNamed(options.algorithm, kindOf(model));
    } catch (const Error& error) {
        throw UsageError(error);
    }
}

} // namespace

void steps(Invocation& run)
{
    const Options& options = run.options();
    const Model model = run.readFinished();
    const Algorithm algorithm = chosenAlgorithm(options, model);
    if (const auto* network = std::get_if<Network>(&model); network && !options.query.empty()
        && (infoOf(algorithm).reads(Asks::Query) || infoOf(algorithm).reads(Asks::QueriedState))) {
        for (const int variable : network->question.query) {
            if (network->variables[variable].observed)
                throw UsageError(Error(Message::tr("%1 is observed, so there is nothing to ask about it.")
                                           .arg(nameOf(*network, variable))));
        }
    }
    const Walkthrough walkthrough =
        run.compute([&] { return makeWalkthrough(model, algorithm, options.sequence - 1, run.progress()); });
    const StepIndex total = walkthrough.size();
    if (options.from > total)
        throw UsageError(Error(Message::tr("There is no step %1: the last is %2.").arg(options.from, total)));
    const StepIndex first = options.from - 1;
    const auto indices = std::views::iota(first, first + std::min(options.count.value_or(total), total - first));
    const auto stepAt = [&](StepIndex index) {
        return run.compute([&] {
            const Step step = walkthrough.step(index);
            return PrintedStep{step.headline.english() + " " + step.sentence.english(),
                               options.latex ? workingAsLatex(step) : workingAsText(step), step.value};
        });
    };

    if (!options.json) {
        for (const StepIndex index : indices) {
            const PrintedStep step = stepAt(index);
            run.print(std::format("{}/{}  {}\n    {}\n", index + 1, total, step.sentence, step.working));
        }
        return;
    }
    JsonWriter json;
    json.object(JsonWriter::Layout::Lines, [&] {
        json.key("total").integer(total);
        json.key("steps").array(JsonWriter::Layout::Lines, indices, [&](StepIndex index) {
            json.object(JsonWriter::Layout::Lines, [&] { writeStep(json, stepAt(index)); });
            run.print(json.take());
        });
    });
    run.print(json.take());
}

} // namespace marginalia::cli
