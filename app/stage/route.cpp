#include "stage/route.h"

#include "theme/painting.h"
#include "theme/theme.h"

#include <QPainterPath>

namespace marginalia::ui {
namespace {

QPointF unitFrom(QPointF from, QPointF to)
{
    const double length = QLineF(from, to).length();
    return length > 0.0 ? (to - from) / length : QPointF(1, 0);
}

} // namespace

QPointF Route::pointAt(double t) const
{
    return control ? (1 - t) * (1 - t) * chord.p1() + 2 * t * (1 - t) * *control + t * t * chord.p2()
                   : chord.pointAt(t);
}

QRectF Route::bounds() const
{
    return QPolygonF({chord.p1(), chord.p2(), control.value_or(chord.p1())}).boundingRect();
}

double Route::distanceTo(QPointF point) const
{
    const int pieces = control ? 10 : 1;
    double nearest = std::numeric_limits<double>::infinity();
    for (int i = 0; i < pieces; ++i)
        nearest = std::min(nearest, distanceToSegment(point, {pointAt(1.0 * i / pieces), pointAt((i + 1.0) / pieces)}));
    return nearest;
}

void paintRoute(QPainter& painter, Route route, const QPen& pen, bool hasArrow)
{
    const double head = 8.5 + 1.7 * pen.widthF();
    if (hasArrow && route.chord.length() > head) {
        const QPointF along = unitFrom(route.control.value_or(route.chord.p1()), route.chord.p2());
        const QPointF across(-along.y() * head * 0.4, along.x() * head * 0.4);
        const QPointF tip = route.chord.p2() - along;
        const QPointF base = tip - along * head;
        painter.setPen(Qt::NoPen);
        painter.setBrush(pen.color());
        painter.drawConvexPolygon(std::array{tip, base + across, base - across}.data(), 3);
        route.chord.setP2(base + along * 0.5);
    }
    QPen flat = pen;
    flat.setCapStyle(Qt::FlatCap);
    if (!route.control) {
        painter.setPen(flat);
        painter.drawLine(route.chord);
        return;
    }
    QPainterPath curve(route.chord.p1());
    curve.quadTo(*route.control, route.chord.p2());
    painter.strokePath(curve, flat);
}

void paintMessage(QPainter& painter, const Route& route, double along, const QColor& colour, double radius)
{
    const QPointF centre = route.pointAt(along);
    const QPointF ahead = unitFrom(route.pointAt(along - 0.01), route.pointAt(along + 0.01)) * radius * 0.42;
    const QPointF across(-ahead.y(), ahead.x());
    painter.setPen(QPen(theme().stage, 1.5));
    painter.setBrush(colour);
    painter.drawEllipse(centre, radius, radius);
    painter.setPen(QPen(theme().card, radius * 0.2, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
    painter.drawPolyline(
        std::array{centre - ahead * 0.4 + across, centre + ahead * 0.7, centre - ahead * 0.4 - across}.data(), 3);
}

} // namespace marginalia::ui
