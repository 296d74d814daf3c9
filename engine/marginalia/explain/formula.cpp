#include "marginalia/explain/formula.h"

#include "marginalia/core/names.h"
#include "marginalia/core/text.h"

#include <algorithm>
#include <stdexcept>

namespace marginalia::formula {
namespace {

using enum Formula::Kind;

class TemplateReader {
public:
    TemplateReader(std::string_view source, const std::vector<Formula>& arguments)
        : m_rest(source)
        , m_arguments(arguments)
    {
    }

    /// Reads up to and including `closer`, or to the end if that is empty.
    Formula readRow(std::string_view closer)
    {
        Formula row;
        while (closer.empty() ? !m_rest.empty() : !take(closer)) {
            if (take(" "))
                continue;
            const bool below = take("_");
            if (below || take("^")) {
                Formula& base = row.children.at(row.children.size() - 1);
                const bool ranges = base.kind == LargeOperator || base.kind == Function;
                base = node(below ? (ranges ? Under : Subscript) : Superscript, std::move(base), readItem());
            } else {
                row.children.push_back(readItem());
            }
        }
        return row.children.size() == 1 ? std::move(row.children.front()) : row;
    }

private:
    bool take(std::string_view prefix) { return takePrefix(m_rest, prefix); }

    std::string takeUntil(std::size_t end) { return std::string(takeBytes(m_rest, end)); }

    Formula readCommand()
    {
        if (take("sum"))
            return atom(LargeOperator, "∑");
        if (take("prod"))
            return atom(LargeOperator, "∏");
        if (take("argmax"))
            return atom(Function, "arg max");
        if (m_rest.starts_with("max") || m_rest.starts_with("exp"))
            return atom(Function, takeUntil(3));
        if (take("ln"))
            return atom(Function, "ln");
        if (take("hat "))
            return node(Hat, readItem());
        if (take("set"))
            return fenced("{}", readItem());
        if (take("frac")) {
            Formula numerator = readItem();
            return node(Fraction, std::move(numerator), readItem());
        }
        if (!take("text{"))
            throw std::logic_error("unknown command in a formula template");
        Formula text = word(takeUntil(m_rest.find('}')));
        take("}");
        return text;
    }

    Formula readItem()
    {
        if (m_rest.empty())
            throw std::logic_error("a formula template ends too early");
        if (take("{"))
            return readRow("}");
        if (take("("))
            return fenced("()", readRow(")"));
        if (take("["))
            return fenced("[]", readRow("]"));
        if (take("\\"))
            return readCommand();
        if (take("#"))
            return m_arguments.at(takeUntil(1).front() - '1');
        if (take(","))
            return atom(Comma);
        if (take("~"))
            return atom(Gap);
        if (std::string digits = takeUntil(m_rest.find_first_not_of("0123456789")); !digits.empty())
            return number(std::move(digits));
        std::string_view after = m_rest;
        takeCharacter(after);
        const std::string character = takeUntil(m_rest.size() - after.size());
        const auto isOneOf = [&](std::string_view set) { return set.contains(character); };
        if (isOneOf("+−×·–"))
            return atom(Operator, character);
        if (isOneOf("=≈≠∝|→←⊥∈≤<"))
            return atom(Relation, character);
        return atom(isOneOf("′…⋯∗∞∂") ? Word : Letter, character);
    }

    std::string_view m_rest;
    const std::vector<Formula>& m_arguments;
};

} // namespace

Formula atom(Formula::Kind kind, std::string text)
{
    Formula result;
    result.kind = kind;
    result.text = std::move(text);
    return result;
}

Formula word(std::string text)
{
    return atom(Word, std::move(text));
}

Formula name(std::string text)
{
    return atom(Name, std::move(text));
}

Formula number(std::string text)
{
    return atom(Number, std::move(text));
}

Formula integer(std::int64_t value)
{
    return number(std::to_string(value));
}

Formula phrase(Message message)
{
    Formula result = atom(Phrase);
    result.message = std::make_shared<const Message>(std::move(message));
    return result;
}

Formula remark(Message message)
{
    Formula result = phrase(std::move(message));
    result.kind = Aside;
    return result;
}

Formula fenced(std::string fences, Formula inside)
{
    Formula result = node(Fence, std::move(inside));
    result.text = std::move(fences);
    return result;
}

Formula joined(std::vector<Formula> items, const Formula& separator)
{
    Formula row;
    for (Formula& item : items) {
        if (!row.children.empty())
            row.children.push_back(separator);
        row.children.push_back(std::move(item));
    }
    return row;
}

Formula commaList(std::vector<Formula> items)
{
    return joined(std::move(items), atom(Comma));
}

Formula expandName(std::string_view name)
{
    const SubscriptedName parts = splitSubscript(name);
    Formula base = atom(parts.isLetter ? Letter : Word, std::string(parts.base));
    if (parts.subscript.empty())
        return base;
    // A lone letter in a subscript is an index, as in x_{i+1}; several spell a word, as in P_max.
    const auto isLetter = [](char c) { return (c >= 'a' && c <= 'z') || (c >= 'A' && c <= 'Z'); };
    const bool isIndex = std::ranges::count_if(parts.subscript, isLetter) == 1;
    return node(Subscript, std::move(base), atom(isIndex ? Letter : Word, std::string(parts.subscript)));
}

Formula parseTemplate(std::string_view source, const std::vector<Formula>& arguments)
{
    return TemplateReader(source, arguments).readRow({});
}

} // namespace marginalia::formula
