#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace marginalia {

/// Finds names in a list that is kept elsewhere, and passed to every call.
///
/// A tagger looks up millions of attributes among hundreds of thousands, and each waits three times for memory: for
/// the table, the string and its characters. No library's table lets those waits overlap, as findAll does.
class NameSet {
public:
    using List = std::span<const std::string>;
    static constexpr int absent = -1;

    /// Of a repeated name, the first is found.
    explicit NameSet(List names = {});

    /// How many different names there are.
    [[nodiscard]] std::size_t size() const { return m_size; }
    [[nodiscard]] std::optional<int> find(List names, std::string_view name) const;
    /// Each one's number, or `absent`.
    [[nodiscard]] std::vector<int> findAll(List names, std::span<const std::string_view> wanted) const;
    /// Appends the name to the list if it is not there.
    int numberOf(std::vector<std::string>& names, std::string_view name);

private:
    struct Entry {
        std::uint32_t hash = 0;
        int number = absent;
    };

    /// The first entry, by linear probing, that is empty or has the hash and is accepted.
    template <class Accepts>
    [[nodiscard]] std::size_t placeOf(std::uint32_t hash, const Accepts& accepts) const;
    void makeRoom(std::size_t count);

    std::vector<Entry> m_entries; ///< A power of two, at most half of them used.
    std::size_t m_size = 0;
};

} // namespace marginalia
