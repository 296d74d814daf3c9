#include "theme/controls.h"

#include "theme/theme.h"
#include "theme/wording.h"

#include <QAction>
#include <QClipboard>
#include <QGuiApplication>
#include <QKeyEvent>
#include <QMenu>
#include <QMetaMethod>
#include <QRegularExpression>
#include <QShortcut>
#include <QStyle>

namespace marginalia::ui {
namespace {

class ButtonKeys : public QObject {
public:
    using QObject::QObject;

    bool eventFilter(QObject* watched, QEvent* event) override
    {
        if (event->type() != QEvent::ShortcutOverride && event->type() != QEvent::KeyPress)
            return false;
        auto* button = static_cast<QAbstractButton*>(watched);
        const int key = static_cast<QKeyEvent*>(event)->key();
        const bool isEnter = key == Qt::Key_Return || key == Qt::Key_Enter;
        if (event->type() == QEvent::ShortcutOverride) {
            event->setAccepted(isEnter || key == Qt::Key_Space
                               || (button->group() && (key == Qt::Key_Left || key == Qt::Key_Right)));
            return event->isAccepted();
        }
        if (auto* tool = qobject_cast<QToolButton*>(button); isEnter && tool && tool->menu())
            tool->showMenu();
        else if (isEnter)
            button->click();
        return isEnter;
    }
};

} // namespace

void reachByTab(QAbstractButton* button)
{
    button->setFocusPolicy(Qt::TabFocus);
    button->installEventFilter(new ButtonKeys(button));
}

QLabel* makeLabel(const QString& text, const char* role)
{
    auto* label = new QLabel;
    label->setTextFormat(Qt::PlainText);
    label->setText(text);
    label->setWordWrap(true);
    label->setProperty("role", role);
    // One long word, such as a file's name, must not widen its panel.
    QSizePolicy policy = label->sizePolicy();
    policy.setHorizontalPolicy(QSizePolicy::Ignored);
    label->setSizePolicy(policy);
    return label;
}

void setRole(QWidget* widget, const char* role)
{
    widget->setProperty("role", role);
    widget->style()->polish(widget);
    widget->update();
}

QLabel* makeCaption(const QString& text)
{
    QLabel* label = makeLabel(text, "caption");
    QFont font = uiFont(11, QFont::DemiBold);
    font.setCapitalization(QFont::AllUppercase);
    font.setLetterSpacing(QFont::AbsoluteSpacing, 0.6);
    label->setFont(font);
    return label;
}

QToolButton* makeButton(const QString& text, const QString& toolTip, const char* role)
{
    auto* button = new QToolButton;
    button->setText(text);
    button->setToolTip(toolTip);
    button->setAccessibleName(toolTip);
    button->setProperty("role", role);
    reachByTab(button);
    button->setCursor(Qt::PointingHandCursor);
    return button;
}

void giveShortcut(QAbstractButton* button, const QKeySequence& keys)
{
    QObject::connect(new QShortcut(keys, button), &QShortcut::activated, button, &QAbstractButton::click);
}

QString plainTitle(QString text)
{
    static const QRegularExpression mnemonic(R"(\(&.\)|&)");
    return text.remove(mnemonic);
}

QToolButton* makeButton(QAction* action, const char* role)
{
    if (action->iconText() == QAction(action->text()).iconText())
        action->setIconText(plainTitle(action->text()));
    QToolButton* button = makeButton({}, plainTitle(action->text()), role);
    button->setDefaultAction(action);
    button->setObjectName(action->objectName());
    return button;
}

QAction* makeAction(QObject* owner, const QString& text, const QList<QKeySequence>& shortcuts,
                    const std::function<void()>& trigger, const QString& label)
{
    auto* action = new QAction(text, owner);
    action->setShortcuts(shortcuts);
    if (!shortcuts.empty())
        action->setToolTip(
            QString("%1 (%2)").arg(plainTitle(text), shortcuts.front().toString(QKeySequence::NativeText)));
    action->setIconText(label);
    QObject::connect(action, &QAction::triggered, owner, trigger);
    return action;
}

QAction* makeSeparator(QObject* owner)
{
    auto* separator = new QAction(owner);
    separator->setSeparator(true);
    return separator;
}

QToolButton* makeMenuButton(QMenu* menu, const QString& text, const QString& toolTip, const char* role)
{
    QToolButton* button = makeButton(text, toolTip, role);
    button->setMenu(menu);
    button->setPopupMode(QToolButton::InstantPopup);
    // The menu takes the pointer, so the button is never told that it has left.
    QObject::connect(menu, &QMenu::aboutToHide, button, [button] { button->setAttribute(Qt::WA_UnderMouse, false); });
    return button;
}

void describe(QWidget* control, const QString& name, const QString& toolTip)
{
    control->setAccessibleName(name);
    if (!toolTip.isEmpty() || control->toolTip().isEmpty())
        control->setToolTip(toToolTip(toolTip.isEmpty() ? name : toolTip));
}

QWidget* makeFieldRow(const QString& label, QWidget* field)
{
    auto* row = new QWidget;
    QLabel* caption = makeLabel(label, "hint");
    caption->setFixedWidth(84);
    caption->setAlignment(Qt::AlignCenter);
    caption->setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Preferred);
    describe(field, label);
    field->setProperty("role", "small");
    auto* layout = makeLayout<QHBoxLayout>(row, 5, {0, 0, 35, 0});
    layout->addWidget(caption);
    layout->addWidget(field, 1);
    return row;
}

