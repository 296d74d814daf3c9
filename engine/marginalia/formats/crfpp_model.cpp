#include "marginalia/formats/crfpp_model.h"

#include "marginalia/core/text.h"
#include "marginalia/formats/source_file.h"

#include <algorithm>
#include <charconv>

namespace marginalia {
namespace {

/// The file's sections are runs of lines with a blank one between.
class SectionReader {
public:
    explicit SectionReader(std::string_view text)
        : m_text(text)
        , m_rest(text)
    {
    }

    /// Calls read(line) for each line of the next section, adding its number to any Error.
    template <class Read>
    void section(const Read& read)
    {
        bool hasBegun = false;
        while (!m_rest.empty()) {
            const auto end = std::ranges::find_if(m_rest, [](char c) { return c == '\n' || c == '\r'; });
            std::string_view line(m_rest.begin(), end);
            m_rest.remove_prefix(line.size());
            m_rest.remove_prefix(std::min<std::size_t>(m_rest.starts_with("\r\n") ? 2 : 1, m_rest.size()));
            // Columns are parted at these, so no name ends in one.
            line = line.substr(0, line.find_last_not_of(" \t") + 1);
            line.remove_prefix(std::min(line.size(), line.find_first_not_of(" \t")));
            if (line.empty() && hasBegun)
                return;
            if (!line.empty()) {
                hasBegun = true;
                locatingErrors([&] { return lineAt(m_text, line.data()); },
                               [&] {
                                   requireUtf8(line);
                                   read(line);
                               });
            }
        }
        if (!hasBegun)
            throw Error(Message::tr("The CRF++ model is cut short: it needs a header, labels, templates, a dictionary "
                                    "and weights, with blank lines between."));
    }

