#pragma once

#include "document/player.h"
#include "panels/grid_view.h"
#include "theme/controls.h"

class QMenu;

namespace marginalia::ui {

/// One table of the model, in which numbers are typed and dragged, and lit by the step.
/// table_view_menu.cpp has what is done to the table as a whole.
class TableView : public GridView {
    Q_OBJECT

public:
    /// Other numbers that stand for the table's, such as its energies. They may be infinite.
    struct Lens {
        std::function<double(std::size_t)> value;
        std::function<void(Model&, const std::map<std::size_t, Cell>&)> store;
        bool keepsCells = true; ///< There is one for each cell of the table.
    };

    struct Binding {
        int table = 0;
        Shape shape; ///< Its cells run through the table in order, unless there is a subset.
        std::optional<std::vector<std::size_t>> subset = {};
        std::function<QString(int)> rowDetail = {};
        std::optional<Lens> lens = {};
    };

    explicit TableView(Player& player);

    /// Call again whenever the document changes.
    void bind(Binding binding);
    [[nodiscard]] int tableId() const { return m_binding.table; }
    /// Scrolls to the cell and gives it the keyboard, if this view has it.
    bool goToCell(std::size_t index);
    [[nodiscard]] bool isPressed() const { return m_drag.has_value(); }
    void selectRow(std::optional<int> row);

    /// The draft row that is being worked on, or else the first.
    [[nodiscard]] std::optional<int> draftRow() const;
    void normalise();
    void completeDrafts();
    /// What can be done to the table, and to the cell if there is one.
    void fillMenu(QMenu* menu, std::optional<GridCell> cell);

signals:
    /// Why typed text was not taken; empty once that is over.
    void refused(const QString& reason);
    void rowNameClicked(int row);
    void cellPressed(marginalia::TableCell cell);
    /// For others to add to it. The row is −1 if it was not opened on one.
    void menuOpening(QMenu* menu, int row);

protected:
    [[nodiscard]] CellLook lookOf(GridCell cell) const override;
    [[nodiscard]] QString rowDetail(int row) const override
    {
        return m_binding.rowDetail ? m_binding.rowDetail(row) : QString();
    }
    [[nodiscard]] bool isRowSelected(int row) const override { return m_selectedRow == row; }
    [[nodiscard]] QString toolTipOf(GridCell cell) const override;
    [[nodiscard]] double ease() const override { return m_player.ease(); }
    void revealWhatMatters() override;

    bool event(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void scrollContentsBy(int dx, int dy) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void contextMenuEvent(QContextMenuEvent* event) override;
    void leaveEvent(QEvent* event) override;

private:
    struct Drag {
        GridCell cell;
        QPointF start; ///< On the screen, since the table moves when a draft's warning comes or goes above it.
        double value = 0.0;
        std::optional<Lens> lens; ///< As it was at the start, like the table.
        Table from; ///< Rescaling always starts from here, so dragging to 1 and back loses nothing.
        std::optional<int> gesture; ///< Once the pointer has moved.
    };

    [[nodiscard]] std::size_t indexOf(GridCell cell) const;
    [[nodiscard]] std::optional<GridCell> cellOf(std::size_t index) const;
    [[nodiscard]] const Link* linkOf(GridCell cell) const;
    [[nodiscard]] bool showsOwnCells() const { return !m_binding.lens || m_binding.lens->keepsCells; }
    [[nodiscard]] Cell shownCell(std::size_t index) const;
    /// What a trained model's weight was when it was opened, if it has been edited since.
    [[nodiscard]] std::optional<Cell> beforeEdits(std::size_t index) const;
    [[nodiscard]] Cell parse(std::string_view text) const;
    void store(Model& model, const std::map<std::size_t, Cell>& cells) const;
    void copy() const;
    void paste();
    void changeTable(const QString& description, const std::function<void(Table&)>& change);
    void moveCurrent(qint64 cells);
    void goToTableBelow();
    void beginEdit(const std::optional<QString>& typed = {});
    bool commitEdit(const QString& text, InPlaceEditor::Exit exit);
    void dragTo(QPointF point, bool isFine);

    Player& m_player;
    Binding m_binding;
    Table m_table; ///< As bind() last saw it, so that it always matches the shape.
    double m_largest = 1.0; ///< What the darkest shade stands for.
    GridCell m_current;
    std::optional<int> m_selectedRow;
    std::optional<Drag> m_drag;
    InPlaceEditor* m_editor;
};

} // namespace marginalia::ui
