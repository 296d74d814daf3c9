#pragma once

#include "marginalia/practice/problem.h"

#include <QLabel>
#include <QToolButton>

namespace marginalia::ui {

class Prose;

/// Takes an answer, typed or picked, and marks it.
class AnswerBox : public QWidget {
    Q_OBJECT

public:
    AnswerBox(Wanted wanted, int width);

signals:
    void answeredRightly();
    /// The learner gave up, and was told.
    void answerShown();

private:
    void addField();
    void addChoices(const WantedChoice& wanted);
    void addYesAndNo();
    void submit(const std::string& typed, QWidget* source);

    Wanted m_wanted;
    QLabel* m_remark;
    Prose* m_because;
    QToolButton* m_giveUp;
};

} // namespace marginalia::ui
