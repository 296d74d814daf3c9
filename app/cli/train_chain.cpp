#include "cli/commands.h"
#include "cli/facts.h"

#include "marginalia/chain/crf_training.h"
#include "marginalia/core/overloaded.h"
#include "marginalia/core/text.h"
#include "marginalia/formats/csv.h"
#include "marginalia/formats/observations.h"
#include "marginalia/model/estimation.h"

namespace marginalia::cli {
namespace {

/// Data from a file of its own is not part of what training makes. A document's own sequences stay in it.
void writeTrained(Invocation& run, Model model, bool keepsData)
{
    if (keepsData) {
        run.write(model);
        return;
    }
    std::visit(Overloaded{[](Network&) { }, [](MatrixCrf&) { }, [](auto& chain) { chain.sequences = {}; }}, model);
    sceneOf(model).setAllMarks({});
    run.write(model);
}

} // namespace

void trainChain(Invocation& run)
{
    const Options& options = run.options();
    const std::string text = run.readText(options.model);
    std::vector<Message> notes;
    const Model model = run.compute([&] {
        ChainQuestion question;
        question.prior = options.prior.value_or(0.0);
        if (options.letters || !namesTable(options.model))
            return modelOfText(text, options.letters ? Tokens::Letters : Tokens::Words, question);
        return modelOfText(tableAsSequences(text, notes), Tokens::Words, question);
    });
    printNotes(options.model, notes);
    writeTrained(run, model, false);
    printFacts(run,
               {{"states", chainStates(model).size()}, {"sequences", static_cast<std::size_t>(sequenceCount(model))}});
}

void trainHmm(Invocation& run)
{
    const Options& options = run.options();
    const Model start = run.readFinished();
    std::vector<double> logLikelihoods;
    const Model trained = run.compute([&] {
        if (options.counting)
            return reestimated(start, labelledCounts(start), sceneOf(start).question.prior);
        const BaumWelchOptions defaults;
        return baumWelch(
            start,
            {options.iterations.value_or(defaults.iterations), options.tolerance.value_or(defaults.tolerance), false},
            [&](const Model&, const UseCounts& counts) { logLikelihoods.push_back(counts.logLikelihood); },
            run.progress());
    });
    writeTrained(run, trained, options.input.empty());
    if (options.counting)
        printFacts(run, {{"sequences", static_cast<std::size_t>(sequenceCount(start))}});
    else if (options.json)
        printFacts(run, {{"log_likelihoods", logLikelihoods}});
    else
        printFacts(run,
                   {{"iterations", logLikelihoods.size() - 1},
                    {"log-likelihood before", logLikelihoods.front()},
                    {"log-likelihood after", logLikelihoods.back()}});
}

void trainCrf(Invocation& run)
{
    const Options& options = run.options();
    const bool isDocument = folded(options.model).ends_with(".marginalia");
    Model data = isDocument ? run.read() : run.readInto(untrainedCrf({}), options.model);
    const auto train = [&](auto& crf) {
        const ChainQuestion& question = crf.scene.question;
        const CrfTrainingOptions asked{question.c1, question.c2,
                                       options.dense ? FeatureSet::Dense : FeatureSet::Observed, options.iterations,
                                       options.tolerance.value_or(CrfTrainingOptions().tolerance)};
        const auto report = [&](const CrfIteration& reached) {
            run.showStatus("iteration " + std::to_string(reached.number) + ", objective "
                           + formatNumber(reached.objective, {8, 8}));
        };
        auto training =
            run.compute([&] { return marginalia::trainCrf(std::move(crf), asked, run.progress(), report); });
        writeTrained(run, std::move(training.model), isDocument && options.input.empty());
        printFacts(run,
                   {{"objective", training.last.objective},
                    {"iterations", std::size_t(training.last.number)},
                    {"weights", training.last.weights},
                    {"converged", training.hasConverged}});
    };
    if (auto* features = std::get_if<FeatureCrf>(&data))
        train(*features);
    else if (auto* attributes = std::get_if<TrainedCrf>(&data))
        train(*attributes);
    else
        throw Error(Message::tr("This is not a CRF with weights to train.")).within(options.model);
}

} // namespace marginalia::cli
