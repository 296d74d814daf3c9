#pragma once

#include <QPainter>

namespace marginalia::ui {

/// The course of an edge: a straight line, or a bow that goes round something.
struct Route {
    QLineF chord;
    std::optional<QPointF> control = {}; ///< Of a quadratic curve.

    [[nodiscard]] QPointF pointAt(double t) const;
    [[nodiscard]] QRectF bounds() const;
    [[nodiscard]] double distanceTo(QPointF point) const;
    [[nodiscard]] Route reversed() const { return {{chord.p2(), chord.p1()}, control}; }
};

void paintRoute(QPainter& painter, Route route, const QPen& pen, bool hasArrow = false);

/// A message on its way along a route: a disc, `along` of the way there, with a chevron pointing on.
void paintMessage(QPainter& painter, const Route& route, double along, const QColor& colour, double radius);

} // namespace marginalia::ui
