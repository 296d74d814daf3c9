#include "marginalia/explain/walkthrough.h"

#include <algorithm>

namespace marginalia {

Walkthrough::Walkthrough(Sections sections)
    : m_sections(std::move(sections))
{
    std::erase_if(m_sections, [](const Section& section) { return section.columns <= 0; });
    for (int index = 0; const Section& section : m_sections) {
        std::vector<StepIndex>& starts = m_unevenStarts.emplace_back();
        if (!section.unevenCells.empty())
            starts.push_back(0);
        for (const int cells : section.unevenCells)
            starts.push_back(starts.back() + cells);
        m_sectionStarts.push_back(size() + columnStart(index++, section.columns));
    }
}

bool Walkthrough::has(Phase phase) const
{
    return std::ranges::contains(m_sections, phase, &Section::phase);
}

Step Walkthrough::step(StepIndex index, Detail detail) const
{
    StepBuilder builder(keyAt(index), detail);
    m_sections[sectionAt(index)].explain(builder);
    return std::move(builder.step);
}

int Walkthrough::sectionAt(StepIndex index) const
{
    return static_cast<int>(std::ranges::upper_bound(m_sectionStarts, index) - m_sectionStarts.begin()) - 1;
}

StepIndex Walkthrough::columnStart(int section, int n) const
{
    const std::vector<StepIndex>& starts = m_unevenStarts[section];
    return starts.empty() ? static_cast<StepIndex>(n) * m_sections[section].cellsPerColumn : starts[n];
}

int Walkthrough::columnAt(int section, StepIndex offset) const
{
    const std::vector<StepIndex>& starts = m_unevenStarts[section];
    return static_cast<int>(starts.empty() ? offset / m_sections[section].cellsPerColumn
                                           : std::ranges::upper_bound(starts, offset) - starts.begin() - 1);
}

StepKey Walkthrough::keyAt(StepIndex index) const
{
    const int which = sectionAt(index);
    const Section& section = m_sections[which];
    const StepIndex offset = index - m_sectionStarts[which];
    const int n = columnAt(which, offset);
    return {section.phase, section.firstColumn + (section.runsBackwards ? section.columns - 1 - n : n),
            static_cast<int>(offset - columnStart(which, n))};
}

StepIndex Walkthrough::indexOf(StepKey key) const
{
    const auto section = std::ranges::lower_bound(m_sections, key.phase, {}, &Section::phase);
    if (section == m_sections.end())
        return size() - 1;
    const int which = static_cast<int>(section - m_sections.begin());
    if (section->phase != key.phase)
        return m_sectionStarts[which];
    const int column = std::clamp(key.column - section->firstColumn, 0, section->columns - 1);
    const int n = section->runsBackwards ? section->columns - 1 - column : column;
    return m_sectionStarts[which] + std::min(columnStart(which, n) + key.cell, columnStart(which, n + 1) - 1);
}

std::pair<StepIndex, StepIndex> Walkthrough::extent(StepIndex index, Stride stride) const
{
    if (stride == Stride::Cell)
        return {index, index};
    const int section = sectionAt(index);
    const StepIndex start = m_sectionStarts[section];
    if (stride == Stride::Phase)
        return {start, m_sectionStarts[section + 1] - 1};
    const int n = columnAt(section, index - start);
    return {start + columnStart(section, n), start + columnStart(section, n + 1) - 1};
}

StepIndex Walkthrough::next(StepIndex index, Stride stride) const
{
    return extent(std::min(index + 1, size() - 1), stride).second;
}

StepIndex Walkthrough::previous(StepIndex index, Stride stride) const
{
    return std::max<StepIndex>(extent(index, stride).first - 1, 0);
}

std::optional<StepIndex> Walkthrough::nextUse(TableCell cell, StepIndex index) const
{
    constexpr StepIndex mostSteps = 4000;
    for (StepIndex ahead = 1; ahead <= std::min(size(), mostSteps); ++ahead) {
        const StepIndex candidate = (index + ahead) % size();
        if (std::ranges::contains(step(candidate).links, Source(cell), &Link::source))
            return candidate;
    }
    return std::nullopt;
}

} // namespace marginalia
