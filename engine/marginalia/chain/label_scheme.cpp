#include "marginalia/chain/label_scheme.h"

#include <algorithm>

namespace marginalia {

std::optional<LabelScheme> LabelScheme::of(const Names& labels)
{
    using enum Part;
    constexpr std::string_view letters = "BIMELSUbimelsu";
    constexpr std::array parts{Begin, Inside, Inside, End, End, Single, Single};
    LabelScheme scheme;
    for (const std::string& name : labels) {
        // Neural taggers add labels such as <pad> and [CLS].
        if (name == "O" || name == "o" || name.starts_with('<') || name.starts_with('[')) {
            scheme.m_labels.emplace_back();
            continue;
        }
        const std::size_t letter = letters.find(name.front());
        if (letter == std::string_view::npos || (name.size() > 1 && name[1] != '-' && name[1] != '_'))
            return std::nullopt;
        const std::string type = name.substr(std::min<std::size_t>(2, name.size()));
        const auto number = static_cast<int>(std::ranges::find(scheme.m_types, type) - scheme.m_types.begin());
        if (number == std::ssize(scheme.m_types))
            scheme.m_types.push_back(type);
        scheme.m_labels.push_back({parts[letter % parts.size()], number});
    }
    for (int type = 0; type < std::ssize(scheme.m_types); ++type) {
        scheme.m_hasBegin.push_back(std::ranges::contains(scheme.m_labels, Label{Begin, type}));
        scheme.m_hasEnd.push_back(std::ranges::contains(scheme.m_labels, Label{End, type}));
    }
    if (!std::ranges::contains(scheme.m_hasBegin, true) && std::ranges::all_of(scheme.m_types, &std::string::empty))
        return std::nullopt;
    return scheme;
}

bool LabelScheme::continues(int from, int to) const
{
    const Label before = m_labels[from];
    const Label after = m_labels[to];
    return before.type == after.type && (before.part == Part::Begin || before.part == Part::Inside)
        && (after.part == Part::Inside || after.part == Part::End);
}

std::vector<LabelScheme::Chunk> LabelScheme::chunksOf(std::span<const int> path) const
{
    std::vector<Chunk> chunks;
    for (int t = 0; t < std::ssize(path); ++t) {
        if (t > 0 && continues(path[t - 1], path[t]))
            chunks.back().last = t;
        else if (m_labels[path[t]].part != Part::Outside)
            chunks.push_back({t, t, m_labels[path[t]].type});
    }
    return chunks;
}

bool LabelScheme::canStart(int label) const
{
    const auto [part, type] = m_labels[label];
    return (part != Part::Inside && part != Part::End) || !m_hasBegin[type];
}

bool LabelScheme::canEnd(int label) const
{
    const auto [part, type] = m_labels[label];
    return (part != Part::Begin && part != Part::Inside) || !m_hasEnd[type];
}

bool LabelScheme::canFollow(int from, int to) const
{
    return continues(from, to) || (canEnd(from) && canStart(to));
}

} // namespace marginalia
