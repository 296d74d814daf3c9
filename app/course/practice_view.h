#pragma once

#include "course/course_page.h"

#include "marginalia/practice/exercise.h"

namespace marginalia::ui {

/// One seeded exercise after another. Its model and walkthrough come only when the learner asks for the working.
class PracticeView : public CoursePage {
    Q_OBJECT

public:
    PracticeView();

    void pose(ExerciseKind kind, int seed);
    [[nodiscard]] const Exercise& exercise() const { return m_exercise; }
    [[nodiscard]] QString title() const override { return tr("Practice"); }
    void retranslate() override { pose(m_kind, m_seed); }

private:
    [[nodiscard]] QWidget* makePanel();
    [[nodiscard]] QWidget* makeSheet();
    void toggleWorking();

    ExerciseKind m_kind = ExerciseKind::Factorize;
    int m_seed = 1;
    Exercise m_exercise;
    QWidget* m_sheet = nullptr;
    Workspace* m_working = nullptr;
};

} // namespace marginalia::ui
