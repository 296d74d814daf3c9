#pragma once

#include "marginalia/explain/formula_text.h"
#include "marginalia/practice/exercise.h"

namespace marginalia {

/// A whole document: each variant from a new page, and then the answer key.
[[nodiscard]] std::string worksheetAsLatex(const Worksheet& worksheet, const Translator& translate = {});

} // namespace marginalia
