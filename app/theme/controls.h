#pragma once

#include <QBoxLayout>
#include <QLabel>
#include <QLineEdit>
#include <QToolButton>

#include <functional>

/// Standard widgets in the app's style. A role selects rules in resources/style.qss.
namespace marginalia::ui {

/// A wrapping label whose text is never read as markup.
[[nodiscard]] QLabel* makeLabel(const QString& text, const char* role = "");
/// A small heading in capitals.
[[nodiscard]] QLabel* makeCaption(const QString& text);
/// Clicking it leaves the keyboard focus where it is.
[[nodiscard]] QToolButton* makeButton(const QString& text, const QString& toolTip, const char* role = "");
[[nodiscard]] QToolButton* makeButton(QAction* action, const char* role = "");

/// Only Tab gives it the focus. Then Enter and Space press it, and the arrows move in its group, whatever shortcuts
/// there are.
void reachByTab(QAbstractButton* button);
/// Unlike a button's own shortcut, it acts at once.
void giveShortcut(QAbstractButton* button, const QKeySequence& keys);

/// A menu's text without its mnemonic, which in Chinese is a letter in brackets.
[[nodiscard]] QString plainTitle(QString text);

/// An action whose tooltip names its shortcut. `label` is what its button shows, if not the text.
QAction* makeAction(QObject* owner, const QString& text, const QList<QKeySequence>& shortcuts,
                    const std::function<void()>& trigger, const QString& label = {});

[[nodiscard]] QAction* makeSeparator(QObject* owner);
/// A button that opens the menu.
[[nodiscard]] QToolButton* makeMenuButton(QMenu* menu, const QString& text, const QString& toolTip,
                                          const char* role = "");

template <class Layout>
Layout* makeLayout(QWidget* owner, int spacing, QMargins margins = {})
{
    auto* layout = new Layout(owner);
    layout->setSpacing(spacing);
    layout->setContentsMargins(margins);
    return layout;
}

/// Names a control for screen readers. Without a tooltip, the name is that too.
void describe(QWidget* control, const QString& name, const QString& toolTip = {});

/// A small field with its name before it.
[[nodiscard]] QWidget* makeFieldRow(const QString& label, QWidget* field);

/// Changes the role of a widget that may be on show.
void setRole(QWidget* widget, const char* role);

/// Shows the text, or hides the label if there is none.
void showOrHide(QLabel* label, const QString& text);

/// For event() of a widget that is edited by keyboard: while it has the focus, the arrows, Delete,
/// F2, Copy and Paste are its own, and not the shortcuts of the transport or the graph.
bool claimsEditingKey(QEvent* event);

/// A field that opens over the thing that it edits.
class InPlaceEditor : public QLineEdit {
    Q_OBJECT

public:
    enum class Exit : std::uint8_t { Enter, Next, Previous, Away };
    /// Returns false to refuse the text, which keeps the editor open unless the focus has left.
    using Commit = std::function<bool(const QString&, Exit)>;

    explicit InPlaceEditor(QWidget* parent);

    void open(const QRect& box, const QString& text, Commit commit);
    /// Commits, as moving the focus away would.
    void finish() { leave(Exit::Away); }
    void cancel();

signals:
    void cancelled();
    /// Paste was pressed with several cells on the clipboard. If anything is connected, the editor has closed.
    void blockPasted();

protected:
    bool event(QEvent* event) override;
    void focusOutEvent(QFocusEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override;

private:
    void selectWhole();
    void leave(Exit exit);
    void dismiss();

    Commit m_commit; ///< Empty while closed.
};

} // namespace marginalia::ui
