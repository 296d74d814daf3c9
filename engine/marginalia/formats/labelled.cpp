#include "marginalia/formats/labelled.h"

#include "marginalia/core/number_text.h"
#include "marginalia/core/text.h"
#include "marginalia/formats/source_file.h"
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
        if (std::ranges::contains(taken, column) || 2 * std::ranges::count_if(body, isState) <= std::ssize(body))
            continue;
        const auto odd = std::ranges::find_if_not(body, isState);
        if (odd == body.end()) {
            notes.push_back(Message::tr("Column %1 holds states, which are taken for labels.").arg(column + 1));
            return column;
        }
        if (column < odd->cells.size() && !meansMissing(odd->cells[column])) {
            throw Error(Message::tr("“%1” is not a state of this model. %2")
                            .arg(excerpt(odd->cells[column]), wordHint(states, odd->cells[column])))
                .within(lineNumbered(odd->line));
        }
    }
    return std::nullopt;
}

} // namespace marginalia
