#pragma once

#include "marginalia/formats/imported.h"

/// The text model that CRF++ writes with crf_learn -t.
namespace marginalia {

[[nodiscard]] bool looksLikeCrfpp(std::string_view text);
/// Throws Error, with the line. No count in the file is trusted.
[[nodiscard]] Imported readCrfpp(std::string_view text);

} // namespace marginalia
