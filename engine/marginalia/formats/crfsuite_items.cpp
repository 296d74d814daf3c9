#include "marginalia/formats/crfsuite_items.h"

#include "marginalia/core/in_parallel.h"
#include "marginalia/core/text.h"
#include "marginalia/formats/source_file.h"

namespace marginalia {
namespace {

struct Field {
    std::string_view name;
    std::string_view value; ///< The text after the first bare colon.
};

/// Writes the unescaped name at `room`, which needs as many bytes as the field has.
Field splitField(std::string_view field, char* room)
{
    const char* next = field.data();
    const char* end = next + field.size();
    char* written = room;
    for (; next != end && *next != ':'; *written++ = *next++) {
        if (*next == '\\' && next + 1 != end && (next[1] == ':' || next[1] == '\\')) [[unlikely]]
            ++next;
    }
    return {{room, written}, {next == end ? end : next + 1, end}};
}

double readValue(std::string_view field, std::string_view text)
{
    if (text.empty())
        return 1.0;
    const std::optional<double> value = parseDecimal(trimmed(text));
    if (!value) {
        throw Error(Message::tr("In “%1”, what follows the colon is not a number. If the colon is part of the name, "
                                "write it as \\:.")
                        .arg(excerpt(field)));
    }
    requireAllowed(TableKind::Weights, *value);
    return *value;
}

/// Reads lines a batch at a time, so that their attributes can be looked up together.
class ItemReader {
public:
    ItemReader(const Attributes& attributes, std::span<const std::string_view> lines)
        : m_known(attributes.index())
        , m_lines(lines)
    {
    }

    TrainedCrf::Sequence read(std::size_t first, std::size_t end)
    {
        constexpr std::size_t batch = 64;
        TrainedCrf::Sequence items(end - first);
        for (std::size_t done = 0; done < items.size(); done += batch)
            readBatch(first + done, std::span(items).subspan(done, std::min(batch, items.size() - done)));
        return items;
    }

private:
    void readBatch(std::size_t first, std::span<Item> items)
    {
        const std::string_view last = m_lines[first + items.size() - 1];
        m_text.resize(std::max<std::size_t>(m_text.size(), last.data() + last.size() - m_lines[first].data()));
        m_room = m_text.data();
        m_names.clear();
        m_values.clear();
        m_ends.assign(1, 0);
        const auto forEachItem = [&](const auto& work) {
            for (std::size_t n = 0; n < items.size(); ++n)
                locatingErrors([&] { return lineNumbered(first + n + 1); }, [&] { work(n); });
        };
        forEachItem([&](std::size_t n) { items[n].gold = split(m_lines[first + n]); });
        const std::vector<int> numbers = m_known.findAllExactly(m_names);
        forEachItem([&](std::size_t n) { addAttributes(items[n], numbers, m_ends[n], m_ends[n + 1]); });
    }

    [[nodiscard]] std::string_view withoutStraySpaces(std::string_view name) const
    {
        const bool isPadded = name.starts_with(' ') || name.ends_with(' ');
        return isPadded && !m_known.findExactly(name) && m_known.findExactly(trimmed(name)) ? trimmed(name) : name;
    }

    /// Returns the label.
    std::string split(std::string_view line)
    {
        if (!line.contains('\t') && splitWords(line).size() > 1)
            throw Error(
                Message::tr(
                    "This line has spaces but no tab. In CRFsuite’s items, tabs separate the label and the attributes. "
                    "If the file has CoNLL columns, open the model’s templates first."),
                Error::Remedy::OpenTemplates);
        while (line.ends_with(' ') && !m_known.findExactly(line.substr(line.rfind('\t') + 1)))
            line.remove_suffix(1);
        std::string label;
        for (bool isLabel = true; !line.empty();) {
            const std::string_view field = line.substr(0, line.find('\t'));
            line.remove_prefix(std::min(field.size() + 1, line.size()));
            if (field.empty() || (field.front() == ' ' && trimmed(field).empty()))
                continue;
            const auto [name, value] = splitField(field, m_room);
            m_room += name.size();
            if (std::exchange(isLabel, false)) {
                label = escapeBytes(trimmed(name));
            } else {
                m_names.push_back(withoutStraySpaces(name));
                m_values.push_back(readValue(field, value));
            }
        }
        m_ends.push_back(m_names.size());
        return label;
    }

    void addAttributes(Item& item, std::span<const int> numbers, std::size_t first, std::size_t end) const
    {
        const std::size_t unknown = std::ranges::count(numbers.subspan(first, end - first), NameSet::absent);
        item.unknown.reserve(unknown);
        item.known.resize(end - first - unknown);
        auto known = item.known.begin();
        for (std::size_t n = first; n < end; ++n) {
            if (numbers[n] != NameSet::absent) {
                *known++ = {numbers[n], m_values[n]};
                continue;
            }
            // In another encoding every name would be unknown, and the tags silently wrong.
            requireUtf8(m_names[n]);
            item.unknown.push_back({std::string(m_names[n]), m_values[n]});
        }
    }

    const NameIndex& m_known;
    std::span<const std::string_view> m_lines;
    // Of the batch.
    std::string m_text;
    char* m_room = nullptr;
    std::vector<std::string_view> m_names;
    std::vector<double> m_values;
    std::vector<std::size_t> m_ends;
};

} // namespace

std::string typedAttributes(const Item& item, const Attributes& attributes)
{
    std::string text;
    const auto add = [&](std::string_view name, double value) {
        std::string field;
        for (const char c : name)
            field.append(c == ':' || c == '\\' ? 1 : 0, '\\').push_back(c);
        text += escapeBytes(field) + (value == 1.0 ? "" : ':' + Cell{value, {}}.text()) + '\n';
    };
    for (const auto& [attribute, value] : item.known)
        add(attributes.names[attribute], value);
    for (const auto& [name, value] : item.unknown)
        add(name, value);
    return text;
}

void typeAttributes(Item& item, const Attributes& attributes, std::string_view text)
{
    Item typed{item.gold, {}, {}, {}, item.word};
    for (std::size_t number = 0; const std::string_view line : splitLines(text)) {
        ++number;
        if (trimmed(line).empty())
            continue;
        const std::string field = unescapeBytes(line);
        std::string room = field;
        const Field parts = splitField(field, room.data());
        locatingErrors([&] { return lineNumbered(number); },
                       [&] { typed.add(attributes.index(), parts.name, readValue(field, parts.value)); });
    }
    item = std::move(typed);
}

std::vector<TrainedCrf::Sequence> readCrfsuiteItems(std::string_view text, const Attributes& attributes)
{
    const std::vector<std::string_view> lines = splitLines(text);
    std::vector<std::pair<std::size_t, std::size_t>> blocks; // From a line to the blank one after it.
    for (std::size_t n = 0; n < lines.size(); ++n) {
        if (isBlank(lines[n]) || lines[n].starts_with("-DOCSTART-"))
            continue;
        if (blocks.empty() || blocks.back().second != n)
            blocks.emplace_back(n, n);
        ++blocks.back().second;
    }
    std::vector<TrainedCrf::Sequence> sequences(blocks.size());
    const std::size_t parts = std::min<std::size_t>(blocks.size(), 64);
    forEachInParallel(parts, [&](std::size_t part) {
        ItemReader reader(attributes, lines);
        for (std::size_t n = blocks.size() * part / parts; n < blocks.size() * (part + 1) / parts; ++n)
            sequences[n] = reader.read(blocks[n].first, blocks[n].second);
    });
    return sequences;
}

} // namespace marginalia
