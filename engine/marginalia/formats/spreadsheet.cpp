#include "marginalia/formats/spreadsheet.h"

#include "marginalia/core/error.h"
#include "marginalia/core/number_text.h"
#include "marginalia/core/text.h"
#include "marginalia/formats/csv.h"

#include <algorithm>
#include <numeric>
#include <set>

namespace marginalia {
namespace {

using Block = std::vector<Names>;

bool hasAnyName(const Names& names)
{
    return std::ranges::any_of(names, [](const std::string& name) { return !name.empty(); });
}

/// Text that is not from a spreadsheet may part its numbers otherwise. A lone comma may be a decimal one.
Block blockOf(std::string_view text)
{
    const auto has = [&](char character) { return text.find(character) != std::string_view::npos; };
    const char delimiter = has('\t') ? '\t' : has(';') ? ';' : has(',') && has('.') ? ',' : ' ';
    Block block;
    readDelimited(text, delimiter, [&](Names cells, std::size_t) {
        if (delimiter == ' ')
            std::erase(cells, "");
        if (hasAnyName(cells))
            block.push_back(std::move(cells));
    });
    std::size_t width = 0;
    for (Names& cells : block) {
        while (cells.back().empty())
            cells.pop_back();
        width = std::max(width, cells.size());
    }
    for (Names& cells : block)
        cells.resize(width);
    return block;
}

bool isWords(std::span<const std::string> cells)
{
    return std::ranges::none_of(cells, [](const std::string& cell) {
        try {
            return !std::isnan(parseCellOrInfinity(cell).value);
        } catch (const Error&) {
            return false;
        }
    });
}

/// The line of the table that each heading names, if each names another.
std::optional<std::vector<int>> linesNamedBy(std::span<const std::string> cells, const Names& names)
{
    const NameIndex index(names);
    std::vector<int> lines;
    for (const std::string_view cell : cells) {
        const std::optional<int> line = index.find(cell.starts_with('\'') && !index.find(cell) ? cell.substr(1) : cell);
        if (!line || cell.empty())
            return std::nullopt;
        lines.push_back(*line);
    }
    return std::set(lines.begin(), lines.end()).size() == lines.size() ? std::optional(lines) : std::nullopt;
}

Names takeFirstColumn(Block& block)
{
    Names column;
    for (Names& cells : block) {
        column.push_back(std::move(cells.front()));
        cells.erase(cells.begin());
    }
    return column;
}

std::vector<int> linesFrom(int first, std::size_t count)
{
    std::vector<int> lines(count);
    std::iota(lines.begin(), lines.end(), first);
    return lines;
}

} // namespace

std::string copyToSpreadsheet(const Headings& headings, const std::function<std::string(int row, int column)>& number)
{
    const bool namesRows = hasAnyName(headings.rows);
    std::string text;
    const auto writeLine = [&](const std::string& name, const auto& cell) {
        text += spreadsheetText(name);
        for (int column = 0; column < std::ssize(headings.columns); ++column)
            text += (namesRows || column > 0 ? "\t" : "") + cell(column);
        text += '\n';
    };
    if (hasAnyName(headings.columns))
        writeLine({}, [&](int column) { return spreadsheetText(headings.columns[column]); });
    for (int row = 0; row < std::ssize(headings.rows); ++row)
        writeLine(headings.rows[row], [&](int column) { return number(row, column); });
    return text;
}

std::vector<PastedCell> pasteFromSpreadsheet(std::string_view text, const Headings& headings, int row, int column)
{
    Block block = blockOf(text);
    Names above;
    if (block.size() > 1) {
        // Headings that are numbers are known by an empty corner, or by making the block a line too tall.
        const Names& first = block.front();
        const bool isTooTall = block.size() == headings.rows.size() + 1;
        const std::span last = std::span(first).last(std::min(first.size(), headings.columns.size()));
        if (isWords(first) || (first.front().empty() && first.size() > headings.columns.size())
            || (isTooTall && linesNamedBy(last, headings.columns))) {
            above = first;
            block.erase(block.begin());
        }
    }
    Names beside;
    for (std::size_t taken = 0; !block.empty() && block.front().size() > 1; ++taken) {
        Block rest = block;
        Names first = takeFirstColumn(rest);
        const bool isTooWide = block.front().size() > headings.columns.size();
        const bool isUnderWord = !above.empty() && isWords({&above[taken], 1});
        if (!(isWords(first) && hasAnyName(first))
            && !(isTooWide && (isUnderWord || linesNamedBy(first, headings.rows))))
            break;
        for (std::size_t i = 0; i < beside.size(); ++i)
            first[i] = beside[i] + ", " + first[i];
        beside = std::move(first);
        block = std::move(rest);
    }
    if (block.empty())
        throw Error(Message::tr("There are no numbers on the clipboard."));

    const std::size_t height = block.size();
    const std::size_t width = block.front().size();
    const auto namedRows = beside.empty() ? std::nullopt : linesNamedBy(beside, headings.rows);
    const auto namedColumns =
        above.empty() ? std::nullopt : linesNamedBy(std::span(above).last(width), headings.columns);
    const std::vector<int> rows = namedRows.value_or(linesFrom(height == headings.rows.size() ? 0 : row, height));
    const std::vector<int> columns =
        namedColumns.value_or(linesFrom(width == headings.columns.size() ? 0 : column, width));
    if (rows.back() >= std::ssize(headings.rows) || columns.back() >= std::ssize(headings.columns)) {
        throw Error(
            Message::tr("The clipboard has %1 rows of %2 numbers, which do not fit here. The table has %3 rows of %4.")
                .arg(height, width, headings.rows.size(), headings.columns.size()));
    }
    std::vector<PastedCell> cells;
    for (std::size_t i = 0; i < height; ++i) {
        for (std::size_t j = 0; j < width; ++j) {
            if (!block[i][j].empty())
                cells.push_back({rows[i], columns[j], std::move(block[i][j])});
        }
    }
    return cells;
}

} // namespace marginalia
