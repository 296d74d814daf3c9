#include "marginalia/formats/document.h"

#include "marginalia/formats/chain_document.h"
#include "marginalia/formats/network_document.h"

namespace marginalia {
namespace {

Model readModelOfKind(const JsonNode& root)
{
    const auto kind = readChoice<ModelKind>(root["kind"], kindNames);
    if (kind == ModelKind::Directed || kind == ModelKind::Undirected)
        return readNetworkDocument(root, kind == ModelKind::Directed ? Direction::Directed : Direction::Undirected);
    const bool isProcess = kind == ModelKind::MarkovChain || kind == ModelKind::Hmm || kind == ModelKind::GaussianHmm;
    Model model = isProcess ? readProcessDocument(root, kind) : readCrfDocument(root, kind);
    readScene(root, model);
    if (auto* bench = std::get_if<Bench>(&model); bench && bench->experiment && !root.find("training"))
        bench->draw(*bench->experiment);
    return model;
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

std::string writeDocument(const Model& model)
{
    JsonWriter json;
    json.object(JsonWriter::Layout::Lines, [&] {
        json.key("format").text("marginalia");
        json.key("version").integer(documentVersion);
        json.key("kind").text(kindName(kindOf(model)));
        if (const auto* network = std::get_if<Network>(&model)) {
            writeNetworkDocument(json, *network);
            return;
        }
        (processOf(model) ? writeProcessDocument : writeCrfDocument)(json, model);
        writeScene(json, model);
    });
    return json.take();
}

} // namespace marginalia
