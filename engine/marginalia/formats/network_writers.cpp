#include "marginalia/formats/network_writers.h"

#include "marginalia/core/number_text.h"
#include "marginalia/formats/name_rules.h"

#include <pugixml.hpp>

#include <algorithm>
#include <format>
#include <sstream>

namespace marginalia {
namespace {

std::span<const double> rowOf(const Table& table, int row)
{
    return table.values().subspan(table.index(row, 0), table.columns());
}

template <class Range, class Spell>
std::string joined(const Range& items, const char* separator, const Spell& spell)
{
    std::string text;
    for (bool isFirst = true; const auto& item : items)
        text.append(std::exchange(isFirst, false) ? "" : separator).append(spell(item));
    return text;
}

std::string numbers(std::span<const double> values, const char* separator = " ")
{
    return joined(values, separator, shortestDecimal);
}

std::string integers(std::span<const int> values)
{
    return joined(values, " ", [](int value) { return std::to_string(value); });
}

/// In quotes, with a backslash before each of the `escaped` characters.
std::string inQuotes(std::string_view text, std::string_view escaped = "\"")
{
    std::string result = "\"";
    for (const char character : text)
        result.append(escaped.contains(character) ? "\\" : "").append(1, character);
    return result + '"';
}

/// Bare where possible, because not every reader of BIF takes quotes.
std::string bifName(const std::string& name)
{
    return std::ranges::all_of(name, isIdentifierCharacter) ? name : inQuotes(name);
}

std::string positionProperty(Point position)
{
    return std::format("position = ({}, {})", shortestDecimal(position.x), shortestDecimal(position.y));
}

void addText(pugi::xml_node parent, const char* name, const std::string& text)
{
    parent.append_child(name).text() = text.c_str();
}

std::string serialised(pugi::xml_document& document)
{
    pugi::xml_node prologue = document.prepend_child(pugi::node_declaration);
    prologue.append_attribute("version") = "1.0";
    prologue.append_attribute("encoding") = "UTF-8";
    std::ostringstream stream;
    document.save(stream, "  ");
    return std::move(stream).str();
}

/// The rows of a table inside one pair of parentheses for each parent.
std::string nestedRows(const Network& network, int child)
{
    const Table& table = network.factors[child].table;
    const std::span<const int> parents = network.parents(child);
    std::string text;
    for (int row = 0; row < table.rows(); ++row) {
        const std::vector<int> states = network.statesAt(parents, row);
        std::size_t opened = 0;
        std::size_t closed = 0;
        while (opened < states.size() && states[states.size() - 1 - opened] == 0)
            ++opened;
        while (closed < states.size()
               && states[states.size() - 1 - closed] == network.cardinality(parents[states.size() - 1 - closed]) - 1)
            ++closed;
        text += (row == 0 ? "" : "\n    ") + std::string(opened + 1, '(') + numbers(rowOf(table, row))
            + std::string(closed + 1, ')');
    }
    return text;
}

} // namespace

std::string writeBif(const Network& network)
{
    std::string text = "network unknown {\n}\n";
    for (const Variable& variable : network.variables) {
        text += std::format("variable {} {{\n  type discrete [ {} ] {{ {} }};\n", bifName(variable.name),
                            variable.states.size(), joined(variable.states, ", ", bifName));
        if (!variable.label.empty())
            text += "  property label = " + inQuotes(variable.label) + ";\n";
        if (variable.position)
            text += "  property " + positionProperty(*variable.position) + ";\n";
        text += "}\n";
    }
    const auto nameOf = [&](int variable) { return bifName(network.variables[variable].name); };
    for (int child = 0; child < network.size(); ++child) {
        const std::span<const int> parents = network.parents(child);
        const Table& table = network.factors[child].table;
        text += "probability ( " + nameOf(child) + (parents.empty() ? "" : " | " + joined(parents, ", ", nameOf))
            + " ) {\n";
        for (int row = 0; row < table.rows(); ++row) {
            std::size_t axis = 0;
            const std::string states = joined(network.statesAt(parents, row), ", ", [&](int state) {
                return bifName(network.variables[parents[axis++]].states[state]);
            });
            text += (parents.empty() ? "  table " : "  (" + states + ") ") + numbers(rowOf(table, row), ", ") + ";\n";
        }
        text += "}\n";
    }
    return text;
}

std::string writeXmlBif(const Network& network)
{
    pugi::xml_document document;
    pugi::xml_node root = document.append_child("BIF");
    root.append_attribute("VERSION") = "0.3";
    pugi::xml_node body = root.append_child("NETWORK");
    addText(body, "NAME", "unknown");
    for (const Variable& variable : network.variables) {
        pugi::xml_node element = body.append_child("VARIABLE");
        element.append_attribute("TYPE") = "nature";
        addText(element, "NAME", variable.name);
        for (const std::string& state : variable.states)
            addText(element, "OUTCOME", state);
        if (!variable.label.empty())
            addText(element, "PROPERTY", "label = \"" + variable.label + '"');
        if (variable.position)
            addText(element, "PROPERTY", positionProperty(*variable.position));
    }
    for (int child = 0; child < network.size(); ++child) {
        const pugi::xml_node element = body.append_child("DEFINITION");
        addText(element, "FOR", network.variables[child].name);
        for (const int parent : network.parents(child))
            addText(element, "GIVEN", network.variables[parent].name);
        addText(element, "TABLE", numbers(network.factors[child].table.values()));
    }
    return serialised(document);
}

std::string writeHuginNet(const Network& network)
{
    std::string text = "net\n{\n  node_size = (100 40);\n}\n";
    for (const Variable& variable : network.variables) {
        text += "\nnode " + variable.name + "\n{\n  label = " + inQuotes(variable.label) + ";\n";
        if (const auto position = variable.position) // Whole numbers, with y growing upwards.
            text += std::format("  position = ({} {});\n", std::lround(position->x), std::lround(-position->y));
        text += "  states = (" + joined(variable.states, " ", [](const std::string& state) { return inQuotes(state); })
            + ");\n}\n";
    }
    const auto nameOf = [&](int variable) { return network.variables[variable].name; };
    for (int child = 0; child < network.size(); ++child) {
        const std::span<const int> parents = network.parents(child);
        text += "\npotential ( " + nameOf(child) + (parents.empty() ? "" : " | " + joined(parents, " ", nameOf))
            + " )\n{\n  data = " + nestedRows(network, child) + ";\n}\n";
    }
    return text;
}

std::string writeXdsl(const Network& network)
{
    pugi::xml_document document;
    pugi::xml_node root = document.append_child("smile");
    root.append_attribute("version") = "1.0";
    root.append_attribute("id") = "Network";
    pugi::xml_node nodes = root.append_child("nodes");
    pugi::xml_node genie = root.append_child("extensions").append_child("genie");
    genie.append_attribute("version") = "1.0";
    genie.append_attribute("app") = "Marginalia";
    genie.append_attribute("name") = "Network";
    for (const int child : network.digraph().topologicalOrder()) { // GeNIe needs parents first.
        const Variable& variable = network.variables[child];
        pugi::xml_node table = nodes.append_child("cpt");
        table.append_attribute("id") = variable.name.c_str();
        for (const std::string& state : variable.states)
            table.append_child("state").append_attribute("id") = state.c_str();
        if (!network.parents(child).empty())
            addText(table, "parents",
                    joined(network.parents(child), " ", [&](int parent) { return network.variables[parent].name; }));
        addText(table, "probabilities", numbers(network.factors[child].table.values()));

        pugi::xml_node drawing = genie.append_child("node");
        drawing.append_attribute("id") = variable.name.c_str();
        addText(drawing, "name", variable.shownName());
        drawing.append_child("interior").append_attribute("color") = "ffffff";
        drawing.append_child("outline").append_attribute("color") = "000000";
        pugi::xml_node font = drawing.append_child("font");
        font.append_attribute("color") = "000000";
        font.append_attribute("name") = "Arial";
        font.append_attribute("size") = 10;
        if (const auto centre = variable.position) {
            const long x = std::lround(centre->x);
            const long y = std::lround(centre->y);
            addText(drawing, "position", std::format("{} {} {} {}", x - 45, y - 20, x + 45, y + 20));
        }
    }
    return serialised(document);
}

std::string writeUai(const Network& network)
{
    std::string text = std::format("{}\n{}\n{}\n{}\n", network.isDirected() ? "BAYES" : "MARKOV", network.size(),
                                   integers(network.cardinalities()), network.factors.size());
    for (const Factor& factor : network.factors)
        text += std::format("{} {}\n", factor.scope.size(), integers(factor.scope));
    for (const Factor& factor : network.factors) {
        text += std::format("\n{}\n", factor.table.size());
        for (int row = 0; row < factor.table.rows(); ++row)
            text += numbers(rowOf(factor.table, row)) + '\n';
    }
    return text;
}

std::string writeDot(const Network& network)
{
    std::string text = network.isDirected() ? "digraph {\n" : "graph {\n";
    for (int node = 0; const Variable& variable : network.variables) {
        std::string label; // Graphviz reads entities such as &lt; even in plain labels.
        for (const char character : variable.shownName())
            label += character == '&' ? "&amp;" : std::string(1, character);
        text += std::format("  {} [label={}", node++, inQuotes(label, "\"\\"));
        if (const auto position = variable.position)
            text += std::format(R"(, pos="{},{}")", shortestDecimal(position->x), shortestDecimal(0.0 - position->y));
        text += "];\n";
    }
    for (const Edge edge : network.edges())
        text += std::format("  {} {} {};\n", edge.from, network.isDirected() ? "->" : "--", edge.to);
    return text + "}\n";
}

} // namespace marginalia
