#include "course/lesson_view.h"

#include "course/lesson_card.h"
#include "panels/prose.h"
#include "theme/controls.h"
#include "theme/theme.h"
#include "theme/wording.h"

#include "marginalia/formats/source_file.h"

#include <QFileInfo>

namespace marginalia::ui {
namespace {

constexpr int lessonTextWidth = CoursePage::panelWidth - 34;

int itemsBefore(const Lesson& lesson, std::size_t page)
{
    int items = 0;
    for (const LessonPage& earlier : std::span(lesson.pages).first(page))
        items += static_cast<int>(std::ranges::count_if(
            earlier.parts, [](const LessonPage::Part& part) { return !std::holds_alternative<std::string>(part); }));
    return items;
}

/// The page's scene as its text expects: with the tasks of the pages before it done, and its own that are ticked.
Scene sceneAtPage(const Lesson& lesson, const LessonProgress& progress)
{
    const LessonPage& shown = lesson.pages[progress.page];
    Scene scene = lesson.scenes[*shown.scene];
    for (int item = 0; const LessonPage& page : std::span(lesson.pages).first(progress.page + 1)) {
        for (const LessonPage::Part& part : page.parts) {
            const auto* task = page.scene == shown.scene ? std::get_if<LessonTask>(&part) : nullptr;
            if (task && &page == &shown && !progress.done.contains(item))
                return scene; // A later solution may build on this one.
            if (task)
                task->solve(scene);
            item += std::holds_alternative<std::string>(part) ? 0 : 1;
        }
    }
    return scene;
}

QWidget* makeFaultList(const std::vector<LessonFault>& faults)
{
    constexpr std::size_t mostShown = 12;
    QStringList lines;
    for (const LessonFault& fault : std::span(faults).first(std::min(faults.size(), mostShown)))
        lines << toPlain(Error(fault.cause).within(lineNumbered(fault.line)).message());
    if (faults.size() > mostShown)
        lines << "…";
    QLabel* label = makeLabel(lines.join("\n\n"), "error");
    label->setObjectName("lessonFaults");
    label->setTextInteractionFlags(Qt::TextSelectableByMouse);
    return label;
}

} // namespace

LessonView::LessonView(QString idOrPath, std::string encoding)
    : m_source(std::move(idOrPath))
    , m_encoding(std::move(encoding))
    , m_progress(LessonProgress::recall(m_source))
{
    for (QTimer* timer : {&m_checkTimer, &m_reloadTimer}) {
        timer->setSingleShot(true);
        timer->setInterval(100);
    }
    m_checkTimer.callOnTimeout(this, &LessonView::checkTasks);
    m_reloadTimer.callOnTimeout(this, &LessonView::load);
    connect(&m_watcher, &QFileSystemWatcher::fileChanged, &m_reloadTimer, qOverload<>(&QTimer::start));
}

QString LessonView::title() const
{
    return m_lesson.title.empty() ? QFileInfo(m_source).completeBaseName() : fromUtf8(m_lesson.title);
}

void LessonView::load()
{
    // An editor that saves by renaming ends the watch.
    if (lessonPath(m_source) == m_source)
        m_watcher.addPath(m_source);
    const auto work = [this, path = lessonPath(m_source), encoding = m_encoding](const Progress& progress) {
        return [this, lesson = loadLesson(path, encoding, progress)] { take(lesson); };
    };
    m_loading.start(
        work, [this](const Error& failure) { emit noticed({failure.message(), true}); },
        std::chrono::milliseconds(200));
}

void LessonView::retranslate()
{
    retranslateScenes();
    load();
}

void LessonView::take(Lesson lesson)
{
    // A scene that is the same as before keeps the learner's edits.
    std::vector<Workspace*> outdated;
    std::erase_if(m_scenes, [&](const auto& shown) {
        const bool isSame =
            shown.first < std::ssize(lesson.scenes) && lesson.scenes[shown.first] == m_lesson.scenes[shown.first];
        if (!isSame)
            outdated.push_back(shown.second);
        return !isSame;
    });
    m_lesson = std::move(lesson);
    if (const int total = itemsBefore(m_lesson, m_lesson.pages.size()); std::exchange(m_progress.total, total) != total)
        m_progress.done.clear();
    goToPage(m_progress.page);
    for (Workspace* scene : outdated)
        discard(scene);
}

void LessonView::goToPage(int page)
{
    if (m_lesson.pages.empty())
        return;
    m_progress.page = std::clamp(page, 0, static_cast<int>(m_lesson.pages.size()) - 1);
    m_progress.remember(m_source);
    m_checking.cancel();
    showPanel();
    showPageScene();
    m_checkTimer.start();
}

bool LessonView::turnScene(int direction)
{
    if (m_lesson.pages.empty())
        return false;
    const auto found =
        std::ranges::find(m_lesson.pages, std::optional(page().scene.value_or(-1) + direction), &LessonPage::scene);
    if (found == m_lesson.pages.end())
        return false;
    goToPage(static_cast<int>(found - m_lesson.pages.begin()));
    return true;
}

void LessonView::showPageScene()
{
    if (!page().scene) {
        displayNothing();
        return;
    }
    Workspace*& shown = m_scenes[*page().scene];
    if (!shown) {
        shown = addScene(sceneAtPage(m_lesson, m_progress), page().title.empty() ? title() : fromUtf8(page().title));
        connect(&shown->player(), &Player::stepChanged, &m_checkTimer, qOverload<>(&QTimer::start));
    }
    display(shown);
}

void LessonView::showPanel()
{
    auto* panel = new QFrame;
    m_scroller = new QScrollArea;
    m_scroller->setFrameShape(QFrame::NoFrame);
    m_scroller->setFocusPolicy(Qt::NoFocus);
    m_scroller->setWidgetResizable(true);
    m_scroller->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    m_scroller->setWidget(makeText());
    auto* layout = makeLayout<QVBoxLayout>(panel, 0);
    layout->addWidget(m_scroller, 1);
    layout->addLayout(makeNavigation());
    setPanel(panel);
}

QWidget* LessonView::makeText()
{
    auto* text = new QWidget;
    auto* layout = makeLayout<QVBoxLayout>(text, 10, {18, 18, 4, 10});
    const auto number = courseLessons().indexOf(m_source) + 1;
    const QString place = tr("Page %1 of %2").arg(m_progress.page + 1).arg(m_lesson.pages.size());
    QLabel* heading = makeLabel(page().title.empty() ? title() : fromUtf8(page().title));
    heading->setFont(uiFont(19, QFont::Bold));
    heading->setObjectName("pageTitle");
    layout->addWidget(makeCaption(number > 0 ? tr("Lesson %1").arg(number) + " · " + place : place));
    layout->addWidget(heading);
    if (!m_lesson.faults.empty())
        layout->addWidget(makeFaultList(m_lesson.faults));

    m_tasks.clear();
    for (int item = itemsBefore(m_lesson, m_progress.page); const LessonPage::Part& part : page().parts) {
        if (const auto* markdown = std::get_if<std::string>(&part)) {
            auto* prose = new Prose(lessonTextWidth);
            prose->setMarkdown(*markdown);
            layout->addWidget(prose);
            continue;
        }
        const auto* task = std::get_if<LessonTask>(&part);
        auto* card = task ? new LessonCard(*task, lessonTextWidth)
                          : new LessonCard(std::get<LessonQuestion>(part), lessonTextWidth);
        layout->addWidget(card);
        connect(card, &LessonCard::solutionWanted, this, [this, item] { solve(item); });
        connect(card, &LessonCard::answeredRightly, this, [this, item, card] { finishItem(item, card); });
        if (m_progress.done.contains(item))
            card->showAsDone();
        else if (task)
            m_tasks.push_back({item, *task, card});
        ++item;
    }
    layout->addStretch();
    return text;
}

QLayout* LessonView::makeNavigation()
{
    const bool isLast = m_progress.page + 1 == std::ssize(m_lesson.pages);
    const qsizetype number = courseLessons().indexOf(m_source);
    const QString following = number < 0 ? QString() : courseLessons().value(number + 1);
    QToolButton* back = makeButton(tr("‹ Back"), tr("The page before (Ctrl+PgUp)"));
    QToolButton* again =
        makeButton(tr("Reset"), tr("Put this scene back as the lesson has it, and do the page again"), "quiet");
    QToolButton* next = makeButton(isLast && !following.isEmpty() ? tr("Next lesson ›") : tr("Next page ›"),
                                   tr("Read on (Ctrl+PgDown)"), "primary");
    back->setObjectName("previousPage");
    again->setObjectName("resetScene");
    next->setObjectName("nextPage");
    giveShortcut(back, Qt::CTRL | Qt::Key_PageUp);
    giveShortcut(next, Qt::CTRL | Qt::Key_PageDown);
    back->setEnabled(m_progress.page > 0);
    next->setEnabled(!isLast || !following.isEmpty());
    connect(back, &QToolButton::clicked, this, [this] { goToPage(m_progress.page - 1); });
    connect(again, &QToolButton::clicked, this, &LessonView::startAgain);
    connect(next, &QToolButton::clicked, this, [this, isLast, following] {
        if (isLast)
            emit lessonRequested(following);
        else
            goToPage(m_progress.page + 1);
    });
    auto* layout = makeLayout<QHBoxLayout>(nullptr, 6, {18, 10, 15, 10});
    layout->addWidget(back);
    layout->addWidget(again);
    layout->addStretch();
    layout->addWidget(next);
    return layout;
}

void LessonView::startAgain()
{
    const int end = itemsBefore(m_lesson, m_progress.page + 1);
    for (int item = itemsBefore(m_lesson, m_progress.page); item < end; ++item)
        m_progress.done.remove(item);
    if (Workspace* shown = workspace())
        showScene(shown->player(), sceneAtPage(m_lesson, m_progress), tr("Reset"));
    goToPage(m_progress.page);
}

void LessonView::checkTasks()
{
    if (m_tasks.empty() || !workspace() || workspace()->player().status() == Player::Status::Working)
        return;
    const auto work = [this, tasks = m_tasks, scene = sceneShownBy(workspace()->player())](const Progress&) {
        std::vector<bool> areDone(tasks.size());
        for (std::size_t n = 0; n < tasks.size(); ++n)
            areDone[n] = tasks[n].task.isDoneIn(scene);
        return [this, areDone] {
            // A later task may be true only because an earlier one has not been begun.
            std::vector<OpenTask> open;
            for (std::size_t n = 0; OpenTask& each : m_tasks) {
                each.wasUndone = each.wasUndone || !areDone[n];
                if (areDone[n++] && (each.wasUndone || open.empty()))
                    finishItem(each.item, each.card);
                else
                    open.push_back(std::move(each));
            }
            m_tasks = std::move(open);
        };
    };
    m_checking.start(
        work, [this](const Error& failure) { emit noticed({failure.message(), true}); }, std::chrono::milliseconds(4));
}

/// Those before it on the page are done first, since it may build on them.
void LessonView::solve(int item)
{
    workspace()->finishEditing();
    m_checking.cancel();
    try {
        while (!m_tasks.empty() && m_tasks.front().item <= item) {
            Scene scene = sceneShownBy(workspace()->player());
            m_tasks.front().task.solve(scene);
            if (!m_tasks.front().task.isDoneIn(scene))
                throw Error(Message::tr("The solution does not do the task here."));
            showScene(workspace()->player(), scene, tr("Show me"));
            finishItem(m_tasks.front().item, m_tasks.front().card);
            m_tasks.erase(m_tasks.begin());
        }
    } catch (const Error& error) {
        emit noticed({Message::tr("%1 The scene has changed too much: press Reset.").arg(error.message()), true});
    }
}

void LessonView::finishItem(int item, LessonCard* card)
{
    m_progress.done << item;
    m_progress.remember(m_source);
    card->showAsDone();
    QTimer::singleShot(30, card, [scroller = m_scroller, card] { scroller->ensureWidgetVisible(card, 0, 10); });
}

} // namespace marginalia::ui
