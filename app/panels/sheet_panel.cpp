#include "panels/sheet_panel.h"

#include "panels/grid_view.h"
#include "theme/controls.h"
#include "theme/theme.h"
#include "theme/wording.h"

#include <QMouseEvent>

namespace marginalia::ui {
namespace {

const Sheet* sheetOf(const Player& player)
{
    const Step* step = player.step();
    return step && step->sheet ? &*step->sheet : nullptr;
}

} // namespace

class SheetPanel::Grid : public GridView {
public:
    explicit Grid(Player& player)
        : m_player(player)
    {
        setFocusPolicy(Qt::NoFocus);
        viewport()->setCursor(Qt::PointingHandCursor);
    }

    void showSheet(const Sheet& sheet)
    {
        m_sheet = sheet;
        Shape grid{sheet.rows, sheet.columns, [this](int row) { return toPlain(m_sheet.rowName(row)); }, {}};
        if (sheet.columnName)
            grid.columnName = [this](int column) { return toPlain(m_sheet.columnName(column)); };
        setShape(std::move(grid));
        revealWhatMatters();
    }

    void revealWhatMatters() override
    {
        const int column = std::min(m_sheet.currentColumn, m_sheet.columns - 1);
        reveal({std::min(m_sheet.currentRow + 1, m_sheet.rows - 1), column});
        reveal({m_sheet.currentRow, column});
    }

protected:
    [[nodiscard]] CellLook lookOf(GridCell cell) const override
    {
        CellLook look;
        const GridNumber number = m_sheet.number(cell.row, cell.column);
        look.value = number.value;
        look.shown = withMinus(number.shown);
        if (!look.value)
            look.state = CellLook::State::Unknown;
        else if (cell == GridCell{m_sheet.currentRow, m_sheet.currentColumn})
            look.state = CellLook::State::Subject;
        return look;
    }

    [[nodiscard]] double ease() const override { return m_player.ease(); }
    [[nodiscard]] double opacity() const override { return m_player.isDimmed() ? dimmedOpacity : 1.0; }

    void mousePressEvent(QMouseEvent* event) override
    {
        if (const auto cell = cellAt(event->position()))
            m_player.goToStep(m_sheet.number(cell->row, cell->column).step);
    }

private:
    Player& m_player;
    Sheet m_sheet;
};

SheetPanel::SheetPanel(Player& player, Side side, QWidget* parent)
    : QWidget(parent)
    , m_player(player)
    , m_title(new FormulaLabel)
    , m_grid(new Grid(player))
    , m_side(side)
{
    setObjectName("sheet");
    if (!player.isLive())
        m_grid->setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setSizePolicy(QSizePolicy::Preferred, side == Side::Under ? QSizePolicy::Fixed : QSizePolicy::Ignored);
    auto* layout =
        makeLayout<QVBoxLayout>(this, 0, side == Side::Under ? QMargins(26, 0, 26, 0) : QMargins(6, 0, 14, 6));
    layout->setSizeConstraint(QLayout::SetNoConstraint);
    layout->addStretch();
    layout->addWidget(m_title);
    layout->addWidget(m_grid);
    layout->addStretch();
    connect(&player, &Player::stepChanged, this, &SheetPanel::refresh);
    connect(&player, &Player::repaintNeeded, m_grid->viewport(), qOverload<>(&QWidget::update));
    refresh();
}

void SheetPanel::refresh()
{
    const Sheet* sheet = sheetOf(m_player);
    if (sheet && sheet->goesUnder != (m_side == Side::Under))
        sheet = nullptr;
    if (sheet) {
        // Few widths, so that the stage does not shift from one step to the next.
        const bool isNarrow = sheet->columns <= 2 && toPlain(sheet->rowName(0)).size() <= 5;
        const bool isBesideGraph =
            std::holds_alternative<GraphFocus>(m_player.step()->focus) && m_player.algorithm() != Algorithm::Factorize;
        m_width = m_player.algorithm() == Algorithm::Gradient ? 320
            : m_player.algorithm() == Algorithm::Errors       ? 270
            : isBesideGraph || m_player.step()->plot          ? 290
            : isNarrow                                        ? 196
                                                              : 256;
        m_title->setFormula(sheet->title);
        updateGeometry();
        m_grid->setAccessibleName(m_title->accessibleName());
        m_grid->showSheet(*sheet);
    }
    setVisible(sheet != nullptr);
}

void SheetPanel::resizeEvent(QResizeEvent*)
{
    m_grid->setMostRows((height() - m_title->height() - 36) / GridView::rowPitch);
    m_grid->revealWhatMatters();
}

} // namespace marginalia::ui
