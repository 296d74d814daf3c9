#include "marginalia/formats/feature_dictionaries.h"

#include "marginalia/core/text.h"

namespace marginalia {
namespace {

/// `prefix` is empty, or the keys so far with a colon after each.
void addFeatures(const JsonNode& node, const std::string& prefix, const NameIndex& known, Item& item)
{
    if (node.isList()) {
        for (const JsonNode& name : node.elements()) {
            if (!name.isText())
                name.fail(Message::tr("A list of features must hold only strings."));
            item.add(known, prefix + name.name(), 1.0);
        }
        return;
    }
    for (const auto& [key, value] : node.members()) {
        if (value.isObject() || value.isList())
            addFeatures(value, prefix + key + ':', known, item);
        else if (value.isText())
            item.add(known, prefix + key + ':' + value.name(), 1.0);
        else if (value.isTruth())
            item.add(known, prefix + key, value.name() == "true" ? 1.0 : 0.0);
        else
            value.locating([&, &name = key, number = value.number()] { item.add(known, prefix + name, number); });
    }
}

} // namespace

std::vector<TrainedCrf::Sequence> readFeatureDictionaries(const JsonNode& root, const Attributes& attributes)
{
    if (root.isObject())
        root.allowOnly({"X", "y"});
    const JsonNode features = root.isObject() ? root["X"] : root;
    const std::optional<JsonNode> labels = root.isObject() ? root.find("y") : std::nullopt;
    std::vector<JsonNode> sentences = features.elements();
    const bool isOne = !sentences.empty() && sentences.front().isObject();
    if (isOne)
        sentences = {features};
    const std::vector<JsonNode> golds = !labels || labels->isNull() ? std::vector<JsonNode>()
        : isOne                                                     ? std::vector{*labels}
                                                                    : labels->elements(sentences.size());
    const NameIndex& known = attributes.index();
    std::vector<TrainedCrf::Sequence> sequences;
    for (const JsonNode& sentence : sentences) {
        const std::vector<JsonNode> tokens = sentence.elements();
        if (tokens.empty())
            sentence.fail(Message::tr("A sequence cannot be empty."));
        const auto gold = golds.empty() ? std::vector<JsonNode>() : golds[sequences.size()].elements(tokens.size());
        TrainedCrf::Sequence& items = sequences.emplace_back(tokens.size());
        for (std::size_t t = 0; t < items.size(); ++t) {
            items[t].gold = gold.empty() ? "" : escapeBytes(gold[t].name());
            addFeatures(tokens[t], "", known, items[t]);
        }
    }
    return sequences;
}

} // namespace marginalia
