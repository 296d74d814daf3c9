#pragma once

#include "document/graph_commands.h"
#include "document/question_commands.h"
#include "stage/camera.h"
#include "stage/graph_painter.h"
#include "stage/stage.h"
#include "stage/tree_scene.h"
#include "theme/controls.h"

#include <QTimer>

class QMenu;

namespace marginalia::ui {

/// A network on the stage: drawing it, asking about it, and showing its steps.
/// graph_stage.cpp has the view, graph_stage_actions.cpp the menus and keys, and
/// graph_stage_input.cpp the pointer's gestures.
class GraphStage : public Stage {
    Q_OBJECT

public:
    GraphStage(Player& player, Selection& selection);

    [[nodiscard]] QStringList tips() const override;
    [[nodiscard]] QColor background() const override;
    void showFactorGraph() override;

    [[nodiscard]] const GraphScene& scene() const { return m_scene; }
    [[nodiscard]] QTransform toView() const { return m_camera.toView(size()); }
    /// The cycle that a refused arrow would have closed, while it is on show.
    [[nodiscard]] const std::vector<int>& shownCycle() const { return m_cycle; }

protected:
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    struct Panning { };
    struct Moving {
        Snapshot from;
        int gesture = 0;
        std::optional<int> grabbed = {}; ///< The node that snaps.
        std::vector<QLineF> guides = {}; ///< To the nodes that it has lined up with.
    };
    struct Connecting {
        int from = 0;
    };
    struct Boxing {
        NodeSet before;
    };
    struct Gesture {
        std::variant<Panning, Moving, Connecting, Boxing> kind;
        Qt::MouseButton button = Qt::NoButton;
        QPointF start; ///< In the view.
        bool hasMoved = false;
    };

    [[nodiscard]] const Network& network() const { return player().document().as<Network>(); }
    [[nodiscard]] bool isDrawing() const { return player().algorithm() == Algorithm::Draw; }
    [[nodiscard]] bool showsCards() const { return !m_tree && m_scene.style() == GraphScene::Style::Cards; }
    /// Whether nodes are where they were drawn, so that they can be moved and joined.
    [[nodiscard]] bool isEditable() const { return !m_tree && !showsCards(); }
    [[nodiscard]] const GraphFocus* graphFocus() const;
    [[nodiscard]] GraphPainter graphPainter() const { return {m_scene, network(), marks(), &m_selection}; }
    [[nodiscard]] QPointF toScene(QPointF point) const { return toView().inverted().map(point); }

    [[nodiscard]] GraphScene::Style wantedStyle() const;
    void refresh();
    void followStep();
    void showSubject();
    void rememberBeliefs();
    [[nodiscard]] QRectF shownBounds() const;
    [[nodiscard]] bool showsAllIn(QSizeF view) const;
    void fit();
    /// Moves the camera if the box is out of view, or too small to read.
    void bringIntoView(const QRectF& box);
    void zoom(double factor, QPointF fixedInView);
    void paintGesture(QPainter& painter, const GraphPainter& graph) const;

    void makeActions();
    void makeViewActions();
    [[nodiscard]] QMenu* makeInsertMenu();
    [[nodiscard]] QMenu* makeArrangeMenu();
    [[nodiscard]] QMenu* makeSelectMenu();
    /// Keeps the action enabled just while the condition holds.
    QAction* enabledIf(QAction* action, const std::function<bool()>& condition);
    void updateActions();
    [[nodiscard]] QPointF freePlaceInView() const;
    void findNode(const QString& prompt, const std::function<void(int node, bool adds)>& choose);
    void selectAndShow(int node, bool adds);
    void selectNext(int direction, bool adds);
    void selectNextEdge();
    void joinSelection();
    void connectNodes(Edge edge);
    void beginRename();
    void beginNote(std::optional<int> index, QPointF position);
    void showContextMenu(QPointF inView);
    void addStateActions(QMenu* menu, int node);

    /// The node whose rim is under the pointer, from which a drag draws an edge.
    [[nodiscard]] std::optional<int> rimUnderPointer() const;
    [[nodiscard]] std::optional<int> nodeUnderPointer(double reachInPixels = 0.0) const;
    [[nodiscard]] Gesture gestureFor(const QMouseEvent& press);
    [[nodiscard]] QPointF snapped(Moving& moving, QPointF shift) const;
    [[nodiscard]] QPointF onGrid(QPointF point) const;
    void hover();
    void click(const QMouseEvent& release);
    void clickCard(int node);
    void clickTree();

    Selection& m_selection;
    GraphCommands m_commands;
    QuestionCommands m_questions;
    GraphScene m_scene;
    std::optional<TreeScene> m_tree; ///< While the step shows one.
    Camera m_camera;
    bool m_keepsFitted = true; ///< Until the user takes over the camera or starts to draw.
    std::optional<Algorithm> m_mode;
    StepKey m_followed;
    QPointF m_pointer; ///< In the view.
    std::optional<Gesture> m_gesture;
    std::vector<int> m_cycle;
    QTimer m_cycleTimer;
    struct Observed {
        std::shared_ptr<const Network> network;
        std::shared_ptr<const Marginals> beliefs;
    } m_observed;
    std::shared_ptr<const Marginals> m_earlierBeliefs; ///< Before the evidence last changed.
    InPlaceEditor* m_nameEditor;
    int m_edgesOf = 0; ///< The node whose edges the keyboard is going round.

    std::vector<std::pair<QAction*, std::function<bool()>>> m_conditions;
    QList<QAction*> m_drawingTools;
    QList<QAction*> m_contextActions;
    QAction* m_pan = nullptr;
    QAction* m_snap = nullptr;
    QAction* m_factorGraph = nullptr;
};

} // namespace marginalia::ui
