#pragma once

#include "marginalia/model/model.h"

/// The names of a chain model as people type them. Each throws Error, with a hint.
namespace marginalia {

[[nodiscard]] int stateNamed(const Model& model, std::string_view name);
[[nodiscard]] int attributeNamed(const TrainedCrf& model, std::string_view escaped);
/// A label for each position of that sequence, with spaces, commas or arrows between.
[[nodiscard]] Path parsePath(const Model& model, int sequence, std::string_view text);
/// Each is POSITION=LABEL.
[[nodiscard]] Pins parsePins(const Model& model, int sequence, const Names& pins);

} // namespace marginalia
