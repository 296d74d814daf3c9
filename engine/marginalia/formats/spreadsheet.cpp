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

using CellBlock = std::vector<Names>;

bool hasAnyName(const Names& names)
{
    return std::ranges::any_of(names, [](const std::string& name) { return !name.empty(); });
}

/// Text that is not from a spreadsheet may part its numbers otherwise. A lone comma may be a decimal one.
char delimiterOfBlock(std::string_view text, const Headings& headings)
{
    const auto has = [&](std::string_view part) { return text.contains(part); };
    if (has("\t") || has(";"))
        return has("\t") ? '\t' : ';';
    const std::vector<std::string_view> words = splitWords(text);
    const auto commasIn = [](std::string_view word) { return std::ranges::count(word, ','); };
    if (has(", ") || (has(",") && has("."))
        || std::ranges::any_of(words, [&](auto word) { return commasIn(word) > 1; }))
        return ',';
    if (headings.columns.size() == 2 && words.size() == headings.rows.size() && !has(" ")
        && std::ranges::all_of(words, commasIn)) {
        throw Error(Message::tr("“%1” could be one number or two. Use a decimal point, or a space between the numbers.")
                        .arg(excerpt(words.front())));
    }
    return ' ';
}

/// Blank rows inside the block keep their places.
CellBlock blockOf(std::string_view text, char delimiter)
{
    CellBlock block;
    std::size_t width = 0;
    readDelimited(text, delimiter, [&](Names cells, std::size_t) {
        if (delimiter == ' ')
            std::erase(cells, "");
        while (!cells.empty() && cells.back().empty())
            cells.pop_back();
        width = std::max(width, cells.size());
        if (width > 0)
            block.push_back(std::move(cells));
    });
    while (!block.empty() && block.back().empty())
        block.pop_back();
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

/// "A = yes, B=no" and "yes  no" are both "yes no ".
std::string statesIn(std::string_view heading)
{
    std::string states;
    for (const std::string_view part : splitAt(heading.substr(heading.starts_with('\'') ? 1 : 0), ",")) {
        const std::vector<std::string_view> words = splitWords(part);
        for (std::size_t i = 0; i < words.size(); ++i) {
            const std::string_view state = words[i].substr(words[i].find('=') + 1);
            if (!state.empty() && (i + 1 == words.size() || !words[i + 1].starts_with('=')))
                states += std::string(state) + ' ';
        }
    }
    return states;
}

/// The line of the table that each heading names, as far as each names another.
std::vector<int> linesNamedBy(std::span<const std::string> cells, const Names& names)
{
    Names bare;
    std::ranges::transform(names, std::back_inserter(bare), statesIn);
    const NameIndex index(names);
    const NameIndex bareIndex(bare);
    std::vector<int> lines;
    std::set<int> taken;
    for (const std::string& cell : cells) {
        const std::optional<int> line = index.find(cell) ? index.find(cell) : bareIndex.find(statesIn(cell));
        if (!line || cell.empty() || !taken.insert(*line).second)
            break;
        lines.push_back(*line);
    }
    return lines;
}

bool namesLines(std::span<const std::string> cells, const Names& names)
{
    return linesNamedBy(cells, names).size() == cells.size();
}

Names takeFirstColumn(CellBlock& block)
{
    Names column;
    for (Names& cells : block) {
        column.push_back(std::move(cells.front()));
        cells.erase(cells.begin());
    }
    return column;
}

/// Where `count` pasted lines go: by their headings if both sides have some, and otherwise in order.
std::vector<int> placesOf(std::size_t count, std::span<const std::string> given, const Names& names, int current)
{
    if (given.empty() || !hasAnyName(names)) {
        std::vector<int> lines(count);
        std::ranges::iota(lines, count == names.size() ? 0 : current);
        return lines;
    }
    std::vector<int> lines = linesNamedBy(given, names);
    if (lines.size() < count) {
        throw Error(
            Message::tr(
                "The heading “%1” has no place in this table. Copy the numbers without their headings to paste them in order.")
                .arg(excerpt(given[lines.size()])));
    }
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
    // Only a spreadsheet puts tabs, and its headings may hold any punctuation.
    const std::string plain =
        text.contains('\t') ? std::string(text) : replaced(withAsciiSeparators(text), "\u3000", " ");
    CellBlock block = blockOf(plain, delimiterOfBlock(plain, headings));
    Names above;
    if (block.size() > 1) {
        // Headings that are numbers are known by an empty corner, or by making the block a line too tall.
        const Names& first = block.front();
        const bool isTooTall = block.size() == headings.rows.size() + 1;
        const std::span last = std::span(first).last(std::min(first.size(), headings.columns.size()));
        if (isWords(first) || (first.front().empty() && first.size() > headings.columns.size())
            || (isTooTall && namesLines(last, headings.columns))) {
            above = first;
            block.erase(block.begin());
        }
    }
    Names beside;
    for (std::size_t taken = 0; !block.empty() && block.front().size() > 1; ++taken) {
        CellBlock rest = block;
        Names first = takeFirstColumn(rest);
        const bool isTooWide = block.front().size() > headings.columns.size();
        const bool isUnderWord = !above.empty() && isWords({&above[taken], 1});
        const bool isNames = isWords(first) && hasAnyName(first) && (isTooWide || hasAnyName(headings.rows));
        if (!isNames && !(isTooWide && (isUnderWord || namesLines(first, headings.rows))))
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
    const std::vector<int> rows = placesOf(height, beside, headings.rows, row);
    const std::vector<int> columns =
        placesOf(width, std::span(above).last(std::min(width, above.size())), headings.columns, column);
    if (rows.back() >= std::ssize(headings.rows) || columns.back() >= std::ssize(headings.columns)) {
        throw Error(Message::tr("The clipboard has %1 × %2 numbers, which do not fit here. The table is %3 × %4.")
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
