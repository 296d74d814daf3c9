#pragma once

#include "document/selection.h"
#include "stage/graph_scene.h"
#include "stage/step_marks.h"

namespace marginalia::ui {

/// Paints a network and a step on it, in scene coordinates. It knows nothing of input.
/// graph_painter_edges.cpp has what joins the nodes.
class GraphPainter {
public:
    /// Below this scale a card keeps its name and bars, but sheds its states and percentages.
    static constexpr double readableCardScale = 0.55;
    static constexpr double smallestTextScale = 0.18;

    /// A step of a network with another structure is ignored.
    GraphPainter(const GraphScene& scene, const Network& network, StepMarks marks,
                 const Selection* selection = nullptr);

    /// Of the same variables and states. Each bar marks where it stood.
    void setEarlierBeliefs(const Marginals* beliefs) { m_earlierBeliefs = beliefs; }

    /// Only what touches `visible` is painted, and text only if `scale` leaves it readable.
    void paint(QPainter& painter, const QRectF& visible, double scale) const;
    /// A path through some nodes, over the edges that join them.
    void paintPath(QPainter& painter, std::span<const int> nodes, const QPen& pen) const;
    void paintEdge(QPainter& painter, const Route& route, const QPen& pen) const;

    [[nodiscard]] const Marginals* beliefs() const { return m_focus ? m_focus->beliefs.get() : nullptr; }
    /// What the step is about, to keep in view.
    [[nodiscard]] std::optional<QRectF> subjectBox() const;
    /// The link that a node, an edge or a hull at the point, stands for.
    [[nodiscard]] const Link* linkAt(QPointF point) const;

private:
    void paintHulls(QPainter& painter, const QRectF& visible) const;
    void paintHullLabels(QPainter& painter) const;
    void paintEdges(QPainter& painter, const QRectF& visible, double scale) const;
    void paintAddedEdges(QPainter& painter, const QRectF& visible, double scale) const;
    void paintFactorGraph(QPainter& painter, const QRectF& visible, double scale) const;
    void paintMessages(QPainter& painter) const;
    void paintNotes(QPainter& painter) const;
    void paintTags(QPainter& painter, const QRectF& visible) const;
    [[nodiscard]] bool showsArrows() const;
    [[nodiscard]] bool isFaded(int node) const { return m_focus && std::ranges::binary_search(m_focus->faded, node); }
    [[nodiscard]] QColor plainEdgeColour(bool isFaded) const;
    void paintNode(QPainter& painter, int index, double scale) const;
    [[nodiscard]] QRectF badgeBox(int index, QSizeF size) const;
    void paintBadge(QPainter& painter, int index, int state) const;
    void paintBars(QPainter& painter, int index, bool showsText) const;
    [[nodiscard]] QPointF hullLabelPosition(const Link& link) const;
    [[nodiscard]] double markOpacity() const;

    const GraphScene& m_scene;
    const Network& m_network;
    StepMarks m_marks;
    const Selection* m_selection;
    const GraphFocus* m_focus = nullptr;
    const Marginals* m_earlierBeliefs = nullptr;
    std::vector<const Link*> m_linkOfNode;
};

} // namespace marginalia::ui
