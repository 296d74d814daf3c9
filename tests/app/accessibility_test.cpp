#include "app/user.h"
#include "support/checks.h"
#include "support/files.h"
#include "support/suite.h"

#include "course/lesson_view.h"
#include "panels/working_panel.h"

#include <QAbstractItemView>
#include <QAbstractSlider>
#include <QAbstractSpinBox>
#include <QAccessible>
#include <QComboBox>
#include <QLineEdit>
#include <QMenu>
#include <QMenuBar>
#include <QScrollArea>
#include <QScrollBar>
#include <QShortcut>
#include <QTabBar>

namespace marginalia::test {
using namespace ui;

namespace {

bool isPartOfAnother(const QWidget* widget)
{
    const QWidget* parent = widget->parentWidget();
    return qobject_cast<const QScrollBar*>(widget) || qobject_cast<const QAbstractSpinBox*>(parent)
        || qobject_cast<const QComboBox*>(parent) || qobject_cast<const QLineEdit*>(parent)
        || qobject_cast<const QTabBar*>(parent) || widget->objectName().startsWith("qt_")
        || widget->inherits("QHeaderView");
}

bool isControl(const QWidget* widget)
{
    return !isPartOfAnother(widget)
        && (qobject_cast<const QAbstractButton*>(widget) || qobject_cast<const QAbstractSlider*>(widget)
            || widget->inherits("QLineEdit") || widget->inherits("QPlainTextEdit") || widget->inherits("QComboBox")
            || widget->inherits("QAbstractSpinBox") || widget->inherits("QAbstractItemView"));
}

/// Of what is on show. A view that paints its own parts has tooltips for those, so it needs only a name.
void addFaults(const QWidget& window, QSet<QString>& faults)
{
    for (QWidget* widget : window.findChildren<QWidget*>()) {
        const bool takesTab = (widget->focusPolicy() & Qt::TabFocus) != 0;
        const bool isView =
            takesTab && !isPartOfAnother(widget) && !widget->inherits("QScrollArea") && !widget->inherits("QLabel");
        if (!widget->isVisible() || (!isControl(widget) && !isView))
            continue;
        const QString name = QAccessible::queryAccessibleInterface(widget)->text(QAccessible::Name);
        const QString which =
            QString("%1 “%2” in %3")
                .arg(widget->metaObject()->className(), name, widget->parent()->metaObject()->className());
        if (std::ranges::none_of(name, [](QChar c) { return c.isLetterOrNumber(); }))
            faults << which + " has no name";
        if (isControl(widget) && widget->toolTip().isEmpty() && !widget->parent()->inherits("QDialogButtonBox"))
            faults << which + " has no tooltip";
        const auto* button = qobject_cast<QToolButton*>(widget);
        const bool hasShortcut = widget->findChild<QShortcut*>()
            || (button && button->defaultAction() && !button->defaultAction()->shortcut().isEmpty());
        if (!takesTab && !hasShortcut && !(button && button->group())
            && widget->objectName() != "tableMenu") // Its table's Menu key opens that.

            faults << which + " has no keyboard route";
    }
}

void addFaultsOfEveryMode(User& user, QSet<QString>& faults)
{
    for (const Algorithm mode : modesFor(kindOf(user.model()))) {
        user.player().setAlgorithm(mode);
        user.settle();
        user.player().goToIndex(1'000'000);
        user.settle();
        addFaults(user.window(), faults);
    }
}

#define VERIFY_NO_FAULTS(faults)                                                                                       \
    for (const QString& fault : (faults))                                                                              \
        qWarning().noquote() << fault;                                                                                 \
    QCOMPARE((faults).size(), 0)

} // namespace

class AccessibilityTest : public QObject {
    Q_OBJECT

private slots:
    void everyControlOfEveryModeIsNamedExplainedAndReachable()
    {
        QSet<QString> faults;
        User user;
        addFaults(user.window(), faults);
        for (const QFileInfo& file : QDir(sourcePath("tests/documents")).entryInfoList(QDir::Files)) {
            user.open({file.filePath()});
            addFaultsOfEveryMode(user, faults);
        }
        user.command("Ask Me Each Value");
        addFaults(user.window(), faults);
        VERIFY_NO_FAULTS(faults);
    }

    void soIsEveryControlOfTheCourseAndTheDialogs()
    {
        QSet<QString> faults;
        User user;
        user.window().openLesson("01-markov-chains").finishLoading();
        for (int page = 0; page < 5; ++page) {
            user.settle();
            addFaults(user.window(), faults);
            user.press(Qt::CTRL | Qt::Key_PageDown);
        }
        user.command("Exercises");
        addFaults(user.window(), faults);
        for (const auto& [id, item] :
             {std::pair("boxes-and-balls", "Check My Trellis"), std::pair("boxes-and-balls", "PDF Slides"),
              std::pair("boxes-and-balls", "A Worksheet")}) {
            user.open({examplePath(id)});
            bool hasOpened = false;
            user.expectDialog([&](QDialog& dialog) {
                addFaults(dialog, faults);
                dialog.reject();
                hasOpened = true;
            });
            user.command(item);
            QTRY_VERIFY(hasOpened);
        }
        VERIFY_NO_FAULTS(faults);
    }

    void aFocusedButtonTakesEnterAndSpaceFromTheTransport()
    {
        User user;
        user.click("boxes-and-balls");
        for (const Qt::Key key : {Qt::Key_Return, Qt::Key_Space}) {
            user.player().goToIndex(0);
            user.find("last")->setFocus(Qt::TabFocusReason);
            user.press(key);
            QCOMPARE(user.player().index() + 1, user.player().walkthrough()->size());
        }
    }

    void everyModeOfABlankModelSaysSomething()
    {
        User user;
        for (std::size_t kind = 0; kind < kindNames.size(); ++kind) {
            user.window().openNew(static_cast<ModelKind>(kind));
            for (const Algorithm mode : modesFor(kindOf(user.model()))) {
                user.player().setAlgorithm(mode);
                user.settle();
                QVERIFY2(!user.find("working") || !user.sentence().isEmpty(), infoOf(mode).name.data());
            }
        }
    }
};

const bool isAccessibilityTestRegistered = registerSuite<AccessibilityTest>();

} // namespace marginalia::test

#include "accessibility_test.moc"
