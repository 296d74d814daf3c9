#pragma once

#include "marginalia/explain/focus.h"

#include <QLineF>
#include <QRectF>

namespace marginalia::ui {

/// Where a trellis's parts go in a view. With many states the rows close up; what still does not
/// fit, and a long input, scroll under fixed headings.
struct TrellisLayout {
    static constexpr double narrowestNames = 62.0;
    static constexpr double trackHeight = 20.0;

    TrellisLayout(const TrellisFocus& trellis, QSizeF view);

    int states = 0;
    int length = 0;
    bool isCompact = false;
    double sideRoom = 62.0; ///< Beside the first and last columns, for a number there.
    QSizeF cellSize;
    QSizeF pitch; ///< From one cell's centre to the next.
    QRectF names; ///< Left of the cells.
    QRectF cells; ///< The window through which they show.
    QRectF positions; ///< Above it.
    QRectF observations; ///< Below it.
    QRectF tracks; ///< Below those.
    QRectF overview; ///< At the bottom; empty unless the input is long.
    QPointF scroll;

    [[nodiscard]] QPointF mostScroll() const;
    /// The nearest scroll to the present one that shows the cells and the columns beside them.
    [[nodiscard]] QPointF scrollToShow(int position, std::span<const int> rows) const;

    [[nodiscard]] QRectF cell(TrellisCell at) const;
    [[nodiscard]] QLineF edge(TrellisEdge at) const;
    [[nodiscard]] std::optional<TrellisCell> cellAt(QPointF point) const;
    /// Half-open ranges of what shows. The positions go one further, for the edges that lead out of view.
    [[nodiscard]] std::pair<int, int> visiblePositions() const;
    [[nodiscard]] std::pair<int, int> visibleStates() const;
    [[nodiscard]] int fontSize() const;

private:
    /// Cells side by side, with the tokens in `positions` and a legend in `observations`.
    void arrangeAsSentence(const TrellisFocus& trellis, QSizeF view);
    [[nodiscard]] double widthOfNames(const TrellisFocus& trellis, QSizeF view, bool hasSwatches) const;
};

} // namespace marginalia::ui
