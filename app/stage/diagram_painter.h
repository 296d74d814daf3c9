#pragma once

#include "stage/diagram_layout.h"

#include <QPainter>

namespace marginalia::ui {

/// Paints the state diagram of a step. It knows nothing of input.
class DiagramPainter {
public:
    static constexpr double tapeHeight = 58.0;

    /// The layout must be that of the step.
    DiagramPainter(const DiagramLayout& layout, StepMarks marks);

    /// In scene coordinates.
    void paint(QPainter& painter) const;
    /// In the view's: what the numbers in the states are, and any tape.
    void paintMargins(QPainter& painter, const QRectF& view) const;

    [[nodiscard]] const Link* linkOf(const DiagramMove& move) const;
    [[nodiscard]] const Link* linkOf(int state) const;

private:
    void paintArrow(QPainter& painter, const DiagramLayout::Arrow& arrow) const;
    void paintLabel(QPainter& painter, const DiagramLayout::Arrow& arrow) const;
    void paintState(QPainter& painter, int index) const;
    void paintWalker(QPainter& painter) const;
    void paintTape(QPainter& painter, const QRectF& box) const;
    [[nodiscard]] bool isSubject(const DiagramMove& move) const;

    const DiagramLayout& m_layout;
    StepMarks m_marks;
    const DiagramFocus& m_diagram;
};

} // namespace marginalia::ui
