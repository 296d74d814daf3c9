#include "cli/chain_options.h"

#include "marginalia/core/text.h"
#include "marginalia/formats/typed_labels.h"
#include "marginalia/inspect/attribute_use.h"
#include "marginalia/inspect/what_if.h"
#include "marginalia/model/chain_editing.h"
#include "marginalia/model/unrolling.h"

namespace marginalia::cli {
namespace {

void applyMarks(Model& model, const Options& options)
{
    const int sequence = options.sequence - 1;
    requireSequence(model, sequence);
    if (!options.pins.empty())
        sceneOf(model).setMarks(sequence,
                                {sceneOf(model).marksOf(sequence).path, parsePins(model, sequence, options.pins)});
    if (options.path)
        setLabels(model, sequence, parsePath(model, sequence, *options.path));
}

void applyWhatIfs(Model& model, const Options& options)
{
    if (options.enforcesOrder) {
        sceneOf(model).question.enforcesOrder = true;
        if (!LabelScheme::of(chainStates(model)))
            throw Error(Message::tr("The labels have no order to enforce: they are not like B-NP, I-NP and O."));
    }
    auto* crf = std::get_if<TrainedCrf>(&model);
    if (!crf && (options.caption || !options.switchedOff.empty()))
        throw Error(Message::tr("Only a trained CRF has attributes."));
    if (options.caption)
        captionBy(*crf, unescapeBytes(*options.caption));
    for (const std::string& name : options.switchedOff)
        switchAttribute(*crf, attributeNamed(*crf, name), false);
}

} // namespace

void applyChainOptions(Model& model, const Options& options, const std::string& file)
{
    const bool hasMarks = !options.pins.empty() || options.path;
    if (std::holds_alternative<Network>(model)) {
        if (hasMarks || options.enforcesOrder || options.caption || !options.switchedOff.empty()
            || !options.settings.empty() || options.notation || options.numbers)
            throw UsageError(Error(Message::tr("One of the options is for models of sequences, and this is a network."))
                                 .within(file));
        return;
    }
    ChainQuestion& question = sceneOf(model).question;
    question.notation = options.notation.value_or(question.notation);
    question.numbers = options.numbers.value_or(question.numbers);
    std::map<Setting, double> settings = options.settings;
    if (options.seed)
        settings[Setting::Seed] = *options.seed;
    if (options.prior)
        settings[Setting::Prior] = *options.prior;
    for (const auto& [setting, value] : settings)
        changeSetting(model, setting, value);
    locatingErrors([&] { return file; }, [&] { applyWhatIfs(model, options); });
    if (hasMarks)
        locatingErrors([&] { return file; }, [&] { applyMarks(model, options); });
}

} // namespace marginalia::cli
