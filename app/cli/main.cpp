#include "cli/commands.h"

#include "marginalia/core/limits.h"

#include <CLI/CLI.hpp>
#include <oneapi/tbb/global_control.h>

#include <iostream>

namespace marginalia::cli {
namespace {

constexpr int badInput = 1;
constexpr int wrongUsage = 2;

struct CommandLine {
    Options options;
    std::function<void(Invocation&)> command;
    std::optional<int> threads;
    bool time = false;
};

const CLI::Range& positive()
{
    static const CLI::Range range(1, std::numeric_limits<int>::max(), "POSITIVE");
    return range;
}

CLI::App* addCommand(CLI::App& parent, CommandLine& line, const char* name, const char* summary,
                     void (*command)(Invocation&))
{
    CLI::App* sub = parent.add_subcommand(name, summary)->callback([&line, command] { line.command = command; });
    sub->add_option("MODEL", line.options.model,
                    "A document, a network, an hmmlearn HMM or a CRFsuite model; - is standard input")
        ->required();
    sub->add_flag("--json", line.options.json, "Print one JSON object");
    sub->add_option("--encoding", line.options.encoding, "The encoding of text files, such as GBK (default UTF-8)");
    sub->add_option("--threads", line.threads, "Use at most this many threads")->check(positive());
    sub->add_flag("--time", line.time, "Print the seconds taken on standard error");
    return sub;
}

void addEvidence(CLI::App* sub, Options& options)
{
    sub->add_option("-e", options.findings, "Observe a state; may be repeated")
        ->type_name("VAR=STATE")
        ->allow_extra_args(false);
    sub->add_option("--soft", options.softFindings, "Soft evidence: a likelihood for each state; may be repeated")
        ->type_name("VAR=W1,W2,...")
        ->allow_extra_args(false);
    sub->add_option("--evidence", options.evidenceFile, "A JSON object or a UAI .evid file")->type_name("FILE");
}

void addQuery(CLI::App* sub, Options& options, const char* summary)
{
    sub->add_option("-q,--query", options.query, summary)->type_name("VAR")->allow_extra_args(false);
    sub->add_option("--samples", options.samples, "How many samples to draw (default 10000)")
        ->check(CLI::Range(1, limits::samples));
    sub->add_option("--seed", options.seed, "Of the random numbers (default 1)")
        ->check(CLI::Range(-limits::seed, limits::seed));
}

void addPrior(CLI::App* sub, Options& options)
{
    sub->add_option("--prior", options.prior, "Imaginary rows of data for each cell (default 0)")
        ->check(CLI::Range(0.0, limits::prior));
}

void describeSteps(CLI::App* sub, Options& options)
{
    sub->add_option("INPUT", options.input, "Observations, or a network's data (default: those saved in the document)");
    sub->add_option("--algorithm", options.algorithm,
                    "Such as factorize, eliminate, junction-tree or viterbi; a wrong name lists them")
        ->required();
    sub->add_option("--sequence", options.sequence, "Which sequence of the input, from 1")->check(positive());
    sub->add_option("--from", options.from, "The first step to print, from 1")->check(CLI::PositiveNumber);
    sub->add_option("--count", options.count, "How many steps to print (default: all)")->check(CLI::NonNegativeNumber);
    sub->add_flag("--latex", options.latex, "Write the working as LaTeX");
    addEvidence(sub, options);
    addQuery(sub, options, "A variable to ask about, or VAR=STATE; may be repeated");
    sub->add_option("--order", options.order, "Variables to eliminate first")
        ->type_name("A,B,...")
        ->allow_extra_args(false);
    const auto setHeuristic = [&options](const std::string& name) {
        options.heuristic = static_cast<Heuristic>(std::ranges::find(heuristicNames, name) - heuristicNames.begin());
    };
    sub->add_option_function<std::string>("--heuristic", setHeuristic, "Orders the rest (default min-fill)")
        ->check(CLI::IsMember(Names(heuristicNames.begin(), heuristicNames.end())));
    sub->add_option("--factorization", options.factorization, "The product that the algorithm \"check\" checks");
    addPrior(sub, options);
}

void describe(CLI::App& app, CommandLine& line)
{
    Options& options = line.options;
    const char* chosenByExtension =
        "Its extension chooses the format: marginalia, bif, xml, net, xdsl, uai, evid or dot";
    addCommand(app, line, "info", "Describe a model", info);

    CLI::App* inferring = addCommand(app, line, "infer", "Marginals of a network, given evidence", infer);
    addEvidence(inferring, options);
    inferring->add_flag("--map", options.map, "Also find the most probable assignment");
    addQuery(inferring, options, "Also give the joint distribution of these variables; may be repeated");
    inferring->add_option("--method", options.method, "All but exact are approximate")
        ->check(CLI::IsMember({"exact", "loopy", "forward-sampling", "likelihood-weighting", "gibbs"}));

    CLI::App* decoding = addCommand(app, line, "decode", "Best paths of an HMM or a CRF", decode);
    decoding->add_option("INPUT", options.input, "Observations (default: those saved in the document)");
    decoding->add_flag("--marginals", options.marginals, "Also give log Z and each position's marginals");

    CLI::App* converting = addCommand(app, line, "convert", "Write a model in another format", convert);
    converting->add_option("OUT", options.output, chosenByExtension)->required();
    addEvidence(converting, options);

    describeSteps(addCommand(app, line, "steps", "Print a walkthrough, with its working", steps), options);

    CLI::App* training = app.add_subcommand("train", "Fit a model to data")->require_subcommand(1);
    CLI::App* fitting =
        addCommand(*training, line, "network", "Fit a network's tables, by counting or EM", trainNetwork);
    fitting->add_option("DATA", options.input, "A CSV file whose heading names the variables")->required();
    fitting->add_option("-o", options.output, chosenByExtension)->type_name("OUT")->required();
    addPrior(fitting, options);
}

int run(int argc, char** argv)
{
    CLI::App app("Probabilistic graphical models, with every number showing its working.", "marginalia-cli");
    app.require_subcommand(1);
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