void showOrHide(QLabel* label, const QString& text)
{
    label->setText(text);
    label->setVisible(!text.isEmpty());
}

bool claimsEditingKey(QEvent* event)
{
    if (event->type() != QEvent::ShortcutOverride)
        return false;
    const auto* press = static_cast<QKeyEvent*>(event);
    constexpr std::array keys{Qt::Key_Left, Qt::Key_Right, Qt::Key_Delete, Qt::Key_Backspace, Qt::Key_F2};
    const bool isPlain = !press->modifiers().testAnyFlags(Qt::ShiftModifier | Qt::ControlModifier);
    event->setAccepted((isPlain && std::ranges::contains(keys, press->key())) || press->matches(QKeySequence::Copy)
                       || press->matches(QKeySequence::Paste) || press->matches(QKeySequence::Cut));
    return event->isAccepted();
}

InPlaceEditor::InPlaceEditor(QWidget* parent)
    : QLineEdit(parent)
{
    setProperty("role", "inPlace");
    setAlignment(Qt::AlignCenter);
    hide();
}

void InPlaceEditor::open(const QRect& box, const QString& text, Commit commit)
{
    m_commit = std::move(commit);
    setGeometry(box);
    setText(text);
    selectWhole();
    show();
    setFocus();
}

/// With the cursor at the start, so that a long number shows its first digits.
void InPlaceEditor::selectWhole()
{
    const auto length = static_cast<int>(text().size());
    setSelection(length, -length);
}

/// The second click of the pair that opened it must not pick out a part of a number.
void InPlaceEditor::mouseDoubleClickEvent(QMouseEvent*)
{
    selectWhole();
}

void InPlaceEditor::cancel()
{
    if (!m_commit)
        return;
    dismiss();
    emit cancelled();
}

bool InPlaceEditor::event(QEvent* event)
{
    if (event->type() != QEvent::KeyPress && event->type() != QEvent::ShortcutOverride)
        return QLineEdit::event(event);
    const auto* press = static_cast<QKeyEvent*>(event);
    const int key = press->key();
    if (event->type() == QEvent::ShortcutOverride) {
        // Until something is typed, Undo and Redo are the document's.
        if (!isModified() && (press->matches(QKeySequence::Undo) || press->matches(QKeySequence::Redo))) {
            cancel();
            return true;
        }
        return QLineEdit::event(event);
    }
    if (press->matches(QKeySequence::Paste) && isSignalConnected(QMetaMethod::fromSignal(&InPlaceEditor::blockPasted))
        && QGuiApplication::clipboard()->text().simplified().contains(' ')) {
        cancel();
        emit blockPasted();
        return true;
    }
    if (key == Qt::Key_Escape)
        cancel();
    else if (key == Qt::Key_Return || key == Qt::Key_Enter)
        leave(Exit::Enter);
    else if (key == Qt::Key_Tab || key == Qt::Key_Backtab)
        leave(key == Qt::Key_Tab ? Exit::Next : Exit::Previous);
    else
        return QLineEdit::event(event);
    return true;
}

void InPlaceEditor::focusOutEvent(QFocusEvent* event)
{
    QLineEdit::focusOutEvent(event);
    if (event->reason() != Qt::PopupFocusReason && event->reason() != Qt::ActiveWindowFocusReason)
        finish();
}

void InPlaceEditor::leave(Exit exit)
{
    // Taken out first, because committing may close or reopen this editor.
    const Commit commit = std::exchange(m_commit, {});
    if (!commit)
        return;
    if (!commit(text(), exit) && exit != Exit::Away)
        m_commit = commit;
    if (!m_commit)
        dismiss();
}

void InPlaceEditor::dismiss()
{
    m_commit = {};
    if (hasFocus())
        parentWidget()->setFocus();
    hide();
}

} // namespace marginalia::ui
