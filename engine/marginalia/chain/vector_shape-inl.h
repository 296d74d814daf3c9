// Included once for each instruction set, so it has Highway's guard.
#if defined(MARGINALIA_VECTOR_SHAPE_INL_H) == defined(HWY_TARGET_TOGGLE)
#ifdef MARGINALIA_VECTOR_SHAPE_INL_H
#undef MARGINALIA_VECTOR_SHAPE_INL_H
#else
#define MARGINALIA_VECTOR_SHAPE_INL_H
#endif

#include "marginalia/chain/kernels.h"

#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace marginalia::kernels::HWY_NAMESPACE {

namespace hn = hwy::HWY_NAMESPACE;

/// A column is taken in blocks of `Vectors` vectors, which stay in registers. `Width` is 0 unless it is 2 or 4.
template <std::size_t Width, std::size_t Vectors>
struct Shape {
    using Tag = hn::CappedTag<double, Width == 0 ? 8 : Width>;
    using Vector = hn::Vec<Tag>;
    static constexpr std::size_t lanes = hn::MaxLanes(Tag());
    static constexpr std::size_t vectors = Width == 0 ? Vectors : Width / lanes;
    static constexpr std::size_t block = vectors * lanes;
    static constexpr bool isNarrow = Width != 0;

    static constexpr std::size_t width(std::size_t states) { return isNarrow ? Width : paddedWidth(states); }
    /// Rows of a matrix to read. Those of the padding change nothing.
    static constexpr std::size_t rows(std::size_t states) { return isNarrow ? Width : states; }
};

template <class Kernel, class... Arguments>
HWY_INLINE auto inShape(std::size_t states, Arguments&... arguments)
{
    const std::size_t vectors = paddedWidth(states) / Shape<0, 1>::lanes;
    if (states <= 2)
        return Kernel::template run<Shape<2, 0>>(arguments...);
    if (states <= 4)
        return Kernel::template run<Shape<4, 0>>(arguments...);
    if (vectors % 8 == 0)
        return Kernel::template run<Shape<0, 8>>(arguments...);
    if (vectors % 4 == 0)
        return Kernel::template run<Shape<0, 4>>(arguments...);
    if (vectors % 3 == 0)
        return Kernel::template run<Shape<0, 3>>(arguments...);
    return vectors % 2 == 0 ? Kernel::template run<Shape<0, 2>>(arguments...)
                            : Kernel::template run<Shape<0, 1>>(arguments...);
}

} // namespace marginalia::kernels::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
