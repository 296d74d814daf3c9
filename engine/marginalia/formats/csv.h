#pragma once

#include "marginalia/network/data_set.h"

#include <functional>

namespace marginalia {

/// Calls take(cells, line) for each row, a blank line being a row of none. Spaces around a cell are
/// dropped unless they are in quotes. Throws Error, with the line, for a quote that is never closed.
void readDelimited(std::string_view text, char delimiter,
                   const std::function<void(const Names& cells, std::size_t line)>& take);

/// Users' text as a cell between delimiters, which a spreadsheet will not run as a formula or split.
[[nodiscard]] std::string spreadsheetText(std::string_view text, char delimiter = '\t');

/// Whether it ends in .csv or .tsv, perhaps gzipped.
[[nodiscard]] bool namesTable(std::string_view fileName);
/// With ， and ； as a Chinese keyboard types them made plain.
[[nodiscard]] std::string withAsciiSeparators(std::string_view text);
/// A sequence of words on each line, from a column of states or from a row for each sequence. A first row whose cells
/// never come again is a heading.
[[nodiscard]] std::string tableAsSequences(std::string_view text, std::vector<Message>& notes);

struct CellRow {
    Names cells;
    std::size_t line = 0;
    bool followsBlank = false;

    /// A spreadsheet writes a blank row so, and pandas a row of missing values.
    [[nodiscard]] bool isOnlySeparators() const;
    /// Throws Error if it is, since that could mean either.
    void requireContent() const;
    /// For the row under a heading, which could be a spacer or give units. Throws Error if the cell is empty.
    void requireFirstObservation(std::size_t column) const;
};

/// The rows that are not blank, parted at tabs, else at semicolons, else at commas: whichever the last row has.
/// Rows of nothing but separators are dropped from both ends, as is a last column that is empty throughout.
[[nodiscard]] std::vector<CellRow> readCellRows(std::string_view text);

struct DataFile {
    DataSet data;
    std::vector<std::size_t> lines; ///< Where each row is.
};

/// A heading and rows, parted by commas, semicolons or tabs. Blank lines are skipped, as is any title
/// above the heading, which is the first row with an expected name, or else with two cells. Throws Error, with the
/// line.
[[nodiscard]] DataFile readDataFile(std::string_view text, const Names& expectedColumns);

} // namespace marginalia
