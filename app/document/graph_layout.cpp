#include "document/graph_layout.h"

#include "theme/painting.h"
#include "theme/wording.h"

#include "marginalia/core/text.h"

#include <QDeadlineTimer>
#include <QProcess>

namespace marginalia::ui {
namespace {

constexpr double pointsPerInch = 72.0;
constexpr double mostStretch = 4.0;
constexpr std::chrono::seconds mostLayoutTime(30);
constexpr int mostNodesInLayers = 500;

/// Nodes go by number, so no name of the user's reaches Graphviz.
QByteArray dotSource(const Network& network)
{
    QByteArray source = network.isDirected() ? "digraph {" : "graph {";
    source +=
        "splines=none; nodesep=0.5; ranksep=0.45; overlap=false; sep=\"+24\"; node [shape=box, label=\"\", fixedsize=true];";
    if (network.size() > 200) // Without these limits dot may take minutes.
        source += "nslimit=2; nslimit1=2; mclimit=0.5;";
    for (int node = 0; node < network.size(); ++node) {
        const QSizeF size = estimatedNodeSize(network.variables[node].shownName()) / pointsPerInch;
        source += QString("\n%1 [width=%2, height=%3];").arg(node).arg(size.width()).arg(size.height()).toLatin1();
    }
    for (const Edge edge : network.edges())
        source += QString(network.isDirected() ? "\n%1 -> %2;" : "\n%1 -- %2;").arg(edge.from).arg(edge.to).toLatin1();
    return source + "}";
}

/// Returns how many nodes were placed.
int readPlainLayout(const QByteArray& output, Network& network)
{
    int placed = 0;
    for (const QByteArray& line : output.split('\n')) {
        const QList<QByteArray> words = line.split(' ');
        if (words.size() < 4 || words[0] != "node")
            continue;
        network.variables.at(words[1].toInt()).position =
            Point{std::round(words[2].toDouble() * pointsPerInch), std::round(-words[3].toDouble() * pointsPerInch)};
        ++placed;
    }
    return placed;
}

enum class Outcome : std::uint8_t { Placed, Failed, NotInstalled };

Outcome runGraphviz(const QString& program, Network& network, const Progress& progress)
{
    QProcess graphviz;
    graphviz.start(program, {"-Tplain"});
    if (!graphviz.waitForStarted())
        return Outcome::NotInstalled;
    graphviz.write(dotSource(network));
    graphviz.closeWriteChannel();
    const QDeadlineTimer deadline(mostLayoutTime);
    while (!graphviz.waitForFinished(50) && graphviz.state() != QProcess::NotRunning) {
        if (progress.stop.stop_requested() || deadline.hasExpired())
            graphviz.kill();
    }
    progress.checkStop();
    return readPlainLayout(graphviz.readAllStandardOutput(), network) == network.size() ? Outcome::Placed
                                                                                        : Outcome::Failed;
}

std::vector<QRectF> boxesOf(const Network& network)
{
    std::vector<QRectF> boxes;
    for (const Variable& variable : network.variables) {
        const Point centre = variable.position.value_or(Point());
        boxes.push_back(boxAround({centre.x, centre.y}, estimatedNodeSize(variable.shownName())));
    }
    return boxes;
}

bool isThinStrip(const Network& network)
{
    const QRectF bounds = estimatedBounds(network);
    return bounds.width() > std::max(3000.0, 6 * bounds.height());
}

void placeOnGrid(Network& network)
{
    const int columns = static_cast<int>(std::ceil(std::sqrt(network.size())));
    for (int node = 0; node < network.size(); ++node) {
        const std::div_t place = std::div(node, columns);
        network.variables[node].position = Point{place.rem * 140.0, place.quot * 120.0};
    }
    spreadOut(network);
}

} // namespace

QSizeF estimatedNodeSize(std::string_view name)
{
    if (splitSubscript(name).isLetter)
        return {62, 62};
    double width = 30;
    for (const std::string_view character : splitCharacters(name))
        width += character.size() > 2 ? 17 : startsWithCapital(character) ? 11.4 : 9.2;
    return {std::clamp(width, 62.0, 260.0), 44};
}

QRectF estimatedBounds(const Network& network)
{
    QRectF bounds;
    for (const QRectF& box : boxesOf(network))
        bounds |= box;
    for (const Note& note : network.notes)
        bounds |= QRectF(note.position.x, note.position.y, 200, 40);
    return bounds;
}

QStringList nodeTitles(const Network& network)
{
    QStringList titles;
    for (const Variable& variable : network.variables) {
        const QString name = toPlain(Message::name(variable.name));
        titles << (variable.label.empty() ? name : QString("%1 (%2)").arg(fromUtf8(variable.label), name));
    }
    return titles;
}

QSizeF stretchToSeparate(std::span<const QRectF> boxes, double gap)
{
    // For each pair that is too close: the stretch across, or else down, that would part it.
    std::vector<QSizeF> needs;
    std::vector<QRectF> sorted(boxes.begin(), boxes.end());
    std::ranges::sort(sorted, {}, &QRectF::left);
    for (auto a = sorted.begin(); a != sorted.end(); ++a) {
        for (auto b = a + 1; b != sorted.end() && b->left() < a->right() + gap; ++b) {
            const QPointF apart = a->center() - b->center();
            const QSizeF room = (a->size() + b->size()) / 2 + QSizeF(gap, gap);
            const QSizeF need(room.width() / std::max(std::abs(apart.x()), 1e-6),
                              room.height() / std::max(std::abs(apart.y()), 1e-6));
            const double least = std::min(need.width(), need.height());
            if (least > 1.0 && least <= mostStretch)
                needs.push_back(need);
        }
    }
    QSizeF best(mostStretch, mostStretch);
    for (int twentieths = 20; twentieths <= 20 * mostStretch; ++twentieths) {
        QSizeF stretch(twentieths / 20.0, 1.0);
        for (const QSizeF need : needs)
            stretch.setHeight(std::max(stretch.height(), need.width() > stretch.width() ? need.height() : 1.0));
        if (stretch.width() + stretch.height() < best.width() + best.height())
            best = stretch;
    }
    return best;
}

void spreadOut(Network& network)
{
    const std::vector<QRectF> boxes = boxesOf(network);
    const QSizeF stretch = stretchToSeparate(boxes, 26);
    for (int node = 0; const QRectF& box : boxes)
        network.variables[node++].position =
            positionNear(box.center().x() * stretch.width(), box.center().y() * stretch.height());
}

std::optional<Message> layOut(Network& network, const Progress& progress)
{
    // Layers show the direction of the arrows best, but a large network's may be a thin strip.
    Outcome outcome = Outcome::Failed;
    if (network.isDirected() && network.size() <= mostNodesInLayers)
        outcome = runGraphviz("dot", network, progress);
    if (outcome != Outcome::Placed || isThinStrip(network))
        outcome = runGraphviz("sfdp", network, progress);
    if (outcome == Outcome::Placed)
        return std::nullopt;
    placeOnGrid(network);
    return outcome == Outcome::Failed
        ? Message::tr("Graphviz could not lay this graph out, so its nodes are on a grid.")
        : Message::tr("Graphviz is not installed, so the nodes are on a grid.");
}

} // namespace marginalia::ui
