#include "stage/graph_stage.h"

#include "document/graph_layout.h"
#include "stage/pattern_dialog.h"
#include "theme/finder.h"
#include "theme/painting.h"
#include "theme/wording.h"

#include "marginalia/network/editing.h"

#include <QKeyEvent>
#include <QMenu>

namespace marginalia::ui {

QAction* GraphStage::enabledIf(QAction* action, const std::function<bool()>& condition)
{
    m_conditions.emplace_back(action, condition);
    return action;
}

void GraphStage::updateActions()
{
    for (const auto& [action, condition] : m_conditions)
        action->setEnabled(condition());
    for (QAction* tool : m_drawingTools)
        tool->setProperty(offBarProperty, !isDrawing() && player().algorithm() != Algorithm::Factorize);
    emit toolsChanged();
}

void GraphStage::makeActions()
{
    const auto editing = [this](const QString& text, const QList<QKeySequence>& keys,
                                const std::function<void()>& trigger, const std::function<bool()>& condition,
                                const QString& label = {}) {
        return enabledIf(makeAction(this, text, keys, trigger, label),
                         [this, condition] { return isEditable() && condition(); });
    };
    const auto always = [] { return true; };
    const auto hasParts = [this] { return !m_selection.nodes().empty() || m_selection.note(); };
    const auto thenShow = [this](void (GraphCommands::*command)()) {
        return [this, command] {
            (m_commands.*command)();
            if (!QRectF(rect()).contains(toView().mapRect(m_scene.bounds())))
                fit();
        };
    };
    const auto deleteSelection = [this] {
        player().light({}); // The colour under the pointer passes to another node.
        m_commands.removeSelection();
    };
    const auto cut = [this, deleteSelection] {
        if (m_commands.copy())
            deleteSelection();
    };
    QAction* addNode = editing(
        tr("Add &Node"), {tr("Ctrl+Return"), Qt::Key_Insert}, [this] { m_commands.addNode(freePlaceInView()); }, always,
        tr("+ Node"));
    QAction* remove = editing(tr("&Delete"), {QKeySequence::Delete, Qt::Key_Backspace}, deleteSelection,
                              [this] { return !m_selection.isEmpty(); });
    m_contextActions = {
        editing(tr("Cu&t"), {QKeySequence::Cut}, cut, hasParts),
        editing(
            tr("&Copy"), {QKeySequence::Copy}, [this] { static_cast<void>(m_commands.copy()); }, hasParts),
        editing(tr("&Paste"), {QKeySequence::Paste}, thenShow(&GraphCommands::paste), always),
        editing(tr("Dup&licate"), {tr("Ctrl+D")}, thenShow(&GraphCommands::duplicate), hasParts),
        remove,
        makeSeparator(this),
        editing(
            tr("Rena&me"), {Qt::Key_F2}, [this] { beginRename(); },
            [this] { return m_selection.onlyNode() || m_selection.note(); }),
        editing(
            tr("&Join"), {tr("Ctrl+J")}, [this] { joinSelection(); },
            [this] { return m_selection.onlyNode() || m_selection.nodes().size() == 2; }),
        editing(
            tr("Re&verse the Arrow"), {tr("Ctrl+R")}, [this] { m_commands.reverseSelectedEdge(); },
            [this] { return network().isDirected() && m_selection.edge(); }),
    };
    QAction* insert = makeInsertMenu()->menuAction();
    QAction* arrange = makeArrangeMenu()->menuAction();
    QAction* clearEvidence =
        enabledIf(makeAction(this, tr("Clear &Evidence"), {tr("Ctrl+K")}, [this] { m_questions.clearEvidence(); }),
                  [this] { return !network().evidence().isEmpty(); });
    m_editActions = m_contextActions;
    m_editActions << makeSeparator(this) << addNode << insert << arrange << makeSelectMenu()->menuAction()
                  << makeSeparator(this) << clearEvidence;
    m_drawingTools = {addNode, insert, arrange, remove};
    m_tools = m_drawingTools;
    m_tools << makeSeparator(this);
    makeViewActions();
}

void GraphStage::makeViewActions()
{
    const auto zoomBy = [this](double factor) { return [this, factor] { zoom(factor, QRectF(rect()).center()); }; };
    const auto find = [this] {
        findNode(tr("Find a node"), [this](int node, bool adds) { selectAndShow(node, adds); });
    };
    QAction* finding = enabledIf(makeAction(this, tr("Find a N&ode…"), {QKeySequence::Find}, find, tr("Find")),
                                 [this] { return !m_tree; });
    QAction* zoomOut = makeAction(this, tr("Zoom O&ut"), {QKeySequence::ZoomOut}, zoomBy(0.8), "−");
    QAction* zoomIn = makeAction(this, tr("Zoom &In"), {QKeySequence::ZoomIn, tr("Ctrl+=")}, zoomBy(1.25), "+");
    QAction* fitAll = makeAction(this, tr("&Fit the Graph"), {tr("Ctrl+0")}, [this] { fit(); }, tr("Fit"));
    m_pan = makeAction(this, tr("&Pan by Dragging"), {tr("Ctrl+H")}, [this] { hover(); }, tr("Pan"));
    m_factorGraph = makeAction(this, tr("F&actor Graph"), {tr("Ctrl+G")}, [this] { followStep(); }, tr("Factor graph"));
    m_factorGraph->setObjectName("factorGraph");
    enabledIf(m_factorGraph, [this] { return isEditable() && !(graphFocus() && graphFocus()->isFactorGraph); });
    m_pan->setCheckable(true);
    m_factorGraph->setCheckable(true);
    m_viewActions = {m_factorGraph, finding, zoomIn, zoomOut, fitAll, m_pan};
    m_tools << m_factorGraph << finding << m_pan << zoomOut << zoomIn << fitAll;
}

QMenu* GraphStage::makeInsertMenu()
{
    auto* menu = new QMenu(tr("&Insert"), this);
    menu->menuAction()->setObjectName("insertMenu");
    menu->addAction(makeAction(this, tr("&Note"), {tr("Ctrl+Shift+N")}, [this] { beginNote({}, freePlaceInView()); }));
    menu->addSeparator();
    for (const auto shape :
         {Pattern::Shape::Chain, Pattern::Shape::Tree, Pattern::Shape::Grid, Pattern::Shape::NaiveBayes}) {
        menu->addAction(tr("%1…").arg(patternTitle(shape)), this, [this, shape] {
            insertWithDialog(this, m_commands, shape, network().direction, [this] { fit(); });
        });
    }
    for (QAction* action : menu->actions() + QList{menu->menuAction()})
        enabledIf(action, [this] { return isEditable(); });
    return menu;
}

QMenu* GraphStage::makeArrangeMenu()
{
    using enum GraphCommands::Arrangement;
    auto* menu = new QMenu(tr("&Arrange"), this);
    menu->menuAction()->setObjectName("arrangeMenu");
    menu->addAction(enabledIf(makeAction(this, tr("&Lay Out Automatically"), {tr("Ctrl+L")},
                                         [this] { m_commands.layOut([this] { fit(); }); }),
                              [this] { return network().size() > 1; }));
    menu->addSeparator();
    for (const auto& [text, arrangement, fewest] :
         {std::tuple(tr("Align in a &Row"), Row, 2), std::tuple(tr("Align in a &Column"), Column, 2),
          std::tuple(tr("Space Evenly &Across"), SpreadAcross, 3),
          std::tuple(tr("Space Evenly &Down"), SpreadDown, 3)}) {
        enabledIf(menu->addAction(text, this, [this, how = arrangement] { m_commands.arrange(how); }),
                  [this, least = fewest] { return std::ssize(m_selection.nodes()) >= least; });
    }
    menu->addSeparator();
    for (const auto& [text, key, shift] : {std::tuple(tr("Move Left"), Qt::Key_Left, QPointF(-1, 0)),
                                           std::tuple(tr("Move Right"), Qt::Key_Right, QPointF(1, 0)),
                                           std::tuple(tr("Move Up"), Qt::Key_Up, QPointF(0, -1)),
                                           std::tuple(tr("Move Down"), Qt::Key_Down, QPointF(0, 1))}) {
        const auto nudge = [this, by = shift * gridPitch] { m_commands.move(network(), by, {}); };
        menu->addAction(enabledIf(makeAction(this, text, {Qt::ALT | key}, nudge), [this] {
            return isEditable() && (!m_selection.nodes().empty() || m_selection.note());
        }));
    }
    menu->addSeparator();
    m_snap = menu->addAction(tr("&Snap to a Grid"), this, qOverload<>(&QWidget::update));
    m_snap->setCheckable(true);
    return menu;
}

QMenu* GraphStage::makeSelectMenu()
{
    auto* menu = new QMenu(tr("&Select"), this);
    menu->addAction(makeAction(this, tr("&All"), {QKeySequence::SelectAll},
                               [this] { m_selection.select(allNodes(network().size())); }));
    // These keys mean other things in tables and lists.
    const auto onStage = [&](const QString& text, const QKeySequence& keys, const std::function<void()>& trigger) {
        QAction* action = enabledIf(makeAction(this, text, {keys}, trigger), [this] { return !m_tree; });
        action->setShortcutContext(Qt::WidgetShortcut);
        addAction(action);
        menu->addAction(action);
    };
    onStage(tr("&Next Node"), Qt::Key_Down, [this] { selectNext(1, false); });
    onStage(tr("&Previous Node"), Qt::Key_Up, [this] { selectNext(-1, false); });
    onStage(tr("Add the Next Node"), Qt::SHIFT | Qt::Key_Down, [this] { selectNext(1, true); });
    onStage(tr("Add the Previous Node"), Qt::SHIFT | Qt::Key_Up, [this] { selectNext(-1, true); });
    onStage(tr("Next &Edge of the Node"), Qt::CTRL | Qt::Key_Down, [this] { selectNextEdge(); });
    return menu;
}

QPointF GraphStage::freePlaceInView() const
{
    // The first free place on a spiral out of the middle, by the golden angle.
    QPointF place = m_camera.centre;
    for (int turn = 1; m_scene.nodeAt(place, 80) || m_scene.noteAt(place); ++turn)
        place = m_camera.centre + QLineF::fromPolar(50 * std::sqrt(turn), 137.5 * turn).p2();
    return onGrid(place);
}

void GraphStage::findNode(const QString& prompt, const std::function<void(int node, bool adds)>& choose)
{
    Finder::open(this, {width() / 2, 0}, prompt, nodeTitles(network()), [this, choose](int node, bool adds) {
        if (node < network().size())
            choose(node, adds);
    });
}

void GraphStage::selectAndShow(int node, bool adds)
{
    if (adds)
        m_selection.add(node);
    else
        m_selection.select({node});
    const Camera before = m_camera;
    bringIntoView(m_scene.nodes()[node].box);
    m_keepsFitted = m_keepsFitted && m_camera.centre == before.centre;
}

/// The notes come after the nodes.
void GraphStage::selectNext(int direction, bool adds)
{
    const int nodes = network().size();
    const int count = nodes + (adds ? 0 : static_cast<int>(m_scene.notes().size()));
    if (count == 0)
        return;
    const auto note = m_selection.note();
    const int next =
        ((note ? nodes + *note : m_selection.latest().value_or(direction > 0 ? -1 : 0)) + direction + count) % count;
    if (next < nodes) {
        selectAndShow(next, adds);
        return;
    }
    m_selection.select({}, {}, next - nodes);
    bringIntoView(m_scene.notes()[next - nodes].box);
}

void GraphStage::selectNextEdge()
{
    m_edgesOf = m_selection.latest().value_or(m_edgesOf);
    std::vector<Edge> edges = network().edges();
    std::erase_if(edges, [this](Edge edge) { return edge.from != m_edgesOf && edge.to != m_edgesOf; });
    const auto current = std::ranges::find(edges, m_selection.edge());
    if (!edges.empty())
        m_selection.select({}, current == edges.end() || current + 1 == edges.end() ? edges.front() : *(current + 1));
}

void GraphStage::joinSelection()
{
    const NodeSet nodes = m_selection.nodes();
    if (nodes.size() == 2) {
        connectNodes(m_selection.latest() == nodes[0] ? Edge{nodes[1], nodes[0]} : Edge{nodes[0], nodes[1]});
        return;
    }
    findNode(tr("Join %1 to…").arg(toPlain(nameOf(network(), nodes[0]))), [this, from = nodes[0]](int to, bool) {
        if (from < network().size())
            connectNodes({from, to});
    });
}

void GraphStage::connectNodes(Edge edge)
{
    if (m_commands.addEdge(edge) || edge.from == edge.to)
        return;
    m_cycle = cycleClosedBy(network(), edge).value_or(std::vector<int>());
    m_cycleTimer.start();
    update();
}

void GraphStage::beginRename()
{
    if (const auto note = m_selection.note()) {
        beginNote(note, m_scene.unstretched(m_scene.notes()[*note].box.topLeft()));
        return;
    }
    const int node = m_selection.nodes().front();
    const QRectF box = toView().mapRect(m_scene.nodes()[node].box);
    m_nameEditor->setAlignment(Qt::AlignCenter);
    m_nameEditor->open(
        boxAround(box.center(), {std::max(box.width() + 10, 110.0), 32}).toRect(),
        fromUtf8(network().variables[node].name),
        [this, node](const QString& name, InPlaceEditor::Exit) { return m_commands.rename(node, name); });
}

void GraphStage::beginNote(std::optional<int> index, QPointF position)
{
    QRect field(toView().map(m_scene.stretched(position)).toPoint(), QSize(std::min(320, width()), 34));
    field.moveTo(std::clamp(field.left(), 0, width() - field.width()),
                 std::clamp(field.top(), 0, height() - field.height()));
    m_nameEditor->setAlignment(Qt::AlignLeft);
    m_nameEditor->open(field, index ? fromUtf8(network().notes[*index].text) : QString(),
                       [this, index, position](const QString& text, InPlaceEditor::Exit) {
                           m_commands.writeNote(index, text, position);
                           return true;
                       });
}

void GraphStage::addStateActions(QMenu* menu, int node)
{
    const Variable& variable = network().variables[node];
    const bool chooses = m_selection.pick() == Pick::State && !showsCards();
    for (int state = 0; state < std::ssize(variable.states); ++state) {
        const QString name = withoutMnemonics(fromUtf8(variable.states[state]));
        QAction* action =
            menu->addAction(chooses ? name : tr("Observe %1").arg(name), this, [this, node, state, chooses] {
                if (chooses)
                    m_questions.choose(node, state);
                else
                    m_questions.toggleFinding(node, state);
            });
        action->setCheckable(true);
        action->setChecked(chooses ? variable.chosen == state : variable.observed == state);
    }
    if (chooses)
        return;
    QAction* soft = menu->addAction(tr("Soft Evidence"), this, [this, node] { m_questions.toggleSoftEvidence(node); });
    soft->setCheckable(true);
    soft->setChecked(std::ranges::contains(network().likelihoods, Scope{node}, &Factor::scope));
}

void GraphStage::showContextMenu(QPointF inView)
{
    auto* menu = new QMenu(this);
    menu->setAttribute(Qt::WA_DeleteOnClose);
    const std::optional<int> node = m_selection.onlyNode();
    if (node && !m_tree && m_selection.pick() != Pick::Nothing) {
        addStateActions(menu, *node);
    } else if (isEditable()) {
        if (m_selection.isEmpty()) {
            const QPointF place = onGrid(toScene(inView));
            menu->addAction(tr("Add a Node Here"), this, [this, place] { m_commands.addNode(place); });
            menu->addAction(tr("Add a Note Here"), this, [this, place] { beginNote({}, place); });
        }
        for (QAction* action : m_contextActions) {
            if (action->isEnabled())
                menu->addAction(action);
        }
    } else {
        menu->addActions(m_viewActions);
    }
    menu->popup(mapToGlobal(inView.toPoint()));
}

void GraphStage::keyPressEvent(QKeyEvent* event)
{
    const int key = event->key();
    const std::optional<int> node = m_tree ? std::nullopt : m_selection.latest();
    if (key == Qt::Key_Escape) {
        m_gesture.reset();
        m_selection.select({});
        update();
    } else if (key == Qt::Key_Menu || (key == Qt::Key_F10 && event->modifiers() == Qt::ShiftModifier)) {
        showContextMenu(node ? toView().map(m_scene.nodes()[*node].box.center()) : QRectF(rect()).center());
    } else if (key != Qt::Key_Return && key != Qt::Key_Enter) {
        Stage::keyPressEvent(event);
    } else if (node && m_selection.pick() != Pick::Nothing) {
        m_questions.apply(showsCards() ? Pick::Evidence : m_selection.pick(), *node,
                          event->modifiers().testFlag(Qt::ShiftModifier));
    } else if (isEditable() && (m_selection.onlyNode() || m_selection.note())) {
        beginRename();
    }
}

} // namespace marginalia::ui
