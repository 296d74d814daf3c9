#pragma once

#include "marginalia/inspect/evaluation.h"

/// Tables for a spreadsheet, in UTF-8 with a byte-order mark. Names are escaped, and none can run as a formula.
namespace marginalia {

/// sequence, position, token, gold, predicted, confidence
[[nodiscard]] std::string taggedCsv(const Model& model, const Tagging& tagging);
/// The same and the words around the token, the most confident first.
[[nodiscard]] std::string mistakesCsv(const Model& model, const Evaluation& evaluation);
/// kind, name, previous, label, weight. For a trained CRF, whose weights of 0 are left out, or for an HMM.
[[nodiscard]] std::string weightsCsv(const Model& model);

} // namespace marginalia
