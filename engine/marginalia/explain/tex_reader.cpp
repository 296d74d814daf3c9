#include "marginalia/explain/tex_reader.h"

#include "marginalia/core/error.h"
#include "marginalia/core/names.h"
#include "marginalia/core/text.h"
#include "marginalia/explain/formula_text.h"

#include <algorithm>

namespace marginalia {
namespace {

using formula::atom;
using formula::node;
using TexKind = Formula::Kind;

Formula texSymbol(std::string_view symbol)
{
    const auto isOneOf = [&](std::string_view set) { return set.contains(symbol); };
    if (symbol == "-" || symbol == "'" || symbol == "*")
        return texSymbol(symbol == "-" ? "−" : symbol == "'" ? "′" : "∗");
    const bool isLetter =
        std::isalpha(static_cast<unsigned char>(symbol.front())) != 0 || splitSubscript(symbol).isLetter;
    return atom(isOneOf("∑∏")                      ? TexKind::LargeOperator
                    : isOneOf("+−×·∩∪±")           ? TexKind::Operator
                    : isOneOf("=≈≠∝|→←↔⇒⊥∈≤≥<>∼:") ? TexKind::Relation
                    : symbol == ","                ? TexKind::Comma
                    : isLetter                     ? TexKind::Letter
                                                   : TexKind::Word,
                std::string(symbol));
}

class TexReader {
public:
    explicit TexReader(std::string_view source)
        : m_rest(source)
    {
    }

    /// Up to and including `closer`, or to the end if that is empty.
    Formula row(std::string_view closer)
    {
        constexpr int deepest = 40;
        if (++m_depth > deepest)
            throw Error(Message::tr("This is nested more deeply than the limit of %1 levels.").arg(deepest));
        Formula made;
        while (skipSpace(), closer.empty() ? !m_rest.empty() : !take(closer)) {
            if (m_rest.empty())
                throw Error(Message::tr("The formula lacks a closing “%1”.").arg(std::string(closer)));
            made.children.push_back(withScripts(item()));
        }
        --m_depth;
        return made.children.size() == 1 ? std::move(made.children.front()) : made;
    }

private:
    bool take(std::string_view prefix) { return takePrefix(m_rest, prefix); }

    std::string_view takeFirst(std::size_t size) { return takeBytes(m_rest, size); }

    /// Brackets grow by themselves, so the commands that size them count as space.
    void skipSpace()
    {
        constexpr std::array ignored{" ",      "\n",     "\t",     "\\!",    "\\displaystyle", "\\limits",
                                     "\\Bigl", "\\Bigr", "\\bigl", "\\bigr", "\\Big",          "\\big"};
        const auto takeSizer = [&](std::string_view command) {
            return !m_rest.starts_with(std::string(command) + "arrow") && take(command);
        };
        while (std::ranges::any_of(ignored, [&](const char* text) { return take(text); }) || takeSizer("\\left")
               || takeSizer("\\right")) { }
    }

    Formula withScripts(Formula base)
    {
        std::optional<Formula> below;
        std::optional<Formula> above;
        for (skipSpace(); m_rest.starts_with('_') || m_rest.starts_with('^'); skipSpace()) {
            std::optional<Formula>& script = takeFirst(1) == "_" ? below : above;
            if (script)
                throw Error(Message::tr("The formula has a double subscript or superscript."));
            script = argument();
        }
        if (below && (base.kind == TexKind::LargeOperator || base.kind == TexKind::Function)) {
            // The typesetter has only lower limits, so a range goes there whole.
            return node(TexKind::Under, std::move(base),
                        above ? node(TexKind::Row, *below, texSymbol("…"), *above) : *below);
        }
        if (above)
            base = node(TexKind::Superscript, std::move(base), *above);
        return below ? node(TexKind::Subscript, std::move(base), *below) : base;
    }

