#include "workspace/step_view.h"

#include "panels/chain_panels.h"
#include "panels/mode_bar.h"
#include "panels/network_panel.h"
#include "panels/sheet_panel.h"
#include "panels/working_panel.h"
#include "stage/chain_stage.h"
#include "stage/graph_stage.h"
#include "stage/plot_view.h"
#include "stage/stage_tools.h"

namespace marginalia::ui {
namespace {

/// Carries the stage's colour behind the modes and the sheet.
class Backdrop : public QWidget {
public:
    explicit Backdrop(const Stage& stage)
        : m_stage(stage)
    {
    }

    void follow()
    {
        if (std::exchange(m_shown, m_stage.background()) != m_stage.background())
            update();
    }

protected:
    void paintEvent(QPaintEvent*) override { QPainter(this).fillRect(rect(), m_stage.background()); }

private:
    const Stage& m_stage;
    QColor m_shown;
};

Stage* makeStage(Player& player, Selection& selection)
{
    if (std::holds_alternative<Network>(player.document().model()))
        return new GraphStage(player, selection);
    return new ChainStage(player);
}

} // namespace

StepView::StepView(Player& player, Selection& selection)
    : QSplitter(Qt::Vertical)
    , m_stage(makeStage(player, selection))
    , m_modeBar(new ModeBar(player))
    , m_tools(makeStageTools(*m_stage))
    , m_working(new WorkingPanel(player))
{
    auto* backdrop = new Backdrop(*m_stage);
    auto* beside = makeLayout<QVBoxLayout>(nullptr, 0);
    beside->addWidget(new PlotView(player, backdrop), 110);
    beside->addWidget(new SheetPanel(player, SheetPanel::Side::Beside, backdrop), 90);
    auto* across = makeLayout<QHBoxLayout>(nullptr, 0);
    across->addWidget(m_stage, 1);
    across->addLayout(beside);
    auto* upper = makeLayout<QVBoxLayout>(backdrop, 0);
    upper->addWidget(m_modeBar);
    upper->addLayout(across, 1);
    upper->addWidget(new SheetPanel(player, SheetPanel::Side::Under, backdrop));
    upper->addWidget(m_tools);
    connect(&player, &Player::stepChanged, backdrop, &Backdrop::follow);

    setHandleWidth(1);
    setChildrenCollapsible(false);
    addWidget(backdrop);
    addWidget(m_working);
    setSizes({6850, 3150});
}

void StepView::setControlsVisible(bool areVisible)
{
    m_modeBar->setVisible(areVisible);
    m_tools->setVisible(areVisible);
}

ParameterPanel* makeParameterPanel(Player& player, Selection& selection)
{
    if (std::holds_alternative<Network>(player.document().model()))
        return new NetworkPanel(player, selection);
    return makeChainPanel(player);
}

} // namespace marginalia::ui
