#include "stage/graph_painter.h"

#include "theme/painting.h"
#include "theme/theme.h"
#include "typeset/typesetter.h"

namespace marginalia::ui {

bool GraphPainter::showsArrows() const
{
    return m_network.isDirected() && !(m_focus && m_focus->dropsArrows);
}

void GraphPainter::paintEdge(QPainter& painter, const Route& route, const QPen& pen) const
{
    paintRoute(painter, route, pen, showsArrows());
}

void GraphPainter::paintPath(QPainter& painter, std::span<const int> nodes, const QPen& pen) const
{
    for (std::size_t i = 1; i < nodes.size(); ++i) {
        const bool isAgainst = m_network.isDirected() && holds(m_network.parents(nodes[i - 1]), nodes[i]);
        const Route route = m_scene.routeBetween(nodes[isAgainst ? i : i - 1], nodes[isAgainst ? i - 1 : i]);
        paintRoute(painter, route, QPen(withAlpha(pen.color(), 0.16 * pen.color().alphaF()), 14));
        paintEdge(painter, route, pen);
    }
}

QColor GraphPainter::plainEdgeColour(bool isFaded) const
{
    return mix(theme().ink, theme().stage, isFaded ? 0.87 : m_network.size() > 16 ? 0.45 : 0.2);
}

void GraphPainter::paintEdges(QPainter& painter, const QRectF& visible, double scale) const
{
    const Theme& colours = theme();
    std::vector<QLineF> hairlines;
    for (const auto& [edge, route] : m_scene.connections()) {
        if (!grown(route.bounds(), 10).intersects(visible))
            continue;
        const Link* link = m_linkOfNode[edge.to];
        const bool touchesSelection = m_selection && m_network.size() > 16
            && (m_selection->contains(edge.from) || m_selection->contains(edge.to));
        if (m_selection && m_selection->edge() == edge)
            paintRoute(painter, route, QPen(withAlpha(colours.accent(), 0.25), 10));
        if (link && std::get<GraphNode>(link->place).role == GraphNode::Role::Family)
            paintEdge(painter, route, QPen(colours.term(link->term), m_marks.isLit(*link) ? 3.6 : 2.0));
        else if (touchesSelection)
            paintEdge(painter, route, QPen(colours.ink, std::max(2.2, 1.5 / scale)));
        else if (scale < smallestTextScale)
            hairlines.push_back(route.chord);
        else
            paintEdge(painter, route, QPen(plainEdgeColour(isFaded(edge.from) || isFaded(edge.to)), 1.8));
    }
    painter.setPen(QPen(mix(colours.ink, colours.stage, 0.72), 0.0));
    painter.drawLines(hairlines.data(), static_cast<int>(hairlines.size()));
}

void GraphPainter::paintAddedEdges(QPainter& painter, const QRectF& visible, double scale) const
{
    for (std::size_t left = m_focus->addedEdges.size(); const Edge edge : m_focus->addedEdges) {
        const bool isNew = left-- <= m_focus->newEdges;
        if (!(m_scene.nodes()[edge.from].box | m_scene.nodes()[edge.to].box).intersects(visible))
            continue;
        const QColor colour =
            isNew ? withAlpha(theme().term(1), m_marks.ease) : plainEdgeColour(isFaded(edge.from) || isFaded(edge.to));
        // Dashes are slow to paint, and from afar they blur anyway.
        const QPen pen = scale < readableCardScale && m_network.size() > 100
            ? QPen(colour, 0.0)
            : QPen(colour, isNew ? 2.8 : 1.8, Qt::DashLine);
        paintRoute(painter, m_scene.routeBetween(edge.from, edge.to), pen);
    }
}

void GraphPainter::paintFactorGraph(QPainter& painter, const QRectF& visible, double scale) const
{
    const Theme& colours = theme();
    const auto* subject = m_marks.subject<FactorSquare>();
    const auto forEachShown = [&](const auto& paint) {
        for (int factor = 0; const GraphScene::Square& square : m_scene.squares()) {
            if (square.reach.intersects(visible))
                paint(factor, square);
            ++factor;
        }
    };
    forEachShown([&](int factor, const GraphScene::Square&) {
        for (const int variable : m_network.factorOrLikelihood(factor).scope) {
            const bool isIdle =
                isFaded(variable) || (m_focus && m_focus->isFactorGraph && m_network.variables[variable].observed);
            paintRoute(painter, m_scene.routeFromSquare(factor, variable),
                       QPen(plainEdgeColour(isIdle), scale < smallestTextScale ? 0.0 : 1.6));
        }
    });
    forEachShown([&](int factor, const GraphScene::Square& square) {
        const QColor colour = colours.term(square.term);
        const bool isStrong = (subject && subject->factor == factor) || m_marks.litTerm == square.term;
        painter.setPen(isStrong ? QPen(withAlpha(colour, 0.3), 9) : QPen(Qt::NoPen));
        painter.setBrush(colour);
        painter.drawRoundedRect(square.box, 3, 3);
        if (scale >= readableCardScale)
            typeset(square.name, 16).paintCentred(painter, square.labelCentre, colour);
    });
}

void GraphPainter::paintMessages(QPainter& painter) const
{
    const auto paint = [&](FactorSquare message, double along, const QColor& colour, double radius) {
        if (!message.variable || message.factor >= std::ssize(m_scene.squares()))
            return;
        const Route outwards = m_scene.routeFromSquare(message.factor, *message.variable);
        paintRoute(painter, outwards, QPen(colour, 2.6));
        paintMessage(painter, message.isOutgoing ? outwards : outwards.reversed(), along, colour, radius);
    };
    m_marks.forEach<FactorSquare>([&](const Link& link, FactorSquare message) {
        paint(message, 0.6, theme().term(link.term), m_marks.isLit(link) ? 11 : 8);
    });
    if (const auto* subject = m_marks.subject<FactorSquare>())
        paint(*subject, 0.6 * m_marks.ease, theme().ink, 11);
}

} // namespace marginalia::ui
