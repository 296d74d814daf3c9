#pragma once

#include "marginalia/explain/formula_text.h"
#include "marginalia/explain/step.h"

namespace marginalia {

/// The graph, trellis or state diagram of a step as a tikzpicture. A long trellis is cut to the columns around
/// the step. Throws Error for a step with another kind of picture, or one too large to draw.
[[nodiscard]] std::string tikzPicture(const Step& step, const Translator& translate = {});

} // namespace marginalia
