#include "document/graph_commands.h"

#include "document/graph_layout.h"
#include "document/opening.h"
#include "theme/wording.h"

#include "marginalia/formats/document.h"
#include "marginalia/formats/formats.h"
#include "marginalia/network/arc_reversal.h"
#include "marginalia/network/copying.h"
#include "marginalia/network/editing.h"

#include <QClipboard>
#include <QGuiApplication>
#include <QMimeData>

namespace marginalia::ui {
namespace {

Point shifted(std::optional<Point> position, QPointF shift)
{
    const Point start = position.value_or(Point());
    return positionNear(start.x + shift.x(), start.y + shift.y());
}

/// Where a part goes as it is if that is free, and otherwise under everything.
Point shiftToClear(const Network& network, const Network& part)
{
    const QRectF taken = estimatedBounds(network);
    const QRectF wanted = estimatedBounds(part);
    if (!taken.adjusted(-30, -30, 30, 30).intersects(wanted) || taken.isEmpty())
        return {};
    const bool goesBeside = taken.width() + wanted.width() < 1.8 * (taken.height() + wanted.height());
    constexpr double gap = 60;
    const auto onGrid = [](double distance) { return gridPitch * std::ceil(distance / gridPitch); };
    return goesBeside ? Point{onGrid(taken.right() + gap - wanted.left()), 0}
                      : Point{0, onGrid(taken.bottom() + gap - wanted.top())};
}

/// On the clipboard, beside nodes whose tables were averaged.
constexpr const char* averagedType = "application/x-marginalia-averaged";

/// Whether a table of those nodes has a variable that is not among them.
bool cutsTables(const Network& network, const NodeSet& nodes)
{
    const auto isKept = [&](int variable) { return holds(nodes, variable); };
    return std::ranges::any_of(network.factors, [&](const Factor& factor) {
        return (network.isDirected() ? isKept(factor.scope.back()) : std::ranges::any_of(factor.scope, isKept))
            && !std::ranges::all_of(factor.scope, isKept);
    });
}

Network networkIn(const SourceFile& clipboard, const Progress& progress)
{
    try {
        Model model = readModel(clipboard).model;
        if (auto* part = std::get_if<Network>(&model)) {
            if (lacksPositions(*part))
                static_cast<void>(ui::layOut(*part, progress));
            return std::move(*part);
        }
    } catch (const NotAModel&) { // NOLINT(bugprone-empty-catch): said below, in a way that suits pasting.
    }
    throw Error(Message::tr("There are no nodes on the clipboard. To paste numbers, use the ⋯ menu of a table."));
}

} // namespace

GraphCommands::GraphCommands(Document& document, Selection& selection)
    : m_document(document)
    , m_selection(selection)
{
}

void GraphCommands::tell(const std::optional<Message>& refusal) const
{
    if (refusal)
        emit m_document.noticed({*refusal, true});
}

void GraphCommands::addNode(QPointF position)
{
    m_document.editOrTell<Network>({tr("Add Node")},
                                   [&](Network& edited) { addVariable(edited, shifted({}, position)); });
    m_selection.select({network().size() - 1});
}

bool GraphCommands::rename(int node, const QString& name)
{
    return m_document.editOrTell<Network>({tr("Rename")},
                                          [&](Network& edited) { renameVariable(edited, node, name.toStdString()); });
}

bool GraphCommands::addEdge(Edge edge)
{
    return m_document.editOrTell<Network>({tr("Add Edge")},
                                          [&](Network& edited) { marginalia::addEdge(edited, edge); });
}

void GraphCommands::reverseSelectedEdge()
{
    const Edge edge = m_selection.edge().value_or(Edge());
    bool isKept = false;
    if (!m_document.editOrTell<Network>({tr("Reverse Edge")},
                                        [&](Network& edited) { isKept = reverseEdge(edited, edge); }))
        return;
    m_selection.select({}, Edge{edge.to, edge.from});
    emit m_document.noticed(
        {(isKept ? Message::tr("Bayes’ rule gave new tables to %1 and %2. The distribution is the same.")
                 : Message::tr("Bayes’ rule gave new tables to %1 and %2, averaged over the parents that they "
                               "do not share. Keeping the distribution would need more arrows."))
             .arg(nameOf(network(), edge.from), nameOf(network(), edge.to))});
}

void GraphCommands::removeSelection()
{
    const NodeSet nodes = m_selection.nodes();
    const std::optional<int> note = m_selection.note();
    std::vector<Edge> edges;
    if (const auto edge = m_selection.edge())
        edges.push_back(*edge);
    m_selection.select({});
    Message averaged;
    m_document.editOrTell<Network>({tr("Delete")}, [&](Network& edited) {
        averaged = removeParts(edited, edges, nodes);
        if (note)
            edited.notes.erase(edited.notes.begin() + *note);
    });
    if (!averaged.empty())
        emit m_document.noticed({averaged});
}

void GraphCommands::writeNote(std::optional<int> index, const QString& text, QPointF position)
{
    const int note = index.value_or(static_cast<int>(network().notes.size()));
    m_document.editOrTell<Network>({tr("Write Note"), Change::Layout}, [&](Network& edited) {
        if (!index)
            edited.notes.push_back({{}, shifted({}, position)});
        edited.notes[note].text = text.trimmed().toStdString();
        if (edited.notes[note].text.empty())
            edited.notes.erase(edited.notes.begin() + note);
    });
    if (!text.trimmed().isEmpty())
        m_selection.select({}, {}, note);
}

void GraphCommands::move(const Network& from, QPointF shift, std::optional<int> gesture)
{
    m_document.editOrTell<Network>({tr("Move"), Change::Layout, gesture}, [&](Network& edited) {
        for (const int node : m_selection.nodes())
            edited.variables[node].position = shifted(from.variables[node].position, shift);
        if (const auto note = m_selection.note())
            edited.notes[*note].position = shifted(from.notes[*note].position, shift);
    });
}

void GraphCommands::arrange(Arrangement arrangement)
{
    const bool spreads = arrangement == Arrangement::SpreadAcross || arrangement == Arrangement::SpreadDown;
    const auto axis = arrangement == Arrangement::Row || arrangement == Arrangement::SpreadDown ? &Point::y : &Point::x;
    const auto place = [&](int node) { return network().variables[node].position.value_or(Point()).*axis; };
    std::vector<int> nodes = m_selection.nodes();
    std::ranges::stable_sort(nodes, {}, place);
    m_document.editOrTell<Network>({tr("Align"), Change::Layout}, [&](Network& edited) {
        for (int rank = 0; const int node : nodes) {
            Point position = edited.variables[node].position.value_or(Point());
            const double along = rank++ / std::max(1.0, static_cast<double>(nodes.size()) - 1);
            position.*axis = spreads ? std::round(std::lerp(place(nodes.front()), place(nodes.back()), along))
                                     : place(nodes[nodes.size() / 2]);
            edited.variables[node].position = position;
        }
    });
}

void GraphCommands::layOut(const std::function<void()>& done)
{
    const auto work = [this, done, before = m_document.snapshot()](const Progress& progress) {
        Network placed = std::get<Network>(*before);
        const QPointF centre = estimatedBounds(placed).center();
        const std::optional<Message> trouble = ui::layOut(placed, progress);
        return [this, done, placed, trouble, shift = centre - estimatedBounds(placed).center()] {
            if (!network().hasStructureOf(placed)) { // An edit came first.
                layOut(done);
                return;
            }
            m_document.editOrTell<Network>({tr("Lay Out"), Change::Layout}, [&](Network& edited) {
                for (int node = 0; node < edited.size(); ++node)
                    edited.variables[node].position = shifted(placed.variables[node].position, shift);
            });
            done();
            tell(trouble);
        };
    };
    m_layoutJob.start(work, [this](const Error& failure) { tell(failure.message()); }, std::chrono::milliseconds(120));
    if (m_layoutJob.isRunning())
        emit m_document.noticed({Message::tr("Laying the graph out…")});
}

Network GraphCommands::selectedPart() const
{
    Network part = subnetwork(network(), m_selection.nodes());
    if (const auto note = m_selection.note())
        part.notes.push_back(network().notes[*note]);
    return part;
}

bool GraphCommands::copy() const
{
    try {
        auto copied = std::make_unique<QMimeData>();
        copied->setText(fromUtf8(writeDocument(selectedPart())));
        if (cutsTables(network(), m_selection.nodes()))
            copied->setData(averagedType, "1");
        QGuiApplication::clipboard()->setMimeData(copied.release());
    } catch (const Error& error) {
        tell(error.message());
        return false;
    }
    return true;
}

void GraphCommands::paste()
{
    const SourceFile pasted{tr("The clipboard").toStdString(), QGuiApplication::clipboard()->text().toStdString()};
    const QMimeData* types = QGuiApplication::clipboard()->mimeData();
    const auto work = [this, pasted, isAveraged = types && types->hasFormat(averagedType)](const Progress& progress) {
        return [this, isAveraged, part = networkIn(pasted, progress)] {
            insertCopy(tr("Paste"), [&] { return part; }, isAveraged);
        };
    };
    m_pasteJob.start(work, [this](const Error& failure) { tell(failure.message()); }, std::chrono::milliseconds(120));
    if (m_pasteJob.isRunning())
        emit m_document.noticed({Message::tr("Pasting…")});
}

void GraphCommands::duplicate()
{
    insertCopy(tr("Duplicate"), [this] { return selectedPart(); }, cutsTables(network(), m_selection.nodes()));
}

void GraphCommands::insertCopy(const QString& description, const std::function<Network()>& makePart, bool isAveraged)
{
    const std::optional<Message> refusal = insert(description, makePart);
    tell(refusal);
    if (!refusal && isAveraged)
        emit m_document.noticed({Message::tr("The copy’s tables were averaged over the nodes that were left behind.")});
}

std::optional<Message> GraphCommands::insert(const QString& description, const std::function<Network()>& makePart)
{
    NodeSet added;
    std::optional<Message> refusal = m_document.edit<Network>({description}, [&](Network& edited) {
        const Network part = makePart();
        added = marginalia::paste(edited, part, shiftToClear(edited, part));
    });
    if (!refusal)
        m_selection.select(std::move(added));
    return refusal;
}

} // namespace marginalia::ui
