#pragma once

#include "marginalia/model/model.h"

namespace marginalia {

/// What a new document holds: an empty graph, or the smallest chain model that has steps to show.
[[nodiscard]] Model blankModel(ModelKind kind);

} // namespace marginalia
