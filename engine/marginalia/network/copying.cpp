#include "marginalia/network/copying.h"

#include "marginalia/core/error.h"
#include "marginalia/graph/cliques.h"
#include "marginalia/network/editing.h"
#include "marginalia/network/reshaping.h"

#include <unordered_map>
#include <unordered_set>

namespace marginalia {
namespace {

/// Renames the variables whose names are taken: X2 to X6 if X5 is the last, and Rain to Rain_2.
void makeNamesNew(std::vector<Variable>& variables, const Names& existing)
{
    std::unordered_set<std::string> taken(existing.begin(), existing.end());
    std::unordered_map<std::string, int> lastNumber;
    for (Variable& variable : variables) {
        std::string stem = variable.name.substr(0, variable.name.find_last_not_of("0123456789") + 1);
        const bool isNumbered = stem != variable.name;
        stem += isNumbered ? "" : "_";
        int& number = lastNumber.try_emplace(stem, 1).first->second;
        while (!taken.insert(variable.name).second) {
            variable.name = stem + std::to_string(++number);
            variable.label.clear();
        }
    }
}

} // namespace

Network subnetwork(const Network& network, const NodeSet& variables)
{
    Network part{network.direction, network.variables, network.factors};
    NodeSet others;
    std::ranges::set_difference(allNodes(network.size()), variables, std::back_inserter(others));
    removeParts(part, {}, std::move(others));
    for (Variable& variable : part.variables)
        variable.observed.reset();
    return part;
}

Network moralized(Network network)
{
    network.direction = Direction::Undirected;
    for (Factor& factor : network.factors) {
        std::vector<Cell> cells(factor.table.size());
        for (std::size_t i = 0; i < cells.size(); ++i)
            cells[i] = factor.table.cell(i);
        factor.table = Table(TableKind::Potential, factor.table.columns(), cells);
    }
    return network;
}

NodeSet paste(Network& network, Network part, Point shift)
{
    if (network.isDirected() && !part.isDirected() && !part.variables.empty())
        throw Error(
            Message::tr("Undirected nodes cannot be pasted into a directed graph: their edges have no direction."));
    if (part.isDirected() && !network.isDirected())
        part = moralized(std::move(part));
    double entries = 0.0;
    for (const Factor& factor : part.factors)
        entries += static_cast<double>(factor.table.size());
    requireRoom(network, entries);

    const auto moved = [&](Point point) { return positionNear(point.x + shift.x, point.y + shift.y); };
    const int first = network.size();
    makeNamesNew(part.variables, network.names());
    NodeSet added;
    for (Variable& variable : part.variables) {
        variable.position = moved(variable.position.value_or(Point()));
        added.push_back(network.size());
        network.variables.push_back(std::move(variable));
    }
    for (Factor& factor : part.factors) {
        for (int& variable : factor.scope)
            variable += first;
        network.factors.push_back(std::move(factor));
    }
    for (Note& note : part.notes)
        network.notes.push_back({std::move(note.text), moved(note.position)});
    if (!network.isDirected())
        static_cast<void>(maximalCliques(network.interactionGraph())); // Refuses too many.
    return added;
}

} // namespace marginalia
