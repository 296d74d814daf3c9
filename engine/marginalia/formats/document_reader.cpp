#include "marginalia/core/text.h"
#include "marginalia/formats/document.h"
#include "marginalia/formats/document_parts.h"
#include "marginalia/formats/network_document.h"

#include <algorithm>

namespace marginalia {
namespace {

/// Each sequence under "sequences", with readOne(element) for each observation.
template <class Read>
auto readSequences(const JsonNode& root, const Read& readOne)
{
    std::vector<std::vector<std::invoke_result_t<Read, JsonNode>>> sequences;
    for (const JsonNode& sequence : optionalList(root, "sequences")) {
        std::ranges::transform(sequence.elements(), std::back_inserter(sequences.emplace_back()), readOne);
        if (sequences.back().empty())
            sequence.fail(Message::tr("A sequence cannot be empty."));
    }
    return sequences;
}

Names readChainStates(const JsonNode& node)
{
    Names names = node.names();
    node.locating([&] { requireStateCountFits(names.size()); });
    return names;
}

Hmm readHmm(const JsonNode& root)
{
    allowBodyKeys(root, {"states", "symbols", "start", "transition", "emission", "sequences"});
    Hmm model;
    model.states = readChainStates(root["states"]);
    model.symbols = root["symbols"].names();
    const auto states = static_cast<double>(model.states.size());
    model.start = readTable(root["start"], TableKind::Conditional, 1, model.states.size());
    model.transition = readTable(root["transition"], TableKind::Conditional, states, model.states.size());
    model.emission = readTable(root["emission"], TableKind::Conditional, states, model.symbols.size());
    const NameIndex symbols(model.symbols);
    model.sequences = readSequences(root, [&](const JsonNode& symbol) { return symbol.indexIn(symbols); });
    return model;
}

FeatureCondition readCondition(const JsonNode& feature)
{
    FeatureCondition condition;
    if (const auto positions = feature.find("positions")) {
        const std::string text = positions->name();
        condition.positions = positions->locating([&] { return parsePositions(text); });
    }
    const Names kinds(observationTestNames.begin(), observationTestNames.end());
    for (const JsonNode& test : optionalList(feature, "when")) {
        test.allowOnly({"offset", "test", "text"});
        const std::optional<JsonNode> text = test.find("text");
        condition.tests.push_back({test["offset"].integer(),
                                   static_cast<ObservationTest::Kind>(test["test"].indexIn(NameIndex(kinds))),
                                   text ? text->name() : ""});
    }
    return condition;
}

WeightedFeatures readFeatures(const std::vector<JsonNode>& nodes, const NameIndex& labels, bool areTransitions)
{
    Names keys{"label", "weight", "positions", "when"};
    if (areTransitions)
        keys.emplace_back("previous");
    WeightedFeatures set;
    std::vector<Cell> weights;
    for (const JsonNode& node : nodes) {
        node.allowOnly(keys);
        const auto previous = areTransitions ? std::optional(node["previous"].indexIn(labels)) : std::nullopt;
        set.features.push_back({previous, node["label"].indexIn(labels), readCondition(node)});
        weights.push_back(readCell(node["weight"], TableKind::Weights));
    }
    set.weights = Table(TableKind::Weights, 1, weights);
    return set;
}

FeatureCrf readFeatureCrf(const JsonNode& root)
{
    allowBodyKeys(root, {"labels", "transition_features", "state_features", "sequences"});
    FeatureCrf model;
    model.labels = readChainStates(root["labels"]);
    const NameIndex labels(model.labels);
    model.transitions = readFeatures(optionalList(root, "transition_features"), labels, true);
    model.states = readFeatures(optionalList(root, "state_features"), labels, false);
    model.sequences = readSequences(root, [](const JsonNode& word) { return word.name(); });
    return model;
}

Item readItem(const JsonNode& node, const NameIndex& known)
{
    node.allowOnly({"label", "attributes"});
    Item item{node["label"].name(), {}, {}};
    const auto add = [&](std::string_view escaped, double value) {
        std::string name = unescapeBytes(escaped);
        if (const auto attribute = known.findExactly(name))
            item.known.push_back({*attribute, value});
        else
            item.unknown.push_back({std::move(name), value});
    };
    for (const JsonNode& attribute : node["attributes"].elements()) {
        if (!attribute.isObject()) {
            add(attribute.name(), 1.0);
            continue;
        }
        for (const auto& [name, value] : attribute.members())
            add(name, readCell(value, TableKind::Weights).value);
    }
    return item;
}

TrainedCrf readTrainedCrf(const JsonNode& root)
{
    allowBodyKeys(root, {"labels", "transition", "attributes", "sequences"});
    TrainedCrf model;
    model.labels = readChainStates(root["labels"]);
    const std::size_t count = model.labels.size();
    model.transitionWeights = readTable(root["transition"], TableKind::Weights, static_cast<double>(count), count);

    const NameIndex labels(model.labels);
    Attributes attributes;
    std::vector<Cell> weights;
    for (const JsonNode& node : root["attributes"].elements()) {
        attributes.names.push_back(unescapeBytes(node["name"].name()));
        const std::vector<JsonNode> itsLabels = node["labels"].elements();
        for (const JsonNode& label : itsLabels)
            attributes.labelOfWeight.push_back(label.indexIn(labels));
        for (const JsonNode& weight : node["weights"].elements(itsLabels.size()))
            weights.push_back(readCell(weight, TableKind::Weights));
        attributes.firstWeight.push_back(weights.size());
    }
    model.attributes = std::move(attributes);
    model.stateWeights = Table(TableKind::Weights, 1, weights);
    const NameIndex known(model.attributes->names);
    model.sequences = readSequences(root, [&](const JsonNode& item) { return readItem(item, known); });
    return model;
}

Model readModelOfKind(const JsonNode& root)
{
    Names kinds;
    for (int kind = 0; kind <= static_cast<int>(ModelKind::TrainedCrf); ++kind)
        kinds.emplace_back(kindName(static_cast<ModelKind>(kind)));
    switch (static_cast<ModelKind>(root["kind"].indexIn(NameIndex(kinds)))) {
    case ModelKind::Directed:
        return readNetworkDocument(root, Direction::Directed);
    case ModelKind::Undirected:
        return readNetworkDocument(root, Direction::Undirected);
    case ModelKind::Hmm:
        return readHmm(root);
    case ModelKind::Crf:
        return readFeatureCrf(root);
    case ModelKind::TrainedCrf:
        break;
    }
    return readTrainedCrf(root);
}

} // namespace

bool looksLikeDocument(const JsonNode& root)
{
    const std::optional<JsonNode> format = root.find("format");
    return format && format->isText() && format->name() == "marginalia";
}

Imported readDocument(const JsonNode& root)
{
    const int version = root["version"].integer();
    if (version > documentVersion) {
        throw Error(Message::tr("This document has format version %1, and this Marginalia reads up to version %2. Open "
                                "it with a newer one.")
                        .arg(version, documentVersion));
    }
    if (version < 1)
        root["version"].fail(Message::tr("Format versions start at 1."));
    return {readModelOfKind(root), {}, true};
}

} // namespace marginalia
