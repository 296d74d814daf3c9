#include "marginalia/formats/uai.h"

#include "marginalia/core/limits.h"
#include "marginalia/core/text.h"
#include "marginalia/formats/source_file.h"
#include "marginalia/graph/cliques.h"

#include <algorithm>
#include <numeric>

namespace marginalia {
namespace {

/// The words of the text, one at a time. Line breaks mean nothing, except to end a # comment.
class Words {
public:
    explicit Words(std::string_view text)
        : m_text(text)
        , m_rest(text)
    {
    }

    /// Empty at the end.
    std::string_view next()
    {
        const auto skipTo = [&](std::size_t offset) { m_rest.remove_prefix(std::min(offset, m_rest.size())); };
        for (skipTo(m_rest.find_first_not_of(" \t\r\n")); m_rest.starts_with('#');
             skipTo(m_rest.find_first_not_of(" \t\r\n")))
            skipTo(m_rest.find_first_of("\r\n"));
        m_last = m_rest.substr(0, m_rest.find_first_of(" \t\r\n#"));
        skipTo(m_last.size());
        return m_last;
    }

    double number()
    {
        const std::optional<double> value = parseDecimal(next());
        if (!value)
            fail(m_last.empty() ? Message::tr("The file ends where a number is expected.")
                                : Message::tr("Expected a number, but found “%1”.").arg(excerpt(m_last)));
        return *value;
    }

    int integer(double lowest, double highest)
    {
        const double value = number();
        if (value < lowest || value > highest || value != std::floor(value))
            fail(Message::tr("Expected a whole number from %1 to %2, but found “%3”.")
                     .arg(formatNumber(lowest), formatNumber(highest), excerpt(m_last)));
        return static_cast<int>(value);
    }

    /// A count of things that are still to come, so it cannot exceed what is left of the text.
    int count()
    {
        const int announced = integer(0, limits::fileBytes);
        if (std::cmp_greater(announced, m_rest.size()))
            fail(Message::tr("The file announces %1 items here, but is too short to hold them.").arg(announced));
        return announced;
    }

    template <class Work>
    std::invoke_result_t<Work> here(const Work& work) const
    {
        return locatingErrors([&] { return lineAt(m_text, m_last.data()); }, work);
    }

    [[noreturn]] void fail(Message cause) const { throw Error(std::move(cause)).within(lineAt(m_text, m_last.data())); }

private:
    std::string_view m_text;
    std::string_view m_rest;
    std::string_view m_last;
};

void readVariables(Words& words, Network& network)
{
    std::size_t room = limits::declaredStates;
    for (int variable = 0, count = words.count(); variable < count; ++variable) {
        const int states = words.integer(1, static_cast<double>(room));
        room -= states;
        network.variables.push_back({std::to_string(variable), numberedNames(states), {}, {}, 0});
    }
    if (network.variables.empty())
        words.fail(Message::tr("The file declares no variables."));
}

void readScopes(Words& words, Network& network)
{
    double entries = 0.0;
    for (int count = words.count(); count > 0; --count) {
        Scope scope;
        for (int size = words.integer(0, network.size()); size > 0; --size) {
            scope.push_back(words.integer(0, network.size() - 1));
            if (std::ranges::count(scope, scope.back()) > 1)
                words.fail(Message::tr("%1 is named twice in this table’s variables.").arg(scope.back()));
        }
        entries += network.stateCount(scope.empty() ? Scope{0} : scope).nearest();
        words.here([&] { requireTableFits(entries); });
        network.factors.push_back({std::move(scope), {}});
    }
}

void readTable(Words& words, const Network& network, Factor& factor)
{
    const double size = network.stateCount(factor.scope).nearest();
    if (words.number() != size)
        words.fail(
            Message::tr("This table must have %1 entries, for the states of its variables.").arg(formatNumber(size)));
    std::vector<double> values;
    while (static_cast<double>(values.size()) < size) {
        values.push_back(words.number());
        words.here([&] { requireAllowed(TableKind::Potential, values.back()); });
    }
    if (factor.scope.empty()) { // A constant may as well sit on any variable.
        factor.scope = {0};
        values = std::vector(network.cardinality(0), values.front());
    }
    factor.table = Table(TableKind::Potential, network.cardinality(factor.scope.back()), std::move(values));
}

/// The same factors as a Bayesian network, if each is the distribution of its last variable.
std::optional<Network> asDirected(const Network& factors)
{
    Network network{Direction::Directed, factors.variables, std::vector<Factor>(factors.size())};
    if (factors.factors.size() != network.factors.size())
        return std::nullopt;
    for (const auto& [scope, table, features] : factors.factors) {
        std::vector<double> values(table.values().begin(), table.values().end());
        for (auto row = values.begin(); row != values.end(); row += table.columns()) {
            if (std::abs(std::accumulate(row, row + table.columns(), 0.0) - 1.0) > twoDecimalRounding)
                return std::nullopt;
        }
        normaliseRows(values, table.columns());
        if (!std::exchange(network.factors[scope.back()],
                           {scope, Table(TableKind::Conditional, table.columns(), std::move(values))})
                 .scope.empty())
            return std::nullopt;
    }
    return network.digraph().findCycle() ? std::nullopt : std::optional(std::move(network));
}

} // namespace

bool looksLikeUai(std::string_view text)
{
    Words words(text);
    const std::string type = folded(shortened(words.next(), 8));
    return (type == "bayes" || type == "markov") && parseDecimal(words.next());
}

Imported readUai(std::string_view text)
{
    Words words(text);
    const bool isBayes = folded(words.next()) == "bayes";
    Network network{Direction::Undirected, {}, {}};
    readVariables(words, network);
    readScopes(words, network);
    for (Factor& factor : network.factors)
        readTable(words, network, factor);
    if (const std::string_view extra = words.next(); !extra.empty())
        words.fail(Message::tr("“%1” follows the last table.").arg(excerpt(extra)));

    if (auto directed = isBayes ? asDirected(network) : std::nullopt)
        return {std::move(*directed), {}};
    static_cast<void>(maximalCliques(network.interactionGraph())); // Refuses a graph with too many.
    std::vector<Message> notes;
    if (isBayes)
        notes.push_back(Message::tr(
            "The file says BAYES, but its tables are not one conditional distribution for each variable, so they were read as plain factors."));
    return {std::move(network), std::move(notes)};
}

} // namespace marginalia
