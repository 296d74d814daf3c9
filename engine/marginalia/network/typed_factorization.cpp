#include "marginalia/network/typed_factorization.h"

#include "marginalia/core/error.h"
#include "marginalia/core/text.h"

namespace marginalia {
namespace {

/// The same product without LaTeX's markup, and with ASCII punctuation.
std::string plainProduct(std::string text)
{
    constexpr std::array<std::pair<std::string_view, std::string_view>, 20> spellings{{
        {"\\left", ""},   {"\\right", ""}, {"\\mid", "|"}, {"\\vert", "|"}, {"\\cdot", " "},
        {"\\times", " "}, {"\\,", " "},    {"$", ""},      {"（", "("},     {"）", ")"},
        {"，", ","},      {"、", ","},     {"｜", "|"},    {"∣", "|"},      {"＝", "="},
        {"／", "/"},      {"×", " "},      {"·", " "},     {"⋅", " "},      {"\\dfrac", "\\frac"},
    }};
    for (const auto& [from, to] : spellings) {
        for (std::size_t at = text.find(from); at != std::string::npos; at = text.find(from, at + to.size()))
            text.replace(at, from.size(), to);
    }
    return text;
}

/// x_1, x_{1}, X₁ and x1 are all "x1".
std::string bareName(std::string_view name)
{
    std::string bare = folded(name);
    std::erase_if(bare, [](char c) { return std::string_view("_{}* \t\r\n").contains(c); });
    return bare;
}

/// Whether `function`, the bare form of the end of `typed`, is one name with perhaps a subscript.
bool isOneName(std::string_view function, std::string_view typed)
{
    const auto opensWith = [&](std::string_view start) { return function.starts_with(start); };
    if (function.empty() || function.find_first_of("+-/)^") != std::string_view::npos
        || function.find_first_of("0123456789.") == 0
        || std::ranges::any_of(std::array{"\\sum", "\\prod", "\\exp", "sum", "exp", "∑", "∏"}, opensWith))
        return false;
    // Any words before the last are the division by Z, which is not part of `function`.
    std::vector<std::string_view> words = splitAt(typed.substr(0, typed.find('_')), " \t*");
    while (words.size() > 1 && parseDecimal(words.back()))
        words.pop_back();
    return !words.empty() && bareName(typed.substr(words.back().data() - typed.data())).ends_with(function);
}

class FactorizationReader {
public:
    explicit FactorizationReader(const Network& network)
        : m_names(network)
    {
        for (int index = 0; const Variable& variable : network.variables) {
            for (const std::string& spelling :
                 {variable.name, variable.label, parseDecimal(variable.name) ? "x" + variable.name : ""}) {
                if (!spelling.empty())
                    m_byBareName[bareName(spelling)].push_back(index);
            }
            m_byInitial[folded(splitCharacters(variable.name).front())].push_back(index);
            ++index;
        }
    }

    TypedFactorization read(std::string_view text)
    {
        TypedFactorization product;
        for (std::size_t open = text.find('('); open != std::string_view::npos; open = text.find('(')) {
            std::string function = bareName(text.substr(0, open));
            const std::size_t close = text.find_first_of("()", open + 1);
            if (close == std::string_view::npos || text[close] == '(')
                throw Error(Message::tr("A bracket is not closed in “%1”.").arg(excerpt(trimmed(text))));
            const std::string_view inside = text.substr(open + 1, close - open - 1);
            product.dividesByZ = takeDivision(function) || product.dividesByZ;
            if (function.empty() && bareName(inside) == "1/z")
                product.dividesByZ = true;
            else
                product.factors.push_back(readFactor(function, inside, trimmed(text.substr(0, close + 1))));
            text.remove_prefix(close + 1);
        }
        std::string rest = bareName(text);
        product.dividesByZ = takeDivision(rest) || product.dividesByZ;
        if (!rest.empty() && rest != "." && rest != "。")
            throw Error(Message::tr("Expected a factor, with its variables in brackets, but found “%1”.")
                            .arg(excerpt(trimmed(text))));
        return product;
    }

private:
    static bool takeDivision(std::string& bare)
    {
        for (const std::string_view division : {"1/z", "\\frac1z", "z^-1", "/z"}) {
            if (bare.starts_with(division)) {
                bare.erase(0, division.size());
                return true;
            }
        }
        return false;
    }

    [[nodiscard]] TypedFactor readFactor(const std::string& function, std::string_view inside,
                                         std::string_view whole) const
    {
        const std::size_t bar = inside.find('|');
        const bool isProbability = function == "p" || function == "pr" || function == "\\pr";
        if (!isOneName(function, whole.substr(0, whole.find('('))))
            throw Error(
                Message::tr("Expected a product of factors such as P(…) or ψ(…), but found “%1”.").arg(excerpt(whole)));
        if (bar != std::string_view::npos && !isProbability)
            throw Error(Message::tr("“%1” has a bar, but only a probability P(…) has conditions.").arg(excerpt(whole)));
        TypedFactor factor{isProbability, readNames(inside.substr(0, bar)), {}};
        if (bar != std::string_view::npos)
            factor.conditions = readNames(inside.substr(bar + 1));
        if (function.find_first_of("0123456789") != std::string::npos)
            factor.numberedName = function;
        if (factor.variables.empty())
            throw Error(Message::tr("“%1” is of no variable.").arg(excerpt(whole)));
        return factor;
    }

    [[nodiscard]] Scope readNames(std::string_view list) const
    {
        Scope variables;
        for (const std::string_view item : splitAt(list, ",")) {
            if (find(item) || splitWords(item).empty()) {
                if (const auto variable = find(item))
                    variables.push_back(*variable);
                continue;
            }
            const std::vector<std::string_view> words = splitWords(item);
            const bool areNames =
                std::ranges::all_of(words, [&](std::string_view word) { return find(word).has_value(); });
            for (const std::string_view word : words)
                variables.push_back(areNames ? find(word).value_or(0) : m_names.variable(trimmed(item)));
        }
        return variables;
    }

    [[nodiscard]] std::optional<int> find(std::string_view name) const
    {
        if (m_names.hasVariable(trimmed(name)))
            return m_names.variable(trimmed(name));
        const auto& spellings = m_byBareName.contains(bareName(name)) ? m_byBareName : m_byInitial;
        const auto found = spellings.find(bareName(name));
        if (found == spellings.end() || asSet(found->second).size() > 1)
            return std::nullopt;
        return found->second.front();
    }

    NetworkNames m_names;
    std::map<std::string, std::vector<int>> m_byBareName;
    std::map<std::string, std::vector<int>> m_byInitial;
};

} // namespace

int TypedFactorization::firstNamedAs(int factor) const
{
    const std::string& name = factors[factor].numberedName;
    return name.empty()
        ? factor
        : static_cast<int>(std::ranges::find(factors, name, &TypedFactor::numberedName) - factors.begin());
}

TypedFactorization parseFactorization(const Network& network, std::string_view text)
{
    const std::string plain = plainProduct(std::string(text));
    // Only an equals sign between factors ends a left side.
    std::size_t start = 0;
    for (std::size_t i = 0, depth = 0; i < plain.size(); ++i) {
        depth = plain[i] == '(' ? 1 : plain[i] == ')' ? 0 : depth;
        start = plain[i] == '=' && depth == 0 ? i + 1 : start;
    }
    return FactorizationReader(network).read(std::string_view(plain).substr(start));
}

} // namespace marginalia
