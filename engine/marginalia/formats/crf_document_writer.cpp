#include "marginalia/core/text.h"
#include "marginalia/formats/chain_document.h"
#include "marginalia/formats/document.h"
#include "marginalia/formats/tagged_text.h"

#include <ranges>

namespace marginalia {
namespace {

using enum JsonWriter::Layout;
using std::views::iota;

class CrfWriter {
public:
    explicit CrfWriter(JsonWriter& json)
        : m_json(json)
    {
    }

    void write(const Model& model)
    {
        if (const auto* features = std::get_if<FeatureCrf>(&model))
            writeBody(*features);
        else if (const auto* trained = std::get_if<TrainedCrf>(&model))
            writeBody(*trained);
        else if (const auto* matrices = std::get_if<MatrixCrf>(&model))
            writeBody(*matrices);
        else
            writeBody(std::get<Bench>(model));
    }

private:
    void writeBody(const MatrixCrf& model)
    {
        m_json.key("labels").texts(model.labels);
        m_json.key("start").text(model.labels[model.start]);
        m_json.key("stop").text(model.labels[model.stop]);
        m_json.key("matrices").array(Lines, model.matrices, [&](const Table& matrix) { writeTable(m_json, matrix); });
    }

    void writeBody(const Bench& bench)
    {
        const auto writeOne = [&](const Sentence& sentence) { m_json.text(writeSentence(sentence)); };
        m_json.key("templates").text(bench.templates->text);
        m_json.key("crf_copies_hmm").truth(bench.crfCopiesHmm);
        if (bench.experiment)
            m_json.key("experiment").text(experimentNames[static_cast<int>(*bench.experiment)]);
        m_json.key("training").array(Lines, *bench.training, writeOne);
        m_json.key("sequences").array(Lines, *bench.sequences, writeOne);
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
        m_json.key("label").text(item.gold);
        if (!item.word.empty())
            m_json.key("word").text(item.word);
        if (!item.columns.empty()) {
            m_json.key("columns").texts(item.columns);
            return;
        }
        std::vector<std::pair<std::string_view, double>> all;
        all.reserve(item.known.size() + item.unknown.size());
        for (const auto& known : item.known)
            all.emplace_back(attributes.names[known.attribute], known.value);
        for (const auto& unknown : item.unknown)
            all.emplace_back(unknown.attribute, unknown.value);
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
        const auto slotOf = [&](std::size_t w) {
            return Slot::numbered(attributes.slotOfWeight[w], model.transitionWeights.columns());
        };
        const auto writeLabel = [&](std::optional<int> label) {
            if (label)
                m_json.text(model.labels[*label]);
            else
                m_json.number({});
        };
        if (!model.templates->empty())
            m_json.key("templates").text(model.templates->text);
        if (!model.captionPrefix.empty())
            m_json.key("caption").text(escapeBytes(model.captionPrefix));
        m_json.key("labels").texts(model.labels);
        writeTable(m_json.key("transition"), model.transitionWeights);
        m_json.key("attributes").array(Lines, iota(std::size_t{0}, attributes.names.size()), [&](std::size_t a) {
            const auto weights = iota(attributes.firstWeight[a], attributes.firstWeight[a + 1]);
            m_json.object(OneLine, [&] {
                m_json.key("name").text(escapeBytes(attributes.names[a]));
                if (std::ranges::any_of(weights, [&](std::size_t w) { return slotOf(w).previous.has_value(); }))
                    m_json.key("previous").array(OneLine, weights, [&](std::size_t w) {
                        writeLabel(slotOf(w).previous);
                    });
                m_json.key("labels").array(OneLine, weights, [&](std::size_t w) { writeLabel(slotOf(w).label); });
                m_json.key("weights").array(OneLine, weights,
                                            [&](std::size_t w) { writeCell(m_json, model.stateWeights.cell(w)); });
                if (const auto aside = model.switchedOff.find(static_cast<int>(a)); aside != model.switchedOff.end())
                    m_json.key("switched_off").array(OneLine, aside->second, [&](const Cell& cell) {
                        writeCell(m_json, cell);
                    });
            });
        });
        m_json.key("sequences").array(Lines, *model.sequences, [&](const TrainedCrf::Sequence& items) {
            m_json.array(Lines, items,
                         [&](const Item& item) { m_json.object(OneLine, [&] { writeItem(item, attributes); }); });
        });
    }

    JsonWriter& m_json;
};

} // namespace

void writeCrfDocument(JsonWriter& json, const Model& model)
{
    CrfWriter(json).write(model);
}

} // namespace marginalia
