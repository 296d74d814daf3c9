#pragma once

#include "document/question_commands.h"

#include <QWidget>

namespace marginalia::ui {

/// Every variable's belief bars in one column, readable however far the stage is zoomed out.
/// As on the stage, clicking a state observes it.
class BeliefList : public QWidget {
    Q_OBJECT

public:
    BeliefList(Player& player, Selection& selection);

    /// The row of a state; for none, the row of the variable's name.
    [[nodiscard]] QRectF rowBox(int variable, std::optional<int> state) const;

protected:
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;

private:
    [[nodiscard]] const Network& network() const { return m_player.document().as<Network>(); }
    [[nodiscard]] int variableAt(double y) const;
    void arrange();

    Player& m_player;
    Selection& m_selection;
    QuestionCommands m_commands;
    std::vector<int> m_tops; ///< Of each variable's block, and then the bottom of the last.
};

} // namespace marginalia::ui
