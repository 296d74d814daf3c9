#pragma once

#include "marginalia/inspect/why.h"

/// Edits that try a model without one of its parts.
namespace marginalia {

/// Sets an attribute's weights to 0 and keeps the old ones aside, or puts those back.
void switchAttribute(TrainedCrf& model, int attribute, bool isOn);

/// Takes a feature or an emission out: a trained model's attribute is switched off, a hand-written feature's
/// weight becomes 0, and an HMM's observation goes missing. Throws Error for a move.
void switchOff(Model& model, int sequence, const ScoreTerm& term);

} // namespace marginalia
