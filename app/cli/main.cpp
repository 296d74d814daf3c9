#include "cli/command_line.h"
#include "cli/short_process.h"

#include <CLI/Config.hpp>
#include <CLI/Formatter.hpp>
#include <oneapi/tbb/global_control.h>

#include <iostream>

namespace marginalia::cli {
namespace {

constexpr int badInput = 1;
constexpr int wrongUsage = 2;

int run(int argc, char** argv)
{
    CLI::App app("Probabilistic graphical models, with every number showing its working.", "marginalia-cli");
    app.require_subcommand(1);
    app.failure_message(explainFailure);
    app.set_version_flag("--version", MARGINALIA_VERSION);
    CommandLine line;
    describe(app, line);
    try {
        app.parse(argc, argv);
    } catch (const CLI::ParseError& error) {
        return app.exit(error) == 0 ? 0 : wrongUsage;
    }

    std::optional<tbb::global_control> threadLimit;
    if (line.threads)
        threadLimit.emplace(tbb::global_control::max_allowed_parallelism, *line.threads);
    const ShortProcess process;
    Invocation invocation(line.options);
    line.command(invocation);
    if (line.time)
        std::cerr << invocation.timesAsJson() << '\n';
    return 0;
}

int report(const char* cause, int status)
{
    std::cerr << "marginalia-cli: " << cause << '\n';
    return status;
}

} // namespace
} // namespace marginalia::cli

int main(int argc, char** argv)
{
    using namespace marginalia::cli;
    try {
        return run(argc, argv);
    } catch (const UsageError& error) {
        return report(error.what(), wrongUsage);
    } catch (const std::bad_alloc&) {
        return report("There is not enough memory.", badInput);
    } catch (const std::exception& error) {
        return report(error.what(), badInput);
    }
}
