#include "stage/graph_stage.h"

#include "document/graph_layout.h"

#include "marginalia/core/overloaded.h"

#include <QAction>
#include <QMouseEvent>

namespace marginalia::ui {
namespace {

constexpr double rimOutside = 10.0; ///< In pixels.
constexpr double rimInside = 8.0; ///< In the scene, so that a small node still has a middle to drag.

bool extendsSelection(const QMouseEvent& event)
{
    return event.modifiers().testAnyFlags(Qt::ShiftModifier | Qt::ControlModifier);
}

} // namespace

std::optional<int> GraphStage::nodeUnderPointer(double reachInPixels) const
{
    return m_tree ? std::nullopt : m_scene.nodeAt(toScene(m_pointer), reachInPixels / m_camera.scale);
}

std::optional<int> GraphStage::rimUnderPointer() const
{
    const auto node = !isEditable() || m_pan->isChecked()
        ? std::nullopt
        : nodeUnderPointer(rimOutside * std::min(m_camera.scale, 1.0));
    return node && m_scene.nodes()[*node].distanceTo(toScene(m_pointer)) > -rimInside ? node : std::nullopt;
}

GraphStage::Gesture GraphStage::gestureFor(const QMouseEvent& press)
{
    Gesture gesture{Panning(), press.button(), m_pointer};
    if (press.button() != Qt::LeftButton || m_pan->isChecked() || !isEditable())
        return gesture;
    if (const auto rim = rimUnderPointer()) {
        gesture.kind = Connecting{*rim};
    } else if (const auto node = nodeUnderPointer()) {
        if (!m_selection.contains(*node) && !extendsSelection(press))
            m_selection.select({*node});
        gesture.kind = Moving{player().document().snapshot(), player().document().beginGesture(), node};
    } else if (const auto note = m_scene.noteAt(toScene(m_pointer))) {
        m_selection.select({}, {}, note);
        gesture.kind = Moving{player().document().snapshot(), player().document().beginGesture()};
    } else {
        gesture.kind = Boxing{extendsSelection(press) ? m_selection.nodes() : NodeSet()};
    }
    return gesture;
}

QPointF GraphStage::onGrid(QPointF point) const
{
    point = m_scene.unstretched(point);
    return m_snap->isChecked() ? QPointF((point / gridPitch).toPoint()) * gridPitch : point;
}

/// The shift that puts the grabbed node on the grid, or else in line with a node that it is nearly in line with.
QPointF GraphStage::snapped(Moving& moving, QPointF shift) const
{
    if (!moving.grabbed || m_scene.style() != GraphScene::Style::Nodes)
        return shift;
    const Point from = std::get<Network>(*moving.from).variables[*moving.grabbed].position.value_or(Point());
    const QPointF start(from.x, from.y);
    if (m_snap->isChecked())
        return onGrid(start + shift) - start;
    const QPointF free = start + shift;
    const QRectF visible = toView().inverted().mapRect(QRectF(rect()));
    const auto nearlyInLine = [&](qreal (QPointF::*coordinate)() const) {
        std::optional<QPointF> nearest;
        double reach = 6 / m_camera.scale;
        for (int node = 0; node < network().size(); ++node) {
            const QPointF other = m_scene.nodes()[node].box.center();
            if (const double off = std::abs((other.*coordinate)() - (free.*coordinate)());
                off < reach && !m_selection.contains(node) && visible.contains(other))
                std::tie(nearest, reach) = std::pair(other, off);
        }
        return nearest;
    };
    const std::optional<QPointF> above = nearlyInLine(&QPointF::x);
    const std::optional<QPointF> beside = nearlyInLine(&QPointF::y);
    const QPointF place(above.value_or(free).x(), beside.value_or(free).y());
    for (const std::optional<QPointF>& other : {above, beside}) {
        if (other)
            moving.guides.emplace_back(place, *other);
    }
    return place - start;
}

void GraphStage::mousePressEvent(QMouseEvent* event)
{
    m_pointer = event->position();
    m_cycle.clear();
    if (!m_gesture)
        m_gesture = gestureFor(*event);
    update();
}

void GraphStage::mouseMoveEvent(QMouseEvent* event)
{
    const QPointF last = std::exchange(m_pointer, event->position());
    if (!m_gesture) {
        hover();
        return;
    }
    const QPointF start = m_gesture->start;
    if (!m_gesture->hasMoved && (m_pointer - start).manhattanLength() < 5)
        return;
    const QPointF previous = std::exchange(m_gesture->hasMoved, true) ? last : start;
    std::visit(Overloaded{
                   [&](Panning) {
                       m_keepsFitted = false;
                       m_camera.pan(m_pointer - previous);
                       setCursor(Qt::ClosedHandCursor);
                   },
                   [&](Moving& moving) {
                       const QPointF shift = m_scene.unstretched((m_pointer - start) / m_camera.scale);
                       moving.guides.clear();
                       m_commands.move(std::get<Network>(*moving.from),
                                       event->modifiers().testFlag(Qt::AltModifier) ? shift : snapped(moving, shift),
                                       moving.gesture);
                   },
                   [](Connecting) { },
                   [&](const Boxing& boxing) {
                       const QRectF box = QRectF(toScene(start), toScene(m_pointer)).normalized();
                       NodeSet nodes = boxing.before;
                       for (int node = 0; node < network().size(); ++node) {
                           if (m_scene.nodes()[node].box.intersects(box))
                               nodes.push_back(node);
                       }
                       m_selection.select(std::move(nodes));
                   },
               },
               m_gesture->kind);
    update();
}

void GraphStage::mouseReleaseEvent(QMouseEvent* event)
{
    if (!m_gesture || event->button() != m_gesture->button)
        return;
    m_pointer = event->position();
    const Gesture gesture = std::move(*m_gesture);
    const auto* connecting = std::get_if<Connecting>(&gesture.kind);
    if (const auto target = nodeUnderPointer(rimOutside);
        connecting && gesture.hasMoved && target && *target != connecting->from)
        connectNodes({connecting->from, *target});
    m_gesture.reset();
    if (!gesture.hasMoved)
        click(*event);
    hover();
}

void GraphStage::click(const QMouseEvent& release)
{
    const QPointF point = toScene(m_pointer);
    const std::optional<int> node = nodeUnderPointer(3);
    const std::optional<int> note = node || !isEditable() ? std::nullopt : m_scene.noteAt(point);
    const std::optional<Edge> edge =
        node || note || !isEditable() ? std::nullopt : m_scene.edgeAt(point, 7 / m_camera.scale);
    if (release.button() == Qt::RightButton) {
        if (!node || !m_selection.contains(*node))
            m_selection.select(node ? NodeSet{*node} : NodeSet(), edge, note);
        showContextMenu(m_pointer);
    } else if (release.button() != Qt::LeftButton) {
        return;
    } else if (m_tree) {
        clickTree();
    } else if (node && extendsSelection(release) && m_selection.pick() != Pick::Query) {
        m_selection.toggle(*node);
    } else if (node) {
        m_selection.select({*node});
        if (showsCards())
            clickCard(*node);
        else
            m_questions.apply(m_selection.pick(), *node, extendsSelection(release));
    } else {
        m_selection.select({}, edge, note);
        if (const auto square = m_scene.squareAt(point))
            player().follow(WholeTable{*square});
        else if (const Link* link = note ? nullptr : graphPainter().linkAt(point))
            player().follow(link->source);
    }
}

void GraphStage::clickCard(int node)
{
    if (m_camera.scale < GraphPainter::readableCardScale) { // No one should observe a state that they cannot read.
        zoom(0.9 / m_camera.scale, m_pointer);
        return;
    }
    const std::vector<int> states = statesOnCard(network(), node, graphPainter().beliefs());
    const double y = toScene(m_pointer).y() - m_scene.cardRowBox(node, 0).top();
    const int row = static_cast<int>(std::floor(y / GraphScene::cardRow));
    if (row < 0)
        player().goToStep(
            {player().algorithm() == Algorithm::Observe ? Phase::StateBeliefs : Phase::Estimates, node, 0});
    else if (row >= std::ssize(states) && std::ssize(states) < network().cardinality(node))
        showContextMenu(m_pointer);
    else
        m_questions.toggleFinding(node, states[std::min<std::size_t>(row, states.size() - 1)]);
}

void GraphStage::clickTree()
{
    const GraphFocus* focus = graphFocus();
    if (!m_tree || !focus || !focus->tree)
        return;
    const Place place = m_tree->placeAt(toScene(m_pointer));
    if (const auto* clique = std::get_if<TreeClique>(&place)) {
        player().goToStep({Phase::TreeCliques, clique->clique});
    } else if (const auto* message = std::get_if<TreeMessage>(&place)) {
        // A second click goes to the message that comes back.
        const auto* shown = marks().subject<TreeMessage>();
        player().goToStep(
            focus->tree->stepOf({message->child, !shown || shown->child != message->child || !shown->isUpwards}));
    }
}

void GraphStage::mouseDoubleClickEvent(QMouseEvent* event)
{
    m_pointer = event->position();
    const std::optional<int> node = nodeUnderPointer(rimOutside);
    if (event->button() != Qt::LeftButton || !isEditable() || (node && (!isDrawing() || rimUnderPointer()))) {
        mousePressEvent(event); // Just another click, or the start of a drag.
    } else if (const auto note = m_scene.noteAt(toScene(m_pointer)); node || note) {
        m_selection.select(node ? NodeSet{*node} : NodeSet(), {}, node ? std::nullopt : note);
        beginRename();
    } else {
        m_commands.addNode(onGrid(toScene(m_pointer)));
    }
}

void GraphStage::hover()
{
    const QPointF point = toScene(m_pointer);
    const Place inTree = m_tree ? m_tree->placeAt(point) : Place();
    const std::optional<int> square = m_tree ? std::nullopt : m_scene.squareAt(point);
    if (const auto* clique = std::get_if<TreeClique>(&inTree))
        player().light(clique->clique);
    else if (const Link* link = m_tree || square ? nullptr : graphPainter().linkAt(point))
        player().light(link->term);
    else
        player().light(square ? std::optional(m_scene.squares()[*square].term) : std::nullopt);
    const Qt::CursorShape before = cursor().shape();
    const bool isOverNode = nodeUnderPointer() || !std::holds_alternative<std::monostate>(inTree);
    if (rimUnderPointer())
        setCursor(Qt::CrossCursor);
    else if (m_pan->isChecked())
        setCursor(Qt::OpenHandCursor);
    else
        setCursor(!isOverNode ? Qt::ArrowCursor : isDrawing() ? Qt::SizeAllCursor : Qt::PointingHandCursor);
    if (cursor().shape() != before)
        update();
}

void GraphStage::wheelEvent(QWheelEvent* event)
{
    // Two fingers on a touchpad pan; a wheel zooms.
    const bool isTouchpad = event->deviceType() == QInputDevice::DeviceType::TouchPad && !event->pixelDelta().isNull();
    if (!isTouchpad || event->modifiers().testFlag(Qt::ControlModifier)) {
        zoom(std::pow(1.0015, event->angleDelta().y()), event->position());
        return;
    }
    m_nameEditor->finish();
    m_keepsFitted = false;
    m_camera.pan(event->pixelDelta());
    update();
}

} // namespace marginalia::ui
