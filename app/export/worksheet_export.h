#pragma once

#include "marginalia/practice/exercise.h"

#include <QString>

namespace marginalia::ui {

/// A PDF on A4, or LaTeX, as the path's extension says: each variant from a new page, and then the answer key.
/// Throws Error.
[[nodiscard]] std::string exportWorksheet(const Worksheet& worksheet, const QString& path);

} // namespace marginalia::ui
