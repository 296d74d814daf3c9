#pragma once

#include "document/player.h"

#include <QFrame>
#include <QLabel>
#include <QLineEdit>
#include <QToolButton>

namespace marginalia::ui {

/// Takes the learner's answer for a hidden value. It shows while the player is asking.
class AskBar : public QFrame {
    Q_OBJECT

public:
    AskBar(Player& player, QWidget* parent);

private:
    void refresh();
    void submit();

    Player& m_player;
    QLineEdit* m_answer;
    QToolButton* m_check;
    QToolButton* m_show;
    QLabel* m_remark;
};

} // namespace marginalia::ui
