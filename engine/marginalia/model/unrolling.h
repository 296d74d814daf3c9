#pragma once

#include "marginalia/model/model.h"

namespace marginalia {

/// A chain model and one of its sequences as an ordinary network, laid out, with the same marginals.
/// An HMM becomes a directed graph whose observations are evidence; a CRF, an undirected chain of labels.
/// Throws Error for a sequence of more than Pattern::mostNodes nodes.
[[nodiscard]] Network unroll(const Model& model, int sequence);

} // namespace marginalia
