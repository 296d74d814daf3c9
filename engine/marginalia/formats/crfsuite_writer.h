#pragma once

#include "marginalia/chain/trained_crf.h"

namespace marginalia {

/// The bytes of a CRFsuite model, laid out as CRFsuite does: weights of 0 are left out, and so are
/// attributes that have no other. No attribute may weigh a move.
[[nodiscard]] std::string writeCrfsuite(const TrainedCrf& model);

} // namespace marginalia
