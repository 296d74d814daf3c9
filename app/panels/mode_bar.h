#pragma once

#include "document/player.h"

#include <QActionGroup>
#include <QWidget>

namespace marginalia::ui {

/// Above the stage: a pill for each mode, or for each group of modes.
class ModeBar : public QWidget {
    Q_OBJECT

public:
    explicit ModeBar(Player& player);

    /// For the Step menu.
    [[nodiscard]] const QList<QAction*>& modeActions() const { return m_actions; }

private:
    [[nodiscard]] QAction* makeModeAction(Algorithm mode, const QKeySequence& key);
    void addGroup(const std::vector<Algorithm>& modes, const QKeySequence& key);

    Player& m_player;
    QActionGroup m_exclusive{this};
    QList<QAction*> m_actions;
};

} // namespace marginalia::ui
