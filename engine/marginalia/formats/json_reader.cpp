#include "marginalia/formats/json_reader.h"

#include "marginalia/core/limits.h"
#include "marginalia/core/text.h"
#include "marginalia/formats/source_file.h"

#include <nlohmann/json.hpp>

#include <set>

namespace marginalia {
namespace {

using nlohmann::json;

/// Builds the tree as the library does, but refuses deep nesting and repeated keys, and says where.
class CheckedParser : public nlohmann::detail::json_sax_dom_parser<json> {
public:
    CheckedParser(json& result, std::string_view text)
        : json_sax_dom_parser(result)
        , m_text(text)
    {
    }

    // NOLINTBEGIN(readability-identifier-naming, *-method-shadowing-base-method): the library calls these by name.
    bool start_object(std::size_t size) { return enter() && json_sax_dom_parser::start_object(size); }
    bool start_array(std::size_t size) { return enter() && json_sax_dom_parser::start_array(size); }
    bool end_object() { return leave() && json_sax_dom_parser::end_object(); }
    bool end_array() { return leave() && json_sax_dom_parser::end_array(); }

    bool key(std::string& name)
    {
        if (!m_keys.back().insert(name).second)
            throw Error(Message::tr("The key “%1” appears twice in one object.").arg(excerpt(name)));
        return json_sax_dom_parser::key(name);
    }

    bool parse_error(std::size_t position, const std::string&, const json::exception& error)
    {
        std::string_view rest = m_text.substr(std::clamp<std::size_t>(position, 1, m_text.size() + 1) - 1);
        const Message line = lineAt(m_text, rest.data());
        if (const std::string_view from = rest; !rest.empty() && takeCharacter(rest) >= 0x80) {
            throw Error(
                Message::tr("“%1” cannot stand outside quotation marks. JSON takes only ASCII spaces and punctuation.")
                    .arg(std::string(from.substr(0, from.size() - rest.size()))))
                .within(line);
        }
        // The library's text starts with its own account of the place.
        const std::string_view what = error.what();
        const std::size_t dash = what.find(" - ");
        const std::string_view cause = what.substr(dash == std::string_view::npos ? what.find("] ") + 2 : dash + 3);
        throw Error(Message::tr("This is not valid JSON (%1).").arg(escapeBytes(shortened(cause, 120)))).within(line);
    }
    // NOLINTEND(readability-identifier-naming, *-method-shadowing-base-method)

private:
    bool enter()
    {
        if (m_keys.size() == limits::nesting)
            throw Error(Message::tr("This is nested more deeply than the limit of %1 levels.").arg(limits::nesting));
        m_keys.emplace_back();
        return true;
    }

    bool leave()
    {
        m_keys.pop_back();
        return true;
    }

