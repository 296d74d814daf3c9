#include "marginalia/formats/typed_labels.h"

#include "marginalia/core/text.h"
#include "marginalia/formats/tagged_text.h"
#include "marginalia/model/unrolling.h"

namespace marginalia {

int stateNamed(const Model& model, std::string_view name)
{
    const NameIndex states(chainStates(model));
    const std::optional<int> state = findWord(states, name);
    if (!state)
        throw Error(
            Message::tr("“%1” is not a state or label of this model. %2").arg(excerpt(name), wordHint(states, name)));
    return *state;
}

int attributeNamed(const TrainedCrf& model, std::string_view escaped)
{
    const std::optional<int> attribute = model.attributes->index().findExactly(unescapeBytes(escaped));
    if (!attribute)
        throw Error(Message::tr("The model has no attribute “%1”. %2")
                        .arg(excerpt(escaped), model.attributes->index().hint(escaped)));
    return *attribute;
}

Path parsePath(const Model& model, int sequence, std::string_view text)
{
    requireSequence(model, sequence);
    const NameIndex states(chainStates(model));
    const auto areKnown = [&](const std::vector<std::string_view>& words) {
        return std::ranges::all_of(words,
                                   [&](std::string_view word) { return findWord(states, trimmed(word)).has_value(); });
    };
    std::vector<std::string_view> words = splitWords(text);
    std::string joined(text);
    for (const std::string& state : chainStates(model))
        joined = replaced(joined, state, asWord(state));
    // As people write it by hand: box 1 box 2, (box 1, box 2), A → B, or ABA.
    for (const std::vector<std::string_view>& other :
         {splitWords(joined), splitAt(text, ",，、→()（）"), splitCharacters(trimmed(text))})
        words = !areKnown(words) && areKnown(other) ? other : words;
    Path path;
    for (const std::string_view word : words)
        path.push_back(stateNamed(model, trimmed(word)));
    if (const int length = sequenceLength(model, sequence); std::ssize(path) != length)
        throw Error(Message::tr("The path has %1 labels, but the sequence has %2 positions.").arg(path.size(), length));
    return path;
}

Pins parsePins(const Model& model, int sequence, const Names& pins)
{
    const int length = sequenceLength(model, sequence);
    Pins parsed;
    for (const std::string& pin : pins) {
        const auto [equals, after] = findEqualsSign(pin);
        const double position = parseDecimal(trimmed(folded(pin.substr(0, equals)))).value_or(0.0);
        if (equals == std::string::npos || position < 1 || position > length || position != std::floor(position))
            throw Error(Message::tr("“%1” is not a pin. Write POSITION=LABEL, with a position from 1 to %2.")
                            .arg(excerpt(pin), length));
        if (!parsed.emplace(static_cast<int>(position) - 1, stateNamed(model, pin.substr(after))).second)
            throw Error(Message::tr("Position %1 is pinned twice.").arg(static_cast<int>(position)));
    }
    return parsed;
}

} // namespace marginalia
