#include "marginalia/formats/crfsuite_items.h"

#include "marginalia/core/in_parallel.h"
#include "marginalia/core/text.h"
#include "marginalia/formats/source_file.h"

namespace marginalia {
namespace {

/// Puts the field's unescaped name in `name`, and returns the text after its first bare colon.
std::string_view splitField(std::string_view field, std::string& name)
{
    name.clear();
    std::size_t copied = 0;
    std::size_t i = 0;
    for (; i < field.size() && field[i] != ':'; ++i) {
        if (field[i] == '\\' && i + 1 < field.size() && (field[i + 1] == ':' || field[i + 1] == '\\')) {
            name += field.substr(copied, i - copied);
            copied = ++i;
        }
    }
    name += field.substr(copied, i - copied);
    return field.substr(std::min(i + 1, field.size()));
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

class ItemReader {
public:
    explicit ItemReader(const Attributes& attributes)
        : m_known(attributes.index())
    {
    }

    Item read(std::string_view line)
    {
        if (line.find('\t') == std::string_view::npos && splitWords(line).size() > 1)
            throw Error(Message::tr(
                "This line has spaces but no tab. In CRFsuite’s items, tabs separate the label and the attributes. "
                "If the file has CoNLL columns, open the model’s templates first."));
        while (line.ends_with(' ') && !m_known.findExactly(line.substr(line.rfind('\t') + 1)))
            line.remove_suffix(1);
        m_item.known.clear();
        m_item.unknown.clear();
        for (bool isLabel = true; !line.empty();) {
            const std::string_view field = line.substr(0, line.find('\t'));
            line.remove_prefix(std::min(field.size() + 1, line.size()));
            if (field.empty())
                continue;
            const std::string_view value = splitField(field, m_name);
            if (std::exchange(isLabel, false))
                m_item.gold = escapeBytes(m_name);
            else
                add(readValue(field, value));
        }
        return m_item;
    }

private:
    void add(double value)
    {
        if (const auto attribute = m_known.findExactly(m_name)) {
            m_item.known.push_back({*attribute, value});
            return;
        }
        // In another encoding every name would be unknown, and the tags silently wrong.
        requireUtf8(m_name);
        m_item.unknown.push_back({m_name, value});
    }

    const NameIndex& m_known;
    // Reused from line to line.
    std::string m_name;
    Item m_item;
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
    std::string name;
    for (std::size_t number = 0; const std::string_view line : splitLines(text)) {
        ++number;
        if (trimmed(line).empty())
            continue;
        const std::string field = unescapeBytes(line);
        const std::string_view value = splitField(field, name);
        locatingErrors([&] { return lineNumbered(number); },
                       [&] { typed.add(attributes.index(), name, readValue(field, value)); });
    }
    item = std::move(typed);
}

std::vector<TrainedCrf::Sequence> readCrfsuiteItems(std::string_view text, const Attributes& attributes)
{
    const std::vector<std::string_view> lines = splitLines(text);
    std::vector<std::pair<std::size_t, std::size_t>> blocks; // From a line to the blank one after it.
    for (std::size_t n = 0; n < lines.size(); ++n) {
        if (lines[n].find_first_not_of(" \t") == std::string_view::npos)
            continue;
        if (blocks.empty() || blocks.back().second != n)
            blocks.emplace_back(n, n);
        ++blocks.back().second;
    }
    std::vector<TrainedCrf::Sequence> sequences(blocks.size());
    forEachInParallel(blocks.size(), [&](std::size_t block) {
        ItemReader reader(attributes);
        sequences[block].reserve(blocks[block].second - blocks[block].first);
        for (std::size_t n = blocks[block].first; n < blocks[block].second; ++n)
            sequences[block].push_back(
                locatingErrors([&] { return lineNumbered(n + 1); }, [&] { return reader.read(lines[n]); }));
    });
    return sequences;
}

} // namespace marginalia
