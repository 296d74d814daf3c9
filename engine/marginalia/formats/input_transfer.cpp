#include "marginalia/formats/input_transfer.h"

#include "marginalia/chain/crf_features.h"
#include "marginalia/core/text.h"
#include "marginalia/formats/observations.h"

#include <ranges>

namespace marginalia {
namespace {

/// A token without a caption could be any word.
bool haveSameWords(const Model& a, const Model& b)
{
    if (sequenceCount(a) != sequenceCount(b))
        return false;
    for (int sequence = 0; sequence < sequenceCount(a); ++sequence) {
        if (sequenceLength(a, sequence) != sequenceLength(b, sequence))
            return false;
        for (int t = 0; t < sequenceLength(a, sequence); ++t) {
            const std::string one = folded(observationAt(a, sequence, t));
            const std::string other = folded(observationAt(b, sequence, t));
            if (one != other && !one.empty() && !other.empty())
                return false;
        }
    }
    return true;
}

void takeItems(TrainedCrf& other, const TrainedCrf& model)
{
    const NameIndex& known = other.attributes->index();
    std::vector<TrainedCrf::Sequence> sequences = *model.sequences;
    std::size_t found = 0;
    std::size_t all = 0;
    for (TrainedCrf::Sequence& items : sequences) {
        for (Item& item : items) {
            const Item before = std::exchange(item, {item.gold, {}, {}, item.columns, item.word});
            for (const auto& [attribute, value] : before.known)
                item.add(known, model.attributes->names[attribute], value);
            for (const auto& [name, value] : before.unknown)
                item.add(known, name, value);
            if (!item.columns.empty())
                item.unknown.clear();
        }
    }
    // A CRFsuite model has lost the templates that it was trained with.
    if (other.templates->empty())
        other.templates = model.templates;
    applyTemplates(other, sequences);
    for (const Item& item : sequences | std::views::join) {
        found += item.known.size();
        all += item.columns.empty() ? item.known.size() + item.unknown.size() : other.templates->lines.size();
    }
    if (isMismatch(found, all))
        throw Error(Message::tr("This model knows only %1 of the input’s %2 attributes. Give it an input of its own, "
                                "with the same sentences.")
                        .arg(found, all));
    other.sequences = std::move(sequences);
}

} // namespace

Model withInputOf(Model other, const Model& model)
{
    static_cast<void>(chainStates(other)); // Refuses a network or a bench.
    if (haveSameWords(other, model))
        return other;
    sceneOf(other).setAllMarks({});
    auto* crf = std::get_if<TrainedCrf>(&other);
    if (crf && std::holds_alternative<TrainedCrf>(model)) {
        takeItems(*crf, std::get<TrainedCrf>(model));
        return other;
    }
    if (!takesTypedSequences(other))
        throw Error(
            Message::tr("This model cannot read the other’s input. Give it one of its own, with the same sentences."));
    std::string text;
    for (int sequence = 0; sequence < sequenceCount(model); ++sequence)
        text += sequenceText(model, sequence, sequenceLength(model, sequence)) + '\n';
    typeSequences(other, text);
    return other;
}

} // namespace marginalia
