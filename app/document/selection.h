#pragma once

#include "document/document.h"

namespace marginalia::ui {

/// What a click on a node does, besides selecting it.
enum class Pick : std::uint8_t {
    Nothing,
    State, ///< Goes to its next state in the chosen assignment.
    Query,
    First, ///< Of the pair whose independence is in question.
    Second,
    Evidence,
    Order,
};

/// The nodes, the edge or the note that the user has picked in a graph.
class Selection : public QObject {
    Q_OBJECT

public:
    /// Nodes are known by their numbers, so the selection clears when an edit may have changed those.
    explicit Selection(Document& document);

    [[nodiscard]] const NodeSet& nodes() const { return m_nodes; }
    [[nodiscard]] const std::optional<Edge>& edge() const { return m_edge; }
    [[nodiscard]] std::optional<int> note() const { return m_note; }
    /// The node that joined the selection last.
    [[nodiscard]] std::optional<int> latest() const { return m_latest; }
    [[nodiscard]] bool contains(int node) const { return std::ranges::binary_search(m_nodes, node); }
    [[nodiscard]] bool isEmpty() const { return m_nodes.empty() && !m_edge && !m_note; }
    [[nodiscard]] std::optional<int> onlyNode() const
    {
        return m_nodes.size() == 1 ? std::optional(m_nodes.front()) : std::nullopt;
    }

    void select(std::vector<int> nodes, std::optional<Edge> edge = {}, std::optional<int> note = {});
    void add(int node);
    void toggle(int node);

    [[nodiscard]] Pick pick() const { return m_pick; }
    void setPick(Pick pick);

signals:
    void changed();
    void pickChanged();

private:
    NodeSet m_nodes;
    std::optional<Edge> m_edge;
    std::optional<int> m_note;
    std::optional<int> m_latest;
    Pick m_pick = Pick::Nothing;
};

} // namespace marginalia::ui
