#pragma once

#include "stage/route.h"
#include "typeset/math_box.h"

#include "marginalia/explain/formula.h"
#include "marginalia/network/inference.h"

#include <unordered_map>

namespace marginalia::ui {

/// Where a network's nodes and edges are drawn, in scene coordinates.
class GraphScene {
public:
    enum class Style : std::uint8_t {
        Nodes,
        Cards, ///< With a belief bar for each state.
        Factors, ///< A square for each table, in place of the edges.
    };

    static constexpr double cardHeader = 30.0;
    static constexpr double cardRow = 22.0;
    static constexpr int mostCardRows = 8;

    /// A letter such as X1 is typeset; a word is plain text.
    struct Label {
        std::optional<MathBox> math;
        QString text;
        double width = 0.0;
    };

    struct Node {
        QRectF box;
        double radius = 0.0;
        std::shared_ptr<const Label> label;

        /// Negative inside the outline.
        [[nodiscard]] double distanceTo(QPointF point) const;
        /// Where the ray from the centre towards a point crosses the outline.
        [[nodiscard]] QPointF rimTowards(QPointF point) const;
    };

    struct Connection {
        Edge edge;
        Route route;
    };

    struct Square {
        QRectF box;
        QRectF reach; ///< Around it and its variables.
        Formula name;
        QPointF labelCentre;
        int term = 0;
    };

    struct NoteBox {
        QRectF box;
        QString text;
    };

    void rebuild(const Network& network, Style style);

    [[nodiscard]] Style style() const { return m_style; }
    /// Between positions in the model and points of the scene.
    [[nodiscard]] QPointF stretched(QPointF point) const
    {
        return {point.x() * m_stretch.width(), point.y() * m_stretch.height()};
    }
    [[nodiscard]] QPointF unstretched(QPointF point) const
    {
        return {point.x() / m_stretch.width(), point.y() / m_stretch.height()};
    }
    [[nodiscard]] const std::vector<Node>& nodes() const { return m_nodes; }
    [[nodiscard]] const std::vector<Connection>& connections() const { return m_connections; }
    /// As Network::factorOrLikelihood numbers them.
    [[nodiscard]] const std::vector<Square>& squares() const { return m_squares; }
    [[nodiscard]] const std::vector<NoteBox>& notes() const { return m_notes; }
    [[nodiscard]] QRectF bounds() const;
    /// From rim to rim. In a graph small enough to look for them, it bows round any nodes in the way.
    [[nodiscard]] Route routeBetween(int from, int to) const;
    [[nodiscard]] Route routeFromSquare(int factor, int node) const;

    /// The nearest node whose outline is within `reach` of the point, or which holds it.
    [[nodiscard]] std::optional<int> nodeAt(QPointF point, double reach) const;
    [[nodiscard]] std::optional<Edge> edgeAt(QPointF point, double reach) const;
    [[nodiscard]] std::optional<int> squareAt(QPointF point) const;
    [[nodiscard]] std::optional<int> noteAt(QPointF point) const;

    /// The rounded outline around some nodes, `margin` outside them.
    [[nodiscard]] QPolygonF hull(std::span<const int> members, double margin) const;
    [[nodiscard]] QRectF cardRowBox(int node, int row) const;

private:
    std::shared_ptr<const Label> labelOf(const std::string& name);
    [[nodiscard]] bool isClear(const Route& route, int from, int to) const;
    void placeSquares(const Network& network);
    /// How far the point is from the nearest of those nodes, and from the lines and squares around them.
    [[nodiscard]] double roomAt(QPointF point, std::span<const int> near, std::span<const QLineF> lines) const;

    Style m_style = Style::Nodes;
    QSizeF m_stretch;
    std::vector<Node> m_nodes;
    std::vector<Connection> m_connections;
    std::vector<Square> m_squares;
    std::vector<NoteBox> m_notes;
    std::unordered_map<std::string, std::shared_ptr<const Label>> m_labels;
};

/// The states that a card lists, in order: all, or if they are many, the most probable, which
/// leaves the last row for "more".
[[nodiscard]] std::vector<int> statesOnCard(const Network& network, int node, const Marginals* beliefs);

[[nodiscard]] QFont nodeFont();
[[nodiscard]] QFont noteFont();
inline constexpr double notePadding = 10.0;
inline constexpr int noteFlags = int{Qt::TextWordWrap} | int{Qt::AlignLeft};

} // namespace marginalia::ui
