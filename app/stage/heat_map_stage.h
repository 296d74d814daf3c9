#pragma once

#include "stage/heat_map_painter.h"
#include "stage/stage.h"

namespace marginalia::ui {

/// A model's transitions, or its confusion matrix, on the stage.
class HeatMapStage : public PlayerView {
    Q_OBJECT

public:
    explicit HeatMapStage(Player& player);

    /// Nothing unless the step shows a heat map.
    [[nodiscard]] std::optional<HeatMapPainter> painterOfStep() const;

protected:
    bool event(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override;

private:
    [[nodiscard]] const HeatMapFocus* map() const;
    [[nodiscard]] std::optional<HeatMapPainter::Square> squareAt(QPointF point) const;
    [[nodiscard]] QString describe(HeatMapPainter::Square square) const;
};

} // namespace marginalia::ui
