#include "marginalia/practice/given_tables.h"

#include <algorithm>

namespace marginalia {
namespace {

GivenTable givenFactor(const Network& network, const Factor& factor)
{
    const int last = factor.scope.back();
    const std::span<const int> others = std::span(factor.scope).first(factor.scope.size() - 1);
    std::vector<Message> rows;
    for (int row = 0; row < factor.table.rows(); ++row) {
        Assignment states(network.size());
        network.setStatesAt(states, others, row);
        rows.push_back(describeStates(network, others, states));
    }
    GivenTable table = givenTable(
        !network.isDirected() ? Message::tr("Potential on %1").arg(listNames(network, factor.scope))
            : others.empty()  ? Message::tr("P(%1)").arg(nameOf(network, last))
                              : Message::tr("P(%1 | %2)").arg(nameOf(network, last), listNames(network, others)),
        std::move(rows), {}, factor.table);
    for (int state = 0; state < network.cardinality(last); ++state)
        table.columns.push_back(describeState(network, last, state));
    return table;
}

} // namespace

std::vector<Message> asMessages(const Names& names)
{
    return {names.begin(), names.end()};
}

GivenTable givenTable(Message title, std::vector<Message> rows, const Names& columns, const Table& table)
{
    return {std::move(title), std::move(rows), asMessages(columns), {table.values().begin(), table.values().end()}};
}

std::vector<GivenTable> givenTablesOf(const Model& model)
{
    std::size_t numbers = 0;
    for (int table = 0; table < tableCount(model); ++table)
        numbers += tableOf(model, table).size();
    std::vector<GivenTable> tables;
    if (numbers > 150 || std::holds_alternative<GaussianHmm>(model))
        return tables;
    if (const auto* network = std::get_if<Network>(&model)) {
        for (const Factor& factor : network->factors)
            tables.push_back(givenFactor(*network, factor));
    }
    if (const MarkovProcess* process = processOf(model)) {
        tables = {givenTable(Message::tr("Start"), {Message()}, process->states, process->start),
                  givenTable(Message::tr("Transitions: from row to column"), asMessages(process->states),
                             process->states, process->transition)};
        if (process->hasStop())
            tables.back().columns.push_back(Message::tr("stop"));
    }
    if (const auto* hmm = std::get_if<Hmm>(&model))
        tables.push_back(givenTable(Message::tr("Emissions"), asMessages(hmm->states), hmm->symbols, hmm->emission));
    return tables;
}

} // namespace marginalia
