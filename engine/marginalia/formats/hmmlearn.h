#pragma once

#include "marginalia/formats/imported.h"
#include "marginalia/formats/json_reader.h"

/// An HMM as JSON under hmmlearn's attribute names, with optional `states`, `symbols` and `dimensions`.
namespace marginalia {

[[nodiscard]] bool looksLikeHmmlearn(const JsonNode& root);
[[nodiscard]] Imported readHmmlearn(const JsonNode& root);
/// For either kind of HMM, without a stop state.
[[nodiscard]] std::string writeHmmlearn(const Model& model);

} // namespace marginalia
