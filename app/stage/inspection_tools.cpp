#include "stage/inspection_tools.h"

#include "stage/stage.h"
#include "theme/controls.h"

#include "marginalia/model/chain_editing.h"

#include <QCoreApplication>

namespace marginalia::ui {
namespace {

struct InspectionTools {
    Q_DECLARE_TR_FUNCTIONS(InspectionTools)
};

QAction* makeOrderTool(Player& player, QObject* owner)
{
    const auto toggle = [&player] {
        player.propose(
            {InspectionTools::tr("Enforce BIO Order")},
            [](Model& model) { sceneOf(model).question.enforcesOrder = !sceneOf(model).question.enforcesOrder; },
            [&player](const std::optional<Message>& refusal) {
                if (refusal)
                    emit player.document().noticed({*refusal, true});
            });
    };
    QAction* tool = makeAction(owner, InspectionTools::tr("Enforce &BIO Order"), {}, toggle,
                               InspectionTools::tr("Enforce BIO order"));
    tool->setObjectName("enforceOrder");
    tool->setToolTip(InspectionTools::tr("Rule out the paths that break BIO, BIOES or BMES order"));
    tool->setCheckable(true);
    const auto follow = [&player, tool] {
        const Model& model = player.document().model();
        const auto* trellis = player.step() ? std::get_if<TrellisFocus>(&player.step()->focus) : nullptr;
        const bool isOn = sceneOf(model).question.enforcesOrder;
        tool->setChecked(isOn);
        tool->setEnabled(isOn || LabelScheme::of(chainStates(model)).has_value());
        const bool matters = isInspection(player.algorithm()) || (isOn && trellis && trellis->pinnable > 0);
        tool->setProperty(Stage::offBarProperty, !tool->isEnabled() || !matters);
    };
    QObject::connect(&player, &Player::answerChanged, tool, follow);
    follow();
    return tool;
}

QAction* makeWorkingTool(Player& player, QObject* owner)
{
    const auto cell = [&player] {
        return player.step() && player.algorithm() == Algorithm::Why ? std::get_if<TrellisCell>(&player.step()->subject)
                                                                     : nullptr;
    };
    QAction* tool = makeAction(
        owner, InspectionTools::tr("Show This Cell’s &Working"), {Qt::Key_W},
        [&player, cell] { player.goToStep({Phase::NodeMarginals, cell()->position, cell()->state}); },
        InspectionTools::tr("Forward–backward here"));
    tool->setObjectName("showWorking");
    const auto follow = [&player, tool, cell] {
        tool->setEnabled(cell() != nullptr);
        tool->setProperty(Stage::offBarProperty, player.algorithm() != Algorithm::Why);
    };
    QObject::connect(&player, &Player::answerChanged, tool, follow);
    QObject::connect(&player, &Player::stepChanged, tool, follow);
    follow();
    return tool;
}

/// Moves the step's state one place, and goes with it.
QAction* makeMoveTool(Player& player, QObject* owner, int shift)
{
    const auto move = [&player, shift] {
        const int state = player.step()->key.column;
        player.document().editOrTell({InspectionTools::tr("Reorder States")},
                                     [&](Model& model) { swapStates(model, state, state + shift); });
        player.goToStep({Phase::EachLabel, state + shift});
    };
    QAction* tool =
        makeAction(owner, shift < 0 ? InspectionTools::tr("Move State &Up") : InspectionTools::tr("Move State &Down"),
                   {Qt::ALT | (shift < 0 ? Qt::Key_Up : Qt::Key_Down)}, move,
                   shift < 0 ? InspectionTools::tr("Move state up") : InspectionTools::tr("Move state down"));
    tool->setObjectName(shift < 0 ? "moveStateUp" : "moveStateDown");
    const auto follow = [&player, tool, shift] {
        const Step* step = player.status() == Player::Status::Current ? player.step() : nullptr;
        const int to = step && step->key.phase == Phase::EachLabel ? step->key.column + shift : -1;
        tool->setEnabled(to >= 0 && to < processOf(player.document().model())->size());
        tool->setProperty(Stage::offBarProperty, player.algorithm() != Algorithm::Weights);
    };
    QObject::connect(&player, &Player::answerChanged, tool, follow);
    QObject::connect(&player, &Player::stepChanged, tool, follow);
    follow();
    return tool;
}

} // namespace

QList<QAction*> makeInspectionTools(Player& player, QObject* owner)
{
    const Model& model = player.document().model();
    if (!std::ranges::contains(infoOf(Algorithm::Why).kinds, kindOf(model)))
        return {};
    QList<QAction*> tools{makeOrderTool(player, owner), makeWorkingTool(player, owner)};
    if (processOf(model))
        tools << makeMoveTool(player, owner, -1) << makeMoveTool(player, owner, 1);
    return tools;
}

QStringList inspectionTips(const Player& player)
{
    if (player.algorithm() == Algorithm::Why)
        return {InspectionTools::tr(
            "Click a cell to ask “why not?”, or right-click to pin it. Drag across words for a span.")};
    if (player.algorithm() == Algorithm::Errors)
        return {InspectionTools::tr("Click a cell for its sentences. Export ▸ As CSV saves them.")};
    if (processOf(player.document().model()))
        return {InspectionTools::tr("Click a row for what that state emits, and how long it lasts."),
                InspectionTools::tr("Rename the states on the right, and reorder them under the stage.")};
    return {InspectionTools::tr("Click a row for that label’s strongest attributes. Double-click a square to edit it."),
            InspectionTools::tr("Search and sort all the weights on the right."),
            InspectionTools::tr("Type or open some sentences, and see Sentence and Errors.")};
}

} // namespace marginalia::ui
