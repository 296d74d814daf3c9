#include "stage/chain_stage.h"

#include "stage/diagram_stage.h"
#include "stage/heat_map_stage.h"
#include "stage/inspection_tools.h"
#include "stage/thumbnail.h"
#include "stage/trellis_stage.h"
#include "theme/controls.h"
#include "theme/wording.h"

#include "marginalia/formats/observations.h"

#include <QActionGroup>
#include <QMenu>

namespace marginalia::ui {
namespace {

template <class Focus>
const Focus* focusOn(const Player& player)
{
    return player.step() ? std::get_if<Focus>(&player.step()->focus) : nullptr;
}

} // namespace

ChainStage::ChainStage(Player& player)
    : Stage(player)
{
    setAccessibleName(tr("Stage"));
    auto* trellis = new TrellisStage(player);
    auto* diagram = new DiagramStage(player);
    auto* heatMap = new HeatMapStage(player);
    auto* layout = makeLayout<QVBoxLayout>(this, 0);
    for (QWidget* view : std::initializer_list<QWidget*>{trellis, diagram, heatMap}) {
        view->setFocusProxy(this);
        layout->addWidget(view);
    }
    QAction* numbers = makeChoiceMenu(tr("N&umbers"), &ChainQuestion::numbers, numberFormNames.size());
    QAction* notation = makeChoiceMenu(tr("N&otation"), &ChainQuestion::notation, notationNames.size());
    QAction* pin =
        makeAction(this, tr("&Pin or Unpin This Cell"), {Qt::Key_P}, [trellis] { trellis->pinSubject(); }, tr("Pin"));
    QAction* unpin = makeAction(
        this, tr("Clear the P&ins"), {},
        [this] {
            const int sequence = this->player().sequence();
            this->player().document().editOrTell({tr("Clear Pins")}, [&](Model& model) {
                sceneOf(model).setMarks(sequence, {sceneOf(model).marksOf(sequence).path});
            });
        },
        tr("Clear pins"));
    pin->setObjectName("pin");
    unpin->setObjectName("clearPins");
    numbers->setObjectName("numbers");
    notation->setObjectName("notation");
    const ModelKind kind = kindOf(player.document().model());
    if (kind != ModelKind::MarkovChain && kind != ModelKind::Bench) {
        m_viewActions = {numbers, notation};
        m_editActions = {pin, unpin};
    }
    m_editActions += makeInspectionTools(player, this);
    m_tools = m_viewActions + m_editActions << makeSeparator(this);
    if (kind != ModelKind::Bench) {
        m_viewActions << makeFormMenu();
        m_tools << m_viewActions.back();
    }

    const auto follow = [=, this] {
        const auto* shown = focusOn<TrellisFocus>(this->player());
        diagram->setVisible(focusOn<DiagramFocus>(this->player()) != nullptr);
        heatMap->setVisible(focusOn<HeatMapFocus>(this->player()) != nullptr);
        trellis->setVisible(shown != nullptr);
        pin->setEnabled(shown && shown->position < shown->pinnable && marks().subject<TrellisCell>());
    };
    const auto showTools = [=, this] {
        const bool hasPins =
            !sceneOf(this->player().document().model()).marksOf(this->player().sequence()).pins.empty();
        const auto* shown = focusOn<TrellisFocus>(this->player());
        unpin->setEnabled(hasPins);
        unpin->setProperty(offBarProperty, !hasPins);
        pin->setProperty(offBarProperty, !shown || shown->pinnable == 0);
        const bool isInspecting = isInspection(this->player().algorithm());
        numbers->setProperty(offBarProperty, !shown || shown->pinnable == 0 || isInspecting);
        notation->setProperty(offBarProperty, isInspecting || focusOn<DiagramFocus>(this->player()) != nullptr);
        emit toolsChanged();
    };
    connect(&player, &Player::stepChanged, this, follow);
    connect(&player, &Player::answerChanged, this, showTools);
    follow();
    showTools();
}

template <typename Choice>
QAction* ChainStage::makeChoiceMenu(const QString& title, Choice ChainQuestion::* member, std::size_t choices)
{
    auto* menu = new QMenu(title, this);
    auto* group = new QActionGroup(menu);
    Document& document = player().document();
    for (std::size_t n = 0; n < choices; ++n) {
        const auto choice = static_cast<Choice>(n);
        QAction* action =
            group->addAction(menu->addAction(toPlain(titleOf(choice)), this, [&document, menu, member, choice] {
                document.editOrTell({tr("Change %1").arg(plainTitle(menu->title()))},
                                    [&](Model& model) { sceneOf(model).question.*member = choice; });
            }));
        action->setCheckable(true);
        connect(menu, &QMenu::aboutToShow, action, [&document, action, member, choice] {
            action->setChecked(sceneOf(document.model()).question.*member == choice);
        });
    }
    return menu->menuAction();
}

QAction* ChainStage::makeFormMenu()
{
    const ModelKind kind = kindOf(player().document().model());
    auto* menu = new QMenu(tr("Open &as"), this);
    menu->addAction(makeAction(this, tr("A &Network, Unrolled"), {tr("Ctrl+U")}, [this] { openAs(Form::Network); }));
    menu->addAction(makeAction(this, tr("A &Factor Graph"), {tr("Ctrl+G")}, [this] { showFactorGraph(); }));
    if (kind == ModelKind::Hmm)
        menu->addAction(tr("A &CRF with the Same Posteriors"), this, [this] { openAs(Form::Crf); });
    if (kind != ModelKind::MatrixCrf && kind != ModelKind::MarkovChain)
        menu->addAction(tr("&Matrices to Type In"), this, [this] { openAs(Form::Matrices); });
    menu->menuAction()->setObjectName("openAs");
    return menu->menuAction();
}

void ChainStage::openAs(Form form, bool asFactorGraph)
{
    Document& document = player().document();
    try {
        const QString title = form == Form::Network ? tr("%1, unrolled")
            : form == Form::Crf                     ? tr("%1, as a CRF")
                                                    : tr("%1, as matrices");
        emit document.derived(inForm(document.model(), form, player().sequence()), title.arg(document.origin().title),
                              asFactorGraph);
    } catch (const Error& error) {
        emit document.noticed({error.message(), true});
    }
}

QStringList ChainStage::tips() const
{
    if (isInspection(player().algorithm()))
        return inspectionTips(player());
    const QString step = tr("Step with the arrow keys.");
    if (const auto* diagram = focusOn<DiagramFocus>(player()); diagram && diagram->isOwn) {
        if (player().algorithm() != Algorithm::Diagram)
            return {tr("Step with the arrow keys, or press Space to play."),
                    tr("Drag or click the number on any arrow, and see the answer follow.")};
        return {tr("Double-click the stage to add a state."),
                tr("Drag from a state’s rim to another, or back to itself, to add a move."),
                tr("Drag or click the number on an arrow. Right-click to remove.")};
    }
    const auto* trellis = focusOn<TrellisFocus>(player());
    if (const auto* crf = std::get_if<FeatureCrf>(&player().document().model());
        crf && crf->states.features.empty() && crf->transitions.features.empty())
        return {tr("Add a feature on the right, and give it a weight.")};
    if (std::holds_alternative<Bench>(player().document().model()))
        return {step, tr("Choose a test sentence above. Edit the data on the right, and all three are trained again.")};
    if (trellis && trellis->picksPath)
        return {tr("Click a cell to put it on the path. Press End for the total."),
                tr("The path becomes this sequence’s labels, written after each / on the right.")};
    if (!trellis || trellis->pinnable == 0)
        return {step, tr("Click a number in the working to see where it comes from.")};
    QStringList tips{tr("Step with the arrow keys, or click any cell. Right-click one to pin it."),
                     tr("Click a number in the working to see where it comes from."),
                     tr("Drag any number in the tables. The trellis follows, and stays on this step.")};
    if (kindOf(player().document().model()) == ModelKind::Crf)
        tips << tr("Click a feature to edit it.");
    return tips;
}

void ChainStage::paintEvent(QPaintEvent*)
{
    QPainter painter(this);
    painter.fillRect(rect(), background());
    if (focusOn<GraphFocus>(player())) {
        paintFittedGraph(painter, rect(), marks());
    } else if (player().status() == Player::Status::Empty) {
        paintInvitation(painter, tr("No observations yet"),
                        takesTypedSequences(player().document().model())
                            ? tr("Type some on the right, or open a file of them.")
                            : tr("Open a file of items or feature dictionaries, on the right."));
    } else if (!player().step() && player().problem()) {
        paintInvitation(painter, tr("Nothing to show yet"), tr("The line below says what this mode needs."));
    }
}

} // namespace marginalia::ui
