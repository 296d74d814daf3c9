#include "marginalia/formats/labelled.h"

#include "marginalia/core/number_text.h"
#include "marginalia/core/text.h"
#include "marginalia/formats/tagged_text.h"

#include <algorithm>

namespace marginalia {

std::optional<std::size_t> columnOfLabels(const Names& heading, std::span<const CellRow> body,
                                          std::span<const std::size_t> taken, const NameIndex& states,
                                          std::vector<Message>& notes)
{
    for (std::size_t column = body.empty() ? 0 : body.front().cells.size(); column-- > 0;) {
        const std::string title = column < heading.size() ? folded(heading[column]) : "";
        const bool isNamed = title.starts_with("state") || title.starts_with("label") || title == "状态";
        const auto isState = [&](const CellRow& row) {
            return column < row.cells.size() && findWord(states, row.cells[column])
                && (isNamed || !parseDecimal(row.cells[column]));
        };
        if (std::ranges::count(taken, column) == 0 && std::ranges::all_of(body, isState)) {
            notes.push_back(Message::tr("Column %1 holds states, which are taken for labels.").arg(column + 1));
            return column;
        }
    }
    return std::nullopt;
}

} // namespace marginalia
