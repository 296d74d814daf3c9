#pragma once

#include "marginalia/model/model.h"

#include <functional>

namespace marginalia::test {

struct FuzzedParser {
    std::string name;
    /// Reads the bytes, and uses what they gave. It may throw Error; anything else is a fault.
    std::function<void(std::string_view)> read;
    std::vector<std::string> seeds; ///< Valid inputs.
};

[[nodiscard]] const std::vector<FuzzedParser>& fuzzedParsers();

} // namespace marginalia::test
