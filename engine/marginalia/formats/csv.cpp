#include "marginalia/formats/csv.h"

#include "marginalia/core/text.h"
#include "marginalia/formats/source_file.h"

#include <csv.h>

#include <algorithm>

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

/// The one that the most of the first lines have.
char delimiterOf(std::string_view text)
{
    const std::vector<std::string_view> lines = splitLines(text.substr(0, 1U << 16U));
    return std::ranges::max(std::string_view("\t;,"), {}, [&](char delimiter) {
        return std::ranges::count_if(
            lines, [&](std::string_view line) { return line.find(delimiter) != std::string_view::npos; });
    });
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
        if (parser.feedLine(line))
            take(parser.cells, std::exchange(start, next));
    }
    if (start != next)
        throw Error(Message::tr("A quotation mark is never closed.")).within(lineNumbered(start));
}

std::string spreadsheetText(std::string_view text)
{
    std::string cell(trimmed(text).find_first_of("=+-@") == 0 ? 1 : 0, '\'');
    cell += text;
    if (cell.find_first_of("\"\t\r\n") == std::string::npos)
        return cell;
    std::string quoted(2 * cell.size() + 2, ' ');
    quoted.resize(csv_write(quoted.data(), quoted.size(), cell.data(), cell.size()));
    return quoted;
}

DataFile readDataFile(std::string_view text)
{
    requireUtf8(text);
    const char delimiter = delimiterOf(text);
    const bool hasOneColumn = text.find(delimiter) == std::string_view::npos;
    std::optional<DataSetBuilder> builder;
    DataFile file;
    readDelimited(text, delimiter, [&](const Names& cells, std::size_t line) {
        const auto filled =
            std::ranges::count_if(cells, [](const std::string& cell) { return !trimmed(cell).empty(); });
        locatingErrors([&] { return lineNumbered(line); },
                       [&] {
                           if (builder && filled > 0) {
                               builder->addRow(cells);
                               file.lines.push_back(line);
                           } else if (filled > (hasOneColumn || cells.empty() || cells.front().empty() ? 0 : 1)) {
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
