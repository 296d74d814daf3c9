// Highway compiles this file once for each instruction set, and the compiler vectorises its plain loops for each.
#include "marginalia/network/block_kernels.h"

#include "marginalia/core/real.h"

#include <array>

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "marginalia/network/block_kernels.cpp"
#include <hwy/foreach_target.h>
// This must follow that.
#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace marginalia::HWY_NAMESPACE {

template <class Number>
HWY_INLINE void multiply(Number* HWY_RESTRICT block, std::size_t size, const Number* table, const std::size_t* offsets)
{
    if (offsets) {
        for (std::size_t j = 0; j < size; ++j)
            block[j] *= table[offsets[j]];
    } else {
        for (std::size_t j = 0; j < size; ++j)
            block[j] *= table[j];
    }
}

template <Reduction Kind, class Number>
HWY_INLINE Number combined(Number a, Number b)
{
    if constexpr (Kind == Reduction::Sum)
        return a + b;
    else
        return a < b ? b : a;
}

/// A total is kept in eight parts whatever the vectors hold, so that every processor rounds alike.
template <Reduction Kind, class Number>
HWY_INLINE void reduce(std::span<const Number> block, Number* HWY_RESTRICT table, BlockAccess access,
                       const std::size_t* offsets)
{
    std::size_t j = 0;
    if (access == BlockAccess::Scattered) {
        for (; j < block.size(); ++j)
            table[offsets[j]] = combined<Kind>(table[offsets[j]], block[j]);
    } else if (access == BlockAccess::Contiguous) {
        for (; j < block.size(); ++j)
            table[j] = combined<Kind>(table[j], block[j]);
    } else {
        std::array<Number, 8> parts{};
        for (; j + parts.size() <= block.size(); j += parts.size()) {
            for (std::size_t part = 0; part < parts.size(); ++part)
                parts[part] = combined<Kind>(parts[part], block[j + part]);
        }
        for (; j < block.size(); ++j)
            *table = combined<Kind>(*table, block[j]);
        for (const Number part : parts)
            *table = combined<Kind>(*table, part);
    }
}

template <class Number>
void reduceEitherWay(std::span<const Number> block, Number* table, BlockAccess access, const std::size_t* offsets,
                     Reduction reduction)
{
    if (reduction == Reduction::Sum)
        reduce<Reduction::Sum>(block, table, access, offsets);
    else
        reduce<Reduction::Max>(block, table, access, offsets);
}

void multiplyDoubles(std::span<double> block, const double* table, const std::size_t* offsets)
{
    multiply(block.data(), block.size(), table, offsets);
}

void reduceDoubles(std::span<const double> block, double* table, BlockAccess access, const std::size_t* offsets,
                   Reduction reduction)
{
    reduceEitherWay(block, table, access, offsets, reduction);
}

} // namespace marginalia::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace marginalia {

HWY_EXPORT(multiplyDoubles);
HWY_EXPORT(reduceDoubles);

template <class Number>
void multiplyBlockBy(std::span<Number> block, const Number* table, const std::size_t* offsets)
{
    if constexpr (std::is_same_v<Number, double>)
        HWY_DYNAMIC_DISPATCH(multiplyDoubles)(block, table, offsets);
    else
        HWY_STATIC_DISPATCH(multiply)(block.data(), block.size(), table, offsets);
}

template <class Number>
void reduceBlockInto(std::span<const Number> block, Number* table, BlockAccess access, const std::size_t* offsets,
                     Reduction reduction)
{
    if constexpr (std::is_same_v<Number, double>)
        HWY_DYNAMIC_DISPATCH(reduceDoubles)(block, table, access, offsets, reduction);
    else
        HWY_STATIC_DISPATCH(reduceEitherWay)(block, table, access, offsets, reduction);
}

template void multiplyBlockBy(std::span<double>, const double*, const std::size_t*);
template void multiplyBlockBy(std::span<Real>, const Real*, const std::size_t*);
template void reduceBlockInto(std::span<const double>, double*, BlockAccess, const std::size_t*, Reduction);
template void reduceBlockInto(std::span<const Real>, Real*, BlockAccess, const std::size_t*, Reduction);

} // namespace marginalia
#endif
