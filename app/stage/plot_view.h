#pragma once

#include "document/player.h"

#include <QWidget>

namespace marginalia::ui {

/// The step's Plot, beside the stage. It hides itself for a step that has none.
/// Pressing or dragging on it goes to the step at that point.
class PlotView : public QWidget {
    Q_OBJECT

public:
    PlotView(Player& player, QWidget* parent);

    [[nodiscard]] QSize sizeHint() const override { return {300, 320}; }

protected:
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override { mousePressEvent(event); }

private:
    [[nodiscard]] const Plot* plot() const;
    [[nodiscard]] QRectF plotBox() const;

    Player& m_player;
};

} // namespace marginalia::ui
