#pragma once

#include "marginalia/core/error.h"
#include "marginalia/network/network.h"

namespace marginalia {

/// Rows of data in a network's own terms.
struct Records {
    static constexpr int missing = -1;

    int rows = 0;
    int variables = 0;
    std::vector<int> states; ///< Row by row, a state for each variable.
    std::vector<Message> notes; ///< Columns that were left out, and variables that have none.

    [[nodiscard]] std::span<const int> row(int index) const
    {
        return std::span(states).subspan(static_cast<std::size_t>(index) * variables, variables);
    }
};

/// Matches columns to variables, and cells to states, by name. A cell that is not a state is missing
/// if it is empty, ?, *, NA, N/A, NaN or null. Throws Error for any other, placed by placeOfRow.
[[nodiscard]] Records matchRecords(const Network& network, const DataSet& data,
                                   const std::function<Message(int row)>& placeOfRow = {});

/// Adds a node for each named column, whose states are its values; those that would match each other
/// are one. Returns notes on the first few values that are taken to be missing.
std::vector<Message> addVariablesFor(Network& network, const DataSet& data);

} // namespace marginalia
