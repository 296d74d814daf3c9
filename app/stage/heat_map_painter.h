#pragma once

#include "marginalia/explain/focus.h"

#include <QPainter>

namespace marginalia::ui {

/// Lays out and paints a matrix over pairs of labels, whole, in a view. It knows nothing of input.
class HeatMapPainter {
public:
    struct Square {
        int row = 0;
        int column = 0;
    };

    /// The map must outlive it.
    HeatMapPainter(const HeatMapFocus& map, QSizeF view);

    void paint(QPainter& painter) const;
    [[nodiscard]] QRectF boxOf(Square square) const;
    /// A name counts as its label's square on the diagonal.
    [[nodiscard]] std::optional<Square> squareAt(QPointF point) const;

private:
    [[nodiscard]] QColor colourOf(Square square, HeatMapFocus::Entry entry) const;
    [[nodiscard]] QFont nameFont() const;
    void paintAxes(QPainter& painter) const;
    void paintSquare(QPainter& painter, Square square) const;
    void paintAsImage(QPainter& painter) const;
    void paintLegend(QPainter& painter) const;

    const HeatMapFocus& m_map;
    int m_count;
    QSizeF m_view;
    QSizeF m_pitch;
    QRectF m_squares;
    double m_nameWidth = 0.0; ///< Left of the squares.
    double m_nameHeight = 0.0; ///< Above them.
    bool m_namesStand = false; ///< Those above are turned, to fit.
};

} // namespace marginalia::ui
