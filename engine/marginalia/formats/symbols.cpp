#include "marginalia/formats/symbols.h"

#include "marginalia/core/text.h"
#include "marginalia/formats/source_file.h"
#include "marginalia/formats/tagged_text.h"

#include <algorithm>
#include <ranges>

namespace marginalia {

SymbolReader::SymbolReader(const Hmm& model)
    : m_symbols(model.symbols)
    , m_states(model.states)
{
}

SymbolReader::SymbolReader(const MarkovChain& model)
    : m_symbols(model.states)
{
}

std::optional<int> SymbolReader::find(std::string_view word) const
{
    std::optional<int> symbol = findWord(m_symbols, word);
    if (!symbol && word.ends_with(".0")) // pandas makes floats of a column with gaps.
        symbol = m_symbols.findExactly(word.substr(0, word.size() - 2));
    return !symbol && m_states && meansMissing(word) ? Hmm::missing : symbol;
}

void SymbolReader::append(Read& read, std::string_view word) const
{
    std::optional<int> symbol = find(word);
    if (const auto tagged = symbol || !m_states ? std::nullopt : splitTag(word)) {
        const std::optional<int> state = findWord(*m_states, tagged->label);
        word = state ? tagged->word : word;
        symbol = find(tagged->word);
        if (symbol && !state) {
            throw Error(Message::tr("“%1”, at position %2, is not a state of this model. %3")
                            .arg(excerpt(tagged->label), read.sequence.size() + 1, wordHint(*m_states, tagged->label)));
        }
        read.labels.push_back(state.value_or(0));
    }
    if (symbol) {
        read.sequence.push_back(*symbol);
        return;
    }
    requireUtf8(word);
    const auto isKnown = [&](std::string_view letter) { return m_symbols.find(letter).has_value(); };
    const bool runsTogether = word.size() > 2 && std::ranges::all_of(splitCharacters(word), isKnown);
    throw Error((m_states ? Message::tr("“%1”, at position %2, is not a symbol of this model. %3")
                          : Message::tr("“%1”, at position %2, is not a state of this model. %3"))
                    .arg(excerpt(word), read.sequence.size() + 1,
                         runsTogether ? Message::tr("Put spaces between the symbols.") : wordHint(m_symbols, word)));
}

SymbolReader::Read SymbolReader::line(std::string_view text) const
{
    // Where a comma is itself a symbol, "a,b" could be two symbols or three.
    const bool commasSeparate = !m_symbols.find(",") && !m_symbols.find(";") && !m_symbols.find("、");
    Read read;
    for (const std::string_view word : splitWords(text)) {
        if (const auto symbol = m_symbols.find(word)) {
            read.sequence.push_back(*symbol);
            continue;
        }
        for (const std::string_view part : splitAt(word, commasSeparate ? ",;，；、" : ""))
            append(read, part);
    }
    read.requireAllOrNone();
    return read;
}

std::vector<SymbolReader::Read> SymbolReader::fasta(std::string_view text) const
{
    std::vector<Read> records;
    const auto requireLetters = [&] {
        if (!records.empty() && records.back().sequence.empty())
            throw Error(Message::tr("FASTA record %1 has no letters.").arg(records.size()));
    };
    forEachLine(text, [&](std::string_view content) {
        if (content.starts_with('>')) {
            requireLetters();
            records.emplace_back();
            return;
        }
        for (const std::string_view run : splitWords(content)) {
            for (const std::string_view letter : splitCharacters(run)) {
                if (m_states && (letter == "N" || letter == "n") && !find(letter)) // Any base.
                    records.back().sequence.push_back(Hmm::missing);
                else
                    append(records.back(), letter);
            }
        }
    });
    requireLetters();
    return records;
}

std::vector<SymbolReader::Read> SymbolReader::lines(std::string_view text) const
{
    const std::string_view opening = text.substr(std::min(text.find_first_not_of(" \t\r\n"), text.size()));
    if (opening.starts_with('>') && !m_symbols.findExactly(opening.substr(0, opening.find_first_of(" \t\r\n"))))
        return fasta(text);
    std::vector<Read> all;
    forEachLine(text, [&](std::string_view content) { all.push_back(line(content)); });
    return all;
}

bool SymbolReader::opensWithHeading(std::string_view text) const
{
    const std::vector<std::string_view> cells = splitAt(text.substr(0, text.find_first_of("\r\n")), "\t");
    const auto isData = [&](std::string_view cell) {
        return std::ranges::any_of(splitAt(cell, " ,;"),
                                   [&](std::string_view word) { return isSymbol(word) || meansMissing(word); });
    };
    return cells.size() > 1 && !text.starts_with('>') && std::ranges::none_of(cells, isData);
}

bool SymbolReader::isSymbol(std::string_view cell) const
{
    const auto tagged = splitTag(cell);
    return find(cell).value_or(Hmm::missing) != Hmm::missing || (tagged && findWord(m_symbols, tagged->word));
}

std::size_t SymbolReader::columnOfSymbols(const CellRow& heading, std::span<const CellRow> body) const
{
    std::vector<std::ptrdiff_t> counts;
    for (const std::string& name : heading.cells) {
        const std::size_t column = counts.size();
        // pandas and R leave the column of row numbers unnamed.
        counts.push_back(name.empty() ? -1 : std::ranges::count_if(body, [&](const CellRow& row) {
            return column < row.cells.size() && (isSymbol(row.cells[column]) || meansMissing(row.cells[column]));
        }));
    }
    const auto most = std::ranges::max_element(counts);
    if (std::ranges::count(counts, *most) > 1) {
        throw Error(
            Message::tr("It is not clear which of these columns holds the model’s symbols. Keep only that one."))
            .within(lineNumbered(heading.line));
    }
    return most - counts.begin();
}

std::vector<SymbolReader::Read> SymbolReader::across(std::string_view text, const std::vector<CellRow>& rows) const
{
    // A spreadsheet pads short rows, so only an empty cell before a full one is a gap.
    const auto endOf = [](const CellRow& row) {
        return std::ranges::find_if_not(row.cells | std::views::reverse, &std::string::empty).base();
    };
    const auto hasGap = [&](const CellRow& row) { return std::count(row.cells.begin(), endOf(row), "") > 0; };
    if (m_symbols.find(",") || m_symbols.find(";") || std::ranges::none_of(rows, hasGap))
        return lines(text);
    std::vector<Read> all;
    for (const CellRow& row : rows) {
        std::string words;
        std::for_each(row.cells.begin(), endOf(row), [&](const std::string& cell) {
            words += (cell.empty() ? m_symbols.find("?") ? "NA" : "?" : cell) + ' ';
        });
        if (!words.empty())
            all.push_back(locatingErrors([&] { return lineNumbered(row.line); }, [&] { return line(words); }));
    }
    return all;
}

std::vector<SymbolReader::Read> SymbolReader::table(std::string_view text, std::vector<Message>& notes) const
{
    const auto hasSeparator = [](const std::string& name) { return withAsciiSeparators(name) != name; };
    const std::vector<CellRow> rows = readCellRows(
        std::ranges::any_of(m_symbols.names(), hasSeparator) ? std::string(text) : withAsciiSeparators(text));
    const auto isData = [&](const CellRow& row) {
        return std::ranges::any_of(row.cells,
                                   [&](const std::string& cell) {
                                       const std::vector<std::string_view> words = splitWords(cell);
                                       return !words.empty()
                                           && (isSymbol(cell) || isSymbol(words.front()) || meansMissing(cell));
                                   })
            || std::ranges::all_of(row.cells, [](const std::string& cell) { return parseDecimal(cell).has_value(); });
    };
    // A title is narrower than the table, or has empty cells after it.
    auto heading = std::ranges::find_if(rows, [&](const CellRow& row) {
        return isData(row)
            || (row.cells.size() == rows.back().cells.size()
                && std::count(row.cells.begin() + 1, row.cells.end(), "") == 0);
    });
    if (rows.end() - heading > 2 && !isData(*heading) && heading[1].followsBlank && !isData(heading[1]))
        ++heading;
    const auto isOneSymbol = [&](const CellRow& row) {
        return row.cells.size() == 1 && (isSymbol(row.cells[0]) || splitWords(row.cells[0]).size() <= 1);
    };
    const bool hasHeading = heading != rows.end() && heading + 1 != rows.end() && !isData(*heading);
    if (!hasHeading && !std::ranges::all_of(rows, isOneSymbol))
        return across(text, rows);

    const std::span<const CellRow> body(hasHeading ? heading + 1 : rows.begin(), rows.end());
    const std::size_t width = hasHeading ? heading->cells.size() : 1;
    const std::size_t column = hasHeading ? columnOfSymbols(*heading, body) : 0;
    if (hasHeading) {
        if (!body.front().isOnlySeparators())
            body.front().requireFirstObservation(column);
        notes.push_back(
            Message::tr("The observations are those under the heading “%1”.").arg(excerpt(heading->cells[column])));
    }
    const auto labels =
        hasHeading && m_states ? columnOfLabels(heading->cells, body, {&column, 1}, *m_states, notes) : std::nullopt;
    std::vector<Read> all;
    for (const CellRow& row : body) {
        if (all.empty() || row.followsBlank)
            all.emplace_back();
        locatingErrors(
            [&] { return lineNumbered(row.line); },
            [&] {
                row.requireContent();
                if (row.cells.size() != width)
                    throw Error(
                        Message::tr("This row has %1 cells, but the heading has %2.").arg(row.cells.size(), width));
                append(all.back(), row.cells[column]);
                if (labels)
                    all.back().labels.push_back(findWord(*m_states, row.cells[*labels]).value());
            });
    }
    std::ranges::for_each(all, &Read::requireAllOrNone);
    if (all.size() > 1)
        notes.push_back(Message::tr("Blank lines part the column into %1 sequences.").arg(all.size()));
    return all;
}

} // namespace marginalia
