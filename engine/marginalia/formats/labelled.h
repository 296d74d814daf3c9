#pragma once

#include "marginalia/chain/lattice.h"
#include "marginalia/formats/csv.h"

namespace marginalia {

/// A sequence as a reader gives it.
template <class Sequence>
struct Labelled {
    Sequence sequence;
    Path labels = {}; ///< One for each position, or none.

    /// Throws Error if only some positions were given a label.
    void requireAllOrNone() const
    {
        if (!labels.empty() && labels.size() != sequence.size()) {
            throw Error(Message::tr("Only %1 of these %2 observations have a label. Give them all one, or none.")
                            .arg(labels.size(), sequence.size()));
        }
    }
};

/// The column of a table that holds only names of states, other than those `taken`. Numbered states
/// could be any count or measurement, so their column needs a heading such as "state" or "label".
[[nodiscard]] std::optional<std::size_t> columnOfLabels(const Names& heading, std::span<const CellRow> body,
                                                        std::span<const std::size_t> taken, const NameIndex& states,
                                                        std::vector<Message>& notes);

} // namespace marginalia
