#include "marginalia/formats/crfsuite_model.h"

#include "marginalia/core/text.h"

#include <bit>
#include <numeric>

namespace marginalia {
namespace {

/// A stretch of the file, read with bounds checks. Numbers are little-endian.
class Chunk {
public:
    Chunk(std::string_view bytes, std::size_t origin)
        : m_bytes(bytes)
        , m_origin(origin)
    {
    }

    [[noreturn]] void fail(std::size_t offset, Message cause) const
    {
        throw Error(Message::tr("The CRFsuite model is damaged: %1").arg(std::move(cause)))
            .within(Message::tr("byte %1").arg(m_origin + offset));
    }

    [[nodiscard]] std::string_view bytes(std::size_t offset, std::size_t length) const
    {
        if (offset > m_bytes.size() || length > m_bytes.size() - offset)
            fail(std::min(offset, m_bytes.size()), Message::tr("an offset or a count leads past the end of its part."));
        return m_bytes.substr(offset, length);
    }

    [[nodiscard]] std::size_t u32(std::size_t offset) const
    {
        const auto* at = reinterpret_cast<const unsigned char*>(bytes(offset, 4).data());
        return static_cast<std::size_t>(at[0]) | static_cast<std::size_t>(at[1]) << 8
            | static_cast<std::size_t>(at[2]) << 16 | static_cast<std::size_t>(at[3]) << 24;
    }

    [[nodiscard]] double f64(std::size_t offset) const
    {
        return std::bit_cast<double>(static_cast<std::uint64_t>(u32(offset))
                                     | static_cast<std::uint64_t>(u32(offset + 4)) << 32);
    }

    /// The chunk whose offset is stored at `pointer`. It opens with its name and its size.
    [[nodiscard]] Chunk chunk(std::size_t pointer, std::string_view name) const
    {
        const std::size_t offset = u32(pointer);
        if (bytes(offset, 4) != name)
            fail(offset, Message::tr("the part “%1” is not where the header says.").arg(std::string(name)));
        return {bytes(offset, u32(offset + 4)), offset};
    }

    [[nodiscard]] std::size_t size() const { return m_bytes.size(); }

private:
    std::string_view m_bytes;
    std::size_t m_origin;
};

/// The strings of a CQDB chunk, by way of its array of record offsets.
Names readNames(const Chunk& table, std::size_t count)
{
    if (table.u32(16) != count)
        table.fail(16, Message::tr("a list of names is not as long as the header says."));
    const std::size_t offsets = table.u32(20);
    static_cast<void>(table.bytes(offsets, 4 * count));
    Names names;
    names.reserve(count);
    std::size_t total = 0;
    for (std::size_t id = 0; id < count; ++id) {
        const std::size_t record = table.u32(offsets + 4 * id);
        const std::string_view name = table.bytes(record + 8, table.u32(record + 4));
        total += name.size(); // Records that overlapped could claim far more memory than the file's size.
        if (table.u32(record) != id || !name.ends_with('\0') || total > table.size())
            table.fail(record, Message::tr("the record of a name is malformed."));
        names.emplace_back(name.substr(0, name.size() - 1));
    }
    return names;
}

struct FeatureRecord {
    bool isTransition;
    std::size_t source; ///< An attribute, or the label before.
    int label;
    double weight;
};

template <class Visit>
void forEachRecord(const Chunk& features, std::size_t labels, std::size_t attributes, const Visit& visit)
{
    constexpr std::size_t recordSize = 20;
    const std::size_t end = 12 + features.u32(8) * recordSize;
    for (std::size_t at = 12; at < end; at += recordSize) {
        const std::size_t type = features.u32(at);
        const std::size_t source = features.u32(at + 4);
        const std::size_t label = features.u32(at + 8);
        const double weight = features.f64(at + 12);
        if (type > 1 || source >= (type == 1 ? labels : attributes) || label >= labels)
            features.fail(at, Message::tr("a feature refers to a label or attribute that does not exist."));
        if (!std::isfinite(weight))
            features.fail(at + 12, Message::tr("a weight is not a finite number."));
        visit(FeatureRecord{type == 1, source, static_cast<int>(label), weight});
    }
}

} // namespace

bool looksLikeCrfsuite(std::string_view bytes)
{
    return bytes.starts_with("lCRF");
}

Imported readCrfsuite(std::string_view bytes)
{
    const Chunk file(bytes, 0);
    if (bytes.size() < 48 || file.u32(4) > bytes.size())
        file.fail(bytes.size(), Message::tr("the file is cut short."));
    if (file.bytes(8, 4) != "FOMC" || file.u32(12) != 100)
        file.fail(8, Message::tr("it is not a first-order model of version 100."));
    const std::size_t labels = file.u32(20);
    if (labels == 0)
        file.fail(20, Message::tr("it has no labels."));
    requireStateCountFits(labels);

    TrainedCrf model;
    for (const std::string& label : readNames(file.chunk(32, "CQDB"), labels))
        model.labels.push_back(escapeBytes(label));
    requireDistinctNames(model.labels);
    Attributes attributes;
    attributes.names = readNames(file.chunk(36, "CQDB"), file.u32(24));

    // One pass counts each attribute's weights, and a second puts them in their places.
    const Chunk features = file.chunk(28, "FEAT");
    attributes.firstWeight.assign(attributes.names.size() + 1, 0);
    std::vector<double> transitions(labels * labels);
    forEachRecord(features, labels, attributes.names.size(), [&](const FeatureRecord& record) {
        if (record.isTransition)
            transitions[record.source * labels + record.label] += record.weight;
        else
            ++attributes.firstWeight[record.source + 1];
    });
    std::partial_sum(attributes.firstWeight.begin(), attributes.firstWeight.end(), attributes.firstWeight.begin());
    std::vector<double> weights(attributes.firstWeight.back());
    attributes.slotOfWeight.resize(weights.size());
    std::vector<std::size_t> next = attributes.firstWeight;
    forEachRecord(features, labels, attributes.names.size(), [&](const FeatureRecord& record) {
        if (record.isTransition)
            return;
        attributes.slotOfWeight[next[record.source]] = record.label;
        weights[next[record.source]++] = record.weight;
    });

    model.attributes = std::move(attributes);
    model.attributes->requireDistinct();
    model.transitionWeights = Table(TableKind::Weights, static_cast<int>(labels), std::move(transitions));
    model.stateWeights = Table(TableKind::Weights, 1, std::move(weights));
    return {std::move(model), {}};
}

} // namespace marginalia
