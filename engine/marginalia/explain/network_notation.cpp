#include "marginalia/explain/network_notation.h"

#include <algorithm>
#include <unordered_set>

namespace marginalia {

using formula::tex;

namespace {

/// X1 becomes x1, and so does a bare 1, which would read as a state; unless that name is taken.
Names valueNames(Names names)
{
    const std::unordered_set<std::string> taken(names.begin(), names.end());
    for (std::string& name : names) {
        if (name.find_first_not_of("0123456789") == std::string::npos && !taken.contains("x" + name))
            name.insert(0, "x");
        if (!splitSubscript(name).isLetter || name.front() < 'A' || name.front() > 'Z')
            continue;
        const std::string lower = static_cast<char>(name.front() - 'A' + 'a') + name.substr(1);
        if (!taken.contains(lower))
            name = lower;
    }
    return names;
}

} // namespace

NetworkNotation::NetworkNotation(std::shared_ptr<const Network> network)
    : m_network(std::move(network))
    , m_termOfFactor(allNodes(static_cast<int>(m_network->factors.size() + m_network->likelihoods.size())))
    , m_phiNumbers(m_network->factors.size())
    , m_valueNames(valueNames(m_network->names()))
    , m_hasEvidence(!m_network->evidence().isEmpty())
{
    if (m_network->isDirected()) {
        m_order = m_network->digraph().topologicalOrder();
        for (int rank = 0; const int variable : m_order)
            m_termOfFactor[variable] = rank++;
        return;
    }
    m_cliques = cliquePotentials(*m_network);
    int phiCount = 0;
    for (int clique = 0; clique < std::ssize(m_cliques); ++clique) {
        for (const int factor : m_cliques[clique].factors) {
            m_termOfFactor[factor] = clique;
            m_phiNumbers[factor] = m_cliques[clique].isOneTable(*m_network) ? 0 : ++phiCount;
        }
    }
}

Formula NetworkNotation::whole() const
{
    const auto letterOf = [](const std::string& name) {
        const SubscriptedName parts = splitSubscript(name);
        return parts.isLetter && !parts.subscript.empty() ? parts.base : std::string_view();
    };
    const std::string_view first = m_valueNames.empty() ? std::string_view() : letterOf(m_valueNames.front());
    if (!first.empty()
        && std::ranges::all_of(m_valueNames, [&](const std::string& name) { return letterOf(name) == first; }))
        return formula::name(std::string(first));
    // It must not be the letter of only some of them.
    const char* usual = m_network->isDirected() ? "x" : "y";
    const auto usesIt = [&](const std::string& name) { return name == usual || letterOf(name) == usual; };
    return tex(std::ranges::any_of(m_valueNames, usesIt) ? "v" : usual);
}

bool NetworkNotation::namesAreLetters() const
{
    return std::ranges::all_of(m_valueNames, [](const std::string& name) { return splitSubscript(name).isLetter; });
}

Formula NetworkNotation::value(int variable) const
{
    return formula::name(m_valueNames[variable]);
}

Formula NetworkNotation::event(int variable, int state) const
{
    const Variable& named = m_network->variables[variable];
    return tex("#1 = #2", formula::name(named.name), formula::word(named.states[state]));
}

Formula NetworkNotation::arguments(std::span<const int> variables, const Assignment* assignment) const
{
    std::vector<Formula> items;
    for (const int variable : variables) {
        if (!assignment)
            items.push_back(value(variable));
        else if (m_network->isDirected())
            items.push_back(event(variable, (*assignment)[variable]));
        else
            items.push_back(formula::word(m_network->variables[variable].states[(*assignment)[variable]]));
    }
    return formula::commaList(std::move(items));
}

Formula NetworkNotation::events(std::span<const int> variables, const Assignment& assignment) const
{
    std::vector<Formula> items;
    for (const int variable : variables)
        items.push_back(event(variable, assignment[variable]));
    return formula::commaList(std::move(items));
}

Formula NetworkNotation::set(std::span<const int> variables) const
{
    constexpr std::size_t most = 12;
    std::vector<Formula> items;
    for (const int variable : variables.first(std::min(most, variables.size())))
        items.push_back(formula::name(m_network->variables[variable].name));
    if (variables.size() > most)
        items.push_back(tex("…"));
    return formula::fenced("{}", formula::commaList(std::move(items)));
}

Formula NetworkNotation::belief(Formula inside) const
{
    return tex(m_hasEvidence ? "P(#1 | e)" : "P(#1)", std::move(inside));
}

Formula NetworkNotation::written(int factor, const std::function<Formula(std::span<const int>)>& list) const
{
    const std::span<const int> scope = m_network->factorOrLikelihood(factor).scope;
    if (factor >= std::ssize(m_network->factors))
        return tex("λ(#1)", list(scope));
    if (!m_network->isDirected())
        return tex("#1(#2)", factorName(factor), list(scope));
    const std::span<const int> parents = m_network->parents(factor);
    return tex(parents.empty() ? "P(#1)" : "P(#1 | #2)", list(scope.last(1)), list(parents));
}

Formula NetworkNotation::factor(int factor, const Assignment* assignment) const
{
    return written(factor, [&](std::span<const int> variables) { return arguments(variables, assignment); });
}

Formula NetworkNotation::factorWithEvidence(int factor) const
{
    return written(factor, [&](std::span<const int> variables) {
        std::vector<Formula> items;
        for (const int variable : variables) {
            const std::optional<int> observed = m_network->variables[variable].observed;
            items.push_back(observed ? event(variable, *observed) : value(variable));
        }
        return formula::commaList(std::move(items));
    });
}

Formula NetworkNotation::factorName(int factor) const
{
    if (factor >= std::ssize(m_network->factors))
        return tex("λ");
    const int phi = m_phiNumbers[factor];
    return phi == 0 ? potentialName(termOf(factor)) : tex("φ_#1", formula::integer(phi));
}

Formula NetworkNotation::squareName(int factor) const
{
    if (factor < std::ssize(m_network->factors) && !m_network->isDirected())
        return factorName(factor);
    const Formula variable =
        formula::name(m_network->variables[m_network->factorOrLikelihood(factor).scope.back()].name);
    return tex(factor < std::ssize(m_network->factors) ? "f_#1" : "λ_#1", variable);
}

Formula NetworkNotation::indicator(int factor, const CliqueFeature& feature) const
{
    const Scope& scope = m_network->factors[factor].scope;
    std::vector<Formula> parts;
    for (std::size_t axis = 0; axis < scope.size(); ++axis) {
        if (feature.states.empty())
            parts.push_back(formula::name(m_network->variables[scope[axis]].name));
        else if (const auto state = feature.states[axis])
            parts.push_back(event(scope[axis], *state));
    }
    if (parts.empty())
        return tex("[#1]", formula::phrase(Message::tr("always")));
    return formula::fenced("[]", formula::joined(std::move(parts), tex(feature.states.empty() ? "=" : ",")));
}

Formula NetworkNotation::potential(int clique, const Assignment* assignment) const
{
    if (m_cliques[clique].isOneTable(*m_network))
        return factor(m_cliques[clique].factors.front(), assignment);
    return tex("#1(#2)", potentialName(clique), arguments(m_cliques[clique].members, assignment));
}

Formula NetworkNotation::potentialName(int clique)
{
    return tex("ψ_#1", formula::integer(clique + 1));
}

std::string NetworkNotation::factorizationText() const
{
    const auto names = [&](std::span<const int> variables) {
        std::string text;
        for (const int variable : variables)
            text += (text.empty() ? "" : ", ") + m_network->variables[variable].name;
        return text;
    };
    std::string text = m_network->isDirected() ? "" : "(1/Z)";
    for (const int variable : m_order) {
        const std::span<const int> parents = m_network->parents(variable);
        text += (text.empty() ? "P(" : " P(") + m_network->variables[variable].name
            + (parents.empty() ? "" : " | " + names(parents)) + ")";
    }
    for (int number = 1; const CliquePotential& clique : m_cliques)
        text += " ψ_" + std::to_string(number++) + "(" + names(clique.members) + ")";
    return text;
}

} // namespace marginalia
