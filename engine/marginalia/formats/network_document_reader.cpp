#include "marginalia/core/limits.h"
#include "marginalia/formats/document_parts.h"
#include "marginalia/formats/network_document.h"
#include "marginalia/graph/cliques.h"

namespace marginalia {
namespace {

double numberWithin(const JsonNode& node, double least, double most)
{
    if (node.number() < least || node.number() > most)
        node.fail(Message::tr("This must be from %1 to %2.").arg(formatNumber(least), formatNumber(most)));
    return node.number();
}

Point readPosition(const JsonNode& node)
{
    const std::vector<JsonNode> xy = node.elements(2);
    return {numberWithin(xy[0], -limits::coordinate, limits::coordinate),
            numberWithin(xy[1], -limits::coordinate, limits::coordinate)};
}

Variable readVariable(const JsonNode& node)
{
    Variable variable{node["name"].name(), node["states"].names(), {}, {}, 0};
    if (const auto position = node.find("position"))
        variable.position = readPosition(*position);
    if (const auto label = node.find("label"))
        variable.label = label->name();
    if (const auto observed = node.find("observed"))
        variable.observed = observed->indexIn(NameIndex(variable.states));
    if (const auto chosen = node.find("chosen"))
        variable.chosen = chosen->indexIn(NameIndex(variable.states));
    return variable;
}

Scope readScope(const std::vector<JsonNode>& list, const NameIndex& names)
{
    Scope scope;
    for (const JsonNode& name : list) {
        if (holds(scope, name.indexIn(names)))
            name.fail(Message::tr("%1 is named twice in this table’s variables.").arg(excerpt(name.name())));
        scope.push_back(name.indexIn(names));
    }
    return scope;
}

CliqueFeature readCliqueFeature(const Network& network, const Scope& scope, const JsonNode& node)
{
    node.allowOnly({"states", "weight"});
    CliqueFeature feature{{}, numberWithin(node["weight"], -limits::logPotential, limits::logPotential)};
    const std::optional<JsonNode> states = node.find("states");
    for (const JsonNode& state : states ? states->elements(scope.size()) : std::vector<JsonNode>()) {
        const NameIndex known(network.variables[scope[feature.states.size()]].states);
        feature.states.push_back(state.isNull() ? std::nullopt : std::optional(state.indexIn(known)));
    }
    return feature;
}

Factor readFactor(const Network& network, const JsonNode& node, const Scope& scope, TableKind kind)
{
    if (scope.empty())
        node.fail(Message::tr("A factor needs at least one variable."));
    const double rows = network.stateCount(std::span(scope).first(scope.size() - 1)).nearest();
    Factor factor{scope, readTable(node["table"], kind, rows, network.cardinality(scope.back()))};
    for (const JsonNode& feature : optionalList(node, "features"))
        factor.features.push_back(readCliqueFeature(network, scope, feature));
    return factor;
}

Question readQuestion(const JsonNode& node, const NameIndex& names)
{
    node.allowOnly({"query", "order", "heuristic", "samples", "seed", "prior", "factorization"});
    Question question;
    question.query = readScope(optionalList(node, "query"), names);
    question.order = readScope(optionalList(node, "order"), names);
    const Names heuristics(heuristicNames.begin(), heuristicNames.end());
    if (const auto heuristic = node.find("heuristic"))
        question.heuristic = static_cast<Heuristic>(heuristic->indexIn(NameIndex(heuristics)));
    if (const auto samples = node.find("samples"); samples && numberWithin(*samples, 1, limits::samples) > 0)
        question.samples = samples->integer();
    if (const auto seed = node.find("seed"))
        question.seed = seed->integer();
    if (const auto prior = node.find("prior"))
        question.prior = numberWithin(*prior, 0, limits::prior);
    if (const auto factorization = node.find("factorization"))
        question.factorization = factorization->name();
    return question;
}

DataSet readData(const JsonNode& node)
{
    node.allowOnly({"columns", "rows"});
    const auto textsOf = [](const JsonNode& list) {
        Names texts;
        for (const JsonNode& cell : list.elements())
            texts.push_back(cell.name());
        return texts;
    };
    const Names columns = textsOf(node["columns"]);
    DataSetBuilder builder = node.locating([&] { return DataSetBuilder(columns); });
    for (const JsonNode& row : node["rows"].elements())
        row.locating([&, cells = textsOf(row)] { builder.addRow(cells); });
    return builder.take();
}

/// Everything but the variables and factors.
void readScene(Network& network, const JsonNode& root, const NameIndex& names)
{
    for (const JsonNode& node : optionalList(root, "soft_evidence")) {
        node.allowOnly({"variable", "table"});
        const Scope scope{node["variable"].indexIn(names)};
        if (std::ranges::contains(network.likelihoods, scope, &Factor::scope))
            node.fail(Message::tr("%1 already has soft evidence.").arg(nameOf(network, scope.front())));
        network.likelihoods.push_back(readFactor(network, node, scope, TableKind::Potential));
    }
    for (const JsonNode& node : optionalList(root, "notes")) {
        node.allowOnly({"text", "position"});
        network.notes.push_back({node["text"].name(), readPosition(node["position"])});
    }
    if (const auto question = root.find("question"))
        network.question = readQuestion(*question, names);
    if (const auto data = root.find("data"))
        network.data = readData(*data);
}

} // namespace

Network readNetworkDocument(const JsonNode& root, Direction direction)
{
    Network network;
    network.direction = direction;
    Names variableKeys{"name", "label", "states", "position", "observed", "chosen"};
    Names bodyKeys{"variables", "soft_evidence", "notes", "question", "data"};
    if (network.isDirected())
        variableKeys.insert(variableKeys.end(), {"parents", "table"});
    else
        bodyKeys.emplace_back("factors");
    allowBodyKeys(root, bodyKeys);

    const std::vector<JsonNode> variables = root["variables"].elements();
    for (const JsonNode& node : variables) {
        node.allowOnly(variableKeys);
        network.variables.push_back(readVariable(node));
    }
    const Names names = network.names();
    if (!names.empty())
        root["variables"].locating([&] { requireDistinctNames(names); });
    const NameIndex index(names);

    for (const JsonNode& node : network.isDirected() ? variables : optionalList(root, "factors")) {
        std::vector<JsonNode> scope = network.isDirected() ? optionalList(node, "parents") : node["scope"].elements();
        if (network.isDirected())
            scope.push_back(node["name"]);
        else
            node.allowOnly({"scope", "table", "features"});
        network.factors.push_back(readFactor(network, node, readScope(scope, index),
                                             network.isDirected() ? TableKind::Conditional : TableKind::Potential));
    }
    if (network.isDirected())
        requireAcyclic(network);
    else
        static_cast<void>(maximalCliques(network.interactionGraph())); // Refuses a graph with too many.
    readScene(network, root, index);
    return network;
}

} // namespace marginalia
