#pragma once

#include "marginalia/course/lesson.h"

#include <QFrame>
#include <QLabel>

namespace marginalia::ui {

class Prose;

/// A task or a question on a lesson's page.
class LessonCard : public QFrame {
    Q_OBJECT

public:
    LessonCard(const LessonTask& task, int width);
    LessonCard(const LessonQuestion& question, int width);

    void showAsDone();

signals:
    void solutionWanted();
    void answeredRightly();

private:
    LessonCard(const QString& caption, std::string_view ask, std::string_view after, int width);
    void addPart(QWidget* part);

    QLabel* m_caption;
    Prose* m_after;
    QWidget* m_help = nullptr;
};

} // namespace marginalia::ui
