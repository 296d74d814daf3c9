#include "marginalia/formats/chain_document.h"

#include <ranges>

namespace marginalia {
namespace {

MarkovProcess readProcess(const JsonNode& root, Names keys)
{
    keys.insert(keys.end(), {"states", "start", "transition", "positions", "sequences"});
    allowChainKeys(root, std::move(keys));
    MarkovProcess process;
    process.states = readChainStates(root["states"]);
    const std::size_t columns = process.states.size() + (readFlag(root, "stop") ? 1 : 0);
    process.start = readTable(root["start"], TableKind::Conditional, 1, process.states.size());
    process.transition = readTable(root["transition"], TableKind::Conditional, process.size(), columns);
    for (const JsonNode& position :
         root.find("positions") ? root["positions"].elements(columns) : std::vector<JsonNode>()) {
        const std::vector<JsonNode> pair = position.elements(2);
        process.positions.push_back(positionNear(pair[0].number(), pair[1].number()));
    }
    return process;
}

Hmm readHmm(const JsonNode& root)
{
    Hmm model{readProcess(root, {"stop", "symbols", "emission"}), root["symbols"].names(), {}, {}};
    model.emission = readTable(root["emission"], TableKind::Conditional, model.size(), model.symbols.size());
    const NameIndex symbols(model.symbols);
    model.sequences = readSequences(
        root, [&](const JsonNode& symbol) { return symbol.isNull() ? Hmm::missing : symbol.indexIn(symbols); });
    return model;
}

GaussianHmm readGaussianHmm(const JsonNode& root)
{
    GaussianHmm model{readProcess(root, {"stop", "dimensions", "full", "means", "covariances"}),
                      root["dimensions"].names(),
                      {},
                      {},
                      {}};
    const auto count = static_cast<int>(model.dimensions.size());
    model.means = readTable(root["means"], TableKind::Weights, model.size(), count);
    model.covariances = readTable(root["covariances"], TableKind::Weights, model.size(),
                                  GaussianHmm::pairsOf(count, readFlag(root, "full")).size());
    std::vector<Measurements> sequences;
    for (const auto& points : readSequences(root, [&](const JsonNode& point) { return point.elements(count); })) {
        std::vector<double>& values = sequences.emplace_back(Measurements{count}).values;
        for (const JsonNode& value : points | std::views::join)
            values.push_back(value.isNull() ? std::nan("") : readCell(value, TableKind::Weights).value);
    }
    model.sequences = std::move(sequences);
    return model;
}

void writeSymbols(JsonWriter& json, const std::vector<Hmm::Sequence>& sequences, const Names& symbols)
{
    json.key("sequences").array(JsonWriter::Layout::Lines, sequences, [&](const Hmm::Sequence& sequence) {
        json.array(JsonWriter::Layout::OneLine, sequence, [&](int symbol) {
            if (symbol == Hmm::missing)
                json.number({});
            else
                json.text(symbols[symbol]);
        });
    });
}

void writeGaussians(JsonWriter& json, const GaussianHmm& model)
{
    using enum JsonWriter::Layout;
    json.key("dimensions").texts(model.dimensions);
    json.key("full").truth(model.isFull());
    writeTable(json.key("means"), model.means);
    writeTable(json.key("covariances"), model.covariances);
    json.key("sequences").array(Lines, *model.sequences, [&](const Measurements& points) {
        json.array(OneLine, std::views::iota(std::size_t{0}, points.size()),
                   [&](std::size_t t) { json.array(OneLine, points[t], [&](double value) { json.number(value); }); });
    });
}

} // namespace

Model readProcessDocument(const JsonNode& root, ModelKind kind)
{
    if (kind != ModelKind::MarkovChain)
        return kind == ModelKind::Hmm ? Model(readHmm(root)) : Model(readGaussianHmm(root));
    MarkovChain chain{readProcess(root, {}), {}};
    const NameIndex states(chain.states);
    chain.sequences = readSequences(root, [&](const JsonNode& state) { return state.indexIn(states); });
    return chain;
}

void writeProcessDocument(JsonWriter& json, const Model& model)
{
    using enum JsonWriter::Layout;
    const MarkovProcess& process = *processOf(model);
    json.key("states").texts(process.states);
    if (const auto* hmm = std::get_if<Hmm>(&model))
        json.key("symbols").texts(hmm->symbols);
    if (!process.positions.empty()) {
        json.key("positions").array(OneLine, process.positions, [&](Point position) {
            json.array(OneLine, std::array{position.x, position.y}, [&](double value) { json.number(value); });
        });
    }
    if (process.hasStop())
        json.key("stop").truth(true);
    writeTable(json.key("start"), process.start);
    writeTable(json.key("transition"), process.transition);
    if (const auto* hmm = std::get_if<Hmm>(&model)) {
        writeTable(json.key("emission"), hmm->emission);
        writeSymbols(json, *hmm->sequences, hmm->symbols);
    } else if (const auto* chain = std::get_if<MarkovChain>(&model)) {
        writeSymbols(json, *chain->sequences, chain->states);
    } else {
        writeGaussians(json, std::get<GaussianHmm>(model));
    }
}

} // namespace marginalia
