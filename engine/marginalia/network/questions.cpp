#include "marginalia/network/questions.h"

namespace marginalia {

Scope queryOf(const Network& network)
{
    const auto isObserved = [&](int variable) { return network.variables[variable].observed.has_value(); };
    Scope query = network.question.query;
    std::erase_if(query, isObserved);
    if (!query.empty())
        return query;
    query = network.naturalOrder();
    std::erase_if(query, isObserved);
    return query.empty() ? query : Scope{query.back()};
}

int followedVariable(const Network& network)
{
    const Scope query = queryOf(network);
    return query.empty() ? 0 : query.front();
}

Edge pairOf(const Network& network)
{
    const Scope& query = network.question.query;
    if (query.size() > 1)
        return {query[0], query[1]};
    std::vector<int> order = network.naturalOrder();
    const auto observed =
        std::ranges::stable_partition(order, [&](int variable) { return !network.variables[variable].observed; });
    order.resize(std::max<std::size_t>(2, order.size() - observed.size()));
    const int first = query.empty() ? order.front() : query.front();
    return {first, order.back() == first ? order.front() : order.back()};
}

} // namespace marginalia
