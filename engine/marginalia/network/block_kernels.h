#pragma once

#include <cstddef>
#include <cstdint>
#include <span>

/// The inner loops of FactorKernel, in the widest vectors that the processor has. Number is double or Real.
namespace marginalia {

enum class Reduction : std::uint8_t { Sum, Max };

/// How the entries of a table line up with those of a block.
enum class BlockAccess : std::uint8_t {
    Constant, ///< One for all.
    Contiguous,
    Scattered, ///< At the offsets.
};

/// block(j) *= the table's entry for j. The offsets are null if the entries are contiguous.
template <class Number>
void multiplyBlockBy(std::span<Number> block, const Number* table, const std::size_t* offsets);

/// Adds block(j) to the table's entry for j, or keeps the larger.
template <class Number>
void reduceBlockInto(std::span<const Number> block, Number* table, BlockAccess access, const std::size_t* offsets,
                     Reduction reduction);

} // namespace marginalia
