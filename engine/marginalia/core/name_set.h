#pragma once

#include <tsl/robin_set.h>

#include <string_view>

namespace marginalia {

/// Hashes and compares a name, or the number of one in a list. The set needs a different type for each of the two.
template <class List, bool Compares>
struct ByName {
    using is_transparent = void; // NOLINT(readability-identifier-naming): the standard's name.

    const List* list;

    [[nodiscard]] std::string_view text(int number) const { return (*list)[number]; }
    [[nodiscard]] static std::string_view text(std::string_view name) { return name; }
    std::size_t operator()(const auto& key) const { return std::hash<std::string_view>()(text(key)); }
    bool operator()(const auto& a, const auto& b) const { return text(a) == text(b); }
};

/// The numbers of some of a list's names, to be found by name. It is small, because a tagger looks up millions of
/// attributes among hundreds of thousands, and waits mostly for memory.
template <class List>
class NameSet : public tsl::robin_set<int, ByName<List, false>, ByName<List, true>, std::allocator<int>, true> {
public:
    explicit NameSet(const List& list)
        : NameSet::robin_set(0, {&list}, {&list})
    {
        this->max_load_factor(0.7F);
    }
};

} // namespace marginalia
