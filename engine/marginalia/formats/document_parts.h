#pragma once

#include "marginalia/core/table.h"
#include "marginalia/formats/json_reader.h"
#include "marginalia/formats/json_writer.h"

/// What every kind of .marginalia document is made of.
namespace marginalia {

/// Refuses any key of the root but these, and those that every document has.
void allowBodyKeys(const JsonNode& root, Names keys);
/// The elements of a list that may be left out.
[[nodiscard]] std::vector<JsonNode> optionalList(const JsonNode& object, std::string_view key);

[[nodiscard]] Cell readCell(const JsonNode& node, TableKind kind);
[[nodiscard]] Table readTable(const JsonNode& node, TableKind kind, double rows, std::size_t columns);

void writeCell(JsonWriter& json, const Cell& cell);
void writeTable(JsonWriter& json, const Table& table);

} // namespace marginalia
