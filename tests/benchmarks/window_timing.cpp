#include "benchmarks/timing.h"
#include "support/files.h"

#include "panels/table_view.h"
#include "panels/token_cards.h"
#include "panels/weight_browser.h"
#include "shell/main_window.h"
#include "stage/stage.h"
#include "theme/theme.h"

#include "marginalia/formats/document.h"
#include "marginalia/formats/export.h"
#include "marginalia/inspect/what_if.h"
#include "marginalia/network/editing.h"
#include "marginalia/network/patterns.h"

#include <QFileInfo>
#include <QScrollArea>
#include <QScrollBar>
#include <QTemporaryDir>
#include <QTest>
#include <QWheelEvent>

#include <print>

namespace marginalia::test {
namespace {

constexpr int samples = 100;

/// The 95th percentile, from an input to the end of the painting that it causes.
template <class Input>
double frameTime(const Input& input)
{
    return sortedTimes(samples, [&](int i) {
        input(i);
        QCoreApplication::processEvents();
    })[samples * 95 / 100];
}

/// Presses at one place in a widget, and times the moves of a drag from there.
double dragTime(ui::MainWindow& window, const QWidget* widget, QPoint start, QPoint stride, Qt::MouseButton button)
{
    const QPoint origin = widget->mapTo(&window, start);
    QTest::mousePress(window.windowHandle(), button, {}, origin);
    const double time =
        frameTime([&](int i) { QTest::mouseMove(window.windowHandle(), origin + stride * (3 + i % 20)); });
    QTest::mouseRelease(window.windowHandle(), button, {}, origin + stride * 22);
    return time;
}

void open(ui::MainWindow& window, const QStringList& files, Algorithm mode)
{
    window.resize(1440, 900);
    window.show();
    window.openFiles(files);
    const auto isReady = [&] {
        return window.workspace() && window.workspace()->player().status() == ui::Player::Status::Current;
    };
    if (!QTest::qWaitForWindowActive(&window) || !QTest::qWaitFor(isReady, 60'000))
        qFatal("%s did not open", qPrintable(files.front()));
    window.workspace()->player().setAlgorithm(mode);
    QVERIFY(QTest::qWaitFor(isReady, 60'000));
    QTest::qWait(ui::easingMilliseconds);
}

void timeDocument(const char* name, const QStringList& files, Algorithm mode)
{
    if (!QString(name).contains(qEnvironmentVariable("MARGINALIA_BENCH_ONLY")))
        return;
    ui::MainWindow window;
    open(window, files, mode);
    ui::Player& player = window.workspace()->player();
    player.goToIndex(player.walkthrough()->size() / 2);
    const double step =
        frameTime([&](int i) { QTest::keyClick(window.windowHandle(), i % 10 < 5 ? Qt::Key_Right : Qt::Key_Left); });
    const auto* scrubber = window.findChild<QWidget*>("scrubber");
    const double scrub = dragTime(window, scrubber, {0, 10}, {scrubber->width() / 23, 0}, Qt::LeftButton);
    const ui::Stage& stage = window.workspace()->stage();
    const double pan = dragTime(window, &stage, stage.rect().center(), {-4, 2}, Qt::RightButton);
    const QPointF centre = stage.mapTo(&window, stage.rect().center());
    const double zoom = frameTime([&](int i) {
        QWheelEvent wheel(centre, window.mapToGlobal(centre), {}, {0, i % 20 < 10 ? 120 : -120}, {}, {},
                          Qt::NoScrollPhase, false);
        QCoreApplication::sendEvent(window.windowHandle(), &wheel);
    });
    std::print("| {} | {} | {:.1f} | {:.1f} | {:.1f} | {:.1f} |", name, infoOf(mode).name, step, scrub, pan, zoom);

    player.goToIndex(player.walkthrough()->size() - 1);
    QTest::qWait(ui::easingMilliseconds);
    const auto tables = window.findChildren<ui::TableView*>();
    const auto table = std::ranges::find_if(tables, [](ui::TableView* view) {
        return view->visibleRegion().contains(QPoint(250, 30)) && view->cellAt({250, 30});
    });
    const double drag = table == tables.end() ? 0.0 : dragTime(window, *table, {250, 30}, {2, 0}, Qt::LeftButton);
    if (player.document().isModified())
        std::println(" {:.1f} |", drag);
    else
        std::println(" |");
}

/// Scrolls a table of 100,000 cells.
void timeLargeTable(const QString& path)
{
    Network network = generate({Pattern::Shape::Chain, 5, 1, 10}, Direction::Directed, 1);
    for (int parent = 0; parent < 3; ++parent)
        addEdge(network, {parent, 4});
    writeFile(path, QByteArray::fromStdString(writeDocument(network)));
    ui::MainWindow window;
    open(window, {path}, Algorithm::Draw);
    ui::TableView* table = window.findChildren<ui::TableView*>().back();
    window.findChild<QScrollArea*>("parameters")->ensureWidgetVisible(table);
    const double scroll = frameTime([&](int i) { table->verticalScrollBar()->setValue(97 * i); });
    std::println("| A table of 100,000 cells | draw | | {:.1f} | | | {:.1f} |", scroll,
                 dragTime(window, table, {250, 30}, {2, 0}, Qt::LeftButton));
}

/// The longest time for which the window handles no event, from an input until its work is done.
double longestStall(const std::function<void()>& input, const std::function<bool()>& isDone)
{
    double longest = sortedTimes(1, [&](int) { input(); }).front();
    do {
        longest = std::max(longest, sortedTimes(1, [](int) { QCoreApplication::processEvents(); }).front());
        QTest::qSleep(1);
    } while (!isDone());
    return longest;
}

/// The chunker, with its attributes and weights repeated under other names.
QString writeEnlargedChunker(const QString& path, int times)
{
    auto model = std::get<TrainedCrf>(load(dataPath("sequences/crfsuite/chunking.crfsuite.gz")));
    Attributes attributes;
    std::vector<double> weights;
    for (int copy = 0; copy < times; ++copy) {
        for (std::size_t a = 0; const std::string& name : model.attributes->names) {
            attributes.names.push_back(copy == 0 ? name : name + '#' + std::to_string(copy));
            attributes.firstWeight.push_back(weights.size() + model.attributes->firstWeight[++a]);
        }
        std::ranges::copy(model.attributes->slotOfWeight, std::back_inserter(attributes.slotOfWeight));
        std::ranges::transform(model.stateWeights.values(), std::back_inserter(weights),
                               [&](double w) { return w / (copy + 1); });
    }
    model.attributes = std::move(attributes);
    model.stateWeights = Table(TableKind::Weights, 1, std::move(weights));
    writeFile(path, QByteArray::fromStdString(exportModel(model, "crfsuite").text));
    return path;
}

void timeInspector(const QString& path)
{
    ui::MainWindow window;
    window.resize(1440, 900);
    window.show();
    const auto isIdle = [&] {
        return window.workspace() && window.workspace()->player().status() == ui::Player::Status::Current
            && !window.findChild<ui::WeightBrowser*>()->isSearching()
            && window.findChild<ui::TokenCards*>()->model()->rowCount() > 0;
    };
    const auto report = [&](const std::function<void()>& input) {
        double stall = 0.0;
        const double all = sortedTimes(1, [&](int) { stall = longestStall(input, isIdle); }).front();
        std::print(" {:.0f} ({:.0f}) |", all, stall);
    };
    std::print("| {} |", qPrintable(QFileInfo(path).fileName()));
    report([&] {
        window.openFiles({path, dataPath("sequences/corpora/conll2000-test.txt.gz")}, {},
                         dataPath("sequences/templates/chunking.template"));
    });
    ui::Player& player = window.workspace()->player();
    auto* search = window.findChild<QLineEdit*>("weightSearch");
    report([&] { search->setText("bank"); });
    report([&] { search->clear(); });
    report([&] { player.setSequence(7); });
    report(
        [&] { player.document().editOrTell<TrainedCrf>({}, [](TrainedCrf& crf) { switchAttribute(crf, 0, false); }); });
    report([&] { player.setAlgorithm(Algorithm::Errors); });
    report([&] { player.setAlgorithm(Algorithm::Weights); });
    QScrollBar* list = window.findChild<ui::BarList*>("weights")->verticalScrollBar();
    std::println(" {:.1f} |", frameTime([&](int i) { list->setValue(list->maximum() / samples * i); }));
}

} // namespace

void timeInspection()
{
    std::println(
        "\nTime until done, and in brackets the longest stall (ms)\n\n| Model | Open | Search | Sort all | A sentence | Switch off "
        "| Errors | Weights | Scroll |\n|---|--:|--:|--:|--:|--:|--:|--:|--:|");
    const QTemporaryDir folder;
    timeInspector(dataPath("sequences/crfsuite/chunking.crfsuite.gz"));
    timeInspector(writeEnlargedChunker(folder.filePath("ten-times.crfsuite"), 10));
}

void timeWindow()
{
    std::println(
        "\n| Document | Mode | Step (ms) | Scrub (ms) | Pan (ms) | Zoom (ms) | Drag a number (ms) |\n|---|---|--:|--:|--:|--:|--:|");
    for (const ui::Example& each : ui::examples()) {
        const Algorithm first = firstMode(each.load());
        timeDocument(qUtf8Printable(each.id), {examplePath(each.id)},
                     each.mode.value_or(first == Algorithm::Draw ? Algorithm::Factorize : first));
    }
    timeDocument("Weather", {examplePath("weather")}, Algorithm::Walk);
    timeDocument("Ice-cream diary", {examplePath("eisner-ice-cream")}, Algorithm::BaumWelch);
    timeDocument("Li Hang's CRF", {examplePath("li-hang-crf")}, Algorithm::Gradient);
    const QTemporaryDir folder;
    writeFile(folder.filePath("long.txt"), QByteArray("red white white red red ").repeated(200'000));
    timeDocument("A million balls", {examplePath("boxes-and-balls"), folder.filePath("long.txt")}, Algorithm::Forward);
    timeDocument("Asia", {examplePath("asia")}, Algorithm::Eliminate);
    timeDocument("Asia", {examplePath("asia")}, Algorithm::Gibbs);
    timeLargeTable(folder.filePath("large.marginalia"));
    if (!hasReferenceData())
        return;
    timeDocument("alarm", {dataPath("networks/alarm.bif")}, Algorithm::Factorize);
    timeDocument("alarm", {dataPath("networks/alarm.bif")}, Algorithm::Observe);
    timeDocument("munin", {dataPath("networks/munin.bif.gz")}, Algorithm::Factorize);
    for (const Algorithm mode :
         {Algorithm::Observe, Algorithm::JunctionTree, Algorithm::Loopy, Algorithm::LikelihoodWeighting}) {
        if (mode != Algorithm::Observe)
            timeDocument("alarm", {dataPath("networks/alarm.bif")}, mode);
        timeDocument("munin", {dataPath("networks/munin.bif.gz")}, mode);
    }
    timeDocument("pos", {dataPath("sequences/hmm/pos.json"), dataPath("sequences/hmm/pos.txt")}, Algorithm::Viterbi);
    for (const Algorithm mode : {Algorithm::Forward, Algorithm::Posterior, Algorithm::BaumWelch})
        timeDocument("lambda", {dataPath("sequences/hmm/lambda.json"), dataPath("sequences/hmm/lambda.fasta")}, mode);
    timeDocument("geyser", {dataPath("sequences/hmm/geyser-full.json"), dataPath("sequences/hmm/geyser.csv")},
                 Algorithm::Densities);
    for (const Algorithm mode : {Algorithm::Why, Algorithm::Errors, Algorithm::Weights})
        timeDocument("CRF++ chunker",
                     {dataPath("sequences/crfpp/chunking.model.txt.gz"), dataPath("sequences/crfpp/chunking.columns")},
                     mode);
    timeDocument("lambda", {dataPath("sequences/hmm/lambda.json"), dataPath("sequences/hmm/lambda.fasta")},
                 Algorithm::Why);
    timeDocument("usaddress",
                 {dataPath("sequences/crfsuite/usaddress.crfsuite"), dataPath("sequences/crfsuite/usaddress.items")},
                 Algorithm::ForwardBackward);
}

} // namespace marginalia::test
