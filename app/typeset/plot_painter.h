#pragma once

#include "marginalia/explain/focus.h"

#include <QPainter>

namespace marginalia::ui {

/// Paints a Plot in a box. It knows nothing of input.
class PlotPainter {
public:
    /// The plot must outlive it.
    PlotPainter(const Plot& plot, const QRectF& box);

    void paint(QPainter& painter) const;
    /// The value on the x axis under a point, kept within the axis.
    [[nodiscard]] double xAt(QPointF point) const;

private:
    /// An axis with round numbers at its ticks. A logarithmic one works in powers of ten.
    struct Scale {
        Scale(const Plot::Axis& axis, double least, double most, int mostTicks, bool isWhole);

        /// From 0 at one end to 1 at the other.
        [[nodiscard]] double fractionOf(double value) const;
        [[nodiscard]] Formula labelOf(double tick) const;

        bool isLogarithmic;
        double low = 0.0;
        double high = 1.0;
        std::vector<double> ticks;
    };

    [[nodiscard]] static Scale scaleOf(const Plot& plot, double Point::* coordinate, double length);
    [[nodiscard]] QPointF placeOf(Point point) const;
    void paintAxes(QPainter& painter) const;
    void paintCurve(QPainter& painter, const Plot::Curve& curve) const;
    void paintLegend(QPainter& painter) const;

    const Plot& m_plot;
    QRectF m_box;
    Scale m_x;
    Scale m_y;
    QRectF m_area; ///< Inside the axes.
};

} // namespace marginalia::ui