    /// A group, or one symbol: x_12 has the subscript 1.
    Formula argument()
    {
        skipSpace();
        if (take("{"))
            return row("}");
        if (!m_rest.empty() && std::isdigit(static_cast<unsigned char>(m_rest.front())) != 0)
            return formula::number(std::string(takeFirst(1)));
        // Read as a row of its own, so that its depth counts.
        const std::size_t size = m_rest.starts_with('\\') ? 1 + std::max<std::size_t>(commandLength(1), 1) : 0;
        if (size > 0 && (m_rest.starts_with("\\text") || m_rest.starts_with("\\mathrm")))
            return item();
        return size > 0 ? TexReader(takeFirst(size)).row({}) : character();
    }

    [[nodiscard]] std::size_t commandLength(std::size_t from) const
    {
        const auto isLetter = [](char c) { return std::isalpha(static_cast<unsigned char>(c)) != 0; };
        const std::string_view rest = m_rest.substr(from);
        return std::ranges::find_if_not(rest, isLetter) - rest.begin();
    }

    Formula character()
    {
        if (m_rest.empty())
            throw Error(Message::tr("The formula ends too early."));
        std::string_view after = m_rest;
        takeCharacter(after);
        const std::string_view symbol = takeFirst(m_rest.size() - after.size());
        if (symbol.find_first_of("})]_^&#$") == 0)
            throw Error(Message::tr("“%1” cannot stand here in a formula.").arg(excerpt(symbol)));
        return texSymbol(symbol);
    }

    Formula item()
    {
        if (take("{"))
            return row("}");
        if (take("("))
            return formula::fenced("()", row(")"));
        if (take("["))
            return formula::fenced("[]", row("]"));
        if (take("\\{") || take("\\lbrace"))
            return formula::fenced("{}", row(m_rest.find("\\rbrace") < m_rest.find("\\}") ? "\\rbrace" : "\\}"));
        if (take("~") || take("\\,") || take("\\;") || take("\\ "))
            return atom(TexKind::Gap);
        if (take("\\%"))
            return formula::word("%");
        if (take("\\"))
            return command(takeFirst(std::max<std::size_t>(commandLength(0), 1)));
        if (std::isdigit(static_cast<unsigned char>(m_rest.front())) == 0)
            return character();
        return formula::number(std::string(takeFirst(m_rest.find_first_not_of("0123456789."))));
    }

    Formula command(std::string_view name)
    {
        const auto isOneOf = [&](std::initializer_list<std::string_view> names) {
            return std::ranges::contains(names, name);
        };
        if (isOneOf({"frac", "tfrac", "dfrac"})) {
            Formula over = argument();
            return node(TexKind::Fraction, std::move(over), argument());
        }
        if (name == "hat")
            return node(TexKind::Hat, argument());
        if (isOneOf({"mathbf", "boldsymbol", "mathit", "mathbb", "mathcal"}))
            return argument();
        if (isOneOf({"quad", "qquad"}))
            return formula::word("   ");
        if (name == "arg" && (skipSpace(), take("\\max")))
            return atom(TexKind::Function, "arg max");
        if (isOneOf({"exp", "ln", "log", "max", "min", "lim"}))
            return atom(TexKind::Function, std::string(name));
        if (isOneOf({"text", "mathrm", "operatorname"}) && take("{") && m_rest.contains('}')) {
            const Formula text = formula::word(std::string(takeFirst(m_rest.find('}'))));
            take("}");
            return text;
        }
        const std::string_view symbol = symbolOfLatex('\\' + std::string(name));
        if (symbol.empty())
            throw Error(Message::tr("“%1” is not a command that formulas can use here.")
                            .arg(excerpt('\\' + std::string(name))));
        return texSymbol(symbol);
    }

    std::string_view m_rest;
    int m_depth = 0;
};

} // namespace

Formula readTex(std::string_view source)
{
    return TexReader(source).row({});
}

} // namespace marginalia
