#include "app/user.h"

#include "panels/working_panel.h"
#include "theme/controls.h"
#include "theme/wording.h"

#include <QFileDialog>
#include <QMenu>
#include <QMenuBar>
#include <QMetaProperty>
#include <QScrollArea>
#include <QTextDocumentFragment>

namespace marginalia::test {

User::User()
{
    m_window.resize(1280, 720);
    m_window.show();
    m_window.activateWindow();
    QVERIFY(QTest::qWaitForWindowActive(&m_window));
}

void User::settle()
{
    QCoreApplication::processEvents();
    QVERIFY(QTest::qWaitFor(
        [&] { return !m_isPatient || !m_window.workspace() || player().status() != ui::Player::Status::Working; },
        60'000));
    QCoreApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
    for (int depth = 0; depth < 4; ++depth) // Each round lays out one more level of widgets.
        QCoreApplication::processEvents();
    if (!m_window.isActiveWindow() && !QApplication::activePopupWidget() && !QApplication::activeModalWidget()
        && m_window.isVisible()) {
        m_window.activateWindow(); // With no window manager, nothing else does this after a dialog.
        QVERIFY(QTest::qWaitForWindowActive(&m_window));
    }
}

QPoint User::rim(int index)
{
    const QRectF box = graph().scene().nodes()[index].box;
    return inScene({box.right(), box.center().y()});
}

ui::TableView* User::tableView(int table)
{
    const auto views = m_window.findChildren<ui::TableView*>();
    const auto found =
        std::ranges::find_if(views, [&](ui::TableView* view) { return view->isVisible() && view->tableId() == table; });
    return found == views.end() ? nullptr : *found;
}

QPoint User::cell(int table, ui::GridCell where)
{
    ui::TableView* view = tableView(table);
    view->reveal(where);
    find<QScrollArea>("parameters")->ensureWidgetVisible(view, 0, 0);
    return at(view->viewport(), view->cellBox(where).center());
}

QPoint User::inWorking(const Source& source)
{
    const std::vector<Link>& links = player().step()->links;
    const auto* panel = find<ui::WorkingPanel>();
    const auto link = std::ranges::find(links, source, &Link::source) - links.begin();
    return at(panel->viewport(), panel->boxOfLink(static_cast<int>(link)).value().center());
}

void User::hover(QPoint point)
{
    QTest::mouseMove(m_window.windowHandle(), point);
    settle();
}

void User::click(QPoint point, Qt::KeyboardModifiers modifiers)
{
    hover(point);
    QTest::mouseClick(m_window.windowHandle(), Qt::LeftButton, modifiers, point);
    settle();
}

void User::click(const QString& name)
{
    QWidget* widget = find(name);
    QVERIFY2(widget, qPrintable(name));
    for (QScrollArea* panel : m_window.findChildren<QScrollArea*>()) {
        if (panel->widget()->isAncestorOf(widget))
            panel->ensureWidgetVisible(widget);
    }
    click(at(widget, widget->rect().center()));
}

void User::choose(QToolButton* button, const QString& item)
{
    QMenu* menu = button->menu();
    menu->popup(button->mapToGlobal(QPoint()));
    const QList<QAction*> actions = menu->actions();
    const auto found =
        std::ranges::find_if(actions, [&](const QAction* action) { return action->iconText().startsWith(item); });
    QVERIFY2(found != actions.end() && (*found)->isEnabled(), qPrintable(item));
    menu->setActiveAction(*found);
    QTest::keyClick(menu, Qt::Key_Return);
    settle();
}

void User::command(const QString& item)
{
    for (const QMenu* menu : find<QMenuBar>()->findChildren<QMenu*>()) {
        for (QAction* action : menu->actions()) {
            if (ui::plainTitle(action->text()).startsWith(item) && action->isEnabled()) {
                action->trigger();
                settle();
                return;
            }
        }
    }
    QFAIL(qPrintable(item));
}

void User::enter(Algorithm mode)
{
    const AlgorithmInfo& info = infoOf(mode);
    if (find(ui::fromUtf8(info.name)))
        click(ui::fromUtf8(info.name));
    else
        choose(find<QToolButton>(ui::toPlain(groupOf(mode, kindOf(model()))).toLower()), ui::toPlain(info.title));
}

void User::fillIn(const QMap<QString, QString>& fields)
{
    QWidget* dialog = QApplication::activeModalWidget();
    QVERIFY(dialog);
    for (QWidget* field : dialog->findChildren<QWidget*>()) {
        if (fields.contains(field->accessibleName()))
            QVERIFY(field->setProperty(field->metaObject()->userProperty().name(), fields[field->accessibleName()]));
    }
    QTest::keyClick(dialog, Qt::Key_Return);
    settle();
}

void User::doubleClick(QPoint point)
{
    hover(point);
    QTest::mouseDClick(m_window.windowHandle(), Qt::LeftButton, {}, point);
    settle();
}

void User::drag(QPoint from, QPoint to, Qt::MouseButton button)
{
    hover(from);
    QTest::mousePress(m_window.windowHandle(), button, {}, from);
    hover((from + to) / 2);
    hover(to);
    QTest::mouseRelease(m_window.windowHandle(), button, {}, to);
    settle();
}

void User::press(const QKeySequence& keys)
{
    QTest::keySequence(m_window.windowHandle(), keys);
    settle();
}

void User::type(const QString& text)
{
    for (const QChar character : text) {
        if (character == '\n' || character == '\t')
            press(character == '\n' ? Qt::Key_Return : Qt::Key_Tab);
        else
            QTest::sendKeyEvent(QTest::Click, m_window.windowHandle(),
                                static_cast<Qt::Key>(character.toUpper().unicode()), character, {});
    }
    settle();
}

void User::expectDialog(const std::function<void(QDialog&)>& answer)
{
    auto* watch = new QTimer(&m_window);
    watch->callOnTimeout([watch, answer] {
        if (auto* dialog = qobject_cast<QDialog*>(QApplication::activeModalWidget())) {
            watch->stop();
            answer(*dialog);
        }
    });
    watch->start(5);
}

void User::expectFileDialog(const QString& path)
{
    expectDialog([path](QDialog& dialog) {
        auto* name = dialog.findChild<QLineEdit*>("fileNameEdit");
        name->setText(path);
        QTest::keyClick(name, Qt::Key_Return);
    });
}

void User::open(const QStringList& paths)
{
    m_window.openFiles(paths);
    QVERIFY(QTest::qWaitFor([&] { return !notice().startsWith("Opening"); }, 60'000));
    settle();
}

QString User::notice()
{
    const QWidget* bar = find("notice");
    return bar ? QTextDocumentFragment::fromHtml(bar->findChild<QLabel*>()->text()).toPlainText() : QString();
}

} // namespace marginalia::test
