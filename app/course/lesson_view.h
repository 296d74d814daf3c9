#pragma once

#include "course/course_page.h"
#include "course/lesson_file.h"

#include <QFileSystemWatcher>
#include <QScrollArea>
#include <QTimer>

namespace marginalia::ui {

class LessonCard;

/// A lesson's page beside its scene. It watches for the tasks being done, and for the file being saved.
class LessonView : public CoursePage {
    Q_OBJECT

public:
    LessonView(QString idOrPath, std::string encoding);

    /// Reads it in the background, and shows the page that the learner had reached.
    void load();
    void finishLoading() { m_loading.wait(); }
    [[nodiscard]] const QString& source() const { return m_source; }
    [[nodiscard]] const Lesson& lesson() const { return m_lesson; }
    [[nodiscard]] const LessonProgress& progress() const { return m_progress; }
    [[nodiscard]] QString title() const override;
    void retranslate() override;

    void goToPage(int page);
    /// To the first page of the next or the previous scene. Returns false if there is none.
    bool turnScene(int direction);

signals:
    void lessonRequested(const QString& id);

private:
    struct OpenTask {
        int item = 0;
        LessonTask task;
        LessonCard* card = nullptr;
        bool wasUndone = false;
    };

    [[nodiscard]] const LessonPage& page() const { return m_lesson.pages[m_progress.page]; }
    void take(Lesson lesson);
    void showPageScene();
    void showPanel();
    [[nodiscard]] QWidget* makeText();
    [[nodiscard]] QLayout* makeNavigation();
    void checkTasks();
    void solve(int item);
    void finishItem(int item, LessonCard* card);
    void startAgain();

    QString m_source;
    std::string m_encoding;
    Lesson m_lesson;
    LessonProgress m_progress;
    std::map<int, Workspace*> m_scenes; ///< Those that have been on show.
    std::vector<OpenTask> m_tasks; ///< Of this page.
    QScrollArea* m_scroller = nullptr;
    QTimer m_checkTimer;
    QTimer m_reloadTimer;
    QFileSystemWatcher m_watcher;
    BackgroundJob m_loading;
    BackgroundJob m_checking;
};

} // namespace marginalia::ui
