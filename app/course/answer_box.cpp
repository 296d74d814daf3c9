#include "course/answer_box.h"

#include "panels/prose.h"
#include "theme/controls.h"
#include "theme/wording.h"

#include <QPushButton>

namespace marginalia::ui {

AnswerBox::AnswerBox(Wanted wanted, int width)
    : m_wanted(std::move(wanted))
    , m_remark(makeLabel({}))
    , m_because(new Prose(width, 13))
    , m_giveUp(makeButton(tr("Show the answer"), tr("Give up, and see the answer"), "quiet"))
{
    setFixedWidth(width);
    setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Preferred);
    auto* layout = makeLayout<QVBoxLayout>(this, 6);
    if (const auto* choice = std::get_if<WantedChoice>(&m_wanted))
        addChoices(*choice);
    else if (std::holds_alternative<WantedIndependence>(m_wanted))
        addYesAndNo();
    else
        addField();
    m_remark->setObjectName("verdict");
    m_giveUp->setObjectName("giveUp");
    layout->addWidget(m_remark);
    layout->addWidget(m_because);
    layout->addWidget(m_giveUp, 0, Qt::AlignLeft);
    for (QWidget* later : std::initializer_list<QWidget*>{m_remark, m_because, m_giveUp})
        later->hide();
    connect(m_giveUp, &QToolButton::clicked, this, [this] {
        setRole(m_remark, "hint");
        m_remark->setText(tr("The answer: %1").arg(toPlain(describeAnswer(m_wanted))));
        m_giveUp->hide();
        emit answerShown();
    });
}

void AnswerBox::addField()
{
    auto* field = new QLineEdit;
    field->setObjectName("answer");
    describe(field, tr("Your answer"), tr("Type your answer, and press Enter"));
    field->setPlaceholderText(toPlain(howToAnswer(m_wanted)));
    field->setToolTip(field->placeholderText());
    QToolButton* check = makeButton(tr("Check"), tr("Check your answer (Enter)"), "primary");
    const auto take = [this, field] {
        if (!field->text().trimmed().isEmpty())
            submit(field->text().toStdString(), field);
    };
    connect(field, &QLineEdit::returnPressed, this, take);
    connect(check, &QToolButton::clicked, this, take);
    connect(field, &QLineEdit::textEdited, this, [field] { setRole(field, ""); });
    auto* row = makeLayout<QHBoxLayout>(nullptr, 6);
    row->addWidget(field, 1);
    row->addWidget(check);
    static_cast<QBoxLayout*>(layout())->addLayout(row);
    setFocusProxy(field);
}

void AnswerBox::addChoices(const WantedChoice& wanted)
{
    for (int number = 0; const WantedChoice::Choice& choice : wanted.choices) {
        auto* button = new QPushButton;
        auto* text = new Prose(width() - 22);
        text->setMarkdown(choice.text);
        text->setParent(button);
        text->move(11, 4);
        text->setAttribute(Qt::WA_TransparentForMouseEvents);
        button->setObjectName("choice" + QString::number(++number));
        describe(button, text->accessibleName(), tr("Choose this answer"));
        button->setFixedHeight(text->height() + 12);
        reachByTab(button);
        button->setCursor(Qt::PointingHandCursor);
        connect(button, &QPushButton::clicked, this,
                [this, button, number] { submit(std::to_string(number), button); });
        layout()->addWidget(button);
    }
}

void AnswerBox::addYesAndNo()
{
    auto* row = makeLayout<QHBoxLayout>(nullptr, 6);
    for (const auto& [text, answer] : {std::pair(tr("Yes"), "yes"), std::pair(tr("No"), "no")}) {
        auto* button = new QPushButton(text, this);
        button->setObjectName(answer);
        button->setToolTip(tr("Choose this answer"));
        reachByTab(button);
        connect(button, &QPushButton::clicked, this, [this, button, typed = answer] { submit(typed, button); });
        row->addWidget(button);
    }
    static_cast<QBoxLayout*>(layout())->addLayout(row);
}

void AnswerBox::submit(const std::string& typed, QWidget* source)
{
    const Verdict verdict = mark(m_wanted, typed);
    for (QPushButton* other : findChildren<QPushButton*>())
        setRole(other, "");
    setRole(source, verdict.isRight ? "right" : "wrong");
    setRole(m_remark, verdict.isRight ? "success" : "warning");
    // The reason for a choice is the lesson's own Markdown.
    const auto* choice = std::get_if<WantedChoice>(&m_wanted);
    const std::string because = choice ? choice->choices[std::stoul(typed) - 1].remark : "";
    showOrHide(m_remark,
               toPlain(because.empty()       ? verdict.remark
                           : verdict.isRight ? Message::tr("Right.")
                                             : Message::tr("Not yet.")));
    m_because->setMarkdown(because);
    m_because->setVisible(!because.empty());
    m_giveUp->setVisible(!verdict.isRight && dynamic_cast<QLineEdit*>(source) != nullptr);
    if (verdict.isRight)
        emit answeredRightly();
}

} // namespace marginalia::ui
