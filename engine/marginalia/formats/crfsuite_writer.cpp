#include "marginalia/formats/crfsuite_writer.h"

#include "marginalia/core/text.h"

#include <bit>

namespace marginalia {
namespace {

/// Bob Jenkins's lookup3 with seed 0, by which CRFsuite finds a name. The bytes include its final NUL.
std::uint32_t lookup3(std::string_view bytes)
{
    std::array<std::uint32_t, 3> v{};
    v.fill(0xDEADBEEFU + static_cast<std::uint32_t>(bytes.size()));
    while (true) {
        for (std::size_t i = 0; i < std::min<std::size_t>(12, bytes.size()); ++i)
            v[i / 4] += static_cast<std::uint32_t>(static_cast<unsigned char>(bytes[i])) << (8 * (i % 4));
        if (bytes.size() <= 12)
            break;
        bytes.remove_prefix(12);
        for (std::size_t n = 0; const int turn : {4, 6, 8, 16, 19, 4}) {
            std::uint32_t& other = v[(n + 2) % 3];
            v[n % 3] = (v[n % 3] - other) ^ std::rotl(other, turn);
            other += v[++n % 3];
        }
    }
    for (std::size_t n = 2; const int turn : {14, 11, 25, 16, 4, 14, 24}) {
        const std::uint32_t other = v[(n + 2) % 3];
        v[n % 3] = (v[n % 3] ^ other) - std::rotl(other, turn);
        ++n;
    }
    return v[2];
}

/// Little-endian numbers of 32 bits, some of which are filled in afterwards.
struct ModelBytes {
    std::string bytes;

    void set(std::size_t at, std::size_t number)
    {
        for (std::size_t i = 0; i < 4; ++i)
            bytes[at + i] = static_cast<char>(number >> (8 * i));
    }

    void add(std::initializer_list<std::size_t> numbers)
    {
        for (const std::size_t number : numbers) {
            bytes.append(4, '\0');
            set(bytes.size() - 4, number);
        }
    }

    /// Notes at `pointer` where the chunk starts, and gives it its name and its size.
    template <class Body>
    void addChunk(std::size_t pointer, std::string_view name, const Body& body)
    {
        const std::size_t start = bytes.size();
        set(pointer, start);
        bytes += name;
        add({0});
        body(start);
        set(start + 4, bytes.size() - start);
    }
};

void addNames(ModelBytes& file, std::size_t start, const Names& names)
{
    using HashSlot = std::pair<std::size_t, std::size_t>; // The hash, and where its record is.
    file.add({0, 0x62445371, names.size(), 0});
    file.bytes.append(std::size_t{256} * 8, '\0');
    std::vector<std::vector<HashSlot>> tables(256);
    std::vector<std::size_t> records;
    for (const std::string& name : names) {
        const std::string_view ended(name.c_str(), name.size() + 1);
        const std::uint32_t hash = lookup3(ended);
        tables[hash % 256].emplace_back(hash, records.emplace_back(file.bytes.size() - start));
        file.add({records.size() - 1, ended.size()});
        file.bytes += ended;
    }
    for (std::size_t n = 0; n < tables.size(); ++n) {
        std::vector<HashSlot> slots(2 * tables[n].size());
        for (const HashSlot& entry : tables[n]) {
            std::size_t at = (entry.first >> 8U) % slots.size();
            while (slots[at].second != 0)
                at = (at + 1) % slots.size();
            slots[at] = entry;
        }
        file.set(start + 24 + 8 * n, slots.empty() ? 0 : file.bytes.size() - start);
        file.set(start + 28 + 8 * n, slots.size());
        for (const auto& [hash, record] : slots)
            file.add({hash, record});
    }
    file.set(start + 20, names.empty() ? 0 : file.bytes.size() - start);
    for (const std::size_t record : records)
        file.add({record});
}

/// The features of each source are adjacent: `cuts` has the first of each, and one past the last.
void addFeatureLists(ModelBytes& file, std::size_t pointer, std::string_view name, const std::vector<std::size_t>& cuts,
                     std::size_t spareOffsets)
{
    file.bytes.append((4 - file.bytes.size() % 4) % 4, '\0');
    file.addChunk(pointer, name, [&](std::size_t start) {
        const std::size_t sources = cuts.size() - 1;
        file.add({sources + spareOffsets});
        file.bytes.append(4 * (sources + spareOffsets), '\0');
        for (std::size_t source = 0; source < sources; ++source) {
            file.set(start + 12 + 4 * source, file.bytes.size());
            file.add({cuts[source + 1] - cuts[source]});
            for (std::size_t feature = cuts[source]; feature < cuts[source + 1]; ++feature)
                file.add({feature});
        }
    });
}

} // namespace

std::string writeCrfsuite(const TrainedCrf& model)
{
    ModelBytes features;
    std::size_t count = 0;
    const auto addFeature = [&](std::size_t type, std::size_t source, std::size_t label, double weight) {
        if (weight == 0.0)
            return;
        const auto bits = std::bit_cast<std::uint64_t>(weight);
        features.add({type, source, label, bits, bits >> 32U});
        ++count;
    };
    const Attributes& attributes = *model.attributes;
    Names kept;
    std::vector<std::size_t> ofAttribute{0};
    for (std::size_t a = 0; a < attributes.names.size(); ++a) {
        for (std::size_t w = attributes.firstWeight[a]; w < attributes.firstWeight[a + 1]; ++w)
            addFeature(0, kept.size(), attributes.slotOfWeight[w], model.stateWeights[w]);
        if (count > ofAttribute.back()) {
            kept.push_back(attributes.names[a]);
            ofAttribute.push_back(count);
        }
    }
    Names labels;
    std::vector<std::size_t> ofLabel{count};
    for (std::size_t from = 0; from < model.labels.size(); ++from) {
        labels.push_back(unescapeBytes(model.labels[from]));
        for (std::size_t to = 0; to < model.labels.size(); ++to)
            addFeature(1, from, to, model.transitionWeights[from * model.labels.size() + to]);
        ofLabel.push_back(count);
    }

    ModelBytes file{std::string("lCRF\0\0\0\0FOMC", 12)};
    file.add({100, 0, labels.size(), kept.size(), 0, 0, 0, 0, 0});
    file.addChunk(28, "FEAT", [&](std::size_t) {
        file.add({count});
        file.bytes += features.bytes;
    });
    file.addChunk(32, "CQDB", [&](std::size_t start) { addNames(file, start, labels); });
    file.addChunk(36, "CQDB", [&](std::size_t start) { addNames(file, start, kept); });
    addFeatureLists(file, 40, "LFRF", ofLabel, 2);
    addFeatureLists(file, 44, "AFRF", ofAttribute, 0);
    file.set(4, file.bytes.size());
    return std::move(file.bytes);
}

} // namespace marginalia
