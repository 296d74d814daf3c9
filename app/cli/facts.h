#pragma once

#include "cli/invocation.h"

namespace marginalia::cli {

/// One key of a flat answer.
struct Fact {
    std::string key;
    std::variant<std::size_t, double, bool, std::string, std::vector<double>, Names> value;
};

/// As a JSON object or as a table, whichever was asked for.
void printFacts(Invocation& run, const std::vector<Fact>& facts);

} // namespace marginalia::cli
