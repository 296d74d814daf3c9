#include "marginalia/formats/document_parts.h"
#include "marginalia/formats/network_document.h"

#include <ranges>

namespace marginalia {
namespace {

using enum JsonWriter::Layout;

class NetworkDocumentWriter {
public:
    NetworkDocumentWriter(JsonWriter& json, const Network& network)
        : m_json(json)
        , m_network(network)
    {
    }

    void write()
    {
        m_json.key("variables").array(Lines, std::views::iota(0, m_network.size()), [&](int index) {
            m_json.object(m_network.isDirected() ? Lines : OneLine, [&] { writeVariable(index); });
        });
        if (!m_network.isDirected()) {
            m_json.key("factors").array(Lines, m_network.factors, [&](const Factor& factor) {
                m_json.object(Lines, [&] { writeFactor(factor); });
            });
        }
        writeIfAny("soft_evidence", m_network.likelihoods, [&](const Factor& likelihood) {
            m_json.key("variable").text(m_network.variables[likelihood.scope.front()].name);
            writeTable(m_json.key("table"), likelihood.table);
        });
        writeIfAny("notes", m_network.notes, [&](const Note& note) {
            m_json.key("text").text(note.text);
            writePosition(note.position);
        });
        if (m_network.question != Question())
            m_json.key("question").object(Lines, [&] { writeQuestion(m_network.question); });
        if (!m_network.data->columns.empty())
            m_json.key("data").object(Lines, [&] { writeData(*m_network.data); });
    }

private:
    template <class Item, class Write>
    void writeIfAny(std::string_view key, const std::vector<Item>& items, const Write& writeMembers)
    {
        if (!items.empty())
            m_json.key(key).array(Lines, items,
                                  [&](const Item& item) { m_json.object(OneLine, [&] { writeMembers(item); }); });
    }

    void writeScope(std::string_view key, std::span<const int> scope)
    {
        m_json.key(key).array(OneLine, scope, [&](int variable) { m_json.text(m_network.variables[variable].name); });
    }

    void writePosition(Point position)
    {
        m_json.key("position").array(OneLine, std::array{position.x, position.y}, [&](double v) { m_json.number(v); });
    }

    void writeVariable(int index)
    {
        const Variable& variable = m_network.variables[index];
        m_json.key("name").text(variable.name);
        if (!variable.label.empty())
            m_json.key("label").text(variable.label);
        m_json.key("states").texts(variable.states);
        if (const auto position = variable.position)
            writePosition(*position);
        if (const auto observed = variable.observed)
            m_json.key("observed").text(variable.states[*observed]);
        if (variable.chosen != 0)
            m_json.key("chosen").text(variable.states[variable.chosen]);
        if (m_network.isDirected()) {
            writeScope("parents", m_network.parents(index));
            writeTable(m_json.key("table"), m_network.factors[index].table);
        }
    }

    void writeFactor(const Factor& factor)
    {
        writeScope("scope", factor.scope);
        writeTable(m_json.key("table"), factor.table);
        writeIfAny("features", factor.features, [&](const CliqueFeature& feature) {
            const auto writeState = [&](std::size_t axis) {
                if (const auto state = feature.states[axis])
                    m_json.text(m_network.variables[factor.scope[axis]].states[*state]);
                else
                    m_json.number({});
            };
            if (!feature.states.empty())
                m_json.key("states").array(OneLine, std::views::iota(std::size_t{0}, feature.states.size()),
                                           writeState);
            m_json.key("weight").number(feature.weight);
        });
    }

    void writeQuestion(const Question& question)
    {
        writeScope("query", question.query);
        writeScope("order", question.order);
        m_json.key("heuristic").text(heuristicNames[static_cast<int>(question.heuristic)]);
        m_json.key("samples").integer(question.samples);
        m_json.key("seed").integer(question.seed);
        m_json.key("prior").number(question.prior);
        m_json.key("factorization").text(question.factorization);
    }

    void writeData(const DataSet& data)
    {
        m_json.key("columns").array(OneLine, data.columns,
                                    [&](const DataSet::Column& column) { m_json.text(column.name); });
        m_json.key("rows").array(Lines, std::views::iota(0, data.rows()), [&](int row) {
            m_json.array(OneLine, data.columns,
                         [&](const DataSet::Column& column) { m_json.text(column.values[column.cells[row]]); });
        });
    }

    JsonWriter& m_json;
    const Network& m_network;
};

} // namespace

void writeNetworkDocument(JsonWriter& json, const Network& network)
{
    NetworkDocumentWriter(json, network).write();
}

} // namespace marginalia
