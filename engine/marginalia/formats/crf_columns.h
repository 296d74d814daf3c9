#pragma once

#include "marginalia/chain/trained_crf.h"

/// Tokens for a CRF whose templates make its attributes. Both throw Error, with the place.
namespace marginalia {

/// One sentence, with slashes between each token's columns and its label, if they all have one.
/// The items have no attributes yet.
[[nodiscard]] TrainedCrf::Sequence parseTokens(std::string_view line, const Templates& templates);

/// A token on each line and a blank line between sentences, as in CoNLL and CRF++. A column past
/// those that the templates read makes the last one the label. If every line has a word/LABEL,
/// or if the lines are plainly not columns, it is instead a sentence on each line.
[[nodiscard]] std::vector<TrainedCrf::Sequence> readColumns(std::string_view text, const TrainedCrf& model);

} // namespace marginalia
