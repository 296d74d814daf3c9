#include "marginalia/formats/measurements.h"

#include "marginalia/core/text.h"
#include "marginalia/formats/csv.h"
#include "marginalia/formats/source_file.h"
#include "marginalia/formats/tagged_text.h"

#include <numeric>
#include <ranges>

namespace marginalia {
namespace {

double measurementIn(std::string_view cell)
{
    std::optional<double> value = parseDecimal(cell);
    if (!value && meansMissing(cell))
        return std::numeric_limits<double>::quiet_NaN();
    value = value ? value : parseCell(cell).value;
    requireAllowed(TableKind::Weights, *value);
    return *value;
}

int stateIn(std::string_view cell, const NameIndex& states)
{
    const std::optional<int> state = findWord(states, cell);
    if (!state)
        throw Error(Message::tr("“%1” is not a state of this model. %2").arg(excerpt(cell), states.hint(cell)));
    return *state;
}

Error wrongWidth(std::size_t numbers, const GaussianHmm& model)
{
    return Error(Message::tr("The model needs %1 numbers for each position, and here there are %2.")
                     .arg(model.dimensions.size(), numbers));
}

/// A row with no number in it, and something other than marks for missing ones.
bool isWords(const CellRow& row)
{
    const auto startsAsNumber = [](const std::string& cell) {
        const std::vector<std::string_view> words = splitWords(cell);
        const auto given = std::ranges::find_if_not(words, meansMissing);
        const std::string plain = given == words.end() ? "" : folded(*given);
        const std::size_t first = plain.find_first_not_of("+-.");
        return first != std::string::npos && std::isdigit(static_cast<unsigned char>(plain[first])) != 0;
    };
    const auto isGap = [](const std::string& cell) { return std::ranges::all_of(splitWords(cell), meansMissing); };
    return row.isOnlySeparators()
        || (std::ranges::none_of(row.cells, startsAsNumber) && !std::ranges::all_of(row.cells, isGap));
}

/// The column of each dimension.
std::vector<std::size_t> columnsUnder(const Names& heading, const GaussianHmm& model)
{
    const NameIndex named(heading);
    std::vector<std::size_t> columns;
    for (const std::string& dimension : model.dimensions) {
        if (const auto column = named.find(dimension))
            columns.push_back(*column);
    }
    if (columns.size() == model.dimensions.size())
        return columns;
    columns.resize(model.dimensions.size());
    // pandas and R leave the column of row numbers unnamed.
    std::iota(columns.begin(), columns.end(), heading.size() > 1 && heading.front().empty() ? 1 : 0);
    return columns;
}

} // namespace

Labelled<Measurements> parseMeasurements(std::string_view line, const GaussianHmm& model)
{
    requireUtf8(line);
    const NameIndex states(model.states);
    Labelled<Measurements> read{{model.means.columns()}};
    for (std::string_view word : splitWords(line)) {
        locatingErrors([&] { return Message::tr("position %1").arg(read.sequence.size() + 1); },
                       [&] {
                           if (const auto tagged = meansMissing(word) ? std::nullopt : splitTag(word)) {
                               read.labels.push_back(stateIn(tagged->label, states));
                               word = tagged->word;
                           }
                           std::vector<std::string_view> cells = splitAt(word, ",;，；");
                           if (meansMissing(word))
                               cells.resize(model.dimensions.size());
                           if (cells.size() != model.dimensions.size())
                               throw wrongWidth(cells.size(), model);
                           std::ranges::transform(cells, std::back_inserter(read.sequence.values), measurementIn);
                       });
    }
    read.requireAllOrNone();
    return read;
}

std::vector<Labelled<Measurements>> readMeasurements(std::string_view text, const GaussianHmm& model)
{
    requireUtf8(text);
    std::vector<CellRow> rows = readCellRows(text);
    const auto body = std::ranges::find_if_not(rows, isWords);
    for (CellRow& row : rows) {
        if (row.cells.size() == 1 && model.dimensions.size() > 1) { // Columns between spaces.
            const std::string only = row.cells.front();
            const std::vector<std::string_view> words = splitWords(only);
            row.cells.assign(words.begin(), words.end());
        }
    }
    const auto above =
        std::find_if_not(std::make_reverse_iterator(body), rows.rend(), std::mem_fn(&CellRow::isOnlySeparators));
    // Straight after a heading, a row of separators is already data.
    const bool isHeading = above != rows.rend() && std::ranges::count(above->cells | std::views::drop(1), "") == 0;
    if (isHeading && above.base() != body)
        locatingErrors([&] { return lineNumbered(above.base()->line); }, [&] { above.base()->requireContent(); });
    const Names heading = isHeading ? above->cells : Names();
    const std::vector<std::size_t> columns = columnsUnder(heading, model);
    const bool isByName = std::ranges::all_of(model.dimensions, [named = NameIndex(heading)](const std::string& name) {
        return named.find(name).has_value();
    });
    const std::size_t used = std::ranges::max(columns) + 1;
    const NameIndex states(model.states);
    std::vector<Labelled<Measurements>> all;
    for (const CellRow& row : std::span(body, rows.end())) {
        if (all.empty() || row.followsBlank)
            all.push_back({{model.means.columns()}});
        locatingErrors([&] { return lineNumbered(row.line); },
                       [&] {
                           row.requireContent();
                           const bool hasLabel = row.cells.size() == used + 1 && findWord(states, row.cells.back());
                           if (row.cells.size() != (isByName ? heading.size() : hasLabel ? used + 1 : used))
                               throw wrongWidth(row.cells.size(), model);
                           for (const std::size_t column : columns)
                               all.back().sequence.values.push_back(measurementIn(row.cells[column]));
                           if (hasLabel)
                               all.back().labels.push_back(stateIn(row.cells.back(), states));
                           all.back().requireAllOrNone();
                       });
    }
    return all;
}

} // namespace marginalia
