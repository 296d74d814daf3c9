#include "shell/main_window.h"

#include "course/course_page.h"
#include "course/lesson_file.h"
#include "course/lesson_view.h"
#include "document/opening.h"
#include "document/preferences.h"
#include "panels/notice_bar.h"
#include "shell/document_tabs.h"
#include "shell/start_page.h"
#include "stage/stage.h"
#include "theme/controls.h"

#include "marginalia/formats/formats.h"
#include "marginalia/model/blank_model.h"

#include <QApplication>
#include <QDropEvent>
#include <QFileDialog>
#include <QMenuBar>
#include <QMessageBox>
#include <QMimeData>

namespace marginalia::ui {

MainWindow::MainWindow()
    : m_tabs(new DocumentTabs(this))
{
    setAcceptDrops(true);
    setWindowIcon(QIcon(":/icons/marginalia.svg"));
    setCentralWidget(new QWidget);
    makeLayout<QVBoxLayout>(centralWidget(), 0)->addWidget(m_tabs->stack(), 1);
    makeTopBar();
    m_notices = new NoticeBar(centralWidget());

    connect(m_tabs, &DocumentTabs::currentChanged, this, &MainWindow::showCurrentDocument);
    connect(m_tabs, &DocumentTabs::currentChanged, m_notices, &QWidget::hide);
    connect(m_tabs, &DocumentTabs::closeRequested, this, &MainWindow::closePage);
    if (!restoreGeometry(preferences::windowGeometry()))
        resize(QSize(1440, 900).boundedTo(screen()->availableSize() - QSize(8, 40))); // Less the frame.
    showStartPage();
}

MainWindow::~MainWindow()
{
    // Documents announce their last changes as they go, and this window must still be whole to hear.
    m_borrowedActions.clear();
    m_tabs->disconnect(this);
    for (Workspace* open : findChildren<Workspace*>()) {
        open->document().disconnect(this);
        delete open;
    }
}

Workspace* MainWindow::workspace() const
{
    const auto* course = qobject_cast<CoursePage*>(m_tabs->current());
    return course ? course->workspace() : qobject_cast<Workspace*>(m_tabs->current());
}

void MainWindow::changeLanguage(Language language)
{
    applyLanguage(language);
    m_borrowedActions.clear();
    makeTopBar();
    for (Workspace* open : m_tabs->pages<Workspace>())
        open->retranslate();
    for (CoursePage* open : m_tabs->pages<CoursePage>())
        open->retranslate();
    for (StartPage* start : m_tabs->pages<StartPage>()) {
        const bool isCurrent = start == m_tabs->current();
        m_tabs->remove(start);
        if (isCurrent)
            showStartPage();
    }
    m_notices->hide();
    showCurrentDocument();
}

void MainWindow::tell(const Notice& notice)
{
    m_notices->showNotices({notice});
}

void MainWindow::showStartPage()
{
    if (const auto open = m_tabs->pages<StartPage>(); !open.empty()) {
        m_tabs->setCurrent(open.front());
        return;
    }
    auto* page = new StartPage;
    connect(page, &StartPage::newRequested, this, &MainWindow::openNew);
    connect(page, &StartPage::exampleRequested, this, &MainWindow::openExample);
    connect(page, &StartPage::lessonRequested, this, [this](const QString& id) { openLesson(id); });
    connect(page, &StartPage::practiceRequested, this, &MainWindow::showPractice);
    connect(page, &StartPage::openRequested, this, &MainWindow::chooseFiles);
    connect(page, &StartPage::fileRequested, this, [this](const QString& path) { openFiles({path}); });
    m_tabs->add(page);
    m_tabs->setTitle(page, tr("Start page"));
}

void MainWindow::addWorkspace(Model model, Document::Origin origin)
{
    for (Workspace* open : m_tabs->pages<Workspace>()) {
        if (!origin.path.isEmpty() && open->document().origin().path == origin.path) {
            m_tabs->setCurrent(open);
            return;
        }
    }
    auto* added = new Workspace(std::move(model), std::move(origin));
    Document& document = added->document();
    adopt(added);
    addPage(added);

    const auto showTitle = [this, added, &document] {
        m_tabs->setTitle(added, (document.isModified() ? "• " : "") + document.origin().title, document.origin().path);
        showWindowTitle();
    };
    connect(&document, &Document::stateChanged, this, showTitle);
    showTitle();
}

void MainWindow::addPage(QWidget* page)
{
    m_tabs->add(page);
    for (StartPage* start : m_tabs->pages<StartPage>())
        m_tabs->remove(start);
}

void MainWindow::adopt(Workspace* added)
{
    Document& document = added->document();
    m_undoGroup.addStack(&document.undoStack());
    connect(&document, &Document::changed, m_notices, &QWidget::hide);
    connect(added, &Workspace::stepped, m_notices, &QWidget::hide);
    connect(&document, &Document::noticed, this, &MainWindow::tell);
    connect(&document, &Document::derived, this, [this](const Model& made, const QString& title, bool asFactorGraph) {
        addWorkspace(made, {title});
        if (asFactorGraph)
            workspace()->stage().showFactorGraph();
    });
    connect(added, &Workspace::inputFileRequested, this, &MainWindow::chooseInputFile);
}

void MainWindow::showWindowTitle()
{
    setWindowTitle(workspace() ? tr("%1 — Marginalia").arg(workspace()->document().origin().title) : tr("Marginalia"));
}

void MainWindow::openNew(ModelKind kind)
{
    addWorkspace(blankModel(kind), {tr("Untitled %1").arg(++m_untitled)});
}

void MainWindow::openExample(const Example& example)
{
    addWorkspace(example.load(), {example.title, example.description});
    if (example.mode)
        workspace()->player().goToStep(example.step, *example.mode);
}

void MainWindow::openFiles(const QStringList& paths, const std::function<void(Workspace&)>& then,
                           const QString& templates)
{
    if (paths.size() == 1 && paths.front().endsWith(".md", Qt::CaseInsensitive)) {
        LessonView& lesson = openLesson(QFileInfo(paths.front()).absoluteFilePath());
        if (lesson.finishLoading(); then && lesson.workspace())
            then(*lesson.workspace());
        return;
    }
    const auto work = [this, paths, then, templates, encoding = m_encoding](const Progress& progress) {
        return [this, then, opened = ui::openFiles(paths, templates, encoding, progress)] {
            for (const OpenedFile& file : opened.files) {
                preferences::addRecentFile(file.path);
                addWorkspace(file.model, file.origin);
            }
            m_notices->showNotices(opened.notices);
            if (opened.strays.size() == 1 && opened.notices.size() == 1)
                offerAsInput(opened.strays.front(), opened.notices.front());
            if (then && !opened.files.empty())
                then(*workspace());
        };
    };
    m_openings.remove_if([](const BackgroundJob& job) { return !job.isRunning(); });
    BackgroundJob& job = m_openings.emplace_back();
    job.start(work, [this](const Error& failure) { tell({failure.message(), true}); }, std::chrono::milliseconds(60));
    if (job.isRunning())
        tell({Message::tr("Opening %1…").arg(QFileInfo(paths.front()).fileName().toStdString())});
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

bool MainWindow::save(Workspace& saved, bool asksForPath)
{
    saved.finishEditing();
    Document& document = saved.document();
    QString path = document.origin().path;
    if (asksForPath || path.isEmpty()) {
        QFileDialog dialog(this, tr("Save As"), preferences::lastFolder(), tr("Marginalia documents (*.marginalia)"));
        dialog.setAcceptMode(QFileDialog::AcceptSave);
        dialog.setDefaultSuffix("marginalia");
        dialog.selectFile(path.isEmpty() ? QFileInfo(document.origin().title).baseName() + ".marginalia" : path);
        if (dialog.exec() != QDialog::Accepted)
            return false;
        path = dialog.selectedFiles().front();
    }
    try {
        document.save(path);
    } catch (const Error& error) {
        tell({error.message(), true});
        return false;
    }
    preferences::addRecentFile(path);
    return true;
}

bool MainWindow::mayClose(Workspace& closing)
{
    closing.finishEditing();
    if (!closing.document().isModified())
        return true;
    m_tabs->setCurrent(&closing);
    QMessageBox question(QMessageBox::NoIcon, tr("Unsaved Changes"),
                         tr("Save the changes to “%1”?").arg(closing.document().origin().title),
                         QMessageBox::Save | QMessageBox::Discard | QMessageBox::Cancel, this);
    question.setTextFormat(Qt::PlainText);
    const int answer = question.exec();
    return answer == QMessageBox::Discard || (answer == QMessageBox::Save && save(closing, false));
}

void MainWindow::closePage(QWidget* page)
{
    auto* closing = qobject_cast<Workspace*>(page);
    if (closing && !mayClose(*closing))
        return;
    if (m_tabs->bar()->count() == 1)
        showStartPage();
    if (m_tabs->bar()->count() > 1)
        m_tabs->remove(page);
}

void MainWindow::closeEvent(QCloseEvent* event)
{
    event->setAccepted(
        std::ranges::all_of(m_tabs->pages<Workspace>(), [this](Workspace* open) { return mayClose(*open); }));
    preferences::setWindowGeometry(saveGeometry());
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
