#include "marginalia/formats/network_builder.h"

#include "marginalia/core/limits.h"
#include "marginalia/core/text.h"

#include <algorithm>

namespace marginalia {

void NetworkBuilder::addVariable(const char* where, Variable variable)
{
    at(where, [&] {
        requireUtf8(variable.name);
        requireUtf8(variable.label);
        requireDistinctNames({&variable.name, 1});
        std::ranges::for_each(variable.states, requireUtf8);
        if (variable.states.empty())
            throw Error(Message::tr("%1 has no states.").arg(excerpt(variable.name)));
        requireDistinctNames(variable.states);
    });
    variable.label = trimmed(variable.label) == variable.name ? "" : std::string(trimmed(variable.label));
    m_network.variables.push_back(std::move(variable));
    m_network.factors.emplace_back();
    m_declarations.push_back(where);
}

const NetworkNames& NetworkBuilder::names()
{
    if (m_names)
        return *m_names;
    const NetworkNames& names = m_names.emplace(m_network);
    for (int variable = 0; variable < m_network.size(); ++variable) {
        const std::string& name = m_network.variables[variable].name;
        if (names.variable(name) != variable)
            fail(m_declarations[variable], Message::tr("The variable %1 is declared twice.").arg(excerpt(name)));
    }
    return names;
}

int NetworkBuilder::addFamily(const char* where, std::span<const std::string_view> family)
{
    const NetworkNames& known = names();
    Scope scope;
    for (const std::string_view name : family) {
        const int variable = at(where, [&] { return known.variable(name); });
        if (std::ranges::contains(scope, variable))
            fail(where, Message::tr("%1 is named twice in this table’s variables.").arg(excerpt(name)));
        scope.push_back(variable);
    }
    std::ranges::rotate(scope, scope.begin() + 1);
    const int child = scope.back();
    if (!m_network.factors[child].scope.empty())
        fail(where, Message::tr("%1 has a second table.").arg(excerpt(family.front())));
    m_entries += m_network.stateCount(scope).nearest();
    at(where, [&] { requireTableFits(m_entries); });
    m_network.factors[child].scope = std::move(scope);
    return child;
}

std::size_t NetworkBuilder::entriesOf(int child) const
{
    return static_cast<std::size_t>(m_network.stateCount(m_network.factors[child].scope).nearest());
}

void NetworkBuilder::setTable(const char* where, int child, std::vector<double> values)
{
    requireCount(where, values.size(), entriesOf(child));
    const int columns = m_network.cardinality(child);
    if (at(where, [&] { return normaliseRows(values, columns); }) > roundingOfRows)
        m_rescaled.push_back(child);
    m_network.factors[child].table = Table(TableKind::Conditional, columns, std::move(values));
}

Imported NetworkBuilder::finish()
{
    if (m_network.variables.empty())
        throw Error(Message::tr("The file declares no variables."));
    static_cast<void>(names()); // Checks them, if no table has.
    for (int variable = 0; variable < m_network.size(); ++variable) {
        if (m_network.factors[variable].scope.empty())
            fail(m_declarations[variable],
                 Message::tr("%1 has no table.").arg(excerpt(m_network.variables[variable].name)));
    }
    requireAcyclic(m_network);
    std::vector<Message> notes;
    if (!m_rescaled.empty()) {
        notes.push_back(Message::tr("Some rows did not sum to 1 and were divided by their sums, in the tables of %1.")
                            .arg(listNames(m_network, m_rescaled)));
    }
    return {std::move(m_network), std::move(notes)};
}

double NetworkBuilder::numberAt(const char* where, std::string_view word) const
{
    const std::optional<double> number = parseDecimal(word);
    if (!number)
        fail(where, Message::tr("Expected a number, but found “%1”.").arg(excerpt(word)));
    return *number;
}

std::vector<double> NetworkBuilder::numbersIn(const char* where, std::string_view text) const
{
    std::vector<double> numbers;
    for (const std::string_view word : splitWords(text))
        numbers.push_back(numberAt(where, word));
    return numbers;
}

void NetworkBuilder::requireCount(const char* where, std::size_t found, std::size_t expected) const
{
    if (found != expected)
        fail(where, Message::tr("The count of entries here is %1, where %2 is expected.").arg(found, expected));
}

void NetworkBuilder::refuseNode(const char* where, std::string_view name, std::string_view type) const
{
    fail(where,
         Message::tr("%1 is a node of type “%2”. Only discrete chance nodes are supported.")
             .arg(excerpt(name), excerpt(type)));
}

void NetworkBuilder::fail(const char* where, Message cause) const
{
    throw Error(std::move(cause)).within(lineAt(m_text, where));
}

std::optional<Point> positionOf(std::string_view x, std::string_view y)
{
    const std::optional<double> across = parseDecimal(x);
    const std::optional<double> down = parseDecimal(y);
    if (!across || !down || std::max(std::abs(*across), std::abs(*down)) > limits::coordinate)
        return std::nullopt;
    return Point{*across, *down};
}

void readProperty(Variable& variable, std::string_view property)
{
    const std::vector<std::string_view> words = splitAt(property, " \t\r\n\"=(),");
    if (words.size() == 3 && words[0] == "position")
        variable.position = positionOf(words[1], words[2]);
    const std::size_t open = property.find('"');
    if (!words.empty() && words[0] == "label" && open > 0 && open < property.rfind('"'))
        variable.label = property.substr(open + 1, property.rfind('"') - open - 1);
}

} // namespace marginalia
