#pragma once

#include "document/player.h"
#include "panels/formula_label.h"

namespace marginalia::ui {

/// The step's Sheet, on one side of the stage. It hides itself for a step that has none there.
class SheetPanel : public QWidget {
    Q_OBJECT

public:
    enum class Side : std::uint8_t { Beside, Under };

    SheetPanel(Player& player, Side side, QWidget* parent);

    [[nodiscard]] QSize sizeHint() const override
    {
        return m_side == Side::Under ? QSize(0, m_title->height() + 68) : QSize(m_width, 0);
    }
    [[nodiscard]] QSize minimumSizeHint() const override { return sizeHint(); }

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    class Grid;

    void refresh();

    Player& m_player;
    FormulaLabel* m_title;
    Grid* m_grid;
    Side m_side;
    int m_width = 0;
};

} // namespace marginalia::ui
