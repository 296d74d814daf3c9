#pragma once

#include "panels/table_view.h"
#include "shell/main_window.h"
#include "stage/graph_stage.h"

#include <QDialog>
#include <QTest>
#include <QToolButton>

namespace marginalia::test {

/// Someone at the real window. Their mouse and key events enter at the top-level window, so
/// they pass through Qt's own hit testing, focus and shortcuts.
class User {
public:
    User();

    [[nodiscard]] ui::MainWindow& window() { return m_window; }
    [[nodiscard]] ui::Player& player() { return m_window.workspace()->player(); }
    [[nodiscard]] const Model& model() { return player().document().model(); }
    [[nodiscard]] const Network& network() { return std::get<Network>(model()); }
    [[nodiscard]] ui::GraphStage& graph() { return *find<ui::GraphStage>(); }

    /// The first visible widget of the type, with that object name or accessible name if one is given.
    template <class Widget = QWidget>
    [[nodiscard]] Widget* find(const QString& name = {})
    {
        for (Widget* widget : m_window.findChildren<Widget*>()) {
            if (widget->isVisible()
                && (name.isEmpty() || widget->objectName() == name || widget->accessibleName() == name))
                return widget;
        }
        return nullptr;
    }

    // Places, in the window's coordinates.
    [[nodiscard]] QPoint at(const QWidget* widget, QPointF point) const
    {
        return widget->mapTo(&m_window, point.toPoint());
    }
    [[nodiscard]] QPoint inScene(QPointF point) { return at(&graph(), graph().toView().map(point)); }
    [[nodiscard]] QPoint node(int index) { return inScene(graph().scene().nodes()[index].box.center()); }
    [[nodiscard]] QPoint rim(int index);
    /// Scrolls the cell into view first.
    [[nodiscard]] QPoint cell(int table, ui::GridCell where);
    [[nodiscard]] ui::TableView* tableView(int table);
    /// Where the working writes the number that comes from the source.
    [[nodiscard]] QPoint inWorking(const Source& source);

    void hover(QPoint point);
    void click(QPoint point, Qt::KeyboardModifiers modifiers = {});
    void click(const QString& name);
    /// Picks the item whose text starts so, in the menu that the button opens.
    void choose(QToolButton* button, const QString& item);
    /// An item of the menu bar, by the start of its text.
    void command(const QString& item);
    /// By its pill, or in its group's menu.
    void enter(Algorithm mode);
    void doubleClick(QPoint point);
    void drag(QPoint from, QPoint to, Qt::MouseButton button = Qt::LeftButton);
    void press(const QKeySequence& keys);
    /// A newline is Enter, and a tab is Tab.
    void type(const QString& text);
    /// Fills in the dialog that is open, field by field as named, and presses Enter.
    void fillIn(const QMap<QString, QString>& fields);
    /// Calls `answer` on the next modal dialog, once it is open.
    void expectDialog(const std::function<void(QDialog&)>& answer);
    void expectFileDialog(const QString& path);
    void open(const QStringList& paths);

    /// The text of the notice on show, if there is one.
    [[nodiscard]] QString notice();
    /// The sentence on show, after any problem.
    [[nodiscard]] QString sentence() { return find("working")->accessibleDescription(); }
    [[nodiscard]] double value() { return player().step()->value.value().nearest(); }

    /// Waits for the window to be laid out, and for any answer.
    void settle();
    /// From now on, acts without waiting for answers.
    void hurry() { m_isPatient = false; }

private:
    ui::MainWindow m_window;
    bool m_isPatient = true;
};

} // namespace marginalia::test
