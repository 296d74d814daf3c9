#pragma once

#include "marginalia/core/names.h"

namespace marginalia {

/// Words, as text that no model has numbered yet.
struct Sentence {
    Names words; ///< Never empty.
    Names labels = {}; ///< One for each word, or none.

    [[nodiscard]] std::size_t size() const { return words.size(); }
    bool operator==(const Sentence&) const = default;
};

struct Numbered {
    Names names; ///< In the order first seen.
    std::vector<std::vector<int>> sequences;
};

/// The distinct words or labels, and each sentence as their numbers.
[[nodiscard]] Numbered numbered(const std::vector<Sentence>& sentences, Names Sentence::* part);

} // namespace marginalia
