#include "stage/graph_stage.h"

#include "document/graph_layout.h"
#include "theme/painting.h"
#include "theme/theme.h"
#include "theme/wording.h"

#include "marginalia/network/editing.h"

#include <QAction>
#include <QResizeEvent>

namespace marginalia::ui {
namespace {

void paintGrid(QPainter& painter, const QRectF& visible)
{
    const QRect lines = QRectF(visible.topLeft() / gridPitch, visible.size() / gridPitch).toAlignedRect();
    QPolygonF dots;
    for (int row = lines.top(); row <= lines.bottom(); ++row) {
        for (int column = lines.left(); column <= lines.right(); ++column)
            dots << QPointF(column, row) * gridPitch;
    }
    painter.setPen(QPen(theme().faint, 2));
    painter.drawPoints(dots);
}

} // namespace

GraphStage::GraphStage(Player& player, Selection& selection)
    : Stage(player)
    , m_selection(selection)
    , m_commands(player.document(), selection)
    , m_questions(player, selection)
    , m_nameEditor(new InPlaceEditor(this))
{
    setAccessibleName(tr("Graph"));
    setContextMenuPolicy(Qt::PreventContextMenu); // The right button also pans, so the menu waits for its release.
    m_nameEditor->setAccessibleName(tr("Name of the node, or text of the note"));
    m_cycleTimer.setSingleShot(true);
    m_cycleTimer.setInterval(6000);
    m_cycleTimer.callOnTimeout(this, [this] {
        m_cycle.clear();
        update();
    });
    makeActions();
    connect(&player.document(), &Document::changed, this, [this](Change change) {
        const bool showedAll = showsAllIn(size());
        const bool isRenumbered =
            network().size() != std::ssize(m_scene.nodes()) || network().notes.size() != m_scene.notes().size();
        m_keepsFitted = m_keepsFitted && !m_gesture && !isRenumbered;
        if (isRenumbered)
            m_gesture.reset();
        refresh();
        if (change == Change::Layout && !m_gesture && showedAll && !showsAllIn(size()))
            fit();
    });
    connect(&player, &Player::stepChanged, this, &GraphStage::followStep);
    connect(&selection, &Selection::changed, this, [this] {
        updateActions();
        update();
    });
    refresh();
    followStep();
}

const GraphFocus* GraphStage::graphFocus() const
{
    return player().step() ? std::get_if<GraphFocus>(&player().step()->focus) : nullptr;
}

GraphScene::Style GraphStage::wantedStyle() const
{
    const GraphFocus* focus = graphFocus();
    if (player().algorithm() == Algorithm::Observe || (focus && focus->beliefs))
        return GraphScene::Style::Cards;
    return m_factorGraph->isChecked() || (focus && focus->isFactorGraph) ? GraphScene::Style::Factors
                                                                         : GraphScene::Style::Nodes;
}

void GraphStage::showFactorGraph()
{
    m_factorGraph->setChecked(true);
    followStep();
}

void GraphStage::refresh()
{
    m_nameEditor->cancel();
    m_cycle.clear();
    m_scene.rebuild(network(), wantedStyle());
    updateActions();
    update();
}

void GraphStage::followStep()
{
    if (std::exchange(m_mode, player().algorithm()) != player().algorithm()) {
        m_selection.setPick(firstPickOf(player().algorithm()));
        m_cycle.clear();
    }
    const GraphFocus* focus = graphFocus();
    rememberBeliefs();
    const std::shared_ptr<const JunctionTree> tree = focus && focus->tree ? focus->tree->tree : nullptr;
    const QRectF before = shownBounds();
    const bool isAnotherPicture = wantedStyle() != m_scene.style() || (tree != nullptr) != m_tree.has_value();
    if (!tree)
        m_tree.reset();
    else if (!m_tree || m_tree->tree() != tree)
        m_tree.emplace(*focus->network, tree);
    if (wantedStyle() != m_scene.style())
        refresh();
    if (isAnotherPicture || (m_tree && before != shownBounds())) {
        m_gesture.reset();
        fit();
    }
    updateActions();

    if (player().step() && std::exchange(m_followed, player().step()->key) != player().step()->key && !m_gesture)
        showSubject();
}

void GraphStage::rememberBeliefs()
{
    const GraphFocus* focus = m_mode == Algorithm::Observe ? graphFocus() : nullptr;
    const Observed now = focus && focus->beliefs ? Observed{focus->network, focus->beliefs} : Observed();
    if (now.beliefs == m_observed.beliefs)
        return;
    const Observed before = std::exchange(m_observed, now);
    const bool hasSameTables = now.network && before.network && now.network->factors == before.network->factors
        && now.network->cardinalities() == before.network->cardinalities();
    m_earlierBeliefs = hasSameTables ? before.beliefs : nullptr;
}

void GraphStage::showSubject()
{
    if (const auto box = m_tree ? m_tree->subjectOf(marks()) : graphPainter().subjectBox())
        bringIntoView(*box);
}

QStringList GraphStage::tips() const
{
    const QString moving = tr("Scroll to zoom. Drag with the right button to pan.");
    const QString tracing = tr("Click a number in the working to see where it comes from.");
    switch (player().algorithm()) {
    case Algorithm::Draw:
        return {tr("Double-click to add a node, or to rename one."),
                tr("Drag from a node’s rim to another node to join them."),
                tr("Click a number in a table to type it, or drag it."), moving};
    case Algorithm::Observe:
        return {tr("Click a state to observe it, and again to take that back."),
                tr("An orange mark shows where a bar stood before."),
                tr("Click a name to see the working of its belief."), tr("Right-click a node for soft evidence.")};
    case Algorithm::Check:
        return {tr("Type on the right. The verdict follows as you type."),
                tr("Names may be in either letter case, and LaTeX is understood.")};
    case Algorithm::Independence:
        return {tr("Click one node, then another, and then those that are given."),
                tr("Step on to see each path, and the numbers.")};
    case Algorithm::Eliminate:
        return {tr("Click a node to ask about it. Shift-click more for a joint query."),
                tr("Press Order on the right, and click the nodes in your own order.")};
    case Algorithm::Sensitivity:
        return {tr("Click a node to ask about it, and again for its next state."),
                tr("Click any number in the tables to plot it, or drag it.")};
    case Algorithm::Fit:
        return {tr("Open a CSV file on the right, or sample some data from the model."), tracing};
    default:
        break;
    }
    const Pick pick = firstPickOf(player().algorithm());
    if (pick == Pick::Nothing)
        return {tr("Change the graph, and the steps follow."), moving};
    return {pick == Pick::State ? tr("Click a node to change its state.")
                                : tr("Click a node to observe it, and again for its next state."),
            tracing, moving};
}

QColor GraphStage::background() const
{
    return showsCards() ? theme().observing : theme().stage;
}

QRectF GraphStage::shownBounds() const
{
    if (m_tree)
        return grown(m_tree->bounds(), 16);
    return m_scene.bounds().isEmpty() ? QRectF()
                                      : grown(m_scene.bounds(),
                                              showsCards()                 ? 8
                                                  : network().isDirected() ? 20
                                                                           : 26);
}

void GraphStage::fit()
{
    m_keepsFitted = true;
    m_camera.fit(shownBounds(), size() - QSize(24, 4), 1.1);
    update();
}

void GraphStage::bringIntoView(const QRectF& box)
{
    constexpr double smallestReadable = 0.36;
    const bool isTooSmall = m_camera.scale < smallestReadable;
    if (!isTooSmall && QRectF(rect()).contains(toView().mapRect(box)))
        return;
    m_camera.fit(grown(box, 30), size(), isTooSmall ? 0.7 : m_camera.scale);
    update();
}

void GraphStage::zoom(double factor, QPointF fixedInView)
{
    m_nameEditor->finish();
    m_keepsFitted = false;
    m_camera.zoom(factor, toScene(fixedInView));
    update();
}

bool GraphStage::showsAllIn(QSizeF view) const
{
    return QRectF({}, view).contains(m_camera.toView(view).mapRect(shownBounds()));
}

void GraphStage::resizeEvent(QResizeEvent* event)
{
    if (m_keepsFitted || (showsAllIn(event->oldSize()) && !showsAllIn(event->size()))) {
        fit();
        showSubject();
    }
}

void GraphStage::paintEvent(QPaintEvent*)
{
    QPainter painter(this);
    painter.fillRect(rect(), background());
    if (m_scene.bounds().isEmpty() && !m_tree) {
        const bool isDrawing = player().algorithm() == Algorithm::Draw;
        paintInvitation(painter, isDrawing ? tr("Double-click to add a node") : tr("Nothing to show yet"),
                        !isDrawing
                            ? tr("Go back to Draw, and add some nodes.")
                            : tr("Then drag from its rim to another node. Or insert a chain, a tree or a grid."));
        return;
    }
    painter.setTransform(toView());
    const QRectF visible = toView().inverted().mapRect(QRectF(rect()));
    if (const GraphFocus* focus = graphFocus(); m_tree && focus && focus->tree) {
        m_tree->paint(painter, visible, m_camera.scale, *focus->tree, marks());
        return;
    }
    if (m_snap->isChecked() && m_scene.style() == GraphScene::Style::Nodes && m_camera.scale > 0.5)
        paintGrid(painter, visible);
    GraphPainter graph = graphPainter();
    graph.setEarlierBeliefs(m_earlierBeliefs.get());
    graph.paint(painter, visible, m_camera.scale);
    paintGesture(painter, graph);
}

void GraphStage::paintGesture(QPainter& painter, const GraphPainter& graph) const
{
    const Theme& colours = theme();
    const auto ring = [&](int index, const QColor& colour) {
        const GraphScene::Node& node = m_scene.nodes()[index];
        painter.setPen(QPen(withAlpha(colour, 0.35), 8));
        painter.setBrush(Qt::NoBrush);
        painter.drawRoundedRect(grown(node.box, 1), node.radius + 1, node.radius + 1);
    };
    // The first edge of a cycle is the one that does not exist.
    const auto showCycle = [&](std::span<const int> cycle) {
        graph.paintPath(painter, cycle.subspan(1), QPen(colours.error, 3.8));
        for (const int node : cycle.subspan(1))
            ring(node, colours.error);
        Route refused = m_scene.routeBetween(cycle[0], cycle[1]);
        if (const QLineF normal = refused.chord.normalVector(); cycle.size() == 3 && normal.length() > 0.0)
            refused.chord.translate(QPointF(normal.dx(), normal.dy()) * 12 / normal.length());
        graph.paintEdge(painter, refused, QPen(colours.error, 2.4, Qt::DashLine));
    };
    if (!m_cycle.empty())
        showCycle(m_cycle);

    if (!m_gesture) {
        if (const auto rim = underMouse() ? rimUnderPointer() : std::nullopt)
            ring(*rim, colours.accent());
    } else if (const auto* connecting = std::get_if<Connecting>(&m_gesture->kind); connecting && m_gesture->hasMoved) {
        const QPointF pointer = toScene(m_pointer);
        const int target = nodeUnderPointer(10).value_or(connecting->from);
        const QPen pen(colours.accent(), 2.4, Qt::DashLine);
        if (target == connecting->from) {
            graph.paintEdge(painter, {{m_scene.nodes()[target].rimTowards(pointer), pointer}}, pen);
        } else if (const auto cycle = cycleClosedBy(network(), {connecting->from, target})) {
            showCycle(*cycle);
        } else {
            ring(target, colours.accent());
            graph.paintEdge(painter, m_scene.routeBetween(connecting->from, target), pen);
        }
    } else if (const auto* moving = std::get_if<Moving>(&m_gesture->kind)) {
        painter.setPen(QPen(colours.term(1), 0.0, Qt::DashLine));
        painter.drawLines(moving->guides.data(), static_cast<int>(moving->guides.size()));
    } else if (std::holds_alternative<Boxing>(m_gesture->kind) && m_gesture->hasMoved) {
        painter.resetTransform();
        painter.setPen(colours.accent());
        painter.setBrush(withAlpha(colours.accent(), 0.08));
        painter.drawRect(QRectF(m_gesture->start, m_pointer).normalized());
    }
}

} // namespace marginalia::ui