    [[nodiscard]] std::string_view rest() const { return m_rest; }

private:
    std::string_view m_text;
    std::string_view m_rest;
};

std::size_t readCount(std::string_view text)
{
    std::size_t count = 0;
    const auto [stop, failure] = std::from_chars(text.data(), text.data() + text.size(), count);
    if (failure != std::errc() || stop != text.data() + text.size())
        throw Error(Message::tr("“%1” is not a whole number.").arg(excerpt(text)));
    return count;
}

/// Returns the number of weights.
std::size_t readCrfppHeader(SectionReader& reader, std::vector<Message>& notes)
{
    std::optional<std::size_t> weights;
    reader.section([&](std::string_view line) {
        const std::string_view key = line.substr(0, line.find(':'));
        const std::string_view value = trimmed(line.substr(std::min(key.size() + 1, line.size())));
        if (key == "version" && value != "100")
            throw Error(Message::tr("Only version 100 of CRF++’s models is read."));
        if (key == "maxid")
            requireTableFits(static_cast<double>(weights.emplace(readCount(value))));
        else if (key == "cost-factor" && parseDecimal(value) != 1.0)
            notes.push_back(Message::tr("The cost factor is ignored, as crf_test ignores it."));
        else if (key != "version" && key != "cost-factor" && key != "xsize")
            throw Error(Message::tr("“%1” is not a line of a CRF++ model’s header.").arg(excerpt(line)));
    });
    if (!weights)
        throw Error(Message::tr("The header of the CRF++ model has no maxid."));
    return *weights;
}

/// A string of the dictionary, which owns the weights from `base` on.
struct DictionaryEntry {
    std::size_t base = 0;
    std::string_view name;
};

/// The blocks must tile the weights, so each weight has one meaning.
void placeWeights(std::vector<DictionaryEntry> entries, std::vector<double> weights, std::size_t plainTemplates,
                  std::string_view text, TrainedCrf& model)
{
    const std::size_t labels = model.labels.size();
    std::ranges::sort(entries, {}, &DictionaryEntry::base);
    Attributes attributes;
    attributes.names.reserve(entries.size());
    attributes.slotOfWeight.reserve(weights.size());
    std::vector<double> transitions(labels * labels);
    std::size_t next = 0;
    for (const auto& [base, name] : entries) {
        const std::size_t size = name.starts_with('B') ? labels * labels : labels;
        if (base != next || size > weights.size() - base) {
            throw Error(Message::tr("The CRF++ model is damaged: the weights of “%1” overlap others, leave a gap, or "
                                    "run past the last.")
                            .arg(excerpt(name)))
                .within(lineAt(text, name.data()));
        }
        next += size;
        for (std::size_t n = 0; n < size; ++n) {
            if (name == "B") {
                transitions[n] = weights[base + n] * static_cast<double>(plainTemplates);
                continue;
            }
            weights[attributes.slotOfWeight.size()] = weights[base + n];
            attributes.slotOfWeight.push_back(static_cast<int>(name.starts_with('B') ? labels + n : n));
        }
        if (name != "B") {
            attributes.names.emplace_back(name);
            attributes.firstWeight.push_back(attributes.slotOfWeight.size());
        }
    }
    if (next != weights.size())
        throw Error(Message::tr("The CRF++ model is damaged: its dictionary accounts for %1 of its %2 weights.")
                        .arg(next, weights.size()));
    weights.resize(attributes.slotOfWeight.size());
    model.attributes = std::move(attributes);
    model.attributes->requireDistinct();
    model.stateWeights = Table(TableKind::Weights, 1, std::move(weights));
    model.transitionWeights = Table(TableKind::Weights, static_cast<int>(labels), std::move(transitions));
}

} // namespace

bool looksLikeCrfpp(std::string_view text)
{
    const std::string_view opening = trimmed(text.substr(0, 200));
    return opening.starts_with("version:") && opening.contains("cost-factor:");
}

Imported readCrfpp(std::string_view text)
{
    SectionReader reader(text);
    std::vector<Message> notes;
    const std::size_t count = readCrfppHeader(reader, notes);

    TrainedCrf model;
    reader.section([&](std::string_view line) {
        model.labels.push_back(escapeBytes(line));
        requireStateCountFits(model.labels.size());
    });
    requireDistinctNames(model.labels);

    std::string templates;
    std::size_t plainTemplates = 0;
    reader.section([&](std::string_view line) {
        requireUtf8(line);
        static_cast<void>(FeatureTemplate(line));
        templates.append(line).push_back('\n');
        plainTemplates += line == "B" ? 1 : 0;
    });
    model.templates = Templates(templates);

    std::vector<DictionaryEntry> entries;
    reader.section([&](std::string_view line) {
        const std::size_t space = std::min(line.find_first_of(" \t"), line.size());
        const std::string_view name = line.substr(std::min(line.find_first_not_of(" \t", space), line.size()));
        if (!name.starts_with('U') && !name.starts_with('B'))
            throw Error(
                Message::tr("A line of the dictionary is a number, and then a string that starts with U or B."));
        const auto couldMake = [&](const FeatureTemplate& made) {
            return made.macros().empty()
                ? name == made.text()
                : name.starts_with(std::string_view(made.text()).substr(0, made.text().find('%')));
        };
        if (name == "B" ? plainTemplates == 0 : std::ranges::none_of(model.templates->lines, couldMake))
            throw Error(
                Message::tr("The CRF++ model is damaged: none of its templates makes “%1”.").arg(excerpt(name)));
        entries.push_back({readCount(line.substr(0, space)), name});
    });

    std::size_t lastDecimals = 0;
    std::vector<double> weights;
    weights.reserve(std::min(count, reader.rest().size() / 2));
    reader.section([&](std::string_view line) {
        const std::optional<double> weight = parseDecimal(line);
        if (!weight)
            throw Error(Message::tr("“%1” is not a weight.").arg(excerpt(line)));
        // CRF++ gives every weight the same number of decimals.
        const std::size_t decimals = line.size() - std::min(line.find('.'), line.size());
        if (std::exchange(lastDecimals, decimals) > decimals && line.data() + line.size() == text.data() + text.size())
            throw Error(Message::tr("The CRF++ model is cut short, in the middle of a weight."));
        weights.push_back(*weight);
    });
    if (weights.size() != count || !trimmed(reader.rest()).empty())
        throw Error(Message::tr("The CRF++ model is cut short or damaged: its header promises %1 weights, and the list "
                                "has %2.")
                        .arg(count, weights.size()));
    placeWeights(std::move(entries), std::move(weights), plainTemplates, text, model);
    return {std::move(model), std::move(notes)};
}

} // namespace marginalia
