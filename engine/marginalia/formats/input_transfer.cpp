#include "marginalia/formats/input_transfer.h"

#include "marginalia/chain/crf_features.h"
#include "marginalia/core/text.h"
#include "marginalia/formats/observations.h"

#include <ranges>

namespace marginalia {
namespace {

/// Tokenisers rewrite some words, and a token without a caption could be any.
bool haveSameSentences(const Model& a, const Model& b)
{
    if (sequenceCount(a) != sequenceCount(b))
        return false;
    std::ptrdiff_t lead = 0; // Of the words that agree over those that differ.
    for (int sequence = 0; sequence < sequenceCount(a); ++sequence) {
        if (sequenceLength(a, sequence) != sequenceLength(b, sequence))
            return false;
        for (int t = 0; t < sequenceLength(a, sequence); ++t) {
            const std::string one = observationAt(a, sequence, t);
            const std::string other = observationAt(b, sequence, t);
            lead += one == other || one.empty() || other.empty() || folded(one) == folded(other) ? 1 : -1;
        }
    }
    return lead >= 0;
}

void takeItems(TrainedCrf& other, const TrainedCrf& model)
{
    const Item first = sequenceCount(model) == 0 ? Item() : model.sequences->front().front();
    if ((!other.sequences->empty() && other.sequences->front().front().columns.empty()) || !first.word.empty())
        throw Error(
            Message::tr("This model needs an input of its own that has the same sentences as the first one’s."));
    if (!first.columns.empty() && other.templates->empty()) {
        // Unless it is another version of the same model, the first one's could have the same names and other meanings.
        if (other.attributes->names != model.attributes->names)
            throw Error(Message::tr("The input is columns, so this model needs its file of templates too."),
                        Error::Remedy::OpenTemplates);
        other.templates = model.templates;
    }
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
    applyTemplates(other, sequences);
    for (const Item& item : sequences | std::views::join) {
        found += item.known.size();
        all += item.columns.empty() ? item.known.size() + item.unknown.size() : other.templates->lines.size();
    }
    if (isMismatch(found, all))
        throw Error(Message::tr("This model knows %1 of the input’s %2 attributes. Give it an input of its own, "
                                "with the same sentences.")
                        .arg(found, all));
    other.sequences = std::move(sequences);
}

} // namespace

Model withInputOf(Model other, const Model& model)
{
    static_cast<void>(chainStates(other)); // Refuses a network or a bench.
    sceneOf(other).question.enforcesOrder = sceneOf(model).question.enforcesOrder;
    if (haveSameSentences(other, model))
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
