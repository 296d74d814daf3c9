#pragma once

#include "marginalia/model/model.h"

namespace marginalia::test {

/// An example by its name, or a saved document such as "v1-hmm". Throws Error for any other name.
[[nodiscard]] const Model& seedModel(const std::string& name);
/// Valid inputs for the parser of that name.
[[nodiscard]] std::vector<std::string> seedsFor(const std::string& parser);

} // namespace marginalia::test
