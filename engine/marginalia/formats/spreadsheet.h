#pragma once

#include "marginalia/core/names.h"

#include <functional>

/// Tables on the clipboard, as spreadsheets put them there: rows of cells between tabs.
namespace marginalia {

/// What a table's rows and columns are called. A name may be empty.
struct Headings {
    Names rows;
    Names columns;
};

/// With the headings, where there are any.
[[nodiscard]] std::string copyToSpreadsheet(const Headings& headings,
                                            const std::function<std::string(int row, int column)>& number);

struct PastedCell {
    int row = 0;
    int column = 0;
    std::string text;
};

/// Where each pasted number goes. A block as large as the table fills it, and a smaller one starts at
/// the given cell. Headings place their lines, and empty cells are left out.
/// Throws Error if the block does not fit, or a heading is not the table's.
[[nodiscard]] std::vector<PastedCell> pasteFromSpreadsheet(std::string_view text, const Headings& headings, int row,
                                                           int column);

} // namespace marginalia
