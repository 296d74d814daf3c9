#include "marginalia/formats/xml_file.h"

#include "marginalia/core/limits.h"
#include "marginalia/core/text.h"
#include "marginalia/formats/source_file.h"

#include <algorithm>

namespace marginalia {
namespace {

struct DepthCheck : pugi::xml_tree_walker {
    bool for_each(pugi::xml_node& node) override
    {
        last = node;
        return depth() < limits::nesting;
    }

    pugi::xml_node last;
};

} // namespace

XmlFile::XmlFile(std::string_view text)
    : m_text(text)
{
    const pugi::xml_parse_result result =
        m_document.load_buffer(text.data(), text.size(), pugi::parse_default, pugi::encoding_utf8);
    if (!result) {
        throw Error(Message::tr("This is not valid XML (%1).").arg(std::string(result.description())))
            .within(lineAt(text, text.data() + std::clamp<std::ptrdiff_t>(result.offset, 0, std::ssize(text))));
    }
    if (DepthCheck check; !m_document.traverse(check)) {
        throw Error(Message::tr("This is nested more deeply than the limit of %1 levels.").arg(limits::nesting))
            .within(lineAt(text, where(check.last)));
    }
}

const char* XmlFile::where(pugi::xml_node element) const
{
    return m_text.data() + std::max<std::ptrdiff_t>(element.offset_debug(), 0);
}

bool isNamed(pugi::xml_node element, std::string_view lowerCaseName)
{
    const std::string_view name = element.name();
    const auto lower = [](char c) { return c >= 'A' && c <= 'Z' ? static_cast<char>(c - 'A' + 'a') : c; };
    return std::ranges::equal(name.substr(name.find(':') + 1), lowerCaseName, {}, lower); // npos + 1 is 0.
}

std::vector<pugi::xml_node> childrenNamed(pugi::xml_node parent, std::string_view lowerCaseName)
{
    std::vector<pugi::xml_node> found;
    for (const pugi::xml_node child : parent.children()) {
        if (isNamed(child, lowerCaseName))
            found.push_back(child);
    }
    return found;
}

pugi::xml_node childNamed(pugi::xml_node parent, std::string_view lowerCaseName)
{
    return parent.find_child([&](pugi::xml_node child) { return isNamed(child, lowerCaseName); });
}

std::string textIn(pugi::xml_node element)
{
    std::string text;
    for (const pugi::xml_node part : element.children())
        text.append(part.value()).append(" ");
    return std::string(trimmed(text));
}

std::string prologueEncoding(std::string_view bytes)
{
    if (!bytes.starts_with("<?"))
        return {};
    const std::string prologue = folded(bytes.substr(0, std::min<std::size_t>(bytes.find("?>"), 200)));
    const std::vector<std::string_view> words = splitAt(prologue, " \t\r\n=\"'");
    const auto key = std::ranges::find(words, "encoding");
    // Tools that say US-ASCII whatever they write mean its superset.
    return words.end() - key < 2 || key[1] == "us-ascii" ? "" : std::string(key[1]);
}

} // namespace marginalia
