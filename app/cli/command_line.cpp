#include "cli/command_line.h"

#include "cli/commands.h"

#include "marginalia/core/limits.h"

#include <CLI/Config.hpp>
#include <CLI/Formatter.hpp>

namespace marginalia::cli {
namespace {

CLI::Validator oneOf(const Names& names)
{
    const auto settle = [names](std::string& typed) {
        const NameIndex index(names);
        const std::optional<int> found = index.find(typed);
        if (!found)
            return Message::tr("The name “%1” is unknown. %2").arg(excerpt(typed), index.hint(typed)).english();
        typed = names[*found];
        return std::string();
    };
    return {settle, '{' + CLI::detail::join(names) + '}'};
}

/// Lets every number be typed as in a table: in full-width digits, or with a decimal comma.
void acceptTypedNumbers(CLI::App& command)
{
    const auto settle = [](std::string& typed) {
        try {
            if (!parseDecimal(typed))
                typed = Cell{parseCell(typed).value, {}}.text();
        } catch (const Error& error) {
            return std::string(error.what());
        }
        return std::string();
    };
    for (CLI::Option* option : command.get_options()) {
        if (const std::string type = option->get_type_name();
            type.starts_with("INT") || type.starts_with("UINT") || type.starts_with("FLOAT"))
            option->transform(CLI::Validator(settle, ""));
    }
    for (CLI::App* sub : command.get_subcommands({}))
        acceptTypedNumbers(*sub);
}

const CLI::Range& positive()
{
    static const CLI::Range range(1, std::numeric_limits<int>::max(), "POSITIVE");
    return range;
}

CLI::App* addCommand(CLI::App& parent, CommandLine& line, const char* name, const char* summary,
                     void (*command)(Invocation&), const char* first = "MODEL",
                     const char* firstSummary = "A document, a network, or a trained HMM or CRF")
{
    CLI::App* sub = parent.add_subcommand(name, summary)->callback([&line, command] { line.command = command; });
    sub->add_option(first, line.options.model, std::string(firstSummary) + "; - is standard input")->required();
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

/// An option that takes one of the names, and stands for the value at that place.
template <class Enum, std::size_t Count>
void addChoice(CLI::App* sub, const char* option, std::optional<Enum>& value,
               const std::array<const char*, Count>& names, const char* summary)
{
    const auto set = [&value, &names](const std::string& name) {
        value = static_cast<Enum>(std::ranges::find(names, name) - names.begin());
    };
    sub->add_option_function<std::string>(option, set, summary)->transform(oneOf(Names(names.begin(), names.end())));
}

void addSeed(CLI::App* sub, Options& options)
{
    sub->add_option("--seed", options.seed, "Of the random numbers (default 1)")
        ->check(CLI::Range(-limits::seed, limits::seed));
}

void addSettings(CLI::App* sub, Options& options, std::initializer_list<Setting> settings)
{
    for (const Setting setting : settings) {
        const SettingInfo& info = infoOf(setting);
        const std::string name = "--" + std::string(info.name);
        const std::string summary = info.purpose.english() + " (default " + formatNumber(info.valueIn({})) + ")";
        const auto set = [&options, setting](double value) { options.settings[setting] = value; };
        (info.isWhole() ? sub->add_option_function<int>(name, set, summary)
                        : sub->add_option_function<double>(name, set, summary))
            ->check(CLI::Range(info.least, info.most));
    }
}

void addTemplates(CLI::App* sub, Options& options)
{
    sub->add_option("--template", options.templates, "CRF++ templates, which make attributes of the input's columns")
        ->type_name("FILE");
}

void addPins(CLI::App* sub, Options& options)
{
    sub->add_option("--sequence", options.sequence, "Which sequence of the input, from 1")->check(positive());
    sub->add_option("--pin", options.pins, "Fix a label of that sequence; may be repeated")
        ->type_name("POSITION=LABEL")
        ->allow_extra_args(false);
    sub->add_flag("--enforce-order", options.enforcesOrder, "Rule out paths that break BIO, BIOES or BMES order");
    sub->add_option("--off", options.switchedOff, "Switch an attribute off; may be repeated")
        ->type_name("ATTRIBUTE")
        ->allow_extra_args(false);
    sub->add_option("--caption", options.caption, "Take the words from the attributes that start so, such as U02:")
        ->type_name("PREFIX");
    addTemplates(sub, options);
}

void addQuery(CLI::App* sub, Options& options, const char* summary)
{
    sub->add_option("-q,--query", options.query, summary)->type_name("VAR")->allow_extra_args(false);
    sub->add_option("--samples", options.samples, "How many samples to draw (default 10000)")
        ->check(CLI::Range(1, limits::samples));
    addSeed(sub, options);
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
    addPins(sub, options);
    sub->add_option("--from", options.from, "The first step to print, from 1")->check(CLI::PositiveNumber);
    sub->add_option("--count", options.count, "How many steps to print (default: all)")->check(CLI::NonNegativeNumber);
    sub->add_flag("--latex", options.latex, "Write the working as LaTeX");
    addEvidence(sub, options);
    addQuery(sub, options, "A variable to ask about, or VAR=STATE; may be repeated");
    sub->add_option("--order", options.order, "Variables to eliminate first")
        ->type_name("A,B,...")
        ->allow_extra_args(false);
    addChoice(sub, "--heuristic", options.heuristic, heuristicNames, "Orders the rest (default min-fill)");
    sub->add_option("--factorization", options.factorization, "The product that the algorithm \"check\" checks");
    addPrior(sub, options);
    sub->add_option("--path", options.path, "The labels of the sequence, with spaces between")->type_name("LABELS");
    addChoice(sub, "--notation", options.notation, notationNames, "Whose symbols to use (default rabiner)");
    addChoice(sub, "--numbers", options.numbers, numberFormNames, "How a trellis writes them (default decimal)");
    addSettings(sub, options,
                {Setting::Horizon, Setting::Length, Setting::BestPaths, Setting::Iterations, Setting::Rate, Setting::C1,
                 Setting::C2});
}

constexpr const char* chosenByExtension =
    "Its extension chooses the format: marginalia, bif, xml, net, xdsl, uai, evid, dot, json, crfsuite or csv";

void describeTraining(CLI::App& training, CommandLine& line)
{
    Options& options = line.options;
    CLI::App* network =
        addCommand(training, line, "network", "Fit a network's tables, by counting or EM", trainNetwork);
    network->add_option("DATA", options.input, "A CSV file whose heading names the variables")->required();

    CLI::App* chain = addCommand(training, line, "chain", "Fit a Markov chain to a text", trainChain, "TEXT",
                                 "A sequence of words on each line");
    chain->add_flag("--letters", options.letters, "Take each character as a state");

    CLI::App* hmm = addCommand(training, line, "hmm", "Fit an HMM, by Baum-Welch or by counting", trainHmm, "START",
                               "The HMM to start from");
    hmm->add_option("INPUT", options.input, "Observations (default: those saved in the document)");
    hmm->add_flag("--counting", options.counting, "Count along the labels, which are written observation/state");

    CLI::App* crf = addCommand(training, line, "crf", "Fit a CRF by L-BFGS", trainCrf, "INPUT",
                               "CRFsuite items, columns with --template, or a .marginalia CRF with labelled sequences");
    addTemplates(crf, options);
    addSettings(crf, options, {Setting::C1, Setting::C2});
    crf->add_flag("--dense", options.dense, "Give each attribute a weight for every label, seen with it or not");

    for (CLI::App* sub : {network, chain, hmm, crf})
        sub->add_option("-o", options.output, chosenByExtension)->type_name("OUT")->required();
    for (CLI::App* sub : {network, chain, hmm})
        addPrior(sub, options);
    hmm->get_option("--prior")->needs("--counting");
    hmm->add_option("--iterations", options.iterations, "At most this many (default 100)")
        ->check(CLI::NonNegativeNumber);
    crf->add_option("--iterations", options.iterations, "At most this many (default: no limit)")->check(positive());
    hmm->add_option("--tolerance", options.tolerance,
                    "Stop once the log-likelihood gains less; 0 never stops early (default 1e-4)")
        ->check(CLI::NonNegativeNumber);
    crf->add_option("--tolerance", options.tolerance,
                    "Stop once ten iterations gain less than this share (default 1e-5)")
        ->check(CLI::NonNegativeNumber);
}

void describeInspection(CLI::App& app, CommandLine& line)
{
    Options& options = line.options;
    CLI::App* asking =
        addCommand(app, line, "why", "Why the best path has its label at a position, and not another", why);
    CLI::App* marking = addCommand(app, line, "evaluate", "Accuracy, F1 and confusions on a labelled input", evaluate);
    for (CLI::App* sub : {asking, marking}) {
        sub->add_option("INPUT", options.input, "Observations (default: those saved in the document)");
        addPins(sub, options);
    }
    asking->add_option("--position", options.position, "Of the token, from 1")->check(positive())->required();
    asking->add_option("--label", options.label,
                       "The other label (default: the gold one if that differs, else the runner-up)");
    marking->add_option("--mistakes", options.mistakesFile, "Write them as CSV, the most confident first")
        ->type_name("FILE");
    marking->add_option("--against", options.otherModel, "Another model to compare with")->type_name("MODEL");
    marking->add_option("--against-template", options.otherTemplates, "Its templates, if it carries none")
        ->type_name("FILE")
        ->needs("--against");
    marking->add_option("--against-input", options.otherInput, "Its own input for the same sentences")
        ->type_name("FILE")
        ->needs("--against");
}

} // namespace

void describe(CLI::App& app, CommandLine& line)
{
    Options& options = line.options;
    addCommand(app, line, "info", "Describe a model", info);

    CLI::App* inferring = addCommand(app, line, "infer", "Marginals of a network, given evidence", infer);
    addEvidence(inferring, options);
    inferring->add_flag("--map", options.map, "Also find the most probable assignment");
    addQuery(inferring, options, "Also give the joint distribution of these variables; may be repeated");
    inferring->add_option("--method", options.method, "All but exact are approximate")
        ->transform(oneOf({"exact", "loopy", "forward-sampling", "likelihood-weighting", "gibbs"}));

    CLI::App* decoding = addCommand(app, line, "decode", "Best paths of an HMM or a CRF", decode);
    decoding->add_option("INPUT", options.input, "Observations (default: those saved in the document)");
    decoding->add_flag("--marginals", options.marginals, "Also give log Z and each position's marginals");
    decoding->add_option("--nbest", options.bestPaths, "Also list this many best paths")
        ->check(CLI::Range(1, limits::bestPaths));
    decoding->add_option("--csv", options.output, "Write the tagged tokens to this file, in place of printing")
        ->type_name("FILE")
        ->excludes("--marginals", "--nbest");
    addPins(decoding, options);
    describeInspection(app, line);

    CLI::App* sampling = addCommand(app, line, "sample", "Draw a sequence from a Markov chain or an HMM", sample);
    addSettings(sampling, options, {Setting::Length});
    addSeed(sampling, options);
    sampling->add_flag("--labels", options.labels, "Write each observation's state after it");

    CLI::App* comparing = addCommand(app, line, "compare", "Error rates of an HMM, an MEMM and a CRF", compare, "BENCH",
                                     "The document of a bench");
    comparing->add_option("INPUT", options.input, "Test sentences of word/LABEL (default: the document's)");
    comparing->add_option("--training", options.training, "Training sentences (default: the document's)")
        ->type_name("FILE");
    addTemplates(comparing, options);
    addSettings(comparing, options, {Setting::C2});
    addSeed(comparing, options);
    comparing->get_option("--seed")->excludes("INPUT");

    CLI::App* converting = addCommand(app, line, "convert", "Write a model in another format", convert);
    converting->add_option("OUT", options.output, chosenByExtension)->required();
    addEvidence(converting, options);
    converting->add_option("--input", options.input, "Observations to go with the model")->type_name("FILE");
    addChoice(converting, "--as", options.form, formNames, "Rewrite a chain model as another kind");
    addPins(converting, options);

    describeSteps(addCommand(app, line, "steps", "Print a walkthrough, with its working", steps), options);

    describeTraining(*app.add_subcommand("train", "Fit a model to data")->require_subcommand(1), line);
    acceptTypedNumbers(app);
}

std::string explainFailure(const CLI::App* app, const CLI::Error& error)
{
    const CLI::App* command = app;
    while (!command->get_subcommands().empty())
        command = command->get_subcommands().front();
    Names known;
    for (const CLI::App* sub : command->get_subcommands({}))
        known.push_back(sub->get_name());
    for (const CLI::Option* option : command->get_options()) {
        for (const std::string& name : option->get_lnames())
            known.push_back("--" + name);
    }
    for (const std::string& typed : app->remaining(true)) {
        if (const auto likely = NameIndex(known).nearest(typed, 2); likely && known[*likely] != typed)
            return Message::tr("“%1” is unknown. Did you mean “%2”?").arg(excerpt(typed), known[*likely]).english()
                + '\n';
    }
    return CLI::FailureMessage::simple(app, error);
}

} // namespace marginalia::cli
