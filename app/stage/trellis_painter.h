#pragma once

#include "stage/step_marks.h"
#include "stage/trellis_layout.h"

#include <QPainter>

namespace marginalia::ui {

void paintPin(QPainter& painter, const QRectF& cell);
/// Fades the sides of the window beyond which there is more, and shows how far down the rows have scrolled.
void paintScrollCues(QPainter& painter, const TrellisLayout& layout, const QRectF& window);

/// Paints the trellis of a step. It knows nothing of input.
class TrellisPainter {
public:
    /// The step's focus must be a trellis, the one that the layout was made for.
    TrellisPainter(const TrellisLayout& layout, StepMarks marks);

    void paint(QPainter& painter) const;
    /// The link whose cell, edge, number or observation is at the point.
    [[nodiscard]] const Link* linkAt(QPointF point) const;

private:
    struct Chip {
        const Link* link = nullptr;
        QRectF box;
        QString text;
    };

    void paintHeadings(QPainter& painter) const;
    void paintObservations(QPainter& painter) const;
    void paintTracks(QPainter& painter) const;
    void paintEdges(QPainter& painter) const;
    void paintCells(QPainter& painter) const;
    [[nodiscard]] std::vector<Chip> chips() const;
    [[nodiscard]] QRectF observationBox(int position) const;
    [[nodiscard]] const Link* linkOf(TrellisCell cell) const;
    [[nodiscard]] QRectF chipArea() const;
    [[nodiscard]] QFont chipFont() const;

    const TrellisLayout& m_layout;
    StepMarks m_marks;
    const TrellisFocus& m_trellis;
};

} // namespace marginalia::ui
