#include "stage/graph_painter.h"

#include "theme/painting.h"
#include "theme/theme.h"
#include "theme/wording.h"
#include "typeset/typesetter.h"

#include <QCoreApplication>

namespace marginalia::ui {
namespace {

constexpr double hullMargin = 20.0;

GraphNode::Role roleOf(const Link& link)
{
    return std::get<GraphNode>(link.place).role;
}

/// From afar, a name takes all the room that its card has.
QFont titleFont(const GraphScene::Node& node, bool isFar)
{
    QFont font = nodeFont();
    if (isFar)
        font.setPixelSize(
            std::min(26, static_cast<int>(font.pixelSize() * (node.box.width() - 12) / node.label->width)));
    return font;
}

} // namespace

GraphPainter::GraphPainter(const GraphScene& scene, const Network& network, StepMarks marks, const Selection* selection)
    : m_scene(scene)
    , m_network(network)
    , m_marks(marks)
    , m_selection(selection)
    , m_focus(marks.step ? std::get_if<GraphFocus>(&marks.step->focus) : nullptr)
    , m_linkOfNode(network.size())
{
    if (!m_focus || !m_focus->network->hasStructureOf(network)) {
        m_focus = nullptr;
        m_marks.step = nullptr;
    }
    m_marks.forEach<GraphNode>([&](const Link& link, GraphNode place) { m_linkOfNode[place.node] = &link; });
}

double GraphPainter::markOpacity() const
{
    return m_marks.isDimmed ? dimmedOpacity : 1.0;
}

void GraphPainter::paint(QPainter& painter, const QRectF& visible, double scale) const
{
    const bool showsText = scale >= smallestTextScale;
    painter.setRenderHint(QPainter::Antialiasing);
    paintHulls(painter, visible);
    paintNotes(painter);
    paintEdges(painter, visible, scale);
    paintFactorGraph(painter, visible, scale);
    if (m_focus && m_scene.style() != GraphScene::Style::Factors)
        paintAddedEdges(painter, visible, scale);
    m_marks.forEach<GraphPath>([&](const Link& link, const GraphPath& path) {
        paintPath(
            painter, path.nodes,
            QPen(withAlpha(theme().term(link.term), m_marks.ease), 3.2, path.isBlocked ? Qt::DotLine : Qt::SolidLine));
    });
    paintMessages(painter);
    const QRectF reach = grown(visible, 60);
    for (int node = 0; node < m_network.size(); ++node) {
        if (m_scene.nodes()[node].box.intersects(reach))
            paintNode(painter, node, scale);
    }
    if (showsText && m_scene.style() != GraphScene::Style::Factors)
        paintHullLabels(painter);
    if (showsText && m_focus)
        paintTags(painter, reach);
}

void GraphPainter::paintHulls(QPainter& painter, const QRectF& visible) const
{
    const auto* subject = m_marks.subject<CliqueHull>();
    m_marks.forEach<CliqueHull>([&](const Link& link, const CliqueHull& hull) {
        const QPolygonF outline = m_scene.hull(hull.members, hullMargin);
        if (!outline.boundingRect().intersects(visible))
            return;
        const QColor colour = theme().term(link.term);
        const bool isSubject = subject && subject->members == hull.members;
        const bool isStrong = isSubject || m_marks.isLit(link);
        painter.setOpacity(isSubject ? m_marks.ease : 1.0);
        painter.setPen(isStrong ? QPen(colour, 1.6) : QPen(Qt::NoPen));
        painter.setBrush(withAlpha(colour, m_marks.isLit(link) ? 0.26 : 0.14));
        painter.drawPolygon(outline);
    });
    painter.setOpacity(1.0);
}

/// Inside the clique, or beside its one edge or node, on the side away from the rest of the graph.
QPointF GraphPainter::hullLabelPosition(const Link& link) const
{
    const NodeSet& members = std::get<CliqueHull>(link.place).members;
    const bool hasValue = link.value.has_value();
    QPointF centre;
    for (const int member : members)
        centre += m_scene.nodes()[member].box.center() / static_cast<double>(members.size());
    if (members.size() == 1)
        return centre + QPointF(0, m_scene.nodes()[members.front()].box.height() / 2 + hullMargin + 16);
    const QPointF outwards = centre - m_scene.bounds().center();
    if (members.size() > 2) {
        const QPointF pushed = centre + outwards * (34 / std::max(34.0, std::hypot(outwards.x(), outwards.y())));
        return m_scene.edgeAt(pushed, 18) && !m_scene.edgeAt(centre, 12) ? centre : pushed;
    }
    const QLineF normal = m_scene.routeBetween(members[0], members[1]).chord.normalVector();
    if (normal.length() == 0.0)
        return centre;
    QPointF side = QPointF(normal.dx(), normal.dy()) / normal.length();
    side *= QPointF::dotProduct(side, outwards - QPointF(0, 1)) < 0 ? -1 : 1;
    return centre + side * (18 + (hasValue ? 34 : 8) * std::abs(side.x()));
}

void GraphPainter::paintHullLabels(QPainter& painter) const
{
    painter.setOpacity(markOpacity());
    m_marks.forEach<CliqueHull>([&](const Link& link, const CliqueHull&) {
        if (link.symbol.empty())
            return;
        const Formula label =
            link.value ? formula::tex("#1 = #2", link.symbol, formula::number(formatNumber(*link.value))) : link.symbol;
        const MathBox box = typeset(label, 20);
        const QPointF centre = hullLabelPosition(link);
        if (link.value) { // An edge through a number would seem to strike it out.
            paintCapsule(painter, boxAround(centre, {box.width + 10, 24}), Qt::NoPen,
                         withAlpha(mix(theme().stage, theme().term(link.term), 0.14), 0.9));
        }
        box.paintCentred(painter, centre, theme().term(link.term));
    });
    painter.setOpacity(1.0);
}

void GraphPainter::paintNotes(QPainter& painter) const
{
    const Theme& colours = theme();
    for (int index = 0; const auto& [box, text] : m_scene.notes()) {
        const bool isSelected = m_selection && m_selection->note() == index;
        painter.setPen(isSelected ? QPen(withAlpha(colours.accent(), 0.6), 3)
                                  : QPen(mix(colours.highlight, colours.ink, 0.12), 1));
        painter.setBrush(mix(colours.stage, colours.highlight, 0.5));
        painter.drawRoundedRect(box, 6, 6);
        painter.setFont(noteFont());
        painter.setPen(colours.ink);
        painter.drawText(grown(box, -notePadding), noteFlags | Qt::TextDontClip, text);
        ++index;
    }
}

void GraphPainter::paintTags(QPainter& painter, const QRectF& visible) const
{
    const QFont font = uiFont(13, QFont::DemiBold);
    for (const NodeTag& tag : m_focus->tags) {
        const QRectF& node = m_scene.nodes()[tag.node].box;
        if (!node.intersects(visible))
            continue;
        const QString text = toPlain(tag.text);
        const QColor colour = theme().term(tag.term.value_or(0));
        const QRectF box = boxAround({node.center().x(), node.bottom() + 6},
                                     {std::clamp(textWidth(text, font) + 14, 24.0, 200.0), 22});
        paintCapsule(painter, box, QPen(colour, 1.4), mix(theme().card, colour, 0.1));
        paintText(painter, box, text, font, colour);
    }
}

void GraphPainter::paintNode(QPainter& painter, int index, double scale) const
{
    const bool showsText = scale >= smallestTextScale;
    const Theme& colours = theme();
    const GraphScene::Node& node = m_scene.nodes()[index];
    const bool isCard = m_scene.style() == GraphScene::Style::Cards;
    const Link* link = m_linkOfNode[index];
    const auto* subject = m_marks.subject<GraphNode>();

    if (m_selection && m_selection->contains(index)) {
        painter.setPen(Qt::NoPen);
        painter.setBrush(withAlpha(colours.accent(), 0.25));
        painter.drawRoundedRect(grown(node.box, 6), node.radius + 6, node.radius + 6);
    }
    QPen outline(colours.ink, 1.9);
    QColor fill = colours.card;
    QColor ink = colours.ink;
    const bool isSoft = std::ranges::contains(m_network.likelihoods, Scope{index}, &Factor::scope);
    if (isCard && !m_network.variables[index].observed) {
        outline = isSoft ? QPen(colours.ink, 1.9, Qt::DashLine) : QPen(mix(colours.muted, colours.stage, 0.45), 1.2);
    } else if (link) {
        const bool isStruck = roleOf(*link) == GraphNode::Role::Struck;
        outline =
            QPen(colours.term(link->term), m_marks.isLit(*link) ? 3.6 : 2.4, isStruck ? Qt::DashLine : Qt::SolidLine);
        fill = mix(fill, colours.term(link->term), m_marks.isLit(*link) ? 0.2 : 0.0);
        ink = isStruck ? colours.muted : ink;
    }
    if (!isCard && m_focus && m_focus->shadesEvidence) {
        const bool isGiven = m_network.variables[index].observed && m_focus->states[index];
        fill = mix(fill, colours.ink, isGiven ? 0.2 : isSoft ? 0.08 : 0.0);
    }
    if (isFaded(index) && !link) {
        outline = QPen(plainEdgeColour(true), 1.6);
        ink = mix(colours.ink, colours.stage, 0.68);
    }
    if (subject && subject->node == index)
        fill = mix(fill, colours.highlight, m_marks.ease);
    if (!showsText && !link) { // From far away a filled shape reads better, and paints faster.
        painter.fillRect(node.box,
                         m_network.variables[index].observed && isCard
                             ? colours.ink
                             : mix(colours.muted, colours.stage, isFaded(index) ? 0.8 : 0.35));
        return;
    }
    painter.setPen(outline);
    painter.setBrush(fill);
    painter.drawRoundedRect(node.box, node.radius, node.radius);
    if (!showsText)
        return;

    const QRectF title =
        isCard ? QRectF(node.box.topLeft(), QSizeF(node.box.width(), GraphScene::cardHeader + 2)) : node.box;
    if (const auto& math = node.label->math)
        math->paintCentred(painter, title.center(), ink);
    else
        paintText(painter, title.adjusted(4, 0, -4, 0), node.label->text,
                  titleFont(node, isCard && scale < readableCardScale), ink);
    if (isCard)
        paintBars(painter, index, scale >= readableCardScale);
    else if (const auto state = m_focus && !m_focus->states.empty() ? m_focus->states[index] : std::nullopt)
        paintBadge(painter, index, *state);
}

/// At the first corner where it hides no arrowhead.
QRectF GraphPainter::badgeBox(int index, QSizeF size) const
{
    const QRectF& node = m_scene.nodes()[index].box;
    const double dip = node.height() < 60 ? -1 : 6;
    const QRectF corners = node.adjusted(6, dip, -6, -dip);
    for (const QPointF corner : {corners.topRight(), corners.topLeft(), corners.bottomRight(), corners.bottomLeft()}) {
        const auto isHidden = [&](const GraphScene::Connection& arrow) {
            return arrow.edge.to == index && grown(boxAround(corner, size), 7).contains(arrow.route.pointAt(1.0));
        };
        if (!showsArrows() || std::ranges::none_of(m_scene.connections(), isHidden))
            return boxAround(corner, size);
    }
    return boxAround(corners.topRight(), size);
}

void GraphPainter::paintBadge(QPainter& painter, int index, int state) const
{
    const QFont font = uiFont(12, QFont::Bold);
    const QString text = fromUtf8(m_network.variables[index].states[state]);
    const double width = std::clamp(textWidth(text, font) + 14, 24.0, 120.0);
    const QRectF box = badgeBox(index, {width, 24});
    const bool isSupposed = m_focus->shadesEvidence && m_network.variables[index].observed != state;
    paintCapsule(painter, box, QPen(isSupposed ? theme().ink : theme().stage, 1.5),
                 isSupposed ? theme().card : theme().ink);
    paintText(painter, box.adjusted(4, 0, -4, 0), text, font, isSupposed ? theme().ink : theme().card);
}

void GraphPainter::paintBars(QPainter& painter, int index, bool showsText) const
{
    const Variable& variable = m_network.variables[index];
    const std::vector<int> states = statesOnCard(m_network, index, beliefs());
    const auto* subject = m_marks.subject<BeliefBar>();
    for (int row = 0; const int state : states) {
        const auto isHere = [&](BeliefBar bar) { return bar.node == index && bar.state == state; };
        BarLook look{showsText ? fromUtf8(variable.states[state]) : QString(),
                     {},
                     variable.observed == state,
                     subject && isHere(*subject),
                     theme().cell};
        if (beliefs() && !variable.observed)
            look.belief = (*beliefs())[index][state];
        if (look.belief && m_focus->exact)
            look.exact = (*m_focus->exact)[index][state];
        if (look.belief && m_earlierBeliefs)
            look.earlier = (*m_earlierBeliefs)[index][state];
        look.opacity = markOpacity();
        m_marks.forEach<BeliefBar>([&](const Link& link, BeliefBar bar) {
            look.term = isHere(bar) ? link.term.value_or(0) : look.term;
            look.isLit = look.isLit || (isHere(bar) && m_marks.isLit(link));
        });
        paintBeliefBar(painter, m_scene.cardRowBox(index, row++).adjusted(0, 1, 0, -1), look);
    }
    if (const std::size_t hidden = variable.states.size() - states.size(); hidden > 0 && showsText) {
        paintText(painter, m_scene.cardRowBox(index, static_cast<int>(states.size())),
                  QCoreApplication::translate("GraphPainter", "%1 more…").arg(hidden), uiFont(12), theme().muted);
    }
}

std::optional<QRectF> GraphPainter::subjectBox() const
{
    std::vector<int> nodes;
    if (const auto* node = m_marks.subject<GraphNode>())
        nodes = {node->node};
    else if (const auto* bar = m_marks.subject<BeliefBar>())
        nodes = {bar->node};
    else if (const auto* hull = m_marks.subject<CliqueHull>())
        nodes = hull->members;
    else if (const auto* square = m_marks.subject<FactorSquare>())
        nodes = {square->variable.value_or(0)};
    else
        m_marks.forEach<GraphPath>([&](const Link&, const GraphPath& path) { nodes = path.nodes; });
    std::optional<QRectF> box;
    for (const int node : nodes)
        box = box.value_or(QRectF()) | m_scene.nodes()[node].box;
    return box;
}

const Link* GraphPainter::linkAt(QPointF point) const
{
    const Link* found = nullptr;
    if (const auto node = m_scene.nodeAt(point, 0.0)) {
        const std::vector<int> states = statesOnCard(m_network, *node, beliefs());
        m_marks.forEach<BeliefBar>([&](const Link& link, BeliefBar bar) {
            const auto row = static_cast<int>(std::ranges::find(states, bar.state) - states.begin());
            if (bar.node == *node && m_scene.cardRowBox(*node, row).contains(point))
                found = &link;
        });
        if (found || m_linkOfNode[*node])
            return found ? found : m_linkOfNode[*node];
    }
    m_marks.forEach<FactorSquare>([&](const Link& link, FactorSquare place) {
        if (place.variable && place.factor < std::ssize(m_scene.squares())
            && m_scene.routeFromSquare(place.factor, *place.variable).distanceTo(point) < 10)
            found = &link;
    });
    if (found)
        return found;
    if (const auto edge = m_scene.edgeAt(point, 6.0); edge && m_linkOfNode[edge->to])
        return m_linkOfNode[edge->to];
    double nearest = std::numeric_limits<double>::infinity();
    m_marks.forEach<CliqueHull>([&](const Link& link, const CliqueHull& hull) {
        const double distance = QLineF(point, hullLabelPosition(link)).length();
        if (distance < nearest && m_scene.hull(hull.members, hullMargin).containsPoint(point, Qt::WindingFill)) {
            nearest = distance;
            found = &link;
        }
    });
    return found;
}

} // namespace marginalia::ui
