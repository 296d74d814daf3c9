#include "marginalia/core/names.h"

#include "marginalia/core/error.h"
#include "marginalia/core/text.h"

#include <algorithm>
#include <numeric>
#include <unordered_map>
#include <unordered_set>

namespace marginalia {
namespace {

constexpr std::string_view digits = "0123456789";

bool isDigits(std::string_view text)
{
    return !text.empty() && text.find_first_not_of(digits) == std::string_view::npos;
}

/// Swapping two neighbours counts as one edit.
std::size_t editDistance(std::string_view a, std::string_view b)
{
    std::vector<std::size_t> row(b.size() + 1);
    std::ranges::iota(row, 0);
    std::vector<std::size_t> above = row;
    std::vector<std::size_t> twoAbove = row;
    for (std::size_t i = 1; i <= a.size(); ++i) {
        twoAbove.swap(above);
        above.swap(row);
        row[0] = i;
        for (std::size_t j = 1; j <= b.size(); ++j) {
            row[j] = std::min({above[j] + 1, row[j - 1] + 1, above[j - 1] + (a[i - 1] == b[j - 1] ? 0 : 1)});
            if (i > 1 && j > 1 && a[i - 1] == b[j - 2] && a[i - 2] == b[j - 1])
                row[j] = std::min(row[j], twoAbove[j - 2] + 1);
        }
    }
    return row.back();
}

} // namespace

struct NameIndex::Maps {
    NameSet exact;
    /// Filled on first need; nothing where two names fold alike.
    std::unordered_map<std::string, std::optional<int>> folded;
};

NameIndex::NameIndex(std::span<const std::string> names)
    : m_names(names)
    , m_maps(std::make_shared<Maps>(Maps{NameSet(names), {}}))
{
}

bool NameIndex::hasRepeats() const
{
    return m_maps->exact.size() < m_names.size();
}

std::optional<int> NameIndex::findExactly(std::string_view name) const
{
    return m_maps->exact.find(m_names, name);
}

std::vector<int> NameIndex::findAllExactly(std::span<const std::string_view> names) const
{
    return m_maps->exact.findAll(m_names, names);
}

std::optional<int> NameIndex::find(std::string_view name) const
{
    if (const auto exact = findExactly(name))
        return exact;
    if (m_maps->folded.empty()) {
        for (int i = 0; i < std::ssize(m_names); ++i) {
            const auto [entry, isNew] = m_maps->folded.emplace(folded(trimmed(m_names[i])), i);
            if (!isNew)
                entry->second.reset();
        }
    }
    const auto found = m_maps->folded.find(folded(trimmed(name)));
    return found == m_maps->folded.end() ? std::nullopt : found->second;
}

std::optional<int> NameIndex::nearest(std::string_view unknown, std::size_t mostEdits) const
{
    const std::string typed = folded(shortened(unknown, 60));
    std::optional<int> found;
    for (std::size_t n = 0, closest = mostEdits + 1; n < m_names.size() && closest > 0; ++n) {
        if (const std::size_t distance = editDistance(typed, folded(shortened(m_names[n], 60))); distance < closest) {
            closest = distance;
            found = static_cast<int>(n);
        }
    }
    return found;
}

Message NameIndex::hint(std::string_view unknown) const
{
    if (firstInvalidUtf8(unknown))
        return Message::tr("It is not UTF-8 text.");
    const std::size_t size = folded(shortened(unknown, 60)).size();
    const std::size_t letters = splitCharacters(unknown).size();
    if (const auto likely = nearest(unknown, letters < 2 || size < 3 ? 0 : size == 3 ? 1 : size / 3 + 1))
        return Message::tr("Did you mean “%1”?").arg(excerpt(m_names[*likely]));
    std::vector<Message> choices;
    std::ranges::transform(m_names, std::back_inserter(choices), excerpt);
    return Message::tr("The choices are: %1.").arg(Message::list(std::move(choices)));
}

void requireDistinctNames(std::span<const std::string> names)
{
    if (names.empty())
        throw Error(Message::tr("At least one name is needed here."));
    std::unordered_set<std::string_view> seen;
    for (const std::string& name : names) {
        if (name.empty())
            throw Error(Message::tr("A name cannot be empty."));
        if (!seen.insert(name).second)
            throw Error(Message::tr("The name “%1” is used twice.").arg(excerpt(name)));
    }
}

void rename(Names& names, int index, std::string_view text)
{
    Names changed = names;
    changed[index] = trimmed(text);
    requireDistinctNames(changed);
    names = std::move(changed);
}

std::string nextName(std::span<const std::string> names, std::string_view stem)
{
    auto number = std::ssize(names) + 1;
    if (!names.empty()) {
        const std::string_view last = names.back();
        if (last.size() == 1 && std::isalpha(static_cast<unsigned char>(last[0])) != 0
            && std::tolower(last[0]) != 'z') {
            std::string letter(1, static_cast<char>(last[0] + 1));
            if (!std::ranges::contains(names, letter))
                return letter;
        }
        const std::size_t cut = last.find_last_not_of(digits) + 1; // npos + 1 is 0.
        if (cut < last.size() && last.size() - cut < 9) {
            stem = last.substr(0, cut);
            number = std::stoi(std::string(last.substr(cut))) + 1;
        }
    }
    for (;; ++number) {
        std::string name = std::string(stem) + std::to_string(number);
        if (!std::ranges::contains(names, name))
            return name;
    }
}

Names numberedNames(int count)
{
    Names names(count);
    for (int i = 0; i < count; ++i)
        names[i] = std::to_string(i);
    return names;
}

SubscriptedName splitSubscript(std::string_view name)
{
    if (name.empty())
        return {};
    std::string_view rest = name;
    const int first = takeCharacter(rest);
    const bool isLatin = (first >= 'A' && first <= 'Z') || (first >= 'a' && first <= 'z');
    const bool isGreek = (first >= 0x391 && first <= 0x3A9) || (first >= 0x3B1 && first <= 0x3C9);
    if (isLatin || isGreek) {
        const std::string_view letter = name.substr(0, name.size() - rest.size());
        if (rest.empty() || isDigits(rest))
            return {letter, rest, true};
        if (rest.size() > 3 && rest.starts_with("_{") && rest.ends_with('}'))
            return {letter, rest.substr(2, rest.size() - 3), true};
        if (rest.size() > 1 && rest.size() <= 5 && rest.rfind('_') == 0)
            return {letter, rest.substr(1), true};
    }
    const std::size_t bar = name.find('_');
    if (bar != std::string_view::npos && bar > 0 && isDigits(name.substr(bar + 1)))
        return {name.substr(0, bar), name.substr(bar + 1), false};
    return {name, {}, false};
}

} // namespace marginalia
