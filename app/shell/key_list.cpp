#include "shell/key_list.h"

#include "theme/controls.h"

#include <QCoreApplication>
#include <QDialog>
#include <QMenuBar>
#include <QTextBrowser>

namespace marginalia::ui {
namespace {

struct KeyList {
    Q_DECLARE_TR_FUNCTIONS(KeyList)
};

QString keyRow(const QString& keys, const QString& action)
{
    return QString("<tr><td width=190>%1</td><td>%2</td></tr>").arg(keys.toHtmlEscaped(), action.toHtmlEscaped());
}

QString keyRowsOf(const QMenu& menu)
{
    QString rows;
    for (const QAction* action : menu.actions()) {
        QStringList keys;
        for (const QKeySequence& shortcut : action->shortcuts().mid(0, 2))
            keys << shortcut.toString(QKeySequence::NativeText);
        if (action->menu())
            rows += keyRowsOf(*action->menu());
        else if (!keys.empty())
            rows += keyRow(keys.join(", "), plainTitle(action->text()));
    }
    return rows;
}

QString keySection(const QString& title, const QString& rows)
{
    return rows.isEmpty() ? rows : QString("<h3>%1</h3><table cellpadding=2>%2</table>").arg(title, rows);
}

} // namespace

void showKeyList(const QMenuBar& menus)
{
    QString page =
        keySection(KeyList::tr("Everywhere"),
                   keyRow("Tab, Shift+Tab", KeyList::tr("Go to the next or the last control"))
                       + keyRow("Esc", KeyList::tr("Leave a table or a field, so that the arrows step again"))
                       + keyRow("Menu", KeyList::tr("Open the menu of the table that has the focus"))
                       + keyRow("F8", KeyList::tr("Go to the next mistake in the list"))
                       + keyRow("Ctrl+PgDown, Ctrl+PgUp", KeyList::tr("Turn a lesson’s page")));
    page += keySection(KeyList::tr("Presenting"),
                       keyRow("PgDown, PgUp", KeyList::tr("Step on or back"))
                           + keyRow("↓, ↑", KeyList::tr("A lesson’s next or last scene"))
                           + keyRow("H", KeyList::tr("Hide each value until the next click"))
                           + keyRow("E", KeyList::tr("Show the tables and the modes"))
                           + keyRow("B", KeyList::tr("Blank the screen"))
                           + keyRow("L", KeyList::tr("Switch the pointer’s highlight"))
                           + keyRow("+, −", KeyList::tr("Change the size")));
    for (const QAction* menu : menus.actions())
        page += keySection(plainTitle(menu->text()), keyRowsOf(*menu->menu()));

    auto* dialog = new QDialog(menus.window());
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setWindowTitle(KeyList::tr("Keys"));
    auto* view = new QTextBrowser;
    view->setAccessibleName(dialog->windowTitle());
    view->setFrameShape(QFrame::NoFrame);
    view->document()->setDocumentMargin(18);
    view->setHtml(page);
    makeLayout<QVBoxLayout>(dialog, 0)->addWidget(view);
    dialog->resize(620, 600);
    dialog->open();
}

} // namespace marginalia::ui
