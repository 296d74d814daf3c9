#pragma once

#include "marginalia/core/message.h"

#include <exception>
#include <memory>

namespace marginalia {

/// Bad or impossible input. Each layer that knows more about the place adds it with within().
class Error : public std::exception {
public:
    /// What a front end can offer instead.
    enum class Remedy : std::uint8_t { None, Approximate, NameEncoding, OpenTemplates };

    explicit Error(Message cause, Remedy remedy = Remedy::None);

    /// The same error, reading "place: cause".
    [[nodiscard]] Error within(Message place) const;
    [[nodiscard]] const Message& message() const { return m_text->message; }
    [[nodiscard]] Remedy remedy() const { return m_remedy; }
    [[nodiscard]] const char* what() const noexcept override { return m_text->english.c_str(); }

private:
    struct Text {
        Message message;
        std::string english;
    };
    std::shared_ptr<const Text> m_text; ///< Shared, so that copying an exception cannot throw.
    Remedy m_remedy;
};

/// Returns work(), adding place() to any Error that it throws.
template <class Place, class Work>
decltype(auto) locatingErrors(const Place& place, const Work& work)
{
    try {
        return work();
    } catch (const Error& error) {
        throw error.within(place());
    }
}

/// Users' text as a message quotes it: escaped where unprintable, and cut short when long.
[[nodiscard]] Message excerpt(std::string_view text);

} // namespace marginalia
