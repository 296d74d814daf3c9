#include "shell/main_window.h"

#include "course/course_page.h"
#include "document/autosave.h"
#include "document/preferences.h"
#include "panels/notice_bar.h"
#include "shell/document_tabs.h"
#include "shell/start_page.h"
#include "stage/stage.h"
#include "theme/controls.h"

#include "marginalia/model/blank_model.h"

#include <QApplication>
#include <QCloseEvent>
#include <QScreen>

namespace marginalia::ui {
namespace {

void discardAutosave(Workspace& closing)
{
    closing.document().findChild<Autosave*>()->discard();
}

} // namespace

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
    const std::vector<Example> before = examples();
    applyLanguage(language);
    m_borrowedActions.clear();
    makeTopBar();
    for (Workspace* open : m_tabs->pages<Workspace>()) {
        const Document::Origin& origin = open->document().origin();
        if (const auto same = std::ranges::find(before, origin.description, &Example::description);
            same != before.end() && origin.path.isEmpty()) {
            const Example now = examples()[same - before.begin()];
            open->document().retitle(now.title, now.description);
        }
        open->retranslate();
    }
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

void MainWindow::addWorkspace(Model model, Document::Origin origin, const QString& recoveredId)
{
    Workspace* outdated = nullptr;
    for (Workspace* open : m_tabs->pages<Workspace>()) {
        const Document::Origin& other = open->document().origin();
        if (!recoveredId.isEmpty()
            || !std::ranges::equal(other.files, origin.files, {}, &FileStamp::path, &FileStamp::path))
            continue;
        if (other.files != origin.files) {
            outdated = open;
        } else if (!origin.path.isEmpty()) {
            m_tabs->setCurrent(open);
            return;
        }
    }
    auto* added = new Workspace(std::move(model), std::move(origin));
    Document& document = added->document();
    adopt(added);
    addPage(added);
    protect(document, recoveredId);
    if (outdated)
        supersede(*outdated, *added);

    const auto showTitle = [this, added, &document] {
        m_tabs->setTitle(added, (document.isModified() ? "• " : "") + document.origin().title, document.origin().path);
        showWindowTitle();
    };
    connect(&document, &Document::stateChanged, this, showTitle);
    showTitle();
}

void MainWindow::supersede(Workspace& outdated, Workspace& fresh)
{
    outdated.finishEditing();
    const Player& before = outdated.player();
    if (kindOf(fresh.document().model()) == kindOf(outdated.document().model()))
        fresh.player().setAlgorithm(before.algorithm());
    if (outdated.document().isModified())
        outdated.document().detachFromFiles();
    else
        m_tabs->remove(&outdated);
    fresh.setFocus();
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
    const auto* course = qobject_cast<CoursePage*>(m_tabs->current());
    const QString title = course ? course->title() : workspace() ? workspace()->document().origin().title : QString();
    setWindowTitle(title.isEmpty() ? tr("Marginalia") : tr("%1 — Marginalia").arg(title));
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

void MainWindow::closePage(QWidget* page)
{
    auto* closing = qobject_cast<Workspace*>(page);
    if (closing && !mayClose(*closing))
        return;
    if (closing)
        discardAutosave(*closing);
    m_notices->hide(); // Its offers may refer to the page.
    if (m_tabs->bar()->count() == 1)
        showStartPage();
    if (m_tabs->bar()->count() > 1)
        m_tabs->remove(page);
}

void MainWindow::closeEvent(QCloseEvent* event)
{
    event->setAccepted(
        std::ranges::all_of(m_tabs->pages<Workspace>(), [this](Workspace* open) { return mayClose(*open); }));
    for (Workspace* open : event->isAccepted() ? m_tabs->pages<Workspace>() : std::vector<Workspace*>())
        discardAutosave(*open);
    preferences::setWindowGeometry(saveGeometry());
}

} // namespace marginalia::ui
