#include "marginalia/network/reshaping.h"

#include "marginalia/network/strides.h"

namespace marginalia {

void requireRoom(const Network& network, double extra)
{
    for (const Factor& factor : network.factors)
        extra += static_cast<double>(factor.table.size());
    requireTableFits(extra);
}

Factor reshaped(const Network& network, const Factor& factor, Scope scope)
{
    const std::vector<std::size_t> offsets = offsetsOf(scope, factor.scope, network.cardinalities());
    Table table = factor.table.rearranged(network.cardinality(scope.back()), {offsets.begin(), offsets.end()});
    return {std::move(scope), std::move(table)};
}

Factor averaged(const Network& network, const Factor& factor, int variable)
{
    Scope scope = factor.scope;
    std::erase(scope, variable);
    const std::vector<int> cardinalities = network.cardinalities();
    const std::size_t stride = strideOf(variable, factor.scope, cardinalities);
    const int states = cardinalities[variable];
    std::vector<double> means;
    bool varies = false;
    for (const std::size_t offset : offsetsOf(scope, factor.scope, cardinalities)) {
        Real sum;
        for (int state = 0; state < states; ++state) {
            sum += factor.table[offset + state * stride];
            varies = varies || factor.table[offset + state * stride] != factor.table[offset];
        }
        means.push_back((sum / states).nearest());
    }
    if (!varies) // Keeps the cells as they were typed.
        return reshaped(network, factor, scope);
    Table table(factor.table.kind(), cardinalities[scope.back()], std::move(means));
    return {std::move(scope), std::move(table)};
}

} // namespace marginalia
