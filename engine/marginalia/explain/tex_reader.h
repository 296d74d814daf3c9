#pragma once

#include "marginalia/explain/formula.h"

namespace marginalia {

/// Reads the part of LaTeX's mathematics that docs/lessons.md lists. Throws Error for the rest.
[[nodiscard]] Formula readTex(std::string_view source);

} // namespace marginalia
