#include "marginalia/formats/crf_layer.h"

#include "marginalia/chain/crf_features.h"
#include "marginalia/core/text.h"
#include "marginalia/formats/chain_document.h"

namespace marginalia {
namespace {

/// Taggers forbid a label or a move with any very low score, or with minus infinity.
std::vector<double> readScores(const JsonNode& list, std::size_t count)
{
    std::vector<double> scores;
    for (const JsonNode& score : list.elements(count)) {
        scores.push_back(std::max(score.number(), logOfZero));
        if (scores.back() > limits::score)
            score.fail(Message::tr("A score can be at most %1.").arg(formatNumber(limits::score)));
    }
    return scores;
}

/// Python writes a missing value as null.
std::optional<JsonNode> given(const JsonNode& object, std::string_view key)
{
    const std::optional<JsonNode> value = object.find(key);
    return value && !value->isNull() ? value : std::nullopt;
}

Names readLayerLabels(const JsonNode& root)
{
    Names labels = readChainStates(root["labels"]);
    std::ranges::transform(labels, labels.begin(), escapeBytes);
    return labels;
}

/// By name, or by its number from 0.
std::string readGold(const JsonNode& node, const Names& labels, bool numbersAreNames)
{
    if (node.isText() || numbersAreNames) {
        const std::optional<int> label = NameIndex(labels).find(escapeBytes(node.name()));
        return label ? labels[*label] : escapeBytes(node.name());
    }
    if (node.integer() < 0 || node.integer() >= std::ssize(labels))
        node.fail(Message::tr("A label’s number must be from 0 to %1.").arg(labels.size() - 1));
    return labels[node.integer()];
}

} // namespace

bool looksLikeCrfLayer(const JsonNode& root)
{
    return root.keyLike("labels") && root.keyLike("transitions");
}

std::vector<TrainedCrf::Sequence> readEmissions(const JsonNode& root, const TrainedCrf& model)
{
    const Names labels = root.find("labels") ? readLayerLabels(root) : model.labels;
    const bool numbersAreNames = root.find("labels") && !root["labels"].elements().front().isText();
    const NameIndex& known = model.attributes->index();
    std::vector<int> emissions;
    for (const std::string& label : labels) {
        const std::optional<int> attribute = known.findExactly("emission:" + unescapeBytes(label));
        if (!attribute)
            throw Error(
                Message::tr("These are a neural tagger’s scores, but the model takes none for “%1”.").arg(label));
        emissions.push_back(*attribute);
    }
    std::vector<TrainedCrf::Sequence> sequences;
    for (const JsonNode& node : optionalList(root, "sequences")) {
        node.refuseMisspelt({"tokens", "emissions", "gold"});
        const std::vector<JsonNode> tokens = node["tokens"].elements();
        if (tokens.empty())
            node.fail(Message::tr("A sequence cannot be empty."));
        const std::vector<JsonNode> rows = node["emissions"].elements(tokens.size());
        const auto gold = given(node, "gold") ? node["gold"].elements(tokens.size()) : std::vector<JsonNode>();
        TrainedCrf::Sequence& items = sequences.emplace_back(tokens.size());
        for (std::size_t t = 0; t < items.size(); ++t) {
            items[t].word = escapeBytes(tokens[t].name());
            items[t].gold = gold.empty() ? "" : readGold(gold[t], labels, numbersAreNames);
            for (std::size_t label = 0; const double score : readScores(rows[t], labels.size()))
                items[t].known.push_back({emissions[label++], score});
        }
        for (const auto& [name, item] : {std::pair("start", &items.front()), std::pair("end", &items.back())}) {
            if (const auto attribute = known.findExactly(name))
                item->known.push_back({*attribute, 1.0});
        }
    }
    return sequences;
}

Imported readCrfLayer(const JsonNode& root)
{
    root.allowOnly({"labels", "transitions", "start_transitions", "end_transitions", "sequences"});
    TrainedCrf model;
    model.labels = readLayerLabels(root);
    const auto count = static_cast<int>(model.labels.size());
    std::vector<double> transitions;
    for (const JsonNode& row : root["transitions"].elements(count))
        std::ranges::copy(readScores(row, count), std::back_inserter(transitions));
    model.transitionWeights = Table(TableKind::Weights, count, std::move(transitions));

    Attributes attributes;
    std::vector<double> weights;
    const auto add = [&](std::string name, int label, const std::vector<double>& itsWeights) {
        attributes.names.push_back(std::move(name));
        for (const double weight : itsWeights) {
            attributes.slotOfWeight.push_back(label++);
            weights.push_back(weight);
        }
        attributes.firstWeight.push_back(weights.size());
    };
    for (int label = 0; label < count; ++label)
        add("emission:" + unescapeBytes(model.labels[label]), label, {1.0});
    for (const std::string end : {"start", "end"}) {
        if (const auto scores = given(root, end + "_transitions"))
            add(end, 0, readScores(*scores, count));
    }
    model.attributes = std::move(attributes);
    model.stateWeights = Table(TableKind::Weights, 1, std::move(weights));
    model.sequences = readEmissions(root, model);
    return {std::move(model), {}};
}

} // namespace marginalia
