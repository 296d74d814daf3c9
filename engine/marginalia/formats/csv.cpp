#include "marginalia/formats/csv.h"

#include "marginalia/core/text.h"
#include "marginalia/formats/source_file.h"

#include <csv.h>

#include <algorithm>
#include <map>
#include <ranges>

namespace marginalia {
namespace {

/// libcsv, fed a line at a time so that rows know their lines and no exception crosses its C frames.
class CsvParser {
public:
    explicit CsvParser(char delimiter)
    {
        csv_init(&m_parser, CSV_REPALL_NL);
        csv_set_delim(&m_parser, static_cast<unsigned char>(delimiter));
    }
    CsvParser(const CsvParser&) = delete;
    CsvParser& operator=(const CsvParser&) = delete;
    ~CsvParser() { csv_free(&m_parser); }

    /// Returns whether that ended a row, rather than stopping inside quotes.
    bool feedLine(std::string_view line)
    {
        if (std::exchange(m_isRowDone, false))
            cells.clear();
        for (const std::string_view part : {line, std::string_view("\n")}) {
            if (csv_parse(&m_parser, part.data(), part.size(), onCell, onRow, this) != part.size())
                throw std::bad_alloc();
        }
        return m_isRowDone;
    }

    Names cells;

private:
    static void onCell(void* text, std::size_t size, void* self)
    {
        static_cast<CsvParser*>(self)->cells.emplace_back(std::string_view(static_cast<const char*>(text), size));
    }
    static void onRow(int, void* self) { static_cast<CsvParser*>(self)->m_isRowDone = true; }

    csv_parser m_parser{};
    bool m_isRowDone = false;
};

bool isFilled(const std::string& cell)
{
    return !isBlank(cell);
}

/// How the first lines of a file look when they are parted at one character.
struct Parting {
    char delimiter = ',';
    std::ptrdiff_t mostKnown = 0; ///< Expected names in one row.
    std::ptrdiff_t mostFilled = 0; ///< Cells of one row.
    int evenRows = 0; ///< Rows of the commonest width above 1.

    Parting(std::string_view text, char character, const NameIndex& expected)
        : delimiter(character)
    {
        CsvParser parser(delimiter);
        std::map<std::size_t, int> rowsOfWidth;
        for (const std::string_view line : splitLines(text.substr(0, text.find('\n', 1U << 16U)))) {
            if (!parser.feedLine(line))
                continue;
            if (rowsOfWidth[0]++ < 20) // A heading is near the top.
                mostKnown = std::max(mostKnown, knownIn(parser.cells, expected));
            mostFilled = std::max(mostFilled, std::ranges::count_if(parser.cells, isFilled));
            if (parser.cells.size() > 1)
                evenRows = std::max(evenRows, ++rowsOfWidth[parser.cells.size()]);
        }
    }

    static std::ptrdiff_t knownIn(const Names& cells, const NameIndex& expected)
    {
        return std::ranges::count_if(cells, [&](const std::string& cell) { return expected.find(cell).has_value(); });
    }

    [[nodiscard]] std::pair<std::ptrdiff_t, int> merit() const { return {mostKnown, evenRows}; }

