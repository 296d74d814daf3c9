#include "benchmarks/timing.h"
#include "support/command_line.h"
#include "support/files.h"

#include "document/graph_layout.h"
#include "export/step_export.h"
#include "export/worksheet_export.h"
#include "workspace/workspace.h"

#include "marginalia/formats/document.h"
#include "marginalia/formats/export.h"
#include "marginalia/formats/formats.h"
#include "marginalia/network/patterns.h"
#include "marginalia/network/sampling.h"

#include <QCoreApplication>
#include <QTemporaryDir>
#include <malloc.h>

#include <cstdio>
#include <fstream>
#include <print>
#include <random>

namespace marginalia::test {
namespace {

struct Cost {
    double milliseconds = 0.0;
    double megabytes = 0.0; ///< At the peak: of a command, or above what this process held before.
};

/// By name, in the order done.
using JobTimes = std::vector<std::pair<std::string, Cost>>;

/// A line of Linux's account of this process.
double megabytesOf(const QString& key)
{
    return QString(contentsOf("/proc/self/status")).section(key + ':', 1).section("kB", 0, 0).toDouble() / 1024;
}

/// A job that the model is refused for is left out.
void timeJob(JobTimes& times, const std::string& name, const std::function<void()>& job)
{
    malloc_trim(0);
    std::ofstream("/proc/self/clear_refs") << 5; // Forgets the peak.
    const double before = megabytesOf("VmRSS");
    try {
        const double time = sortedTimes(2, [&](int) { job(); }).front();
        times.emplace_back(name, Cost{time, megabytesOf("VmHWM") - before});
    } catch (const Error&) {
        return;
    }
}

/// Each as a whole process.
void timeCommands(JobTimes& times, const Model& model)
{
    const QTemporaryDir folder;
    writeFile(folder.filePath("M.marginalia"), QByteArray::fromStdString(writeDocument(model)));
    for (const char* command :
         {"info M", "infer M", "infer M --map", "infer M --method gibbs", "decode M --marginals", "decode M --nbest 10",
          "why M --position 2", "evaluate M", "sample M", "steps M --algorithm viterbi --from 3 --count 100",
          "steps M --algorithm eliminate --count 100", "train hmm M -o O.marginalia --iterations 5",
          "train crf M -o O.marginalia --iterations 5", "convert M O.marginalia"}) {
        QStringList arguments{"-f", "%M", QCoreApplication::applicationDirPath() + "/marginalia-cli"};
        arguments += QString(command).replace(" M", " M.marginalia").split(' ') << "--json";
        Outcome outcome;
        const double time = sortedTimes(2, [&](int) { outcome = runProgram("time", arguments, {}, folder.path()); })[0];
        if (outcome.status == 0)
            times.emplace_back(std::string("`") + command + '`',
                               Cost{time, outcome.errors.trimmed().section('\n', -1).toDouble() / 1024});
    }
}

JobTimes timeEverything(const Model& model)
{
    JobTimes times;
    std::string text;
    timeJob(times, "save", [&] { text = writeDocument(model); });
    timeJob(times, "open", [&] { static_cast<void>(parse(text)); });
    for (const ExportFormat& format : exportFormats(model)) {
        const std::string extension(format.extension);
        timeJob(times, "write ." + extension, [&] { text = exportModel(model, extension).text; });
        timeJob(times, "read ." + extension, [&] { static_cast<void>(parse(text)); });
    }
    if (const auto* network = std::get_if<Network>(&model)) {
        timeJob(times, "layout", [&] {
            Network copy = *network;
            static_cast<void>(ui::layOut(copy, {}));
        });
    }
    for (const Algorithm mode : modesFor(kindOf(model))) {
        timeJob(times, std::string(infoOf(mode).name), [&] {
            const Walkthrough walkthrough = makeWalkthrough(model, mode);
            for (const StepIndex index : {StepIndex{0}, walkthrough.size() / 2, walkthrough.size() - 1})
                static_cast<void>(walkthrough.step(index));
        });
    }
    ui::Workspace workspace(model, {"growth"});
    workspace.resize(1440, 900);
    workspace.show();
    workspace.player().finish();
    timeJob(times, "edit and undo, in the window", [&] {
        workspace.document().editOrTell({}, [](Model& edited) { tableOf(edited, 0).drag(0, 0.123); });
        QCoreApplication::processEvents();
        workspace.document().undoStack().undo();
        QCoreApplication::processEvents();
    });
    for (const Algorithm mode : modesFor(kindOf(model))) {
        timeJob(times, std::string(infoOf(mode).name) + ", opened in the window", [&] {
            ui::Workspace opened(model, {"growth"});
            opened.resize(1440, 900);
            opened.player().setAlgorithm(mode);
            opened.show();
            opened.player().finish();
            QCoreApplication::processEvents();
        });
    }
    timeCommands(times, model);
    return times;
}

Model gridOf(int scale, Direction direction)
{
    Network network = generate({Pattern::Shape::Grid, 20 * scale, 5, 3}, direction, 1);
    network.variables.back().observed = 0;
    if (network.isDirected())
        network.data = sampleData(network, 200, 0.1, 1);
    return network;
}

std::string randomLines(int lines, int length, const Names& words)
{
    std::minstd_rand random(1); // It must be repeatable.
    std::string text;
    for (int n = 1; n <= lines * length; ++n)
        text += words[random() % words.size()] + (n % length == 0 ? "\n" : " ");
    return text;
}

Model hmmOf(int states, int sequences, int length)
{
    Model model = example("boxes-and-balls");
    auto& hmm = std::get<Hmm>(model);
    hmm.states = numberedNames(states);
    std::minstd_rand random(2);
    const auto table = [&](int rows, int columns) {
        Table made = Table::neutral(TableKind::Conditional, rows, columns);
        for (std::size_t cell = 0; cell < made.size(); ++cell)
            made.drag(cell, std::uniform_real_distribution(0.2, 1.5)(random) / columns);
        return made;
    };
    hmm.start = table(1, states);
    hmm.transition = table(states, states);
    hmm.emission = table(states, 2);
    readInput(model, {"input.txt", randomLines(sequences, length, hmm.symbols)});
    return model;
}

/// The example, with its sequences so many times over.
Model repeated(const QString& id, int times)
{
    Model model = example(id);
    std::visit(
        [&](auto& chain) {
            if constexpr (requires { chain.sequences->front(); }) {
                std::remove_cvref_t<decltype(*chain.sequences)> all;
                for (int n = 0; n < times; ++n)
                    all.insert(all.end(), chain.sequences->begin(), chain.sequences->end());
                chain.sequences = std::move(all);
            }
        },
        model);
    return model;
}

JobTimes timeExports(int scale)
{
    ui::Document document(hmmOf(3, 1, 100), {"exports"});
    ui::Player player(document);
    JobTimes times;
    for (const char* extension : ui::stepExtensions) {
        const ui::StepFormat format = ui::stepFormatOf(QString(".") + extension);
        timeJob(times, extension, [&] {
            static_cast<void>(ui::exportSteps(player, format, {0, ui::holdsOneStep(format) ? 0 : 10 * scale - 1}));
        });
    }
    for (const char* extension : {".pdf", ".tex"}) {
        timeJob(times, std::string("worksheets as ") + extension, [&] {
            static_cast<void>(ui::exportWorksheet(
                {{ExerciseKind::Cliques, ExerciseKind::Eliminate, ExerciseKind::Forward}, 10 * scale}, extension));
        });
    }
    return times;
}

void printGrowth(const char* input, const std::function<JobTimes(int)>& timeAt)
{
    const JobTimes small = timeAt(1);
    for (const auto& [job, cost] : timeAt(10)) {
        if (const auto before = std::ranges::find(small, job, &JobTimes::value_type::first); before != small.end())
            std::println("| {} | {} | {:.2f} | {:.1f} | {:.0f} | {:.1f} | {:.1f} |", input, job,
                         before->second.milliseconds, cost.milliseconds,
                         cost.milliseconds / before->second.milliseconds, before->second.megabytes, cost.megabytes);
    }
    std::fflush(stdout);
}

} // namespace

void timeGrowth()
{
    std::println(
        "\n| Input | Job | Time (ms) | At ten times the size | Growth | Memory (MB) | At ten times |\n|---|---|--:|--:|--:|--:|--:|");
    printGrowth("Directed 5 × 20 grid", [](int scale) { return timeEverything(gridOf(scale, Direction::Directed)); });
    printGrowth("Undirected 5 × 20 grid",
                [](int scale) { return timeEverything(gridOf(scale, Direction::Undirected)); });
    printGrowth("HMM, 3 states, 20,000 steps", [](int scale) { return timeEverything(hmmOf(3, 1, 20'000 * scale)); });
    printGrowth("HMM, 7 states, 2,000 sequences of 5",
                [](int scale) { return timeEverything(hmmOf(7, 2000 * scale, 5)); });
    printGrowth("HMM, 45 states, 2,000 steps", [](int scale) { return timeEverything(hmmOf(45, 1, 2000 * scale)); });
    printGrowth("Gaussian HMM, 200 sequences",
                [](int scale) { return timeEverything(repeated("sitting-or-running", 200 * scale)); });
    printGrowth("Chunker, its sentences 20 times",
                [](int scale) { return timeEverything(repeated("chunker", 20 * scale)); });
    printGrowth("Exports of 10 steps or variants", timeExports);
}

} // namespace marginalia::test
