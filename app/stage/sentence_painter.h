#pragma once

#include "stage/step_marks.h"
#include "stage/trellis_layout.h"

#include <QPainter>

namespace marginalia::ui {

/// Paints a trellis that has a SentenceView: the marginals as a heat map under the tokens, with its paths over them.
class SentencePainter {
public:
    SentencePainter(const TrellisLayout& layout, StepMarks marks);

    void paint(QPainter& painter) const;

private:
    void paintTokens(QPainter& painter) const;
    void paintNames(QPainter& painter) const;
    void paintCells(QPainter& painter) const;
    void paintRoute(QPainter& painter, const SentenceView::Route& route) const;
    void paintStops(QPainter& painter) const;
    void paintLegend(QPainter& painter) const;
    [[nodiscard]] double marginal(TrellisCell cell) const;
    [[nodiscard]] int predicted(int t) const { return m_view.routes.front().labelAt(t); }

    const TrellisLayout& m_layout;
    StepMarks m_marks;
    const TrellisFocus& m_trellis;
    const SentenceView& m_view;
};

} // namespace marginalia::ui
