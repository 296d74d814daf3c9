#include "marginalia/explain/formula_text.h"

#include "marginalia/core/text.h"

#include <algorithm>
#include <map>

namespace marginalia {
namespace {

using enum Formula::Kind;

bool isCompound(const Formula& formula)
{
    const auto parts = [](const Formula& child) { return child.kind == Operator || child.kind == Gap; };
    return formula.kind == Fraction || (formula.kind == Row && std::ranges::any_of(formula.children, parts));
}

std::string textScript(const Formula& script)
{
    std::string text = toText(script);
    if (script.kind == Row)
        std::erase(text, ' ');
    return splitCharacters(text).size() == 1 ? text : "{" + text + "}";
}

std::string textOperand(const Formula& operand)
{
    return isCompound(operand) ? "(" + toText(operand) + ")" : toText(operand);
}

std::string textRow(const Formula& row)
{
    std::string text;
    for (const Formula& child : row.children) {
        // "1 / Z x" would read as a division by both.
        const bool isFactor = child.kind == Fraction && &child != &row.children.back();
        const std::string next = isFactor ? "(" + toText(child) + ") " : toText(child);
        text += text.ends_with(' ') && next.starts_with(' ') ? next.substr(1) : next;
        if (child.kind == Function && &child != &row.children.back() && (&child + 1)->kind != Fence)
            text += ' ';
    }
    return text;
}

/// Symbols, each followed by a command. The first for a symbol is the one written.
const std::vector<std::string_view>& latexPairs()
{
    static const std::vector<std::string_view> pairs = splitWords(
        R"(α \alpha β \beta γ \gamma δ \delta ε \varepsilon ζ \zeta η \eta θ \theta ι \iota κ \kappa λ \lambda
           μ \mu ν \nu ξ \xi ο o π \pi ρ \rho ς \varsigma σ \sigma τ \tau υ \upsilon φ \phi χ \chi ψ \psi
           ω \omega Γ \Gamma Δ \Delta Θ \Theta Λ \Lambda Ξ \Xi Π \Pi Σ \Sigma Υ \Upsilon Φ \Phi Ψ \Psi
           Ω \Omega ∑ \sum ∏ \prod × \times · \cdot − - | \mid → \to ′ ' … \ldots ⋯ \cdots ∗ *
           ← \leftarrow ≈ \approx ≠ \neq ∝ \propto ⊥ \perp ∈ \in ≤ \leq < < ∞ \infty ∂ \partial – - ∩ \cap ∪ \cup ≥ \geq > >
           ± \pm ↔ \leftrightarrow ⇒ \Rightarrow ∼ \sim ∇ \nabla ▸ \triangleright ␣ \sqcup ≤ \le ≥ \ge ≠ \ne → \rightarrow
           … \dots ε \epsilon φ \varphi ∗ \ast < \lt > \gt ′ \prime)");
    return pairs;
}

/// The command for a symbol, with the space that ends its name; empty if there is none.
std::string latexSymbols(std::string_view text)
{
    const std::vector<std::string_view>& pairs = latexPairs();
    for (std::size_t i = 0; i < pairs.size(); i += 2) {
        if (pairs[i] == text)
            return std::string(pairs[i + 1]) + ' ';
    }
    return {};
}

std::string latexText(std::string_view text)
{
    return "\\text{" + latexEscaped(text) + "}";
}

std::string latexLetters(std::string_view text)
{
    std::string latex;
    for (const std::string_view character : splitCharacters(text)) {
        const std::string command = latexSymbols(character);
        const bool isSafe = std::isalnum(static_cast<unsigned char>(character.front())) != 0 || character == "+"
            || character == "-" || character == "=";
        latex += !command.empty() ? command : isSafe ? std::string(character) : latexText(character);
    }
    return latex;
}

std::string latexNumber(const std::string& number)
{
    if (number.ends_with("∞"))
        return number.starts_with('-') ? "-\\infty " : "\\infty ";
    if (number.ends_with('%'))
        return number.substr(0, number.size() - 1) + "\\%";
    const std::size_t e = number.find('e');
    if (e == std::string::npos || number.contains('/'))
        return number;
    return number.substr(0, e) + " \\times 10^{" + number.substr(e + 1) + "}";
}

} // namespace

std::string toText(const Formula& formula)
{
    const std::vector<Formula>& parts = formula.children;
    switch (formula.kind) {
    case Row:
        return textRow(formula);
    case Phrase:
        return formula.message->english();
    case Aside:
        return " " + formula.message->english();
    case Operator:
    case Relation:
        return " " + formula.text + " ";
    case Comma:
        return ", ";
    case Gap:
        return " ";
    case Subscript:
        return toText(parts[0]) + "_" + textScript(parts[1]);
    case Superscript:
        return toText(parts[0]) + "^" + textScript(parts[1]);
    case Under:
        return toText(parts[0]) + "_" + textScript(parts[1]) + " ";
    case Fraction:
        return textOperand(parts[0]) + " / " + textOperand(parts[1]);
    case Fence:
        return formula.text.front() + toText(parts[0]) + formula.text.back();
    case Hat:
        return toText(parts[0]) + "\u0302";
    case Struck:
        return "~~" + toText(parts[0]) + "~~";
    case Result:
        return toText(parts[0]);
    default:
        return formula.text;
    }
}

std::string latexEscaped(std::string_view text)
{
    static const std::map<std::string_view, std::string_view> words{{"\\", "\\textbackslash{}"},
                                                                    {"^", "\\textasciicircum{}"},
                                                                    {"~", "\\textasciitilde{}"},
                                                                    {"<", "\\textless{}"},
                                                                    {">", "\\textgreater{}"},
                                                                    {"|", "\\textbar{}"},
                                                                    {"[", "{[}"},
                                                                    {"]", "{]}"},
                                                                    {"`", "\\textasciigrave{}"},
                                                                    {"–", "–"}};
    constexpr std::string_view subscripts = "₀₁₂₃₄₅₆₇₈₉";
    std::string escaped;
    for (const std::string_view character : splitCharacters(text)) {
        if (const auto found = words.find(character); found != words.end())
            escaped += found->second;
        else if (character.size() == 1)
            escaped += static_cast<unsigned char>(character[0]) < ' ' || character[0] == '\x7F'
                ? std::string(" ")
                : (character.find_first_of("#$%&_{}") == 0 ? "\\" : "") + std::string(character);
        else if (const std::size_t digit = subscripts.find(character); digit != std::string_view::npos)
            escaped += "\\textsubscript{" + std::to_string(digit / character.size()) + '}';
        else if (const std::string command = latexSymbols(character); !command.empty())
            escaped += "\\ensuremath{" + command + '}';
        else
            escaped += character;
    }
    return escaped;
}

std::string latexOf(const Message& message, const Translator& translate)
{
    return latexEscaped(message.render({translate, {}, {}}));
}

std::string_view symbolOfLatex(std::string_view command)
{
    const auto found = std::ranges::find(latexPairs(), command);
    return found == latexPairs().end() ? std::string_view() : *(found - 1);
}

std::string toLatex(const Formula& formula, const Translator& translate)
{
    const auto part = [&](int index) { return "{" + toLatex(formula.children[index], translate) + "}"; };
    std::string latex;
    switch (formula.kind) {
    case Row:
        for (const Formula& child : formula.children)
            latex += toLatex(child, translate);
        return latex;
    case Letter:
    case LargeOperator:
        return latexLetters(formula.text);
    case Word:
        latex = latexSymbols(formula.text);
        return latex.empty() ? latexText(formula.text) : latex;
    case Name:
        return toLatex(formula::expandName(formula.text));
    case Phrase:
        return latexText(formula.message->render({translate, {}, {}}));
    case Aside:
        return "\\;" + latexText(formula.message->render({translate, {}, {}}));
    case Number:
        return latexNumber(formula.text);
    case Function:
        return formula.text == "arg max" ? "\\operatorname*{arg\\,max}" : "\\" + formula.text + ' ';
    case Operator:
    case Relation:
        return " " + latexLetters(formula.text) + " ";
    case Comma:
        return ", ";
    case Gap:
        return "\\,";
    case Subscript:
        return part(0) + "_" + part(1);
    case Superscript:
        return part(0) + "^" + part(1);
    case Under:
        return toLatex(formula.children[0]) + "_" + part(1);
    case Fraction:
        return "\\frac" + part(0) + part(1);
    case Fence:
        if (formula.text == "{}")
            return "\\left\\{" + part(0) + "\\right\\}";
        return std::string("\\left") + formula.text.front() + part(0) + "\\right" + formula.text.back();
    case Hat:
        return "\\hat" + part(0);
    case Struck:
        return "\\cancel" + part(0);
    case Result:
        break;
    }
    return "\\boxed" + part(0);
}

} // namespace marginalia
