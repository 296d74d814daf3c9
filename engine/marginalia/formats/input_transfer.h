#pragma once

#include "marginalia/model/model.h"

namespace marginalia {

/// `other`, with the sequences of `model` and its choice of enforcing an order, so that the two can be compared. If it
/// already has the same sentences it keeps them, since its attributes or its network's scores may be its own. Throws
/// Error.
[[nodiscard]] Model withInputOf(Model other, const Model& model);

} // namespace marginalia
