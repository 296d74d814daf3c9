#pragma once

#include "marginalia/model/model.h"

namespace marginalia {

/// Numbers as they are printed, in an exercise or on a slide.
struct GivenTable {
    Message title;
    std::vector<Message> rows;
    std::vector<Message> columns;
    std::vector<double> values;
};

[[nodiscard]] std::vector<Message> asMessages(const Names& names);
[[nodiscard]] GivenTable givenTable(Message title, std::vector<Message> rows, const Names& columns, const Table& table);
/// Those of a network, a Markov chain or an HMM of symbols. Other kinds, and models of over 150 numbers, have none.
[[nodiscard]] std::vector<GivenTable> givenTablesOf(const Model& model);

} // namespace marginalia
