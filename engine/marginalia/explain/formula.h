#pragma once

#include "marginalia/core/message.h"

#include <memory>
#include <optional>

namespace marginalia {

/// Mathematics as it is written. The window typesets it; formula_text.h prints it.
struct Formula {
    enum class Kind : std::uint8_t {
        Row, ///< The children, side by side.
        Letter, ///< `text` in italics.
        Word, ///< `text` upright. Users' text goes here or in a Name, and is never parsed.
        Name, ///< A variable's name, shown as expandName says.
        Phrase, ///< `message` upright, in the language of the interface.
        Aside, ///< The same, but small and muted.
        Number, ///< As formatNumber or a typed cell gives it.
        Function, ///< exp, max or arg max.
        LargeOperator, ///< ∑ or ∏.
        Operator, ///< + − × ·
        Relation, ///< = | →
        Comma,
        Gap, ///< Between factors that are written side by side.
        Subscript, ///< Base and script.
        Superscript, ///< Base and script.
        Under, ///< An operator and what it ranges over.
        Fraction, ///< Numerator and denominator.
        Fence, ///< One child, between the two characters of `text`.
        Hat, ///< One child, under a circumflex.
        Struck, ///< One child, crossed out.
        Result, ///< One child, highlighted.
    };

    Kind kind = Kind::Row;
    std::string text;
    std::vector<Formula> children;
    std::shared_ptr<const Message> message;
    std::optional<int> term; ///< Gives it a colour; see Link::term.
    std::optional<int> link; ///< An index into Step::links.

    [[nodiscard]] bool empty() const { return kind == Kind::Row && children.empty(); }
};

namespace formula {

[[nodiscard]] Formula atom(Formula::Kind kind, std::string text = {});

template <class... Children>
[[nodiscard]] Formula node(Formula::Kind kind, Children&&... children)
{
    Formula result = atom(kind);
    result.children.reserve(sizeof...(children));
    (result.children.push_back(std::forward<Children>(children)), ...);
    return result;
}

[[nodiscard]] Formula word(std::string text);
[[nodiscard]] Formula name(std::string text);
[[nodiscard]] Formula number(std::string text);
[[nodiscard]] Formula integer(std::int64_t value);
[[nodiscard]] Formula phrase(Message message);
[[nodiscard]] Formula remark(Message message);
[[nodiscard]] Formula fenced(std::string fences, Formula inside);
[[nodiscard]] Formula joined(std::vector<Formula> items, const Formula& separator);
[[nodiscard]] Formula commaList(std::vector<Formula> items);
/// X1 as an italic X with subscript 1, and Rain as an upright word.
[[nodiscard]] Formula expandName(std::string_view name);

/// Reads our own templates, in a small part of TeX: letters, digits, _ ^ { }, ( ) [ ], operators, relations,
/// commas, ~ for a gap, \sum \prod \max \argmax \exp \ln \frac{}{} \set{} \hat x \text{}, and #1 to #9 for arguments.
[[nodiscard]] Formula parseTemplate(std::string_view source, const std::vector<Formula>& arguments);

template <class... Arguments>
[[nodiscard]] Formula tex(std::string_view source, Arguments&&... arguments)
{
    return parseTemplate(source, node(Formula::Kind::Row, std::forward<Arguments>(arguments)...).children);
}

} // namespace formula
} // namespace marginalia
