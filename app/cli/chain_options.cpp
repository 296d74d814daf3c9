#include "cli/chain_options.h"

#include "marginalia/core/text.h"
#include "marginalia/formats/tagged_text.h"
#include "marginalia/inspect/what_if.h"
#include "marginalia/model/chain_editing.h"
#include "marginalia/model/unrolling.h"

namespace marginalia::cli {
namespace {

void applyMarks(Model& model, const Options& options)
{
    const int sequence = options.sequence - 1;
    requireSequence(model, sequence);
    const int length = sequenceLength(model, sequence);
    Pins pins;
    for (const std::string& pin : options.pins) {
        const std::size_t equals = pin.find('=');
        const double position = parseDecimal(trimmed(std::string_view(pin).substr(0, equals))).value_or(0.0);
        if (equals == std::string::npos || position < 1 || position > length || position != std::floor(position))
            throw Error(Message::tr("“%1” is not a pin. Write POSITION=LABEL, with a position from 1 to %2.")
                            .arg(excerpt(pin), length));
        if (!pins.emplace(static_cast<int>(position) - 1, stateNamed(model, pin.substr(equals + 1))).second)
            throw Error(Message::tr("Position %1 is pinned twice.").arg(static_cast<int>(position)));
    }
    if (!pins.empty())
        sceneOf(model).setMarks(sequence, {sceneOf(model).marksOf(sequence).path, pins});
    if (!options.path)
        return;
    Path path;
    for (const std::string_view label : splitWords(*options.path))
        path.push_back(stateNamed(model, label));
    if (std::ssize(path) != length)
        throw Error(Message::tr("The path has %1 labels, but the sequence has %2 positions.").arg(path.size(), length));
    setLabels(model, sequence, path);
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
        crf->captionPrefix = unescapeBytes(*options.caption);
    for (const std::string& name : options.switchedOff) {
        const std::optional<int> attribute = crf->attributes->index().findExactly(unescapeBytes(name));
        if (!attribute)
            throw Error(Message::tr("The model has no attribute “%1”.").arg(excerpt(name)));
        switchAttribute(*crf, *attribute, false);
    }
}

} // namespace

int stateNamed(const Model& model, std::string_view name)
{
    const NameIndex states(chainStates(model));
    const std::optional<int> state = findWord(states, name);
    if (!state)
        throw Error(
            Message::tr("“%1” is not a state or label of this model. %2").arg(excerpt(name), wordHint(states, name)));
    return *state;
}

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
