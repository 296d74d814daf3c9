#include "support/round_trip.h"

#include "support/files.h"

#include "marginalia/formats/export.h"

#include <algorithm>
#include <numeric>

namespace marginalia::test {
namespace {

/// Variable i of `copy` is variable order[i] of `original`.
bool hasSameNumbers(const Network& copy, const Network& original, const std::vector<int>& order)
{
    if (copy.direction != original.direction || copy.size() != original.size()
        || copy.factors.size() != original.factors.size())
        return false;
    for (int index = 0; index < std::ssize(copy.factors); ++index) {
        const Factor& factor = copy.factors[index];
        const Factor& expected = original.factors[copy.isDirected() ? order[index] : index];
        if (!std::ranges::equal(factor.scope, expected.scope, {}, [&](int variable) { return order[variable]; })
            || !std::ranges::equal(factor.table.values(), expected.table.values(),
                                   [](double a, double b) { return std::abs(a - b) <= 1e-14 * b; }))
            return false;
    }
    return true;
}

bool looksTheSame(const Variable& copy, const Variable& original)
{
    const Point moved = copy.position.value_or(Point());
    const Point placed = original.position.value_or(Point());
    return copy.name == original.name && copy.states == original.states && copy.label == original.label
        && std::abs(moved.x - placed.x) <= 0.5 && std::abs(moved.y - placed.y) <= 0.5;
}

} // namespace

QString roundTripFaults(const Network& network)
{
    for (const ExportFormat& format : exportFormats(network)) {
        if (format.extension == "dot" || format.extension == "evid")
            continue;
        const Exported exported = exportModel(network, format.extension);
        const auto copy = std::get<Network>(parse(exported.text));
        std::vector<int> order(network.size());
        std::ranges::iota(order, 0);
        if (format.extension == "xdsl")
            order = network.digraph().topologicalOrder();
        if (!hasSameNumbers(copy, network, order))
            return QString::fromLatin1(format.name) + " changed the numbers";
        for (int index = 0; exported.losses.empty() && index < copy.size(); ++index) {
            if (!looksTheSame(copy.variables[index], network.variables[order[index]]))
                return QString::fromLatin1(format.name) + " silently changed " + copy.variables[index].name.c_str();
        }
    }
    return {};
}

} // namespace marginalia::test
