#include "course/lesson_card.h"

#include "course/answer_box.h"
#include "panels/prose.h"
#include "theme/controls.h"

namespace marginalia::ui {
namespace {

constexpr int cardPadding = 12;

int insideCard(int width)
{
    return width - 2 * (cardPadding + 1);
}

} // namespace

LessonCard::LessonCard(const QString& caption, std::string_view ask, std::string_view after, int width)
    : m_caption(makeCaption(caption))
    , m_after(new Prose(insideCard(width)))
{
    setProperty("role", "card");
    setFixedWidth(width);
    auto* text = new Prose(insideCard(width));
    text->setMarkdown(ask);
    m_after->setMarkdown(after);
    auto* layout = makeLayout<QVBoxLayout>(this, 6, {cardPadding, 11, cardPadding, 10});
    layout->addWidget(m_caption);
    layout->addWidget(text);
    layout->addWidget(m_after);
    m_after->hide();
}

LessonCard::LessonCard(const LessonTask& task, int width)
    : LessonCard(tr("Your turn"), task.ask, task.after, width)
{
    auto* hint = new Prose(insideCard(width), 13);
    hint->setMarkdown(task.hint);
    QToolButton* showHint = makeButton(tr("Hint"), tr("Say where to look"), "small");
    QToolButton* solve = makeButton(tr("Show me"), tr("Do this task for me"), "small");
    solve->setObjectName("showMe");
    m_help = new QWidget;
    auto* layout = makeLayout<QGridLayout>(m_help, 6);
    layout->addWidget(hint, 0, 0, 1, 3);
    layout->addWidget(solve, 1, 0);
    layout->addWidget(showHint, 1, 1);
    layout->setColumnStretch(2, 1);
    addPart(m_help);
    hint->hide();
    showHint->setHidden(task.hint.empty());
    connect(showHint, &QToolButton::clicked, hint, [hint] { hint->setVisible(hint->isHidden()); });
    connect(solve, &QToolButton::clicked, this, &LessonCard::solutionWanted);
}

LessonCard::LessonCard(const LessonQuestion& question, int width)
    : LessonCard(tr("Question"), question.ask, question.after, width)
{
    auto* answer = new AnswerBox(question.wanted, insideCard(width));
    addPart(answer);
    connect(answer, &AnswerBox::answeredRightly, this, &LessonCard::answeredRightly);
    connect(answer, &AnswerBox::answerShown, m_after, &QWidget::show);
}

void LessonCard::addPart(QWidget* part)
{
    static_cast<QBoxLayout*>(layout())->insertWidget(layout()->indexOf(m_after), part);
}

void LessonCard::showAsDone()
{
    setRole(this, "doneCard");
    setRole(m_caption, "doneCaption");
    m_caption->setText(tr("✓ Done"));
    m_after->setVisible(m_after->height() > 0);
    if (m_help)
        m_help->hide();
}

} // namespace marginalia::ui
