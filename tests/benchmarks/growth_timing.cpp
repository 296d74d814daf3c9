#include "benchmarks/timing.h"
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

#include <cstdio>
#include <random>

namespace marginalia::test {
namespace {

/// The milliseconds of each job, by name, in the order done.
using JobTimes = std::vector<std::pair<std::string, double>>;

/// A job that the model is refused for is left out.
void timeJob(JobTimes& times, const std::string& name, const std::function<void()>& job)
{
    try {
        times.emplace_back(name, sortedTimes(2, [&](int) { job(); }).front());
    } catch (const Error&) {
        return;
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
    std::minstd_rand random(1); // NOLINT(cert-msc32-c,cert-msc51-cpp): it must be repeatable.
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
    std::minstd_rand random(2); // NOLINT(cert-msc32-c,cert-msc51-cpp)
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
    for (const auto& [job, time] : timeAt(10)) {
        if (const auto before = std::ranges::find(small, job, &JobTimes::value_type::first); before != small.end())
            std::printf("| %s | %s | %.2f | %.1f | %.0f |\n", input, job.c_str(), before->second, time,
                        time / before->second);
    }
    std::fflush(stdout);
}

} // namespace

void timeGrowth()
{
    std::puts("\n| Input | Job | Time (ms) | At ten times the size | Growth |\n|---|---|--:|--:|--:|");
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
