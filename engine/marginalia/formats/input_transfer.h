#pragma once

#include "marginalia/model/model.h"

namespace marginalia {

/// `other`, with the sequences of `model`, so that the two can be compared. If it already has the same
/// words it keeps them, since its attributes or its network's scores may be its own. Throws Error.
[[nodiscard]] Model withInputOf(Model other, const Model& model);

} // namespace marginalia
