#pragma once

#include "marginalia/course/scene.h"
#include "marginalia/practice/marking.h"

/// What a lesson can measure in a scene. Both throw Error, without the place.
namespace marginalia {

/// Such as "forward/last", "P(Rain=yes|Wet=yes)" or "cliques". A step's number comes with its slips.
[[nodiscard]] WantedNumber measure(const Scene& scene, std::string_view quantity);

/// Such as "forward/last > 0.2" or "independent A, B", perhaps after "not".
[[nodiscard]] bool isTrueOf(const Scene& scene, std::string_view condition);

} // namespace marginalia