    std::string_view m_text;
    std::vector<std::set<std::string>> m_keys; ///< For each open object or array.
};

/// Paths are worked out only for an error, by searching for the value.
std::optional<std::string> pathTo(const json& from, const json* target)
{
    if (&from == target)
        return "";
    if (!from.is_structured())
        return std::nullopt;
    for (const auto& item : from.items()) {
        if (const auto rest = pathTo(item.value(), target))
            return (from.is_array() ? "[" + item.key() + "]" : "." + item.key()) + *rest;
    }
    return std::nullopt;
}

/// Puts a number of the same length for each -Infinity that is not in a string.
std::string withFiniteNumbers(std::string text)
{
    bool isInString = false;
    for (std::size_t at = 0; at < text.size(); at += text[at] == '\\' ? 2 : 1) {
        isInString = isInString != (text[at] == '"');
        if (!isInString && text.compare(at, 9, "-Infinity") == 0)
            std::ranges::copy(std::string_view("-1.00e308"), &text[at]);
    }
    return text;
}

} // namespace

JsonNode::JsonNode(std::shared_ptr<const json> root, const json& value)
    : m_root(std::move(root))
    , m_value(&value)
{
}

JsonNode JsonNode::parse(std::string_view text)
{
    if (const auto invalid = firstInvalidUtf8(text))
        locatingErrors([&] { return lineAt(text, text.data() + *invalid); }, [&] { requireUtf8(text); });
    std::string finite;
    if (text.contains("-Infinity"))
        text = finite = withFiniteNumbers(std::string(text));
    const auto root = std::make_shared<json>();
    CheckedParser parser(*root, text);
    json::sax_parse(text, &parser);
    return {root, *root};
}

bool JsonNode::isNull() const
{
    return m_value->is_null();
}

bool JsonNode::isText() const
{
    return m_value->is_string();
}

bool JsonNode::isTruth() const
{
    return m_value->is_boolean();
}

bool JsonNode::isList() const
{
    return m_value->is_array();
}

bool JsonNode::isObject() const
{
    return m_value->is_object();
}

std::optional<JsonNode> JsonNode::find(std::string_view key) const
{
    if (!isObject())
        fail(Message::tr("An object, in braces, is expected here."));
    const auto found = m_value->find(key);
    return found == m_value->end() ? std::nullopt : std::optional(JsonNode(m_root, *found));
}

JsonNode JsonNode::operator[](std::string_view key) const
{
    if (auto found = find(key))
        return std::move(*found);
    fail(Message::tr("The key “%1” is missing.").arg(std::string(key)));
}

std::vector<std::pair<std::string, JsonNode>> JsonNode::members() const
{
    static_cast<void>(find({})); // Checks that this is an object.
    std::vector<std::pair<std::string, JsonNode>> members;
    for (const auto& item : m_value->items())
        members.emplace_back(item.key(), JsonNode(m_root, item.value()));
    return members;
}

void JsonNode::allowOnly(const Names& keys) const
{
    for (const auto& member : members()) {
        if (!std::ranges::contains(keys, member.first))
            fail(Message::tr("The key “%1” is unknown. %2")
                     .arg(excerpt(member.first), NameIndex(keys).hint(member.first)));
    }
}

std::optional<std::string> JsonNode::keyLike(std::string_view key) const
{
    Names keys;
    for (const auto& member : members())
        keys.push_back(member.first);
    const std::optional<int> near = NameIndex(keys).nearest(key, 1);
    return near ? std::optional(keys[*near]) : std::nullopt;
}

void JsonNode::refuseMisspelt(const Names& keys) const
{
    for (const std::string& key : keys) {
        if (const auto typed = find(key) ? std::nullopt : keyLike(key))
            fail(Message::tr("The key “%1” is unknown. %2")
                     .arg(excerpt(*typed), Message::tr("Did you mean “%1”?").arg(key)));
    }
}

std::vector<JsonNode> JsonNode::elements() const
{
    if (!m_value->is_array())
        fail(Message::tr("A list, in square brackets, is expected here."));
    std::vector<JsonNode> elements;
    elements.reserve(m_value->size());
    for (const json& element : *m_value)
        elements.push_back({m_root, element});
    return elements;
}

std::vector<JsonNode> JsonNode::elements(std::size_t count) const
{
    std::vector<JsonNode> all = elements();
    if (all.size() != count)
        fail(Message::tr("This list has length %1, where %2 is expected.").arg(all.size(), count));
    return all;
}

double JsonNode::number() const
{
    if (!m_value->is_number())
        fail(Message::tr("A number is expected here, not %1.").arg(excerpt(m_value->dump())));
    return m_value->get<double>() + 0.0;
}

int JsonNode::integer() const
{
    const double value = number();
    if (value != std::round(value) || std::abs(value) > 1e9)
        fail(Message::tr("A whole number of at most nine digits is expected here."));
    return static_cast<int>(value);
}

std::string JsonNode::name() const
{
    if (!isText() && !m_value->is_number_integer() && !m_value->is_boolean())
        fail(Message::tr("Text in quotes is expected here, not %1.").arg(excerpt(m_value->dump())));
    return isText() ? m_value->get<std::string>() : m_value->dump();
}

Names JsonNode::names() const
{
    Names names;
    for (const JsonNode& element : elements())
        names.push_back(element.name());
    locating([&] { requireDistinctNames(names); });
    return names;
}

int JsonNode::indexIn(const NameIndex& known) const
{
    const std::string text = name();
    if (const auto index = known.find(text))
        return *index;
    fail(Message::tr("The name “%1” is unknown. %2").arg(excerpt(text), known.hint(text)));
}

void JsonNode::fail(Message cause) const
{
    throw Error(std::move(cause)).within(place());
}

Message JsonNode::place() const
{
    const std::string path = pathTo(*m_root, m_value).value_or("");
    if (path.empty())
        return Message::tr("at the top level");
    return Message::tr("at %1").arg(excerpt(std::string_view(path).substr(path.starts_with('.') ? 1 : 0)));
}

} // namespace marginalia
