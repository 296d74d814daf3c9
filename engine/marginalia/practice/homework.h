#pragma once

#include "marginalia/explain/algorithms.h"
#include "marginalia/practice/marking.h"

namespace marginalia {

struct HomeworkResult {
    std::vector<TrellisCell> right; ///< Those before the first wrong one.
    std::optional<TrellisCell> firstWrong;
    Message remark;
};

/// Marks a trellis that someone has filled in, in the order in which its cells are worked out, as far as the
/// first wrong one. `cells` runs by position, and blank ones are passed over. The algorithm is Forward,
/// Backward, Viterbi or Posterior. Numbers are plain, whatever form the model's question asks for.
[[nodiscard]] HomeworkResult markTrellis(Model model, int sequence, Algorithm algorithm, const Names& cells);

} // namespace marginalia
