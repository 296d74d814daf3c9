#include "marginalia/chain/feature_template.h"

#include "marginalia/core/error.h"
#include "marginalia/core/text.h"

#include <charconv>

namespace marginalia {
namespace {

std::optional<int> wholeNumber(std::string_view text)
{
    text = trimmed(text);
    text.remove_prefix(text.starts_with('+') ? 1 : 0);
    int value = 0;
    const auto [stop, failure] = std::from_chars(text.data(), text.data() + text.size(), value);
    const bool isWhole = failure == std::errc() && stop == text.data() + text.size();
    return isWhole && value >= -1000 && value <= 1000 ? std::optional(value) : std::nullopt;
}

} // namespace

FeatureTemplate::FeatureTemplate(std::string_view line)
    : m_text(line)
{
    if (!line.starts_with('U') && !line.starts_with('B')) {
        throw Error(Message::tr("“%1” is not a template. One starts with U for a label or B for a pair of labels, as "
                                "in %2; a comment starts with #.")
                        .arg(excerpt(line), std::string("U01:%x[-1,0]")));
    }
    const auto nextMacro = [&] { return std::min(line.find('%'), line.find("％x")); }; // The second is refused.
    for (std::size_t at = nextMacro(); at != std::string_view::npos; at = nextMacro()) {
        m_literals.emplace_back(line.substr(0, at));
        line.remove_prefix(at);
        const std::size_t end = line.find(']');
        const bool isMacro = line.starts_with("%x[") && end != std::string_view::npos;
        const auto parts = isMacro ? splitAt(line.substr(3, end - 3), ",，") : std::vector<std::string_view>();
        const auto row = parts.size() == 2 ? wholeNumber(parts[0]) : std::nullopt;
        const auto column = parts.size() == 2 ? wholeNumber(parts[1]) : std::nullopt;
        if (!row || !column || *column < 0) {
            throw Error(Message::tr("“%1” is not a macro. Write one as %2: the token one before this, and its first "
                                    "column.")
                            .arg(excerpt(isMacro ? line.substr(0, end + 1) : line), std::string("%x[-1,0]")));
        }
        m_macros.push_back({*row, *column});
        line.remove_prefix(end + 1);
    }
    m_literals.emplace_back(line);
}

void FeatureTemplate::expand(const Tokens& tokens, int length, int t, std::string& name) const
{
    name = m_literals.front();
    for (std::size_t i = 0; i < m_macros.size(); ++i) {
        const int at = t + m_macros[i].row;
        if (at < 0)
            name += "_B" + std::to_string(at);
        else if (at >= length)
            name += "_B+" + std::to_string(at - length + 1);
        else
            name += tokens(at)[m_macros[i].column];
        name += m_literals[i + 1];
    }
}

Templates::Templates(std::string_view source)
{
    for (int number = 0; const std::string_view typed : splitLines(source)) {
        ++number;
        const std::string_view line = trimmed(typed);
        if (line.empty() || line.starts_with('#'))
            continue;
        hasTransitions = hasTransitions || line == "B";
        if (line == "B")
            continue;
        lines.push_back(
            locatingErrors([&] { return Message::tr("line %1").arg(number); }, [&] { return FeatureTemplate(line); }));
        for (const FeatureTemplate::Macro macro : lines.back().macros())
            columns = std::max(columns, macro.column + 1);
    }
    if (hasTransitions || !lines.empty())
        text = source;
}

} // namespace marginalia
