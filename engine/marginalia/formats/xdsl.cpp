#include "marginalia/formats/xdsl.h"

#include "marginalia/core/text.h"
#include "marginalia/formats/network_builder.h"

#include <algorithm>
#include <numeric>

namespace marginalia {
namespace {

/// GeNIe's drawing of each node, by id. Submodels only group them.
std::map<std::string, pugi::xml_node> drawingsIn(pugi::xml_node genie)
{
    std::map<std::string, pugi::xml_node> drawings;
    for (std::vector<pugi::xml_node> groups{genie}; !groups.empty();) {
        const pugi::xml_node group = groups.back();
        groups.pop_back();
        for (const pugi::xml_node element : group.children()) {
            if (isNamed(element, "submodel"))
                groups.push_back(element);
            else if (isNamed(element, "node"))
                drawings.emplace(element.attribute("id").value(), element);
        }
    }
    return drawings;
}

/// `hasSubmodels`: each of those has its own canvas, so their positions would pile up on one.
Variable variableOf(pugi::xml_node element, pugi::xml_node drawing, bool hasSubmodels)
{
    Variable variable{element.attribute("id").value(), {}, {}, {}, 0, textIn(childNamed(drawing, "name"))};
    for (const pugi::xml_node state : childrenNamed(element, "state"))
        variable.states.emplace_back(state.attribute("id").value());
    const std::string box = textIn(childNamed(drawing, "position"));
    if (const std::vector<std::string_view> sides = splitWords(box); sides.size() == 4 && !hasSubmodels) {
        const std::optional<Point> topLeft = positionOf(sides[0], sides[1]);
        const std::optional<Point> bottomRight = positionOf(sides[2], sides[3]);
        if (topLeft && bottomRight)
            variable.position = Point{(topLeft->x + bottomRight->x) / 2, (topLeft->y + bottomRight->y) / 2};
    }
    return variable;
}

class TableReader {
public:
    TableReader(NetworkBuilder& builder, const XmlFile& file, pugi::xml_node element, int child)
        : m_builder(builder)
        , m_network(builder.network())
        , m_element(element)
        , m_where(file.where(element))
        , m_child(child)
        , m_columns(m_network.cardinality(child))
        , m_rows(builder.entriesOf(child) / m_columns)
    {
    }

    [[nodiscard]] std::vector<double> read() const
    {
        if (isNamed(m_element, "cpt"))
            return numbers("probabilities");
        return isNamed(m_element, "deterministic") ? deterministic() : noisyMax();
    }

private:
    [[nodiscard]] std::vector<double> numbers(std::string_view name) const
    {
        return m_builder.numbersIn(m_where, textIn(childNamed(m_element, name)));
    }

    [[nodiscard]] std::vector<double> deterministic() const
    {
        const std::string text = textIn(childNamed(m_element, "resultingstates"));
        const std::vector<std::string_view> states = splitWords(text);
        m_builder.requireCount(m_where, states.size(), m_rows);
        std::vector<double> values(m_rows * m_columns);
        for (std::size_t row = 0; row < m_rows; ++row)
            values[row * m_columns
                   + m_builder.at(m_where, [&] { return m_builder.names().state(m_child, states[row]); })] = 1.0;
        return values;
    }

    /// For each parent and each of its states, the row of `parameters` that it selects.
    [[nodiscard]] std::vector<std::vector<std::size_t>> parameterRows() const
    {
        const std::vector<double> strengths = numbers("strengths");
        std::size_t count = 0;
        for (const int parent : m_network.parents(m_child))
            count += m_network.cardinality(parent);
        m_builder.requireCount(m_where, strengths.size(), count);
        std::vector<std::vector<std::size_t>> rows;
        for (auto first = strengths.begin(); const int parent : m_network.parents(m_child)) {
            const auto last = first + m_network.cardinality(parent);
            rows.emplace_back();
            for (int state = 0; state < m_network.cardinality(parent); ++state) {
                const auto found = std::find(first, last, state);
                if (found == last)
                    m_builder.fail(m_where, Message::tr("The strengths must list each state of each parent once."));
                rows.back().push_back(found - strengths.begin());
            }
            first = last;
        }
        return rows;
    }

    /// P(child is in state k or later) is the product of that tail sum over the selected rows and
    /// the leak, which is the last row.
    [[nodiscard]] std::vector<double> noisyMax() const
    {
        const std::vector<std::vector<std::size_t>> selected = parameterRows();
        std::size_t leak = 0;
        for (const auto& rows : selected)
            leak += rows.size();
        std::vector<double> tails = numbers("parameters");
        m_builder.requireCount(m_where, tails.size(), (leak + 1) * m_columns);
        m_builder.at(m_where, [&] { normaliseRows(tails, static_cast<int>(m_columns)); });
        for (std::size_t i = tails.size(); i-- > 0;)
            tails[i] += (i + 1) % m_columns == 0 ? 0.0 : tails[i + 1];

        std::vector<double> values(m_rows * m_columns);
        for (std::size_t row = 0; row < m_rows; ++row) {
            const std::vector<int> states = m_network.statesAt(m_network.parents(m_child), row);
            double later = 0.0;
            for (std::size_t k = m_columns; k-- > 0;) {
                double tail = tails[leak * m_columns + k];
                for (std::size_t parent = 0; parent < states.size(); ++parent)
                    tail *= tails[selected[parent][states[parent]] * m_columns + k];
                values[row * m_columns + k] = std::max(tail - std::exchange(later, tail), 0.0);
            }
        }
        return values;
    }

    NetworkBuilder& m_builder;
    const Network& m_network;
    pugi::xml_node m_element;
    const char* m_where;
    int m_child;
    std::size_t m_columns;
    std::size_t m_rows;
};

} // namespace

bool looksLikeXdsl(const XmlFile& file)
{
    return isNamed(file.root(), "smile");
}

Imported readXdsl(const XmlFile& file)
{
    NetworkBuilder builder(file.text());
    if (const pugi::xml_node dynamic = childNamed(file.root(), "dynamic"))
        builder.fail(file.where(dynamic),
                     Message::tr("This is a dynamic network, which is not supported. Unroll it first."));
    const pugi::xml_node genie = childNamed(childNamed(file.root(), "extensions"), "genie");
    std::map<std::string, pugi::xml_node> drawings = drawingsIn(genie);
    const bool hasSubmodels = !childNamed(genie, "submodel").empty();

    std::vector<pugi::xml_node> elements;
    const auto all = childNamed(file.root(), "nodes").children();
    std::ranges::copy_if(all, std::back_inserter(elements),
                         [](pugi::xml_node node) { return node.type() == pugi::node_element; });
    for (const pugi::xml_node element : elements) {
        const char* id = element.attribute("id").value();
        if (!isNamed(element, "cpt") && !isNamed(element, "deterministic") && !isNamed(element, "noisymax"))
            builder.refuseNode(file.where(element), id, element.name());
        builder.addVariable(file.where(element), variableOf(element, drawings[id], hasSubmodels));
    }
    for (const pugi::xml_node element : elements) {
        const std::string parents = textIn(childNamed(element, "parents"));
        std::vector<std::string_view> family = splitWords(parents);
        family.insert(family.begin(), element.attribute("id").value());
        const int child = builder.addFamily(file.where(element), family);
        builder.setTable(file.where(element), child, TableReader(builder, file, element, child).read());
    }
    return builder.finish();
}

} // namespace marginalia
