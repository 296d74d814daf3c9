#include "stage/graph_scene.h"

#include "document/graph_layout.h"
#include "theme/painting.h"
#include "theme/theme.h"
#include "theme/wording.h"
#include "typeset/typesetter.h"

#include "marginalia/explain/network_notation.h"

#include <numbers>

namespace marginalia::ui {
namespace {

constexpr double nodeDiameter = 62.0;

/// Andrew's monotone chain.
QPolygonF convexHull(std::vector<QPointF> points)
{
    std::ranges::sort(points, {}, [](QPointF point) { return std::pair(point.x(), point.y()); });
    QPolygonF hull;
    for (int half = 0; half < 2; ++half) {
        const qsizetype start = hull.size();
        for (const QPointF point : points) {
            while (hull.size() >= start + 2) {
                const QPointF last = hull.back() - hull[hull.size() - 2];
                const QPointF next = point - hull.back();
                if (last.x() * next.y() > last.y() * next.x())
                    break;
                hull.removeLast();
            }
            hull << point;
        }
        hull.removeLast();
        std::ranges::reverse(points);
    }
    return hull;
}

} // namespace

QFont nodeFont()
{
    return uiFont(17, QFont::Medium);
}

QFont noteFont()
{
    return uiFont(15);
}

double GraphScene::Node::distanceTo(QPointF point) const
{
    const double x = std::abs(point.x() - box.center().x()) - box.width() / 2 + radius;
    const double y = std::abs(point.y() - box.center().y()) - box.height() / 2 + radius;
    return std::sqrt(std::pow(std::max(x, 0.0), 2) + std::pow(std::max(y, 0.0), 2)) + std::min(std::max(x, y), 0.0)
        - radius;
}

QPointF GraphScene::Node::rimTowards(QPointF point) const
{
    QLineF ray(box.center(), point);
    ray.setLength(box.width() + box.height());
    double inside = 0.0;
    double outside = 1.0;
    for (int i = 0; i < 11; ++i) {
        const double middle = (inside + outside) / 2;
        (distanceTo(ray.pointAt(middle)) < 0.0 ? inside : outside) = middle;
    }
    return ray.pointAt(outside);
}

std::shared_ptr<const GraphScene::Label> GraphScene::labelOf(const std::string& name)
{
    std::shared_ptr<const Label>& known = m_labels[name];
    if (!known) {
        Label label{{}, toPlain(Message::name(name)), 0.0};
        if (splitSubscript(name).isLetter)
            label.math = typeset(formula::name(name), 22);
        label.width = label.math ? label.math->width : std::min(textWidth(label.text, nodeFont()), 230.0);
        known = std::make_shared<const Label>(std::move(label));
    }
    return known;
}

void GraphScene::rebuild(const Network& network, Style style)
{
    // A factor graph keeps its stretch while its nodes are dragged.
    const bool keepsStretch = std::exchange(m_style, style) == Style::Factors && style == Style::Factors
        && std::ssize(m_nodes) == network.size();
    m_nodes.clear();
    std::vector<QRectF> boxes;
    for (const Variable& variable : network.variables) {
        const std::shared_ptr<const Label> label = labelOf(variable.shownName());
        const int rows = std::min(static_cast<int>(variable.states.size()), mostCardRows);
        QSizeF size(nodeDiameter, nodeDiameter);
        if (style == Style::Cards)
            size = {std::max(label->math ? 128.0 : 164.0, label->width + 16), cardHeader + rows * cardRow + 7};
        else if (!label->math || label->width > nodeDiameter - 16)
            size = {std::max(label->width + 28, nodeDiameter), 44};
        const Point centre = variable.position.value_or(Point());
        boxes.push_back(boxAround({centre.x, centre.y}, size));
        m_nodes.push_back({boxes.back(), style == Style::Cards ? 10.0 : size.height() / 2, label});
    }
    // Cards and squares need more room than the nodes were given.
    if (!keepsStretch)
        m_stretch = style == Style::Nodes ? QSizeF(1, 1)
                                          : stretchToSeparate(boxes,
                                                              style == Style::Factors   ? 110
                                                                  : network.size() > 16 ? 20
                                                                                        : 40);
    for (Node& node : m_nodes)
        node.box.moveCenter(stretched(node.box.center()));
    m_connections.clear();
    m_squares.clear();
    m_notes.clear();
    for (const Edge edge : style == Style::Factors ? std::vector<Edge>() : network.edges())
        m_connections.push_back({edge, routeBetween(edge.from, edge.to)});
    if (style == Style::Factors)
        placeSquares(network);
    for (const Note& note : network.notes) {
        const QString text = fromUtf8(note.text);
        const QSizeF size = QFontMetricsF(noteFont()).boundingRect(QRectF(0, 0, 220, 0), noteFlags, text).size();
        m_notes.push_back(
            {{stretched({note.position.x, note.position.y}), size + QSizeF(2 * notePadding + 1, 2 * notePadding)},
             text});
    }
}

double GraphScene::roomAt(QPointF point, std::span<const int> near, std::span<const QLineF> lines) const
{
    double room = std::numeric_limits<double>::infinity();
    for (const int node : near)
        room = std::min(room, m_nodes[node].distanceTo(point));
    for (const QLineF& line : lines)
        room = std::min(room, distanceToSegment(point, line));
    return room;
}

void GraphScene::placeSquares(const Network& network)
{
    const NetworkNotation notation(std::shared_ptr<const Network>(std::shared_ptr<void>(), &network));
    const Graph graph = network.interactionGraph();
    std::vector<std::vector<QLineF>> linesAt(network.size());
    m_squares.resize(notation.tableCount());
    // A table of one variable can go anywhere around it, so those are placed last.
    std::vector<int> order = allNodes(notation.tableCount());
    std::ranges::stable_partition(order,
                                  [&](int factor) { return network.factorOrLikelihood(factor).scope.size() > 1; });
    for (const int factor : order) {
        const Scope& scope = network.factorOrLikelihood(factor).scope;
        std::vector<int> near = graph.neighbours(scope.back());
        near.resize(std::min<std::size_t>(near.size(), 24));
        near.push_back(scope.back());
        std::vector<QLineF> lines = linesAt[scope.back()];
        lines.resize(std::min<std::size_t>(lines.size(), 24));
        Square& square = m_squares[factor];
        QPointF centre;
        for (const int variable : scope) {
            centre += m_nodes[variable].box.center() / static_cast<double>(scope.size());
            square.reach |= grown(m_nodes[variable].box, 90);
        }
        // The best of the points on a ring, starting from the top.
        const auto roomiest = [&](QPointF middle, QSizeF radius, double enough) {
            QPointF best = middle;
            double mostRoom = -std::numeric_limits<double>::infinity();
            for (const int degrees : {90, 270, 180, 0, 135, 45, 225, 315}) {
                const QPointF unit = QLineF::fromPolar(1, degrees).p2();
                const QPointF point = middle + QPointF(unit.x() * radius.width(), unit.y() * radius.height());
                if (const double room = std::min(roomAt(point, near, lines), enough); room > mostRoom + 0.5)
                    std::tie(best, mostRoom) = std::pair(point, room);
            }
            return best;
        };
        if (scope.size() == 1)
            centre = roomiest(centre, m_nodes[scope.back()].box.size() / 2 + QSizeF(52, 52), 60);
        else if (roomAt(centre, near, lines) < 16)
            centre = roomiest(centre, {56, 56}, 24);
        square.box = boxAround(centre, {18, 18});
        square.name = notation.squareName(factor);
        square.term = notation.termOf(factor);
        for (const int variable : scope) {
            lines.emplace_back(centre, m_nodes[variable].box.center());
            linesAt[variable].push_back(lines.back());
        }
        const double halfWidth =
            6 + 3.2 * static_cast<double>(network.isDirected() ? network.variables[scope.back()].name.size() : 1);
        square.labelCentre = roomiest(centre, {18 + halfWidth, 24}, 22);
    }
}

QRectF GraphScene::bounds() const
{
    QRectF all;
    for (const Node& node : m_nodes)
        all |= node.box;
    for (const Square& square : m_squares)
        all |= square.box | boxAround(square.labelCentre, {50, 20});
    for (const NoteBox& note : m_notes)
        all |= note.box;
    return all;
}

bool GraphScene::isClear(const Route& route, int from, int to) const
{
    constexpr double clearance = 7.0;
    const QRectF around = grown(route.bounds(), clearance);
    const int samples = static_cast<int>(std::min(route.chord.length() / 12, 200.0)) + 2;
    for (int node = 0; node < std::ssize(m_nodes); ++node) {
        const Node& other = m_nodes[node];
        if (node == from || node == to || !other.box.intersects(around)
            || route.distanceTo(other.box.center()) > (other.box.width() + other.box.height()) / 2)
            continue;
        for (int i = 1; i < samples; ++i) {
            if (other.distanceTo(route.pointAt(1.0 * i / samples)) < clearance)
                return false;
        }
    }
    return true;
}

Route GraphScene::routeBetween(int from, int to) const
{
    constexpr int mostNodesToAvoid = 120;
    // The same bow whichever end it is asked from.
    if (from > to)
        return routeBetween(to, from).reversed();
    const QLineF centres(m_nodes[from].box.center(), m_nodes[to].box.center());
    const Route straight{{m_nodes[from].rimTowards(centres.p2()), m_nodes[to].rimTowards(centres.p1())}};
    if (m_nodes.size() > mostNodesToAvoid || centres.length() < 1.0 || isClear(straight, from, to))
        return straight;
    const QPointF aside = QPointF(centres.dy(), -centres.dx()) / centres.length();
    for (const double bow : {45, -45, 90, -90, 135, -135, 190, -190}) {
        const QPointF control = centres.center() + aside * bow;
        const Route bowed{{m_nodes[from].rimTowards(control), m_nodes[to].rimTowards(control)}, control};
        if (isClear(bowed, from, to))
            return bowed;
    }
    return straight;
}

Route GraphScene::routeFromSquare(int factor, int node) const
{
    const QPointF centre = m_squares[factor].box.center();
    return {{centre, m_nodes[node].rimTowards(centre)}};
}

std::optional<int> GraphScene::squareAt(QPointF point) const
{
    const auto found =
        std::ranges::find_if(m_squares, [&](const Square& square) { return grown(square.box, 5).contains(point); });
    return found == m_squares.end() ? std::nullopt : std::optional(static_cast<int>(found - m_squares.begin()));
}

std::optional<int> GraphScene::noteAt(QPointF point) const
{
    for (int note = static_cast<int>(m_notes.size()); note-- > 0;) {
        if (m_notes[note].box.contains(point))
            return note;
    }
    return std::nullopt;
}

std::optional<int> GraphScene::nodeAt(QPointF point, double reach) const
{
    std::optional<int> nearest;
    for (int node = 0; node < std::ssize(m_nodes); ++node) {
        // Of nodes that overlap, the later is on top.
        if (const double distance = std::max(m_nodes[node].distanceTo(point), 0.0); distance <= reach) {
            reach = distance;
            nearest = node;
        }
    }
    return nearest;
}

std::optional<Edge> GraphScene::edgeAt(QPointF point, double reach) const
{
    std::optional<Edge> nearest;
    for (const auto& [edge, route] : m_connections) {
        if (const double distance = route.distanceTo(point); distance <= reach) {
            reach = distance;
            nearest = edge;
        }
    }
    return nearest;
}

QPolygonF GraphScene::hull(std::span<const int> members, double margin) const
{
    constexpr int directions = 72;
    std::vector<QPointF> points;
    for (const int member : members) {
        const Node& node = m_nodes[member];
        const QRectF core = grown(node.box, -node.radius);
        for (int i = 0; i < directions; ++i) {
            const double angle = 2 * std::numbers::pi * (i + 0.5) / directions;
            const QPointF outwards(std::cos(angle), std::sin(angle));
            const QPointF corner(outwards.x() > 0 ? core.right() : core.left(),
                                 outwards.y() > 0 ? core.bottom() : core.top());
            points.push_back(corner + outwards * (node.radius + margin));
        }
    }
    return convexHull(std::move(points));
}

QRectF GraphScene::cardRowBox(int node, int row) const
{
    const QRectF& box = m_nodes[node].box;
    return {box.left() + 5, box.top() + cardHeader + row * cardRow, box.width() - 10, cardRow};
}

std::vector<int> statesOnCard(const Network& network, int node, const Marginals* beliefs)
{
    std::vector<int> states(network.cardinality(node));
    std::ranges::iota(states, 0);
    if (states.size() <= GraphScene::mostCardRows)
        return states;
    if (beliefs)
        std::ranges::stable_sort(states, [&](int a, int b) { return (*beliefs)[node][a] > (*beliefs)[node][b]; });
    states.resize(GraphScene::mostCardRows - 1);
    std::ranges::sort(states);
    return states;
}

} // namespace marginalia::ui
