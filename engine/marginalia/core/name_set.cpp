#include "marginalia/core/name_set.h"

#define XXH_INLINE_ALL
#include <hwy/cache_control.h>
#include <xxhash.h>

#include <algorithm>
#include <array>
#include <bit>
#include <utility>

namespace marginalia {
namespace {

std::uint32_t hashOf(std::string_view name)
{
    return static_cast<std::uint32_t>(XXH3_64bits(name.data(), name.size()));
}

/// Enough for the first to have arrived by when the last is asked for.
constexpr std::size_t namesAtOnce = 128;

} // namespace

template <class Accepts>
std::size_t NameSet::placeOf(std::uint32_t hash, const Accepts& accepts) const
{
    for (std::size_t step = hash;; ++step) {
        const std::size_t place = step & (m_entries.size() - 1);
        if (const Entry entry = m_entries[place];
            entry.number == absent || (entry.hash == hash && accepts(entry.number)))
            return place;
    }
}

NameSet::NameSet(List names)
{
    makeRoom(names.size() + 1);
    std::vector<std::uint32_t> hashes(names.size());
    std::ranges::transform(names, hashes.begin(), hashOf);
    for (std::size_t n = 0; n < names.size(); ++n) {
        hwy::Prefetch(&m_entries[hashes[std::min(n + 16, names.size() - 1)] & (m_entries.size() - 1)]);
        Entry& entry = m_entries[placeOf(hashes[n], [&](int other) { return names[other] == names[n]; })];
        if (entry.number == absent) {
            entry = {hashes[n], static_cast<int>(n)};
            ++m_size;
        }
    }
}

void NameSet::makeRoom(std::size_t count)
{
    if (2 * count <= m_entries.size())
        return;
    for (const Entry entry : std::exchange(m_entries, std::vector<Entry>(std::bit_ceil(2 * count)))) {
        if (entry.number != absent)
            m_entries[placeOf(entry.hash, [](int) { return false; })] = entry;
    }
}

std::optional<int> NameSet::find(List names, std::string_view name) const
{
    const int number = m_entries[placeOf(hashOf(name), [&](int other) { return names[other] == name; })].number;
    return number == absent ? std::nullopt : std::optional(number);
}

std::vector<int> NameSet::findAll(List names, std::span<const std::string_view> wanted) const
{
    std::vector<int> all(wanted.size());
    std::array<std::uint32_t, namesAtOnce> hashes{};
    for (std::size_t first = 0; first < wanted.size(); first += namesAtOnce) {
        const auto some = wanted.subspan(first, std::min(namesAtOnce, wanted.size() - first));
        const std::span<int> numbers(&all[first], some.size());
        for (std::size_t n = 0; n < some.size(); ++n) {
            hashes[n] = hashOf(some[n]);
            hwy::Prefetch(&m_entries[hashes[n] & (m_entries.size() - 1)]);
        }
        for (std::size_t n = 0; n < some.size(); ++n) {
            numbers[n] = m_entries[placeOf(hashes[n], [](int) { return true; })].number;
            hwy::Prefetch(names.data() + std::max(numbers[n], 0));
        }
        for (const int number : numbers) {
            if (number != absent)
                hwy::Prefetch(names[number].data());
        }
        for (std::size_t n = 0; n < some.size(); ++n) {
            if (numbers[n] != absent && names[numbers[n]] != some[n]) // Two names have one hash.
                numbers[n] = find(names, some[n]).value_or(absent);
        }
    }
    return all;
}

int NameSet::numberOf(std::vector<std::string>& names, std::string_view name)
{
    makeRoom(m_size + 1);
    const std::uint32_t hash = hashOf(name);
    Entry& entry = m_entries[placeOf(hash, [&](int other) { return names[other] == name; })];
    if (entry.number == absent) {
        names.emplace_back(name);
        entry = {hash, static_cast<int>(names.size()) - 1};
        ++m_size;
    }
    return entry.number;
}

} // namespace marginalia
