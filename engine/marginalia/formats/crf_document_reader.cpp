#include "marginalia/chain/crf_features.h"
#include "marginalia/core/text.h"
#include "marginalia/formats/chain_document.h"
#include "marginalia/formats/document.h"
#include "marginalia/formats/tagged_text.h"
#include "marginalia/model/chain_editing.h"

namespace marginalia {
namespace {

FeatureCondition readCondition(const JsonNode& feature)
{
    FeatureCondition condition;
    if (const auto positions = feature.find("positions")) {
        const std::string text = positions->name();
        condition.positions = positions->locating([&] { return parsePositions(text); });
    }
    for (const JsonNode& test : optionalList(feature, "when")) {
        test.allowOnly({"offset", "test", "text"});
        const std::optional<JsonNode> text = test.find("text");
        condition.tests.push_back({test["offset"].integer(),
                                   readChoice<ObservationTest::Kind>(test["test"], observationTestNames),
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
    allowChainKeys(root, {"labels", "transition_features", "state_features", "sequences"});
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
    node.allowOnly({"label", "word", node.find("columns") ? "columns" : "attributes"});
    Item item{node["label"].name(), {}, {}, {}, node.find("word") ? node["word"].name() : ""};
    if (const auto columns = node.find("columns")) {
        std::ranges::transform(columns->elements(), std::back_inserter(item.columns), &JsonNode::name);
        if (item.columns.empty())
            columns->fail(Message::tr("A token needs at least one column."));
        return item;
    }
    const auto add = [&](std::string_view escaped, double value) { item.add(known, unescapeBytes(escaped), value); };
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
    allowChainKeys(root, {"labels", "transition", "attributes", "templates", "caption", "sequences"});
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
        const std::vector<JsonNode> before =
            node.find("previous") ? node["previous"].elements(itsLabels.size()) : std::vector<JsonNode>();
        for (std::size_t i = 0; i < itsLabels.size(); ++i) {
            const auto previous =
                before.empty() || before[i].isNull() ? std::nullopt : std::optional(before[i].indexIn(labels));
            attributes.slotOfWeight.push_back(
                Slot{previous, itsLabels[i].indexIn(labels)}.number(static_cast<int>(count)));
        }
        for (const JsonNode& weight : node["weights"].elements(itsLabels.size()))
            weights.push_back(readCell(weight, TableKind::Weights));
        if (const auto aside = node.find("switched_off")) {
            std::vector<Cell>& cells = model.switchedOff[static_cast<int>(attributes.names.size()) - 1];
            for (const JsonNode& weight : aside->elements(itsLabels.size()))
                cells.push_back(readCell(weight, TableKind::Weights));
        }
        attributes.firstWeight.push_back(weights.size());
    }
    model.attributes = std::move(attributes);
    model.stateWeights = Table(TableKind::Weights, 1, weights);
    if (const auto caption = root.find("caption"))
        model.captionPrefix = unescapeBytes(caption->name());
    const NameIndex& known = model.attributes->index();
    auto sequences = readSequences(root, [&](const JsonNode& item) { return readItem(item, known); });
    for (const TrainedCrf::Sequence& items : sequences) {
        const auto hasColumns = [](const Item& item) { return !item.columns.empty(); };
        if (std::ranges::any_of(items, hasColumns)
            && !(root.find("templates") && std::ranges::all_of(items, hasColumns)))
            root["sequences"].fail(Message::tr("Tokens with columns need templates, and cannot be mixed with others."));
    }
    if (const auto templates = root.find("templates")) {
        templates->locating([&, text = templates->name()] {
            model.templates = Templates(text);
            applyTemplates(model, sequences);
        });
    }
    model.sequences = std::move(sequences);
    return model;
}

MatrixCrf readMatrixCrf(const JsonNode& root)
{
    allowChainKeys(root, {"labels", "start", "stop", "matrices"});
    MatrixCrf model{readChainStates(root["labels"]), {}};
    const NameIndex labels(model.labels);
    model.start = root["start"].indexIn(labels);
    model.stop = root["stop"].indexIn(labels);
    const std::vector<JsonNode> matrices = root["matrices"].elements();
    root["matrices"].locating([&] { requireMatricesFit(static_cast<int>(matrices.size()) - 1, model.labels.size()); });
    for (const JsonNode& matrix : matrices)
        model.matrices.push_back(
            readTable(matrix, TableKind::Potential, static_cast<double>(model.labels.size()), model.labels.size()));
    return model;
}

std::vector<Sentence> readBenchSentences(const JsonNode& root, std::string_view key, bool needsLabels)
{
    std::vector<Sentence> sentences;
    for (const JsonNode& node : optionalList(root, key)) {
        sentences.push_back(parseSentence(node.name()));
        if (sentences.back().words.empty())
            node.fail(Message::tr("A sequence cannot be empty."));
        if (needsLabels)
            node.locating([&] { requireLabels(sentences.back()); });
    }
    return sentences;
}

Model readBench(const JsonNode& root)
{
    allowChainKeys(root, {"templates", "crf_copies_hmm", "experiment", "training", "sequences"});
    const std::optional<JsonNode> experiment = root.find("experiment");
    Model bench =
        Bench{readBenchSentences(root, "training", true),
              readBenchSentences(root, "sequences", false),
              {},
              readFlag(root, "crf_copies_hmm"),
              experiment ? std::optional(readChoice<Experiment>(*experiment, experimentNames)) : std::nullopt};
    root["templates"].locating([&, text = root["templates"].name()] { typeTemplates(bench, text); });
    return bench;
}

} // namespace

Model readCrfDocument(const JsonNode& root, ModelKind kind)
{
    switch (kind) {
    case ModelKind::Crf:
        return readFeatureCrf(root);
    case ModelKind::TrainedCrf:
        return readTrainedCrf(root);
    case ModelKind::MatrixCrf:
        return readMatrixCrf(root);
    default:
        return readBench(root);
    }
}

} // namespace marginalia
