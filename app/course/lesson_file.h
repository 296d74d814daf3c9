#pragma once

#include "marginalia/course/lesson.h"

#include <QSet>
#include <QStringList>

/// Lessons on disk and in the app. What reads or writes throws Error.
namespace marginalia::ui {

/// Such as "08-viterbi", in the order of the course.
[[nodiscard]] QStringList courseLessons();
/// The lesson's file in the present language.
[[nodiscard]] QString lessonPath(const QString& idOrPath);
/// Takes "8", "08", "viterbi" or "08-viterbi" for a lesson of the course, and otherwise a file.
[[nodiscard]] QString findLesson(const QString& name);
/// Its number and its title, without playing it.
[[nodiscard]] QString courseTitle(const QString& id);

[[nodiscard]] Lesson loadLesson(const QString& path, const std::string& encoding, const Progress& progress = {});
/// Saves the scene's model beside the lesson, which may be new, and adds a page for it.
void appendScene(const QString& path, const QString& title, const Scene& scene);

/// How far a learner has come. The languages of a lesson share it.
struct LessonProgress {
    int page = 0;
    QSet<int> done; ///< Tasks and questions, counted through the lesson.
    int total = 0;

    [[nodiscard]] static LessonProgress recall(const QString& idOrPath);
    void remember(const QString& idOrPath) const;
    [[nodiscard]] bool isComplete() const { return total > 0 && done.size() >= total; }
};

/// The first lesson of the course that is not complete, or else the last.
[[nodiscard]] QString nextCourseLesson();

} // namespace marginalia::ui
