#include "marginalia/network/records.h"

#include "marginalia/core/text.h"

#include <set>
#include <variant>

namespace marginalia {
namespace {

/// pandas writes 1.0 for the state 1 in a column that has gaps.
std::optional<int> stateWithValue(const Names& states, std::string_view value)
{
    const std::optional<double> number = parseDecimal(value);
    const auto matches = [&](const std::string& state) { return number && parseDecimal(state) == number; };
    if (std::ranges::count_if(states, matches) != 1)
        return std::nullopt;
    return static_cast<int>(std::ranges::find_if(states, matches) - states.begin());
}

/// For each variable, its column. Throws Error if a column that is left over may have been meant for one.
std::vector<const DataSet::Column*> matchColumns(const Network& network, const DataSet& data,
                                                 std::vector<Message>& notes)
{
    const NetworkNames names(network);
    std::vector<const DataSet::Column*> columns(network.size());
    std::vector<Message> unused;
    std::string firstUnused;
    for (const DataSet::Column& column : data.columns) {
        if (names.hasVariable(column.name)) {
            const int variable = names.variable(column.name);
            if (std::exchange(columns[variable], &column))
                throw Error(Message::tr("Two columns are named after %1.").arg(nameOf(network, variable)));
        } else if (!column.name.empty()) {
            firstUnused = unused.empty() ? column.name : firstUnused;
            unused.push_back(excerpt(column.name));
        }
    }
    NodeSet hidden = allNodes(network.size());
    std::erase_if(hidden, [&](int variable) { return columns[variable] != nullptr; });
    if (!hidden.empty() && !unused.empty()) {
        if (const auto likely = NameIndex(network.names()).nearest(firstUnused, firstUnused.size() / 3);
            likely && holds(hidden, *likely)) {
            throw Error(Message::tr("The column “%1” is not a variable. Did you mean “%2”?")
                            .arg(excerpt(firstUnused), nameOf(network, *likely)));
        }
        throw Error(Message::tr("The column “%1” is not a variable, and there is no column for %2. Rename the column "
                                "if it is meant for one of those, and otherwise remove it.")
                        .arg(excerpt(firstUnused), listNames(network, hidden)));
    }
    if (!unused.empty())
        notes.push_back(
            Message::tr("These columns are not variables, and are left out: %1.").arg(Message::list(unused)));
    if (!hidden.empty())
        notes.push_back(
            Message::tr("These variables have no column, and are never seen: %1.").arg(listNames(network, hidden)));
    return columns;
}

} // namespace

Records matchRecords(const Network& network, const DataSet& data, const std::function<Message(int row)>& placeOfRow)
{
    Records records{data.rows(), network.size(), {}, {}};
    const std::vector<const DataSet::Column*> columns = matchColumns(network, data, records.notes);
    records.states.assign(static_cast<std::size_t>(records.rows) * network.size(), Records::missing);
    for (int variable = 0; variable < network.size(); ++variable) {
        const DataSet::Column* column = columns[variable];
        if (!column)
            continue;
        const Names& states = network.variables[variable].states;
        const NameIndex index(states);
        std::vector<int> stateOfValue;
        for (const std::string& value : column->values) {
            std::optional<int> state = index.find(value);
            state = state ? state : stateWithValue(states, value);
            if (!state && !meansMissing(value)) {
                const auto row = static_cast<int>(std::ranges::find(column->cells, std::ssize(stateOfValue))
                                                  - column->cells.begin());
                throw Error(Message::tr("%1 has no state “%2”. %3")
                                .arg(nameOf(network, variable), excerpt(value), index.hint(value)))
                    .within(placeOfRow ? placeOfRow(row) : Message::tr("row %1 of the data").arg(row + 1));
            }
            stateOfValue.push_back(state.value_or(Records::missing));
        }
        for (int row = 0; row < records.rows; ++row)
            records.states[static_cast<std::size_t>(row) * network.size() + variable] =
                stateOfValue[column->cells[row]];
    }
    return records;
}

std::vector<Message> addVariablesFor(Network& network, const DataSet& data)
{
    std::vector<Message> notes;
    constexpr std::size_t mostStates = 1000;
    constexpr int perRow = 4;
    for (const DataSet::Column& column : data.columns) {
        if (column.name.empty())
            continue;
        Names states;
        std::set<std::variant<double, std::string>> seen;
        for (const std::string& value : column.values) {
            const std::optional<double> number = parseDecimal(value);
            if (!meansMissing(value)) {
                if ((number ? seen.emplace(*number) : seen.emplace(folded(trimmed(value)))).second)
                    states.push_back(value);
            } else if (!trimmed(value).empty()) {
                notes.push_back(Message::tr("In the column “%1”, “%2” is read as missing.")
                                    .arg(excerpt(column.name), excerpt(value)));
            }
        }
        if (states.empty() || states.size() > mostStates) {
            throw Error(Message::tr("The column “%1” has %2 different values. A variable needs from 1 to %3.")
                            .arg(excerpt(column.name), states.size(), mostStates));
        }
        std::ranges::sort(states, {}, [](const std::string& state) { return std::pair(parseDecimal(state), state); });
        const int variable = network.size();
        const std::div_t place = std::div(variable, perRow);
        const TableKind kind = network.isDirected() ? TableKind::Conditional : TableKind::Potential;
        network.factors.push_back({{variable}, Table::neutral(kind, 1, static_cast<int>(states.size()))});
        network.variables.push_back(
            {column.name, std::move(states), Point{place.rem * 190.0, place.quot * 130.0}, {}, 0});
    }
    notes.resize(std::min<std::size_t>(notes.size(), 3));
    return notes;
}

} // namespace marginalia
