#include "marginalia/formats/document_parts.h"

#include <ranges>

namespace marginalia {
namespace {

void writeRow(JsonWriter& json, const Table& table, int row)
{
    using enum JsonWriter::Layout;
    const auto indices = std::views::iota(table.index(row, 0), table.index(row + 1, 0));
    const auto writeValid = [&] {
        json.array(OneLine, indices, [&](std::size_t i) { writeCell(json, table.cell(i)); });
    };
    if (!table.draftSum(row)) {
        writeValid();
        return;
    }
    json.object(OneLine, [&] {
        json.key("valid");
        writeValid();
        json.key("draft").array(OneLine, indices, [&](std::size_t i) {
            if (table.drafts().contains(i))
                writeCell(json, table.shownCell(i));
            else
                json.number({});
        });
    });
}

} // namespace

void allowBodyKeys(const JsonNode& root, Names keys)
{
    keys.insert(keys.end(), {"format", "version", "kind"});
    root.allowOnly(keys);
}

std::vector<JsonNode> optionalList(const JsonNode& object, std::string_view key)
{
    const std::optional<JsonNode> list = object.find(key);
    return list ? list->elements() : std::vector<JsonNode>();
}

Cell readCell(const JsonNode& node, TableKind kind)
{
    const Cell cell = node.isText() ? node.locating([&] { return parseCell(node.name()); }) : Cell{node.number(), {}};
    node.locating([&] { requireAllowed(kind, cell.value); });
    return cell;
}

Table readTable(const JsonNode& node, TableKind kind, double rows, std::size_t columns)
{
    node.locating([&] { requireTableFits(rows * static_cast<double>(columns)); });
    std::vector<Cell> cells;
    std::map<std::size_t, Cell> drafts;
    for (const JsonNode& row : node.elements(static_cast<std::size_t>(rows))) {
        const bool isDraft = row.isObject() && kind == TableKind::Conditional;
        for (std::size_t index = cells.size();
             const JsonNode& cell : isDraft ? row["draft"].elements(columns) : std::vector<JsonNode>()) {
            if (!cell.isNull())
                drafts.emplace(index, readCell(cell, kind));
            ++index;
        }
        for (const JsonNode& cell : (isDraft ? row["valid"] : row).elements(columns))
            cells.push_back(readCell(cell, kind));
    }
    Table table = node.locating([&] { return Table(kind, static_cast<int>(columns), cells); });
    table.type(drafts);
    return table;
}

void writeCell(JsonWriter& json, const Cell& cell)
{
    if (cell.typed.empty())
        json.number(cell.value);
    else
        json.text(cell.typed);
}

void writeTable(JsonWriter& json, const Table& table)
{
    using enum JsonWriter::Layout;
    json.array(table.rows() == 1 ? OneLine : Lines, std::views::iota(0, table.rows()),
               [&](int row) { writeRow(json, table, row); });
}

} // namespace marginalia
