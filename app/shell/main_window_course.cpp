#include "shell/main_window.h"

#include "course/homework_dialog.h"
#include "course/lesson_view.h"
#include "course/practice_view.h"
#include "course/presenter.h"
#include "document/preferences.h"
#include "export/step_export.h"
#include "shell/document_tabs.h"
#include "theme/wording.h"

#include <QFileDialog>
#include <QMenu>

namespace marginalia::ui {

void MainWindow::fillCourseMenu(QMenu* menu)
{
    m_lessonMenu = menu->addMenu(tr("&Lessons"));
    connect(m_lessonMenu, &QMenu::aboutToShow, this, [this] {
        m_lessonMenu->clear();
        for (const QString& id : courseLessons()) {
            const LessonProgress progress = LessonProgress::recall(id);
            const QString mark = progress.isComplete() ? "✓"
                : progress.done.empty()                ? ""
                                        : QString("%1 / %2").arg(progress.done.size()).arg(progress.total);
            m_lessonMenu->addAction(withoutMnemonics(courseTitle(id)) + '\t' + mark, this,
                                    [this, id] { openLesson(id); });
        }
    });
    menu->addAction(tr("&Open a Lesson…"), this, [this] {
        if (const QString path = QFileDialog::getOpenFileName(this, tr("Open a Lesson"), preferences::lastFolder(),
                                                              tr("Lessons (*.md)"));
            !path.isEmpty())
            openLesson(path);
    });
    m_documentActions << menu->addAction(tr("A&dd This Scene to a Lesson…"), tr("Ctrl+Shift+L"), this,
                                         &MainWindow::addSceneToLesson);

    menu->addSeparator();
    m_practiceMenu = menu->addMenu(tr("P&ractise"));
    m_practiceMenu->addAction(tr("&Exercises"), this, &MainWindow::showPractice);
    QAction* ask = m_practiceMenu->addAction(tr("&Ask Me Each Value"), tr("Ctrl+Shift+H"), this, [this] {
        workspace()->player().setAsking(!workspace()->player().isAsking());
    });
    ask->setCheckable(true);
    connect(m_practiceMenu, &QMenu::aboutToShow, ask,
            [this, ask] { ask->setChecked(workspace() && workspace()->player().isAsking()); });
    m_documentActions << ask << m_practiceMenu->addAction(tr("Check My &Trellis…"), this, &MainWindow::checkHomework);

    menu->addSeparator();
    m_present = menu->addAction(tr("&Present"), Qt::Key_F5, this, &MainWindow::present);
    m_present->setObjectName("openPresenter");
    m_present->setToolTip(tr("Show the steps full screen (F5)"));
    m_documentActions << m_present;
}

void MainWindow::addCoursePage(CoursePage* page)
{
    connect(page, &CoursePage::workspaceMade, this, &MainWindow::adopt);
    connect(page, &CoursePage::noticed, this, &MainWindow::tell);
    connect(page, &CoursePage::changed, this, [this, page] {
        m_tabs->setTitle(page, page->title());
        showCurrentDocument();
    });
    addPage(page);
    m_tabs->setTitle(page, page->title());
}

LessonView& MainWindow::openLesson(const QString& idOrPath)
{
    for (LessonView* open : m_tabs->pages<LessonView>()) {
        if (open->source() == idOrPath) {
            m_tabs->setCurrent(open);
            return *open;
        }
    }
    if (lessonPath(idOrPath) == idOrPath)
        preferences::addRecentFile(idOrPath);
    auto* view = new LessonView(idOrPath, m_encoding);
    addCoursePage(view);
    connect(view, &LessonView::lessonRequested, this, [this, view](const QString& id) {
        openLesson(id);
        closePage(view);
    });
    view->load();
    return *view;
}

void MainWindow::showPractice()
{
    if (const auto open = m_tabs->pages<PracticeView>(); !open.empty())
        m_tabs->setCurrent(open.front());
    else
        addCoursePage(new PracticeView);
}

void MainWindow::addSceneToLesson()
{
    Workspace& source = *workspace();
    source.finishEditing();
    QFileDialog dialog(this, tr("Add This Scene to a Lesson"), preferences::lastFolder(), tr("Lessons (*.md)"));
    dialog.setAcceptMode(QFileDialog::AcceptSave);
    dialog.setOption(QFileDialog::DontConfirmOverwrite); // It is added to, not replaced.
    dialog.setDefaultSuffix("md");
    dialog.selectFile(m_authoredLesson.isEmpty() ? tr("lesson.md") : m_authoredLesson);
    if (dialog.exec() != QDialog::Accepted)
        return;
    try {
        m_authoredLesson = dialog.selectedFiles().front();
        finishedWalkthrough(source.player());
        appendScene(m_authoredLesson, source.document().origin().title, sceneShownBy(source.player()));
        preferences::addRecentFile(m_authoredLesson);
        tell({Message::tr("Added this scene to %1.").arg(QFileInfo(m_authoredLesson).fileName().toStdString())});
    } catch (const Error& error) {
        tell({error.message(), true});
    }
}

void MainWindow::checkHomework()
{
    workspace()->finishEditing();
    const Player& player = workspace()->player();
    if (const auto refusal = HomeworkDialog::refusalOf(player.document().model(), player.sequence()))
        tell({*refusal, true});
    else
        (new HomeworkDialog(this, player.document().model(), player.sequence(), player.algorithm()))->open();
}

void MainWindow::present()
{
    if (!workspace())
        return;
    workspace()->finishEditing();
    delete findChild<Presenter*>();
    (new Presenter(*workspace(), qobject_cast<LessonView*>(m_tabs->current()), this))->start();
}

} // namespace marginalia::ui
