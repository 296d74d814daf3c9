#pragma once

#include "marginalia/core/error.h"
#include "marginalia/core/names.h"

#include <nlohmann/json_fwd.hpp>

namespace marginalia {

/// A value in a JSON text. Asking it for what it is not throws an Error that gives its path.
class JsonNode {
public:
    /// Throws Error, with the line, for text that is not JSON. Python's -Infinity reads as the lowest number.
    [[nodiscard]] static JsonNode parse(std::string_view text);

    [[nodiscard]] bool isNull() const;
    [[nodiscard]] bool isText() const;
    [[nodiscard]] bool isTruth() const;
    [[nodiscard]] bool isObject() const;
    [[nodiscard]] bool isList() const;

    [[nodiscard]] JsonNode operator[](std::string_view key) const;
    [[nodiscard]] std::optional<JsonNode> find(std::string_view key) const;
    [[nodiscard]] std::vector<std::pair<std::string, JsonNode>> members() const;
    /// Refuses any other key, so that a misspelt one is not silently ignored.
    void allowOnly(const Names& keys) const;
    /// For another tool's object, which may have keys of its own: refuses only what is one slip from an absent key.
    void refuseMisspelt(const Names& keys) const;
    /// The key that is that one, or one slip from it.
    [[nodiscard]] std::optional<std::string> keyLike(std::string_view key) const;

    [[nodiscard]] std::vector<JsonNode> elements() const;
    [[nodiscard]] std::vector<JsonNode> elements(std::size_t count) const;

    [[nodiscard]] double number() const;
    [[nodiscard]] int integer() const;
    /// A string; a whole number or a truth value counts as its spelling.
    [[nodiscard]] std::string name() const;
    /// A list of distinct names, of which there is at least one.
    [[nodiscard]] Names names() const;
    /// The index of this name among the known ones.
    [[nodiscard]] int indexIn(const NameIndex& known) const;

    [[noreturn]] void fail(Message cause) const;
    /// Returns work(), adding this value's path to any Error.
    template <class Work>
    decltype(auto) locating(const Work& work) const
    {
        return locatingErrors([this] { return place(); }, work);
    }

private:
    JsonNode(std::shared_ptr<const nlohmann::json> root, const nlohmann::json& value);
    [[nodiscard]] Message place() const;

    std::shared_ptr<const nlohmann::json> m_root;
    const nlohmann::json* m_value;
};

} // namespace marginalia
