#pragma once

#include "marginalia/chain/trained_crf.h"

namespace marginalia {

/// Reads CRFsuite's item format: a token on each line, as a label and then attributes, separated
/// by tabs, with an empty line between sequences.
///
/// Unlike CRFsuite it refuses a value that is not a number, as in an unescaped U00:dog, which
/// CRFsuite silently reads as 0; and it takes a carriage return as part of the line's end.
[[nodiscard]] std::vector<TrainedCrf::Sequence> readCrfsuiteItems(std::string_view text, const Attributes& attributes);

/// One token's attributes, each on a line as an item file has it, and then escaped.
[[nodiscard]] std::string typedAttributes(const Item& item, const Attributes& attributes);
/// Replaces them by such lines. Throws Error, with the line.
void typeAttributes(Item& item, const Attributes& attributes, std::string_view text);

} // namespace marginalia
