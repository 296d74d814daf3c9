#pragma once

#include "cli/invocation.h"

/// The commands of marginalia-cli; docs/cli.md describes them.
namespace marginalia::cli {

void info(Invocation& run);
void infer(Invocation& run);
void decode(Invocation& run);
void why(Invocation& run);
void evaluate(Invocation& run);
void steps(Invocation& run);
void sample(Invocation& run);
void compare(Invocation& run);
void trainNetwork(Invocation& run);
void trainChain(Invocation& run);
void trainHmm(Invocation& run);
void trainCrf(Invocation& run);
void convert(Invocation& run);

} // namespace marginalia::cli
