#include "panels/ask_bar.h"

#include "theme/controls.h"
#include "theme/wording.h"

#include "marginalia/practice/marking.h"

namespace marginalia::ui {

AskBar::AskBar(Player& player, QWidget* parent)
    : QFrame(parent)
    , m_player(player)
    , m_answer(new QLineEdit)
    , m_check(makeButton(tr("Check"), tr("Check your answer (Enter)"), "primary"))
    , m_show(makeButton(tr("Show me"), tr("Show the value and its working")))
    , m_remark(makeLabel({}, "hint"))
{
    setObjectName("askBar");
    m_answer->setObjectName("askedValue");
    describe(m_answer, tr("Your answer"), tr("Type a number such as 0.25, 1/4 or 25%, and press Enter"));
    m_answer->setFixedWidth(190);
    m_remark->setObjectName("askRemark");
    QToolButton* stop = makeButton("×", tr("Stop asking"), "quiet");
    auto* layout = makeLayout<QHBoxLayout>(this, 7, {16, 7, 12, 7});
    layout->addWidget(m_answer);
    layout->addWidget(m_check);
    layout->addWidget(m_show);
    layout->addSpacing(4);
    layout->addWidget(m_remark, 1);
    layout->addWidget(stop);
    connect(m_answer, &QLineEdit::returnPressed, this, &AskBar::submit);
    connect(m_check, &QToolButton::clicked, this, &AskBar::submit);
    connect(m_show, &QToolButton::clicked, &player, &Player::reveal);
    connect(stop, &QToolButton::clicked, this, [this] { m_player.setAsking(false); });
    connect(&player, &Player::stepChanged, this, &AskBar::refresh);
    refresh();
}

void AskBar::refresh()
{
    const bool isNew = isHidden() && m_player.isAsking();
    setVisible(m_player.isAsking());
    if (isHidden())
        return;
    const bool isAsked = m_player.isConcealing();
    m_answer->clear();
    m_answer->setPlaceholderText(isAsked ? tr("A decimal or a fraction") : tr("Enter goes on"));
    m_check->setEnabled(isAsked);
    m_show->setEnabled(isAsked);
    setRole(m_remark, "hint");
    m_remark->setText(isAsked ? tr("What is the value marked “?”") : tr("Step on to the next value."));
    if (isNew)
        m_answer->setFocus();
}

void AskBar::submit()
{
    if (m_player.status() != Player::Status::Current)
        return;
    if (!m_player.isConcealing()) {
        m_player.advance(Stride::Cell);
        return;
    }
    if (m_answer->text().trimmed().isEmpty())
        return;
    const Verdict verdict = markNumber(wantedAt(m_player.document().model(), *m_player.walkthrough(), m_player.index()),
                                       m_answer->text().toStdString());
    if (verdict.isRight)
        m_player.reveal();
    m_answer->selectAll();
    setRole(m_remark, verdict.isRight ? "success" : "warning");
    m_remark->setText(toPlain(verdict.remark));
}

} // namespace marginalia::ui
