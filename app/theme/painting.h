#pragma once

#include "marginalia/core/real.h"

#include <QPainter>

/// Shapes that the stage and the tables have in common.
namespace marginalia::ui {

/// How a box with a number in it looks.
struct CellLook {
    enum class State : std::uint8_t { Known, Unknown, Subject, Draft };

    State state = State::Known;
    std::optional<Real> value;
    QString typed; ///< Shown in place of the value, if it fits.
    QString shown; ///< Shown in place of the value, however long it is.
    bool isBeyondDoubles = false;
    bool isEdited = false;
    double heat = 0.0; ///< From 0 to 1.
    std::optional<int> term; ///< It is read by this step.
    bool isLit = false; ///< Its term is under the pointer.
};

struct CellStyle {
    QColor fill;
    std::optional<QColor> outline;
    double radius = 4.0;
    int fontSize = 14;
    QFont::Weight weight = QFont::Normal;
};

/// `ease` fades the marks of a step in, from 0 to 1.
void paintCell(QPainter& painter, const QRectF& box, const CellLook& look, const CellStyle& style, double ease = 1.0);

/// How one state's row of a belief monitor looks.
struct BarLook {
    QString name; ///< Empty when too small to read, which leaves only the bar.
    std::optional<Real> belief;
    bool isObserved = false;
    bool isSubject = false;
    QColor track = {};
    int term = 0;
    bool isLit = false;
    double opacity = 1.0; ///< Of the belief.
    std::optional<Real> exact = {}; ///< Marked by a tick, if the belief is approximate.
    std::optional<Real> earlier = {}; ///< Before the evidence last changed. Marked by a small triangle.
};

void paintBeliefBar(QPainter& painter, const QRectF& box, const BarLook& look);

/// One line of text, losing its middle if it is too wide: long names often differ only at the end.
void paintText(QPainter& painter, const QRectF& box, const QString& text, const QFont& font, const QColor& colour,
               Qt::Alignment alignment = Qt::AlignCenter);

/// A box with fully rounded ends.
void paintCapsule(QPainter& painter, const QRectF& box, const QPen& outline, const QBrush& fill);

[[nodiscard]] double textWidth(const QString& text, const QFont& font);
[[nodiscard]] QRectF boxAround(QPointF centre, QSizeF size);
[[nodiscard]] QRectF grown(const QRectF& box, double margin);
[[nodiscard]] double distanceToSegment(QPointF point, const QLineF& segment);

} // namespace marginalia::ui
