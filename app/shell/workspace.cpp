#include "shell/workspace.h"

#include "document/opening.h"
#include "panels/chain_panels.h"
#include "panels/guide_panel.h"
#include "panels/mode_bar.h"
#include "panels/network_panel.h"
#include "panels/sheet_panel.h"
#include "panels/transport.h"
#include "panels/working_panel.h"
#include "stage/chain_stage.h"
#include "stage/graph_stage.h"
#include "stage/plot_view.h"
#include "stage/stage_tools.h"

#include <QFileInfo>
#include <QKeyEvent>
#include <QSplitter>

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

ParameterPanel* makeParameters(Player& player, Selection& selection)
{
    if (std::holds_alternative<Network>(player.document().model()))
        return new NetworkPanel(player, selection);
    return makeChainPanel(player);
}

} // namespace

Workspace::Workspace(Model model, Document::Origin origin)
    : m_document(std::move(model), std::move(origin))
    , m_player(m_document)
    , m_selection(m_document)
    , m_stage(makeStage(m_player, m_selection))
    , m_modeBar(new ModeBar(m_player))
    , m_transport(new Transport(m_player))
    , m_guide(new GuidePanel(m_player, [this] { return m_stage->tips(); }))
{
    auto* backdrop = new Backdrop(*m_stage);
    auto* beside = makeLayout<QVBoxLayout>(nullptr, 0);
    beside->addWidget(new PlotView(m_player), 110);
    beside->addWidget(new SheetPanel(m_player, SheetPanel::Side::Beside), 90);
    auto* across = makeLayout<QHBoxLayout>(nullptr, 0);
    across->addWidget(m_stage, 1);
    across->addLayout(beside);
    auto* upper = makeLayout<QVBoxLayout>(backdrop, 0);
    upper->addWidget(m_modeBar);
    upper->addLayout(across, 1);
    upper->addWidget(new SheetPanel(m_player, SheetPanel::Side::Under));
    upper->addWidget(makeStageTools(*m_stage));
    connect(&m_player, &Player::stepChanged, backdrop, &Backdrop::follow);

    auto* middle = new QSplitter(Qt::Vertical);
    middle->setHandleWidth(1);
    middle->setChildrenCollapsible(false);
    middle->addWidget(backdrop);
    middle->addWidget(new WorkingPanel(m_player));
    middle->setSizes({6850, 3150});

    ParameterPanel* parameters = makeParameters(m_player, m_selection);
    connect(parameters, &ParameterPanel::inputFileRequested, this, &Workspace::inputFileRequested);
    connect(parameters, &ParameterPanel::finishedTyping, m_stage, qOverload<>(&QWidget::setFocus));
    auto* layout = makeLayout<QGridLayout>(this, 0);
    layout->addWidget(middle, 0, 1);
    layout->addWidget(parameters, 0, 2);
    layout->addWidget(m_transport, 1, 1, 1, 2);
    layout->addWidget(m_guide, 0, 0, 2, 1);
    layout->setRowStretch(0, 1);
    layout->setColumnStretch(1, 1);

    // Whatever is being typed is committed by a click anywhere else, and by any step.
    setFocusPolicy(Qt::ClickFocus);
    setFocusProxy(m_stage);
    for (QAction* action : stepActions())
        connect(action, &QAction::triggered, m_stage, qOverload<>(&QWidget::setFocus));
}

Workspace::~Workspace()
{
    m_exportJob.wait();
    // The panels refer to the document and the player, so they must go first.
    if (QWidget* focus = focusWidget())
        focus->clearFocus();
    qDeleteAll(findChildren<QWidget*>(Qt::FindDirectChildrenOnly));
}

QList<QAction*> Workspace::stepActions() const
{
    return m_modeBar->modeActions() + m_transport->menuActions();
}

void Workspace::finishEditing()
{
    setFocus();
    m_player.finishProposal();
}

void Workspace::setGuideVisible(bool isVisible)
{
    m_guide->setVisible(isVisible);
}

void Workspace::exportCsv(CsvTable table)
{
    finishEditing();
    exportCsvWithDialog(this, m_document, table, m_exportJob);
}

void Workspace::readInput(const QString& path, const std::string& encoding)
{
    const auto work = [this, path, encoding, before = m_document.snapshot()](const Progress&) {
        const auto model = std::make_shared<Model>(*before);
        const std::vector<Message> notes = readInputFile(*model, path, encoding);
        return [this, path, encoding, before, model, notes] {
            if (m_document.snapshot() != before) { // An edit came first, and must not be lost.
                readInput(path, encoding);
                return;
            }
            m_player.setSequence(0);
            if (const auto* network = std::get_if<Network>(model.get())) {
                const bool isData = network->data != std::get<Network>(*before).data;
                if (isData || !infoOf(m_player.algorithm()).reads(Asks::Evidence))
                    m_player.setAlgorithm(isData ? Algorithm::Fit : Algorithm::Observe);
            }
            if (m_player.algorithm() == Algorithm::Weights && sequenceCount(*model) > 0)
                m_player.setAlgorithm(Algorithm::Why);
            m_player.propose(
                {tr("Open Observations")}, [&](Model& edited) { edited = *model; },
                [this, name = QFileInfo(path).fileName().toStdString(), notes](const std::optional<Message>& refusal) {
                    if (refusal)
                        emit m_document.noticed({Error(*refusal).within(name).message(), true});
                    else if (!notes.empty())
                        emit m_document.noticed({Message::list(notes, " ")});
                });
        };
    };
    m_inputJob.start(
        work, [this](const Error& failure) { emit m_document.noticed({failure.message(), true}); },
        std::chrono::milliseconds(50));
}

void Workspace::keyPressEvent(QKeyEvent* event)
{
    // Escape gives the keyboard back to the transport, from any table or field.
    if (event->key() == Qt::Key_Escape)
        m_stage->setFocus();
    else
        QWidget::keyPressEvent(event);
}

} // namespace marginalia::ui
