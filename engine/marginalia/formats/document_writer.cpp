#include "marginalia/core/text.h"
#include "marginalia/formats/document.h"
#include "marginalia/formats/document_parts.h"
#include "marginalia/formats/network_document.h"

#include <ranges>

namespace marginalia {
namespace {

using enum JsonWriter::Layout;
using std::views::iota;

class DocumentWriter {
public:
    std::string write(const Model& model)
    {
        m_json.object(Lines, [&] {
            m_json.key("format").text("marginalia");
            m_json.key("version").integer(documentVersion);
            m_json.key("kind").text(kindName(kindOf(model)));
            std::visit([&](const auto& body) { writeBody(body); }, model);
        });
        return m_json.take();
    }

private:
    void writeBody(const Network& network) { writeNetworkDocument(m_json, network); }

    void writeBody(const Hmm& model)
    {
        m_json.key("states").texts(model.states);
        m_json.key("symbols").texts(model.symbols);
        writeTable(m_json, "start", model.start);
        writeTable(m_json, "transition", model.transition);
        writeTable(m_json, "emission", model.emission);
        m_json.key("sequences").array(Lines, *model.sequences, [&](const Hmm::Sequence& sequence) {
            m_json.array(OneLine, sequence, [&](int symbol) { m_json.text(model.symbols[symbol]); });
        });
    }

    void writeFeature(const Feature& feature, const Cell& weight, const Names& labels)
    {
        if (feature.previous)
            m_json.key("previous").text(labels[*feature.previous]);
        m_json.key("label").text(labels[feature.label]);
        m_json.key("weight");
        writeCell(m_json, weight);
        if (!feature.condition.positions.empty())
            m_json.key("positions").text(formatPositions(feature.condition.positions));
        if (feature.condition.tests.empty())
            return;
        m_json.key("when").array(OneLine, feature.condition.tests, [&](const ObservationTest& test) {
            m_json.object(OneLine, [&] {
                m_json.key("offset").integer(test.offset);
                m_json.key("test").text(observationTestNames[static_cast<int>(test.kind)]);
                if (!test.text.empty())
                    m_json.key("text").text(test.text);
            });
        });
    }

    void writeBody(const FeatureCrf& model)
    {
        const auto writeFeatures = [&](std::string_view key, const WeightedFeatures& set) {
            m_json.key(key).array(Lines, iota(std::size_t{0}, set.features.size()), [&](std::size_t k) {
                m_json.object(OneLine, [&] { writeFeature(set.features[k], set.weights.cell(k), model.labels); });
            });
        };
        m_json.key("labels").texts(model.labels);
        writeFeatures("transition_features", model.transitions);
        writeFeatures("state_features", model.states);
        m_json.key("sequences").array(Lines, *model.sequences, [&](const Names& words) { m_json.texts(words); });
    }

    void writeItem(const Item& item, const Attributes& attributes)
    {
        std::vector<std::pair<std::string_view, double>> all;
        all.reserve(item.known.size() + item.unknown.size());
        for (const auto& known : item.known)
            all.emplace_back(attributes.names[known.attribute], known.value);
        for (const auto& unknown : item.unknown)
            all.emplace_back(unknown.attribute, unknown.value);
        m_json.key("label").text(item.gold);
        m_json.key("attributes").array(OneLine, all, [&](const auto& attribute) {
            if (attribute.second == 1.0)
                m_json.text(escapeBytes(attribute.first));
            else
                m_json.object(OneLine, [&] { m_json.key(escapeBytes(attribute.first)).number(attribute.second); });
        });
    }

    void writeBody(const TrainedCrf& model)
    {
        const Attributes& attributes = *model.attributes;
        m_json.key("labels").texts(model.labels);
        writeTable(m_json, "transition", model.transitionWeights);
        m_json.key("attributes").array(Lines, iota(std::size_t{0}, attributes.names.size()), [&](std::size_t a) {
            const auto weights = iota(attributes.firstWeight[a], attributes.firstWeight[a + 1]);
            m_json.object(OneLine, [&] {
                m_json.key("name").text(escapeBytes(attributes.names[a]));
                m_json.key("labels").array(
                    OneLine, weights, [&](std::size_t w) { m_json.text(model.labels[attributes.labelOfWeight[w]]); });
                m_json.key("weights").array(OneLine, weights,
                                            [&](std::size_t w) { writeCell(m_json, model.stateWeights.cell(w)); });
            });
        });
        m_json.key("sequences").array(Lines, *model.sequences, [&](const TrainedCrf::Sequence& items) {
            m_json.array(Lines, items,
                         [&](const Item& item) { m_json.object(OneLine, [&] { writeItem(item, attributes); }); });
        });
    }

    JsonWriter m_json;
};

} // namespace

std::string writeDocument(const Model& model)
{
    return DocumentWriter().write(model);
}

} // namespace marginalia
