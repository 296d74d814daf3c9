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
        throw Error(Message::tr("“%1” is not a state of this model. %2").arg(excerpt(cell), wordHint(states, cell)));
    return *state;
}

Error wrongWidth(std::size_t numbers, const GaussianHmm& model)
{
    return Error(Message::tr("Each position has %1 dimensions, with commas between, but this one has %2.")
                     .arg(model.dimensions.size(), numbers));
}

/// A row with no number in it, and something other than marks for missing ones.
bool isWords(const CellRow& row)
{
    const auto startsAsNumber = [](const std::string& cell) {
        const std::vector<std::string_view> words = splitWords(cell);
        const auto given = std::ranges::find_if_not(words, meansMissing);
        const std::string plain = given == words.end() ? "" : folded(*given);
        const std::size_t first = plain.find_first_not_of("+-.−");
        return first != std::string::npos && std::isdigit(static_cast<unsigned char>(plain[first])) != 0;
    };
    const auto isGap = [](const std::string& cell) { return std::ranges::all_of(splitWords(cell), meansMissing); };
    return row.isOnlySeparators()
        || (std::ranges::none_of(row.cells, startsAsNumber) && !std::ranges::all_of(row.cells, isGap));
}

/// Once any cell has a comma that cannot part thousands, 3,333 is no longer in doubt.
void settleDecimalCommas(std::vector<CellRow>& rows)
{
    const auto withPoint = [](const std::string& cell) {
        return cell.contains(',') && parseDecimal(replaced(cell, ",", ".")) ? replaced(cell, ",", ".") : cell;
    };
    const auto isProof = [&](const std::string& cell) {
        return withPoint(cell) != cell && cell.size() - cell.find(',') != 4;
    };
    if (std::ranges::none_of(rows, [&](const CellRow& row) { return std::ranges::any_of(row.cells, isProof); }))
        return;
    for (CellRow& row : rows)
        std::ranges::transform(row.cells, row.cells.begin(), withPoint);
}

/// pandas heads columns that have no names 0, 1 and so on, and writes every value with a point.
void refuseNumberedHeading(const std::vector<CellRow>& rows)
{
    const auto hasPoints = [](const CellRow& row) { return row.cells.back().contains('.'); };
    if (rows.size() < 3 || !std::all_of(rows.begin() + 1, rows.end(), hasPoints))
        return;
    if (rows.front().cells == numberedNames(static_cast<int>(rows.front().cells.size()))) {
        throw Error(Message::tr("This row could be an observation or pandas’ heading. Delete it, or write 0 as 0.0."))
            .within(lineNumbered(rows.front().line));
    }
}

/// The columns of the dimensions that a heading names, in the model's order.
std::vector<std::size_t> namedColumns(const Names& heading, const GaussianHmm& model)
{
    const NameIndex named(heading);
    std::vector<std::size_t> columns;
    for (const std::string& dimension : model.dimensions) {
        if (const auto column = named.find(dimension))
            columns.push_back(*column);
    }
    return columns;
}

struct MeasurementColumns {
    Names heading; ///< Empty if there is none.
    std::vector<std::size_t> ofDimension;
    bool areNamed = false;
};

MeasurementColumns columnsUnder(std::span<const CellRow> top, const GaussianHmm& model)
{
    const std::size_t count = model.dimensions.size();
    MeasurementColumns found{{}, std::vector<std::size_t>(count)};
    for (const CellRow& row : top) {
        if (const std::vector<std::size_t> columns = namedColumns(row.cells, model); columns.size() == count)
            found = {row.cells, columns, true};
        // A title is narrower than the table, or has empty cells after it.
        else if (!found.areNamed && row.cells.size() >= count
                 && !std::ranges::contains(row.cells | std::views::drop(1), ""))
            found.heading = row.cells;
    }
    if (found.areNamed)
        return found;
    // pandas and R leave the column of row numbers unnamed.
    const std::size_t first = found.heading.size() > 1 && found.heading.front().empty() ? 1 : 0;
    std::ranges::iota(found.ofDimension, first);
    const NameIndex named(found.heading);
    for (std::size_t d = 0; d < count; ++d) {
        if (const auto column = named.find(model.dimensions[d]); column && std::cmp_not_equal(*column, first + d)) {
            throw Error(
                Message::tr("The heading has “%1” out of the model’s order, and does not name every "
                            "dimension. They are: %2.")
                    .arg(model.dimensions[d], Message::list({model.dimensions.begin(), model.dimensions.end()})));
        }
    }
    return found;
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

std::vector<Labelled<Measurements>> readMeasurements(std::string_view text, const GaussianHmm& model,
                                                     std::vector<Message>& notes)
{
    requireUtf8(text);
    std::vector<CellRow> rows = readCellRows(withAsciiSeparators(text));
    settleDecimalCommas(rows);
    refuseNumberedHeading(rows);
    if (!rows.empty() && rows.front().cells.front().starts_with("# ")) // As NumPy writes a heading.
        rows.front().cells.front().erase(0, 2);
    // A title may have a number after a comma.
    const bool hasTitle = rows.size() > 1 && isWords({{rows[0].cells.front()}}) && isWords(rows[1]);
    const auto body = std::find_if_not(rows.begin() + (hasTitle ? 1 : 0), rows.end(), isWords);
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
    const bool isHeading = above != rows.rend() && !std::ranges::contains(above->cells | std::views::drop(1), "");
    if (isHeading && above.base() != body)
        locatingErrors([&] { return lineNumbered(above.base()->line); }, [&] { above.base()->requireContent(); });
    if (body != rows.begin() && body != rows.end() && body->cells.size() == 1)
        body->requireFirstObservation(0);
    const MeasurementColumns found = columnsUnder({rows.begin(), body}, model);
    if (body != rows.begin() && body != rows.end() && !found.areNamed)
        notes.push_back(Message::tr("What is above line %1 is taken for a heading.").arg(body->line));
    const NameIndex states(model.states);
    const auto labels = columnOfLabels(found.heading, {body, rows.end()}, found.ofDimension, states, notes);
    const std::size_t width = found.areNamed ? found.heading.size() : found.ofDimension.back() + (labels ? 2 : 1);
    std::vector<Labelled<Measurements>> all;
    for (const CellRow& row : std::span(body, rows.end())) {
        if (all.empty() || row.followsBlank)
            all.push_back({{model.means.columns()}});
        locatingErrors(
            [&] { return lineNumbered(row.line); },
            [&] {
                row.requireContent();
                if (width == 1 && row.cells.size() == 2) {
                    throw Error(Message::tr(
                        "This row has two cells, but the model has one dimension. If the comma is a decimal comma, write a point; "
                        "otherwise give the columns a heading that names the dimension."));
                }
                if (row.cells.size() != width) {
                    throw Error(Message::tr("This row should have %1 cells, but it has %2. To pick the "
                                            "columns, give them a heading that names the dimensions.")
                                    .arg(width, row.cells.size()));
                }
                for (const std::size_t column : found.ofDimension)
                    all.back().sequence.values.push_back(measurementIn(row.cells[column]));
                if (labels)
                    all.back().labels.push_back(stateIn(row.cells[*labels], states));
            });
    }
    if (all.size() > 1)
        notes.push_back(Message::tr("Blank lines part the column into %1 sequences.").arg(all.size()));
    return all;
}

} // namespace marginalia
