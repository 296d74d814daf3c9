#pragma once

#include "cli/invocation.h"

namespace marginalia::cli {

/// Puts the command line's settings, pins and path in place of the document's.
/// Throws UsageError if the model is a network and there are any that only a chain model has.
void applyChainOptions(Model& model, const Options& options, const std::string& file);
} // namespace marginalia::cli
