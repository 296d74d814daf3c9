#include "marginalia/network/patterns.h"

#include "marginalia/core/error.h"
#include "marginalia/network/table_presets.h"

namespace marginalia {
namespace {

constexpr double pitch = 120.0;

/// The nodes of a pattern, each after its parents.
class Sketch {
public:
    struct Node {
        Point position;
        Scope parents;
        std::string name;
    };

    explicit Sketch(const Pattern& pattern)
    {
        switch (pattern.shape) {
        case Pattern::Shape::Chain:
            addGrid(pattern.length, 1);
            break;
        case Pattern::Shape::Grid:
            addGrid(pattern.length, pattern.breadth);
            break;
        case Pattern::Shape::Tree:
            addTree(pattern.length, pattern.breadth, "");
            break;
        case Pattern::Shape::NaiveBayes:
            addTree(2, pattern.length, "Y");
            break;
        }
    }

    std::vector<Node> nodes;

private:
    void add(double x, double y, Scope parents, const std::string& name = {})
    {
        if (std::ssize(nodes) == Pattern::mostNodes)
            throw Error(Message::tr("A pattern may have at most %1 nodes.")
                            .arg(groupThousands(std::to_string(Pattern::mostNodes))));
        nodes.push_back({positionNear(x * pitch, y * pitch), std::move(parents),
                         name.empty() ? "X" + std::to_string(++m_numbered) : name});
    }

    void addGrid(int columns, int rows)
    {
        for (int row = 0; row < rows; ++row) {
            for (int column = 0; column < columns; ++column) {
                Scope parents;
                if (row > 0)
                    parents.push_back((row - 1) * columns + column);
                if (column > 0)
                    parents.push_back(row * columns + column - 1);
                add(column, row, std::move(parents));
            }
        }
    }

    void addTree(int levels, int children, const std::string& rootName)
    {
        add(0, 0, {}, rootName);
        for (int level = 1, first = 0; level < levels; ++level) {
            const double spacing = 0.8 * std::pow(children, std::min(levels - 1 - level, 14));
            const int end = static_cast<int>(nodes.size());
            for (int parent = std::exchange(first, end); parent < end; ++parent) {
                for (int child = 0; child < children; ++child)
                    add(nodes[parent].position.x / pitch + (child - (children - 1) / 2.0) * spacing, level, {parent});
            }
        }
    }

    int m_numbered = 0;
};

} // namespace

Network generate(const Pattern& pattern, Direction direction, std::uint64_t seed)
{
    Network network{direction, {}, {}};
    const Sketch sketch(pattern);
    requireTableFits(static_cast<double>(sketch.nodes.size())
                     * std::pow(pattern.states, pattern.shape == Pattern::Shape::Grid ? 3 : 2));
    const auto addTable = [&](Scope scope, int last) {
        const auto rows = static_cast<std::size_t>(network.stateCount(scope).nearest());
        scope.push_back(last);
        const TableKind kind = network.isDirected() ? TableKind::Conditional : TableKind::Potential;
        network.factors.push_back({std::move(scope), randomTable(kind, rows, pattern.states, seed++)});
    };
    for (const Sketch::Node& node : sketch.nodes) {
        const int variable = network.size();
        network.variables.push_back({node.name, numberedNames(pattern.states), node.position, {}, 0});
        if (network.isDirected() || sketch.nodes.size() == 1) {
            addTable(node.parents, variable);
            continue;
        }
        for (const int parent : node.parents)
            addTable({parent}, variable);
    }
    return network;
}

} // namespace marginalia
