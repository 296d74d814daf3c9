#pragma once

#include "cli/invocation.h"

#include <CLI/App.hpp>

namespace marginalia::cli {

struct CommandLine {
    Options options;
    std::function<void(Invocation&)> command;
    std::optional<int> threads;
    bool time = false;
};

/// Gives the parser every command and option, which it then writes into `line`.
void describe(CLI::App& app, CommandLine& line);
/// CLI11's message, or a guess at a misspelt command or option.
[[nodiscard]] std::string explainFailure(const CLI::App* app, const CLI::Error& error);

} // namespace marginalia::cli
