#pragma once

#include "panels/table_card.h"

#include <QScrollArea>

namespace marginalia::ui {

/// The right-hand panel: a scrolling column of a model's tables and names.
class ParameterPanel : public QScrollArea {
    Q_OBJECT

public:
    explicit ParameterPanel(Player& player);

signals:
    void inputFileRequested();
    void finishedTyping();

protected:
    [[nodiscard]] Player& player() const { return m_player; }
    [[nodiscard]] Document& document() const { return m_player.document(); }

    /// Adds to the end of the column.
    template <class Widget>
    Widget* add(Widget* widget)
    {
        m_column->insertWidget(m_column->count() - 1, widget);
        return widget;
    }

    void insertBefore(QWidget* next, QWidget* widget) { m_column->insertWidget(m_column->indexOf(next), widget); }

    /// Adds a widget with a caption over it.
    template <class Widget>
    Widget* add(const QString& caption, Widget* widget)
    {
        auto* layout = makeLayout<QVBoxLayout>(add(new QWidget), 6);
        layout->addWidget(makeCaption(caption));
        layout->addWidget(widget);
        return widget;
    }

    /// Keeps a widget above the column, where it does not scroll.
    void setHeader(QWidget* header);
    bool event(QEvent* event) override;

    /// Scrolls once the column has been laid out again.
    void scrollSoonTo(QWidget* target);
    /// Scrolls to a table, or to a cell, which also gets the keyboard.
    virtual void revealTable(const Source& source);

private:
    Player& m_player;
    QVBoxLayout* m_column;
    QWidget* m_header = nullptr;
};

/// For a table whose rows or columns are named by a list.
[[nodiscard]] std::function<QString(int)> namesFrom(Names names);

/// The table that a source is in, if it is in one.
[[nodiscard]] std::optional<int> tableOfSource(const Source& source);

} // namespace marginalia::ui
