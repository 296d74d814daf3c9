#pragma once

#include "document/player.h"
#include "document/selection.h"

#include <QSplitter>

namespace marginalia::ui {

class ModeBar;
class ParameterPanel;
class Stage;
class WorkingPanel;

/// A player's step: the stage with its modes, tools, plot and sheets, and the working under it.
class StepView : public QSplitter {
public:
    StepView(Player& player, Selection& selection);

    [[nodiscard]] Stage& stage() const { return *m_stage; }
    [[nodiscard]] ModeBar& modeBar() const { return *m_modeBar; }
    [[nodiscard]] WorkingPanel& working() const { return *m_working; }
    /// The modes and the tools.
    void setControlsVisible(bool areVisible);

private:
    Stage* m_stage;
    ModeBar* m_modeBar;
    QWidget* m_tools;
    WorkingPanel* m_working;
};

/// The tables of whatever kind of model the player has.
[[nodiscard]] ParameterPanel* makeParameterPanel(Player& player, Selection& selection);

} // namespace marginalia::ui