    [[nodiscard]] bool isHeading(const Names& cells, const NameIndex& expected) const
    {
        if (mostKnown > 0)
            return knownIn(cells, expected) > 0;
        const std::ptrdiff_t filled = std::ranges::count_if(cells, isFilled);
        return filled > (mostFilled == 1 || cells.empty() || cells.front().empty() ? 0 : 1);
    }
};

Parting bestParting(std::string_view text, const NameIndex& expected)
{
    const std::array partings{Parting(text, '\t', expected), Parting(text, ';', expected),
                              Parting(text, ',', expected)};
    const Parting& best = *std::ranges::max_element(partings, {}, &Parting::merit);
    if (best.delimiter == ';' && best.mostKnown == 0 && best.evenRows > 0 && best.merit() == partings.back().merit())
        throw Error(Message::tr(
            "Either commas or semicolons could part the cells. Put quotation marks round those that hold one."));
    return best;
}

} // namespace

void readDelimited(std::string_view text, char delimiter,
                   const std::function<void(const Names& cells, std::size_t line)>& take)
{
    CsvParser parser(delimiter);
    std::size_t start = 1;
    std::size_t next = 1;
    for (const std::string_view line : splitLines(text)) {
        ++next;
        const bool isBetweenRows = next == start + 1;
        if (parser.feedLine(isBetweenRows && isBlank(line) && !line.contains(delimiter) ? "" : line))
            take(parser.cells, std::exchange(start, next));
    }
    if (start != next)
        throw Error(Message::tr("A quotation mark is never closed.")).within(lineNumbered(start));
}

std::string spreadsheetText(std::string_view text, char delimiter)
{
    std::string cell(trimmed(text).find_first_of("=+-@") == 0 ? 1 : 0, '\'');
    cell += text;
    if (cell.find_first_of({'"', '\t', '\r', '\n', delimiter, delimiter == ',' ? ';' : delimiter}) == std::string::npos)
        return cell;
    std::string quoted(2 * cell.size() + 2, ' ');
    quoted.resize(csv_write(quoted.data(), quoted.size(), cell.data(), cell.size()));
    return quoted;
}

bool namesTable(std::string_view fileName)
{
    const std::string name = folded(fileName);
    return std::ranges::any_of(std::array{".csv", ".tsv", ".csv.gz", ".tsv.gz"},
                               [&](const char* end) { return name.ends_with(end); });
}

std::string withAsciiSeparators(std::string_view text)
{
    return replaced(replaced(text, "，", ","), "；", ";");
}

bool CellRow::isOnlySeparators() const
{
    return cells.size() > 1 && std::ranges::none_of(cells, isFilled);
}

void CellRow::requireContent() const
{
    if (isOnlySeparators())
        throw Error(
            Message::tr("This row has only separators. Leave the line blank to start a new sequence, or write ? "
                        "for a missing observation."));
}

void CellRow::requireFirstObservation(std::size_t column) const
{
    if (column < cells.size() && cells[column].empty()) {
        throw Error(
            Message::tr("The cell under the heading is empty. Delete its row, or write ? for a missing observation."))
            .within(lineNumbered(line));
    }
}

std::vector<CellRow> readCellRows(std::string_view text)
{
    const std::string_view body = trimmed(text);
    const std::string_view last = body.substr(body.find_last_of("\r\n") + 1);
    const char delimiter = last.contains('\t') ? '\t' : last.contains(';') ? ';' : ',';
    std::vector<CellRow> rows;
    bool followsBlank = false;
    readDelimited(text, delimiter, [&](const Names& cells, std::size_t line) {
        if (cells.empty())
            followsBlank = true;
        else
            rows.push_back({cells, line, std::exchange(followsBlank, false)});
    });
    while (!rows.empty() && rows.back().isOnlySeparators())
        rows.pop_back();
    rows.erase(rows.begin(), std::ranges::find_if_not(rows, &CellRow::isOnlySeparators));
    if (std::ranges::all_of(rows,
                            [](const CellRow& row) { return row.cells.size() > 1 && !isFilled(row.cells.back()); })) {
        for (CellRow& row : rows)
            row.cells.pop_back();
    }
    return rows;
}

std::string tableAsSequences(std::string_view text, std::vector<Message>& notes)
{
    requireUtf8(text);
    std::vector<CellRow> rows = readCellRows(withAsciiSeparators(text));
    const auto recurs = [&](const std::string& cell) {
        return std::ranges::any_of(rows | std::views::drop(1),
                                   [&](const CellRow& row) { return std::ranges::contains(row.cells, cell); });
    };
    const bool isColumn = std::ranges::all_of(rows, [](const CellRow& row) { return row.cells.size() == 1; });
    if (rows.size() > 2 && std::ranges::none_of(rows.front().cells, recurs)) {
        if (!isColumn)
            throw Error(Message::tr("The first row looks like a heading. Keep only the column of states."))
                .within(lineNumbered(rows.front().line));
        notes.push_back(
            Message::tr("The observations are those under the heading “%1”.").arg(excerpt(rows.front().cells.front())));
        rows.erase(rows.begin());
    }
    std::string lines;
    for (const CellRow& row : rows) {
        lines += !isColumn || row.followsBlank ? "\n" : "";
        for (const std::string& cell : row.cells)
            lines += replaced(cell, " ", "_") + ' ';
    }
    return lines;
}

DataFile readDataFile(std::string_view text, const Names& expectedColumns)
{
    requireUtf8(text);
    const NameIndex expected(expectedColumns);
    const Parting parting = bestParting(text, expected);
    if (parting.mostKnown == 0 && (parting.evenRows == 0 || !expectedColumns.empty())) {
        if (const std::string plain = withAsciiSeparators(text);
            plain != text && bestParting(plain, expected).merit() > parting.merit())
            return readDataFile(plain, expectedColumns);
    }
    std::optional<DataSetBuilder> builder;
    DataFile file;
    readDelimited(text, parting.delimiter, [&](const Names& cells, std::size_t line) {
        locatingErrors([&] { return lineNumbered(line); },
                       [&] {
                           if (builder && std::ranges::any_of(cells, isFilled)) {
                               builder->addRow(cells);
                               file.lines.push_back(line);
                           } else if (!builder && parting.isHeading(cells, expected)) {
                               builder.emplace(cells);
                           }
                       });
    });
    if (!builder || file.lines.empty())
        throw Error(Message::tr("The file needs a heading that names the variables, and rows of states under it."));
    file.data = builder->take();
    return file;
}

} // namespace marginalia
