#include "marginalia/chain/markov_process.h"

#include <numbers>

namespace marginalia {

std::vector<Point> MarkovProcess::layout() const
{
    if (!positions.empty())
        return positions;
    constexpr double pitch = 230.0;
    const int count = size();
    const double half = std::numbers::pi / count;
    const double radius = count == 1 ? 0.0 : pitch / 2 / std::sin(half) * (count > 4 ? 0.8 : 1.0);
    std::vector<Point> places;
    for (int state = 0; state < count; ++state) {
        // Clockwise, with a side rather than a corner at the bottom.
        const double angle = std::numbers::pi / 2 + half * (2 * state + (count == 3 ? 1 : 1 + 2 * ((count - 1) / 4)));
        places.push_back({std::round(radius * std::cos(angle)), std::round(radius * std::sin(angle))});
    }
    if (hasStop())
        places.push_back({0.0, count == 2 ? 150.0 : count == 1 ? pitch : std::round(radius) + 110});
    return places;
}

Lattice MarkovProcess::bareLattice() const
{
    std::vector<double> moves;
    std::vector<double> stops;
    moves.reserve(transition.size());
    for (int from = 0; from < size(); ++from) {
        const auto row = transition.values().subspan(transition.index(from, 0), transition.columns());
        moves.insert(moves.end(), row.begin(), row.begin() + size());
        stops.push_back(row.back());
    }
    Lattice lattice;
    lattice.states = size();
    lattice.start = ScoreRows::fromProbabilities(size(), {start.values().begin(), start.values().end()});
    lattice.edges = ScoreRows::fromProbabilities(size() * size(), std::move(moves));
    if (hasStop())
        lattice.stop = ScoreRows::fromProbabilities(size(), std::move(stops));
    return lattice;
}

void MarkovProcess::addState(std::optional<Point> position)
{
    requireStateCountFits(states.size() + 1);
    const int count = size();
    if (position || !positions.empty()) {
        positions = layout();
        const Point rightmost = std::ranges::max(positions, {}, &Point::x);
        positions.insert(positions.begin() + count, position.value_or(Point{rightmost.x + 190, rightmost.y}));
    }
    Table::Origins origins;
    for (int from = 0; from <= count; ++from) {
        for (int to = 0; to <= transition.columns(); ++to) {
            const bool isNew = from == count || to == count;
            origins.push_back(isNew ? std::nullopt : std::optional(transition.index(from, std::min(to, count))));
        }
    }
    transition = transition.rearranged(transition.columns() + 1, origins);
    start = start.withColumnAdded();
    states.push_back(nextName(states, "s"));
}

void MarkovProcess::removeState(int state)
{
    if (size() == 1)
        throw Error(Message::tr("The model needs at least one state."));
    if (!positions.empty())
        positions.erase(positions.begin() + state);
    states.erase(states.begin() + state);
    start = start.withoutColumn(state);
    transition = transition.withoutRow(state).withoutColumn(state);
}

void MarkovProcess::setStop(bool wanted)
{
    if (wanted == hasStop())
        return;
    if (!wanted) {
        transition = transition.withoutColumn(size());
        positions.resize(std::min(positions.size(), states.size()));
        return;
    }
    if (!positions.empty()) {
        const Point lowest = std::ranges::max(positions, {}, &Point::y);
        positions.push_back({lowest.x + 110, lowest.y + 150});
    }
    transition = transition.withColumnAdded();
    for (int from = 0; from < size(); ++from)
        transition.drag(transition.index(from, size()), 0.1);
}

MarkovProcess uniformProcess(Names states)
{
    requireStateCountFits(states.size());
    const auto count = static_cast<int>(states.size());
    return {std::move(states), Table::neutral(TableKind::Conditional, 1, count),
            Table::neutral(TableKind::Conditional, count, count)};
}

Lattice unobservedLattice(const MarkovProcess& process, int length)
{
    requireTrellisFits(length, process.states.size());
    Lattice lattice = process.bareLattice();
    lattice.stop.reset();
    lattice.nodes = ScoreRows::ones(process.size());
    lattice.nodeRows.assign(length, 0);
    lattice.caption = [](int) { return std::string("?"); };
    return lattice;
}

void removeFromSequences(Shared<std::vector<std::vector<int>>>& sequences, int index, const std::string& name)
{
    std::vector<std::vector<int>> renumbered = *sequences;
    for (std::vector<int>& sequence : renumbered) {
        for (int& observed : sequence) {
            if (observed == index)
                throw Error(Message::tr("The observations use “%1”. Take it out of them first.").arg(excerpt(name)));
            observed -= observed > index ? 1 : 0;
        }
    }
    sequences = std::move(renumbered);
}

} // namespace marginalia
