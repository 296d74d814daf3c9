#include "shell/main_window.h"

#include "document/autosave.h"
#include "document/disk_watch.h"
#include "document/preferences.h"
#include "panels/notice_bar.h"
#include "shell/document_tabs.h"
#include "theme/wording.h"

#include "marginalia/formats/document.h"

#include <QFileDialog>
#include <QMessageBox>
#include <QPushButton>

namespace marginalia::ui {

void MainWindow::protect(Document& document, const QString& recoveredId)
{
    new Autosave(document, recoveredId);
    connect(new DiskWatch(document), &DiskWatch::changed, this, [this, &document](const FileStamp& now) {
        const std::string name = QFileInfo(now.path).fileName().toStdString();
        if (!now.exists()) {
            if (now.path == document.origin().path) {
                document.undoStack().resetClean();
                tell({Message::tr("%1 has been moved or deleted. Save to keep what is open here.").arg(name), true});
            }
            return;
        }
        QStringList paths;
        for (const FileStamp& file : document.origin().files)
            paths << file.path;
        tell({document.isModified()
                  ? Message::tr("%1 has changed on disk. If you reload it, your changes stay in a tab of their own.")
                        .arg(name)
                  : Message::tr("%1 has changed on disk.").arg(name),
              false,
              {{tr("Reload"), [this, paths] { openFiles(paths); }}}});
    });
}

void MainWindow::recoverWork()
{
    std::vector<Notice> notices;
    std::vector<Message> titles;
    for (Autosave::Recovered& work : Autosave::recoverAll(notices)) {
        titles.emplace_back(work.origin.title.toStdString());
        addWorkspace(std::move(work.model), std::move(work.origin), work.id);
        workspace()->document().undoStack().resetClean();
    }
    if (!titles.empty()) {
        notices.push_back({Message::tr("Marginalia did not close normally. Your unsaved work is back: %1.")
                               .arg(Message::list(std::move(titles)))});
    }
    if (!notices.empty())
        m_notices->showNotices(notices);
}

/// It always ends in .marginalia, so that a file in another format is never written over.
QString MainWindow::chooseSavePath(const Document& document)
{
    const Document::Origin& origin = document.origin();
    QString path = origin.path.isEmpty() ? QFileInfo(origin.title).baseName() + ".marginalia" : origin.path;
    for (;;) {
        QFileDialog dialog(this, tr("Save As"), preferences::lastFolder(), tr("Marginalia documents (*.marginalia)"));
        dialog.setAcceptMode(QFileDialog::AcceptSave);
        dialog.setDefaultSuffix("marginalia");
        dialog.selectFile(path);
        if (dialog.exec() != QDialog::Accepted)
            return {};
        path = dialog.selectedFiles().front();
        if (path.endsWith(".marginalia", Qt::CaseInsensitive))
            return path;
        path += ".marginalia";
        if (!QFileInfo::exists(path))
            return path;
    }
}

QString MainWindow::settleConflict(const Document& document)
{
    QMessageBox question(QMessageBox::NoIcon, tr("Changed on Disk"),
                         tr("Another program has changed “%1” since you opened it.").arg(document.origin().title),
                         QMessageBox::Cancel, this);
    question.setTextFormat(Qt::PlainText);
    QPushButton* both = question.addButton(tr("Save as Another File…"), QMessageBox::AcceptRole);
    const QPushButton* overwrite = question.addButton(tr("Overwrite"), QMessageBox::DestructiveRole);
    question.setDefaultButton(both);
    question.exec();
    return question.clickedButton() == overwrite ? document.origin().path
        : question.clickedButton() == both       ? chooseSavePath(document)
                                                 : QString();
}

bool MainWindow::save(Workspace& saved, bool asksForPath)
{
    saved.finishEditing();
    Document& document = saved.document();
    const QString path = asksForPath || document.origin().path.isEmpty() ? chooseSavePath(document)
        : document.wouldOverwriteChanges()                               ? settleConflict(document)
                                                                         : document.origin().path;
    if (path.isEmpty())
        return false;
    // A lesson's or an exercise's scene stays a scratch copy. The work goes on in a tab that looks after it.
    const bool isScene = !std::ranges::contains(m_tabs->pages<Workspace>(), &saved);
    try {
        if (isScene)
            replaceFile(path, writeDocument(document.model()));
        else
            document.save(path);
    } catch (const Error& error) {
        tell({error.message(), true});
        return false;
    }
    m_notices->hide();
    preferences::addRecentFile(path);
    const Player& player = saved.player();
    preferences::setPlaceIn(path, {fromUtf8(infoOf(player.algorithm()).name), player.sequence(), player.index()});
    if (isScene)
        openFiles({path});
    if (saved.hasRefusedText())
        tell({Message::tr("Saved, but without the typing that has a mistake in it."), true});
    return true;
}

bool MainWindow::mayClose(Workspace& closing)
{
    closing.finishEditing();
    const bool isModified = closing.document().isModified();
    if (!isModified && !closing.hasRefusedText())
        return true;
    m_tabs->setCurrent(&closing);
    QMessageBox question(
        QMessageBox::NoIcon, tr("Unsaved Changes"),
        (isModified ? tr("Save the changes to “%1”?") : tr("Close “%1”?")).arg(closing.document().origin().title),
        QMessageBox::Discard | QMessageBox::Cancel, this);
    if (isModified)
        question.setDefaultButton(question.addButton(QMessageBox::Save));
    else
        question.setDefaultButton(QMessageBox::Cancel);
    if (closing.hasRefusedText())
        question.setInformativeText(tr("Some typing has a mistake in it, and will be lost unless you mend it first."));
    question.setTextFormat(Qt::PlainText);
    const int answer = question.exec();
    return answer == QMessageBox::Discard || (answer == QMessageBox::Save && save(closing, false));
}

} // namespace marginalia::ui
