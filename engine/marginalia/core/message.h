#pragma once

#include <concepts>
#include <cstdint>
#include <functional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

/// Tells lupdate, through -tr-function-alias, the context of a class's tr().
#define MARGINALIA_DECLARE_TR(context)

namespace marginalia {

/// Gives a template in another language. An empty one leaves it in English.
using Translator = std::function<std::string(const char*)>;

/// Text for people: an English template with places %1 to %9, and what goes in them. It is put
/// together only when shown, so a front end can translate the template and escape the rest.
class Message {
    MARGINALIA_DECLARE_TR(Message)

public:
    /// How each part is rendered. An empty function leaves its part as it is.
    struct Style {
        Translator pattern;
        std::function<std::string(std::string_view)> text;
        std::function<std::string(std::string_view)> name;
    };

    Message() = default;
    /// Text that is never translated, such as a user's own words.
    Message(std::string text);
    template <std::integral Integer>
    Message(Integer count)
        : Message(std::to_string(count))
    {
    }

    /// A template to translate. lupdate collects calls of this name, so pass a literal.
    [[nodiscard]] static Message tr(const char* pattern);
    /// The name of a variable, which a window may show with its subscript.
    [[nodiscard]] static Message name(std::string name);
    /// The items between separators; those in the middle of a long list give way to an ellipsis.
    [[nodiscard]] static Message list(std::vector<Message> items, const char* separator = ", ");

    template <class... Arguments>
    [[nodiscard]] Message arg(Arguments&&... arguments) &&
    {
        (m_arguments.emplace_back(std::forward<Arguments>(arguments)), ...);
        return std::move(*this);
    }

    [[nodiscard]] bool empty() const { return m_kind == Kind::Text && m_text.empty(); }
    [[nodiscard]] std::string render(const Style& style) const;
    [[nodiscard]] std::string english() const { return render({}); }

private:
    enum class Kind : std::uint8_t { Text, Name, Pattern, List };

    Kind m_kind = Kind::Text;
    std::string m_text;
    std::vector<Message> m_arguments;
};

} // namespace marginalia
