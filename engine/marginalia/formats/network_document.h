#pragma once

#include "marginalia/formats/json_reader.h"
#include "marginalia/formats/json_writer.h"
#include "marginalia/network/network.h"

/// The body of a .marginalia document of the kind "directed" or "undirected".
namespace marginalia {

[[nodiscard]] Network readNetworkDocument(const JsonNode& root, Direction direction);
void writeNetworkDocument(JsonWriter& json, const Network& network);

} // namespace marginalia
