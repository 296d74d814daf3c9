#pragma once

#include "cli/invocation.h"

namespace marginalia::cli {

/// Puts the options' evidence and question into a network. Any evidence given replaces all that it had.
/// Throws UsageError if there are such options and the model is not a network.
void applyNetworkOptions(Model& model, const Options& options, const std::string& modelFile);

} // namespace marginalia::cli
