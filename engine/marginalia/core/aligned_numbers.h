#pragma once

#include <cstdint>
#include <new>
#include <vector>

namespace marginalia {

/// Starts on a cache line, so that no vector load straddles two, and leaves new numbers unset.
template <class Number>
struct AlignedAllocator {
    using value_type = Number; // NOLINT(readability-identifier-naming): the standard's name.
    static constexpr std::size_t line = 64;

    AlignedAllocator() = default;
    template <class Other>
    AlignedAllocator(const AlignedAllocator<Other>&)
    {
    }

    /// Aligned new is several times slower than this. The byte before the numbers says how far they were moved.
    Number* allocate(std::size_t count)
    {
        auto* raw = static_cast<unsigned char*>(::operator new(count * sizeof(Number) + line));
        const auto shift = static_cast<unsigned char>(line - reinterpret_cast<std::uintptr_t>(raw) % line);
        raw[shift - 1] = shift;
        return reinterpret_cast<Number*>(raw + shift);
    }

    void deallocate(Number* numbers, std::size_t)
    {
        auto* moved = reinterpret_cast<unsigned char*>(numbers);
        ::operator delete(moved - moved[-1]);
    }

    void construct(Number* place) { ::new (place) Number; }
    bool operator==(const AlignedAllocator&) const = default;
};

template <class Number>
using AlignedVector = std::vector<Number, AlignedAllocator<Number>>;
using AlignedNumbers = AlignedVector<double>;

} // namespace marginalia
