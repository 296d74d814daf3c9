#include "document/selection.h"

namespace marginalia::ui {

Selection::Selection(Document& document)
{
    const auto* opened = std::get_if<Network>(&document.model());
    if (!opened)
        return;
    const auto sizesOf = [](const Network& network) { return std::pair(network.size(), network.notes.size()); };
    connect(&document, &Document::settled, this, [this, &document, sizesOf, sizes = sizesOf(*opened)]() mutable {
        const auto& network = document.as<Network>();
        if (std::exchange(sizes, sizesOf(network)) != sizesOf(network)
            || (m_edge && !std::ranges::contains(network.edges(), m_edge)))
            select({});
    });
}

void Selection::select(std::vector<int> nodes, std::optional<Edge> edge, std::optional<int> note)
{
    m_latest = nodes.empty() ? std::nullopt : std::optional(nodes.back());
    nodes = asSet(std::move(nodes));
    if (nodes == m_nodes && edge == m_edge && note == m_note)
        return;
    m_nodes = std::move(nodes);
    m_edge = edge;
    m_note = note;
    emit changed();
}

void Selection::add(int node)
{
    std::vector<int> nodes = m_nodes;
    nodes.push_back(node);
    select(std::move(nodes));
}

void Selection::toggle(int node)
{
    std::vector<int> nodes = m_nodes;
    if (std::erase(nodes, node) == 0)
        nodes.push_back(node);
    select(std::move(nodes));
}

void Selection::setPick(Pick pick)
{
    if (std::exchange(m_pick, pick) != pick)
        emit pickChanged();
}

} // namespace marginalia::ui
