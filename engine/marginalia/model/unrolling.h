#pragma once

#include "marginalia/model/model.h"

namespace marginalia {

/// A chain model and one of its sequences as an ordinary network, laid out, with the same marginals.
/// An HMM becomes a directed graph whose observations are evidence; a CRF, an undirected chain of labels.
/// Pins become evidence. Throws Error for a sequence of more than Pattern::mostNodes nodes.
[[nodiscard]] Network unroll(const Model& model, int sequence);

/// Other kinds of model that give each path the same weight.
enum class Form : std::uint8_t { Network, Crf, Matrices };
inline constexpr std::array formNames{"network", "crf", "matrices"};

/// Only a categorical HMM can become a CRF of features, which keeps all its sequences. Throws Error.
[[nodiscard]] Model inForm(const Model& model, Form form, int sequence);

/// Throws Error unless the model has that sequence.
void requireSequence(const Model& model, int sequence);

} // namespace marginalia
