// The kernels in which no row waits for another. Highway compiles this file once for each instruction set.
#include "marginalia/chain/kernels.h"

#include <algorithm>
#include <array>
#include <utility>

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "marginalia/chain/row_kernels.cpp"
#include <hwy/foreach_target.h>
// These must follow that.
#include "marginalia/chain/vector_shape-inl.h"

#include <hwy/contrib/math/math-inl.h>

HWY_BEFORE_NAMESPACE();
namespace marginalia::kernels::HWY_NAMESPACE {

struct ExponentiateRows {
    template <class S>
    static HWY_NOINLINE Extremes run(const double* logs, std::size_t rows, std::size_t width, double* weights,
                                     double* highest)
    {
        const typename S::Tag tag;
        auto lowest = hn::Zero(tag);
        auto top = hn::Zero(tag);
        for (std::size_t row = 0; row < rows; ++row) {
            const double* own = logs + row * width;
            auto best = hn::Set(tag, own[0]);
            for (std::size_t at = 0; at < width; at += S::lanes) {
                const auto some = hn::IfThenElse(hn::FirstN(tag, width - at), hn::LoadU(tag, own + at), best);
                best = hn::Max(best, some);
                lowest = hn::Min(lowest, some);
            }
            best = hn::MaxOfLanes(tag, best);
            top = hn::Max(top, best);
            highest[row] = hn::GetLane(best);
            for (std::size_t at = 0; at < width; at += S::lanes)
                hn::StoreU(hn::Sub(hn::LoadU(tag, own + at), best), tag, weights + row * width + at);
        }
        std::fill_n(weights + rows * width, slack, 0.0);
        const Shape<0, 1>::Tag wide;
        auto exponents = hn::Zero(wide);
        for (std::size_t at = 0; at < rows * width; at += hn::Lanes(wide)) {
            const auto exponent = hn::LoadU(wide, weights + at);
            exponents = hn::Min(exponents, exponent);
            hn::StoreU(hn::Exp(wide, hn::Max(exponent, hn::Set(wide, -800.0))), wide, weights + at);
        }
        return {hn::GetLane(hn::MinOfLanes(tag, lowest)), hn::GetLane(top),
                hn::GetLane(hn::MinOfLanes(wide, exponents))};
    }
};

struct MultiplyRows {
    template <class S>
    static HWY_NOINLINE void run(const RowProducts given)
    {
        const typename S::Tag tag;
        const std::size_t width = S::width(given.states);
        const std::size_t pitch = given.rowsOfB ? width : given.states;
        const std::size_t end = given.count * pitch;
        for (std::size_t t = 0; std::cmp_less(t, given.count); ++t) {
            const double* b = given.b + (given.rowsOfB ? given.rowsOfB[t] * given.states : t * width);
            for (std::size_t at = 0, to = t * pitch; at < pitch; at += S::lanes, to += S::lanes) {
                const auto product =
                    hn::Mul(hn::Mul(hn::Load(tag, given.a + t * width + at), hn::Set(tag, given.factors[t])),
                            hn::LoadU(tag, b + at));
                if (to + S::lanes <= end) [[likely]] {
                    hn::StoreU(product, tag, given.products + to);
                    continue;
                }
                std::array<double, S::lanes> last{};
                hn::StoreU(product, tag, last.data());
                std::copy_n(last.begin(), end - to, given.products + to);
            }
        }
    }
};

/// From the rows to the table, or back.
template <bool Scatters>
struct PickRows {
    template <class S, class Table, class Rows>
    static HWY_NOINLINE void run(const Picks given, Table* table, Rows* rows)
    {
        const typename S::Tag tag;
        const std::size_t width = S::width(given.width);
        for (std::ptrdiff_t t = 0; t < given.rows; ++t) {
            for (std::size_t at = 0; at < width; at += S::block) {
                Rows* row = rows + t * given.width + at;
                typename S::Vector own[S::vectors]; // NOLINT(modernize-avoid-c-arrays)
                for (std::size_t v = 0; v < S::vectors; ++v)
                    own[v] = Scatters ? hn::LoadU(tag, row + v * S::lanes) : hn::Zero(tag);
                for (std::size_t entry = given.ends[t - 1]; entry < given.ends[t]; ++entry) {
                    const auto value = hn::Set(tag, given.values ? given.values[entry] : 1.0);
                    Table* picked = table + given.picked[entry] * width + at;
                    for (std::size_t v = 0; v < S::vectors; ++v) {
                        if constexpr (Scatters)
                            hn::Store(hn::MulAdd(value, own[v], hn::Load(tag, picked + v * S::lanes)), tag,
                                      picked + v * S::lanes);
                        else
                            own[v] = hn::MulAdd(value, hn::Load(tag, picked + v * S::lanes), own[v]);
                    }
                }
                if constexpr (!Scatters) {
                    for (std::size_t v = 0; v < S::vectors; ++v)
                        hn::StoreU(own[v], tag, row + v * S::lanes);
                }
            }
        }
    }
};

Extremes exponentiateRows(const double* logs, std::size_t rows, std::size_t width, double* weights, double* highest)
{
    return ExponentiateRows::run<Shape<0, 1>>(logs, rows, width, weights, highest);
}

void multiplyRows(const RowProducts& rows)
{
    inShape<MultiplyRows>(std::min<std::size_t>(rows.states, 8), rows);
}

void gatherRows(const Picks& picks, const double* table, double* rows)
{
    inShape<PickRows<false>>(picks.width, picks, table, rows);
}

void scatterRows(const Picks& picks, const double* rows, double* table)
{
    inShape<PickRows<true>>(picks.width, picks, table, rows);
}

} // namespace marginalia::kernels::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace marginalia::kernels {

HWY_EXPORT(exponentiateRows);
HWY_EXPORT(multiplyRows);
HWY_EXPORT(gatherRows);
HWY_EXPORT(scatterRows);

Extremes exponentiateRows(const double* logs, std::size_t rows, std::size_t width, double* weights, double* highest)
{
    return HWY_DYNAMIC_DISPATCH(exponentiateRows)(logs, rows, width, weights, highest);
}

void multiplyRows(const RowProducts& rows)
{
    HWY_DYNAMIC_DISPATCH(multiplyRows)(rows);
}

void gatherRows(const Picks& picks, const double* table, double* rows)
{
    HWY_DYNAMIC_DISPATCH(gatherRows)(picks, table, rows);
}

void scatterRows(const Picks& picks, const double* rows, double* table)
{
    HWY_DYNAMIC_DISPATCH(scatterRows)(picks, rows, table);
}

} // namespace marginalia::kernels
#endif
