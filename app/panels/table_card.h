#pragma once

#include "panels/formula_label.h"
#include "panels/table_view.h"

namespace marginalia::ui {

/// A table with its heading, and with what is wrong in it said underneath.
class TableCard : public QWidget {
    Q_OBJECT

public:
    /// With no caption, the heading is a formula.
    explicit TableCard(Player& player, const QString& caption = {});

    [[nodiscard]] TableView& view() const { return *m_view; }
    void setHeading(Formula heading);
    void addHeadingButton(QToolButton* button);
    void bind(TableView::Binding binding);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    Player& m_player;
    QHBoxLayout* m_headingRow;
    FormulaLabel* m_heading = nullptr;
    std::optional<int> m_term;
    TableView* m_view;
    QLabel* m_refusal;
    QWidget* m_draftBar;
    QLabel* m_draftText;
    QToolButton* m_complete;
};

} // namespace marginalia::ui
