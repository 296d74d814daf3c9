#include "shell/main_window.h"

#include "course/lesson_view.h"
#include "document/opening.h"
#include "document/preferences.h"
#include "panels/notice_bar.h"

#include "marginalia/formats/formats.h"

#include <QDropEvent>
#include <QFileDialog>
#include <QMimeData>

namespace marginalia::ui {
namespace {

/// Goes back to where a document was saved, unless it has been worked on since it opened.
void resume(Player& player)
{
    const Document& document = player.document();
    const std::optional<preferences::Place> place = preferences::placeIn(document.origin().path);
    if (!place || document.isModified())
        return;
    for (const Algorithm mode : modesFor(kindOf(document.model()))) {
        if (infoOf(mode).name == place->algorithm.toStdString()) {
            player.goToStep({}, mode, place->sequence < sequenceCount(document.model()) ? place->sequence : 0);
            player.goToIndex(place->step);
        }
    }
}

} // namespace

void MainWindow::openFiles(const QStringList& paths, const std::function<void(Workspace&)>& then,
                           const QString& templates)
{
    if (paths.size() == 1 && paths.front().endsWith(".md", Qt::CaseInsensitive)) {
        LessonView& lesson = openLesson(QFileInfo(paths.front()).absoluteFilePath());
        if (lesson.finishLoading(); then && lesson.workspace())
            then(*lesson.workspace());
        return;
    }
    openFilesAs(m_encoding, paths, then, templates);
}

void MainWindow::openFilesAs(const std::string& encoding, const QStringList& paths,
                             const std::function<void(Workspace&)>& then, const QString& templates)
{
    const auto work = [=, this](const Progress& progress) {
        return [=, this, opened = ui::openFiles(paths, templates, encoding, progress)] {
            for (const OpenedFile& file : opened.files) {
                preferences::addRecentFile(file.path);
                addWorkspace(file.model, file.origin);
                if (!then)
                    resume(workspace()->player());
            }
            std::vector<Notice> notices = opened.notices;
            if (opened.needsEncoding && opened.remediableInput.isEmpty()) {
                notices.back().offers = encodingOffers(
                    encoding, [=, this](const std::string& other) { openFilesAs(other, paths, then, templates); });
            }
            m_notices->showNotices(notices);
            if (!opened.remediableInput.isEmpty()) // Its workspace makes the offers.
                workspace()->readInput(opened.remediableInput, encoding);
            if (opened.strays.size() == 1 && opened.notices.size() == 1)
                offerAsInput(opened.strays.front(), opened.notices.front());
            if (then && !opened.files.empty())
                then(*workspace());
        };
    };
    m_openings.remove_if([](const BackgroundJob& job) { return !job.isRunning(); });
    BackgroundJob& job = m_openings.emplace_back();
    job.start(work, [this](const Error& failure) { tell({failure.message(), true}); }, std::chrono::milliseconds(60));
    if (!job.isRunning())
        return;
    Notice opening{Message::tr("Opening %1…").arg(QFileInfo(paths.front()).fileName().toStdString())};
    // With an offer, a notice stays until it is replaced, as it is when the job ends.
    opening.offers.push_back({tr("Cancel"), [&job] { job.cancel(); }});
    tell(opening);
}

/// A model that is waiting for observations takes the file. One that has some is not changed unasked.
void MainWindow::offerAsInput(const QString& path, const Notice& notAModel)
{
    if (!workspace())
        return;
    const Model& model = workspace()->document().model();
    const bool isNetworkInput = QStringList{"csv", "tsv", "evid"}.contains(QFileInfo(path).suffix().toLower());
    if (std::holds_alternative<Network>(model) ? isNetworkInput : sequenceCount(model) == 0 || namesTemplates(path))
        workspace()->readInput(path, m_encoding);
    else
        m_notices->showNotices({notAModel, {Message::tr("If it holds observations, use File ▸ Open Observations.")}});
}

void MainWindow::chooseFiles()
{
    QStringList patterns;
    for (const std::string_view extension : modelExtensions())
        patterns << "*." + QString::fromLatin1(extension);
    const QString filters = tr("Models (%1 *.gz);;Models with their observations (*)").arg(patterns.join(' '));
    if (const QStringList paths = QFileDialog::getOpenFileNames(this, tr("Open"), preferences::lastFolder(), filters);
        !paths.empty())
        openFiles(paths);
}

void MainWindow::chooseInputFile()
{
    Workspace* target = workspace();
    if (const QString path = QFileDialog::getOpenFileName(this, tr("Open Observations"), preferences::lastFolder());
        !path.isEmpty())
        target->readInput(path, m_encoding);
}

void MainWindow::dragEnterEvent(QDragEnterEvent* event)
{
    const QList<QUrl> urls = event->mimeData()->urls();
    if (!urls.empty() && std::ranges::all_of(urls, &QUrl::isLocalFile))
        event->acceptProposedAction();
}

void MainWindow::dropEvent(QDropEvent* event)
{
    QStringList paths;
    for (const QUrl& url : event->mimeData()->urls())
        paths << url.toLocalFile();
    openFiles(paths);
}

} // namespace marginalia::ui
