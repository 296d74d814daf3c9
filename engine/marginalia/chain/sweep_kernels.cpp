// Highway compiles this file once for each instruction set, and picks one when it is first called.
#include "marginalia/chain/kernels.h"

#include <algorithm>
#include <array>
#include <bit>
#include <utility>

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "marginalia/chain/sweep_kernels.cpp"
#include <hwy/foreach_target.h>
// This must follow that.
#include "marginalia/chain/vector_shape-inl.h"

HWY_BEFORE_NAMESPACE();
namespace marginalia::kernels::HWY_NAMESPACE {

constexpr double minusInfinity = -std::numeric_limits<double>::infinity();

struct SumProduct {
    static constexpr double nothing = 0.0;
    template <class V>
    static HWY_INLINE V plus(V a, V b)
    {
        return hn::Add(a, b);
    }
    template <class V>
    static HWY_INLINE V step(V a, V b, V sum)
    {
        return hn::MulAdd(a, b, sum);
    }
};

struct MaxSum {
    static constexpr double nothing = minusInfinity;
    template <class V>
    static HWY_INLINE V plus(V a, V b)
    {
        return hn::Max(a, b);
    }
    template <class V>
    static HWY_INLINE V step(V a, V b, V best)
    {
        return hn::Max(hn::Add(a, b), best);
    }
};

/// The column that a sweep has, and the one that it is making. A narrow one stays in registers, because reading back
/// what was just stored would take as long as all the arithmetic.
template <class S>
class Carried {
public:
    explicit HWY_INLINE Carried(const Run& run)
        : m_present(run.carried)
        , m_next(run.carried + S::width(run.states))
    {
        for (std::size_t v = 0; S::isNarrow && v < S::vectors; ++v)
            m_held[v] = hn::Load(tag, m_present + v * S::lanes);
    }

    /// In every lane.
    [[nodiscard]] HWY_INLINE typename S::Vector operator()(std::size_t state) const
    {
        if constexpr (S::isNarrow && S::lanes > 1) {
            const auto lane =
                hn::Set(hn::RebindToSigned<typename S::Tag>(), static_cast<std::int64_t>(state % S::lanes));
            return hn::TableLookupLanes(m_held[state / S::lanes], hn::IndicesFromVec(tag, lane));
        }
        return S::isNarrow ? m_held[state] : hn::Set(tag, m_present[state]);
    }
    [[nodiscard]] HWY_INLINE typename S::Vector from(std::size_t at) const
    {
        return S::isNarrow ? m_held[at / S::lanes] : hn::Load(tag, m_present + at);
    }
    /// A narrow column is one block, so all of it has been read by now.
    HWY_INLINE void setNext(std::size_t at, typename S::Vector value)
    {
        if constexpr (S::isNarrow)
            m_held[at / S::lanes] = value;
        else
            hn::Store(value, tag, m_next + at);
    }
    HWY_INLINE void advance() { std::swap(m_present, m_next); }

private:
    static constexpr typename S::Tag tag{};
    double* m_present;
    double* m_next;
    typename S::Vector m_held[S::vectors]{}; // NOLINT(modernize-avoid-c-arrays)
};

/// One block of ⊕_i vector(i) ⊗ matrix(i, ·). A narrow block takes several i at once, so that none waits for the last.
template <class Ring, class S, class Elements>
HWY_INLINE void multiplyBlock(const Elements& vector, std::size_t count, const double* matrix, std::size_t width,
                              typename S::Vector* result)
{
    constexpr std::size_t ways = S::vectors > 4 ? 1 : S::isNarrow || S::vectors > 2 ? 2 : 4;
    const typename S::Tag tag;
    // NOLINTNEXTLINE(modernize-avoid-c-arrays): a template would lose the alignment.
    typename S::Vector sums[ways * S::vectors];
    for (auto& sum : sums)
        sum = hn::Set(tag, Ring::nothing);
    std::size_t i = 0;
    for (; i + ways <= count; i += ways) {
        for (std::size_t n = 0; n < ways * S::vectors; ++n) {
            const std::size_t row = i + n / S::vectors;
            sums[n] = Ring::step(vector(row), hn::Load(tag, matrix + row * width + n % S::vectors * S::lanes), sums[n]);
        }
    }
    for (; i < count; ++i) {
        for (std::size_t v = 0; v < S::vectors; ++v)
            sums[v] = Ring::step(vector(i), hn::Load(tag, matrix + i * width + v * S::lanes), sums[v]);
    }
    for (std::size_t n = ways * S::vectors - 1; n >= S::vectors; --n)
        sums[n - S::vectors] = Ring::plus(sums[n - S::vectors], sums[n]);
    for (std::size_t v = 0; v < S::vectors; ++v)
        result[v] = sums[v];
}

/// The bracket of a Run.
template <class Ring, class S>
HWY_INLINE void bracketBlock(const Run& run, const Carried<S>& carried, std::size_t at, typename S::Vector* result)
{
    if (run.matrix) [[likely]] {
        const std::size_t width = S::width(run.states);
        const std::size_t within = panelWidth(width) == width ? at : at % 64;
        multiplyBlock<Ring, S>(carried, S::rows(run.states), run.matrix + (at - within) * width + within,
                               panelWidth(width), result);
        return;
    }
    for (std::size_t v = 0; v < S::vectors; ++v)
        result[v] = carried.from(at + v * S::lanes);
}

struct SumProducts {
    template <class S>
    static HWY_NOINLINE int run(const Run given, Scaling& scaling)
    {
        const typename S::Tag tag;
        const std::size_t width = S::width(given.states);
        Carried<S> carried(given);
        Real scale = scaling.carried;
        const Real ofMatrix = scaling.matrix;
        for (std::ptrdiff_t n = 0, t = 0; n < given.count; ++n, t += given.direction) {
            const double* node = given.nodes + given.nodeRows[t] * given.states;
            double* column = given.columns + t * static_cast<std::ptrdiff_t>(width);
            auto sums = hn::Zero(tag);
            for (std::size_t at = 0; at < width; at += S::block) {
                typename S::Vector bracket[S::vectors]; // NOLINT(modernize-avoid-c-arrays)
                bracketBlock<SumProduct, S>(given, carried, at, bracket);
                for (std::size_t v = 0; v < S::vectors; ++v) {
                    const auto product = hn::Mul(bracket[v], hn::LoadU(tag, node + at + v * S::lanes));
                    carried.setNext(at + v * S::lanes, product);
                    hn::Store(given.direction > 0 ? product : bracket[v], tag, column + at + v * S::lanes);
                    sums = hn::Add(sums, product);
                }
            }
            const Real ofBracket = scale * ofMatrix;
            scale = ofBracket * scaling.nodes[given.nodeRows[t]];
            scaling.columns[t] = given.direction > 0 ? scale : ofBracket;
            carried.advance();
            const double sum = hn::GetLane(hn::SumOfLanes(tag, sums));
            if (sum > 0x1p-96 && sum < 0x1p96) [[likely]]
                continue;
            if (sum == 0.0)
                return static_cast<int>(n);
            for (std::size_t at = 0; at < width; at += S::lanes)
                carried.setNext(at, hn::Mul(carried.from(at), hn::Set(tag, 1.0 / sum)));
            carried.advance();
            scale *= sum;
        }
        for (std::size_t at = 0; at < width; at += S::lanes)
            hn::Store(carried.from(at), tag, given.carried + at);
        scaling.carried = scale;
        return given.count;
    }
};

/// The carried column's best score is taken off at the next position, so that finding it holds nothing up.
struct MaxSums {
    template <class S>
    static HWY_NOINLINE int run(const Run given, long double& total, double* offsets)
    {
        const typename S::Tag tag;
        const std::size_t width = S::width(given.states);
        Carried<S> carried(given);
        long double offset = total; // A million roundings must not add up to a visible error.
        auto best = hn::Zero(tag);
        for (int t = 0; t < given.count; ++t) {
            const double* node = given.nodes + given.nodeRows[t] * given.states;
            auto highest = hn::Set(tag, minusInfinity);
            for (std::size_t at = 0; at < width; at += S::block) {
                typename S::Vector bracket[S::vectors]; // NOLINT(modernize-avoid-c-arrays)
                bracketBlock<MaxSum, S>(given, carried, at, bracket);
                for (std::size_t v = 0; v < S::vectors; ++v) {
                    const auto score = hn::Add(hn::Sub(bracket[v], best), hn::LoadU(tag, node + at + v * S::lanes));
                    carried.setNext(at + v * S::lanes, score);
                    highest = hn::Max(highest, score);
                }
            }
            carried.advance();
            best = hn::MaxOfLanes(tag, highest);
            // Highway's portable target starts its maximum at the lowest finite double, so never gives −∞.
            if (hn::GetLane(best) <= std::numeric_limits<double>::lowest())
                return t;
            for (std::size_t at = 0; at < width; at += S::lanes)
                hn::Store(hn::Sub(carried.from(at), best), tag, given.columns + t * width + at);
            offset += hn::GetLane(best);
            offsets[t] = static_cast<double>(offset);
        }
        std::copy_n(given.columns + (given.count - 1) * width, width, given.carried);
        total = offset;
        return given.count;
    }
};

struct TraceBack {
    /// Twice the state, plus 1 if it is tied.
    template <class S>
    static HWY_INLINE unsigned bestWay(const double* column, const double* into, std::size_t width, double tolerance)
    {
        const typename S::Tag tag;
        auto best = hn::Set(tag, minusInfinity);
        for (std::size_t at = 0; at < width; at += S::lanes)
            best = MaxSum::step(hn::Load(tag, column + at), hn::Load(tag, into + at), best);
        best = hn::MaxOfLanes(tag, best);
        const auto enough = hn::NegMulAdd(hn::Set(tag, tolerance), hn::Max(hn::Abs(best), hn::Set(tag, 1.0)), best);
        std::size_t state = 0;
        int ways = 0;
        for (std::size_t word = (width - 1) / 64 * 64; word < width; word -= 64) {
            std::uint64_t good = 0;
            for (std::size_t at = word; at < std::min(word + 64, width); at += S::lanes) {
                std::array<std::uint8_t, 8> bits{};
                hn::StoreMaskBits(tag, hn::Ge(hn::Add(hn::Load(tag, column + at), hn::Load(tag, into + at)), enough),
                                  bits.data());
                good |= std::uint64_t{bits[0]} << (at - word);
            }
            state = good != 0 ? word + std::countr_zero(good) : state;
            ways += std::popcount(good);
        }
        return static_cast<unsigned>(2 * state) + (ways > 1 ? 1 : 0);
    }

    template <class S>
    static HWY_NOINLINE bool run(const Run given, double tolerance, int* path)
    {
        const std::size_t width = S::width(given.states);
        unsigned state = path[1];
        unsigned ties = 0;
        for (std::ptrdiff_t t = 0; t > -given.count; --t) {
            const double* column = given.columns + t * static_cast<std::ptrdiff_t>(width);
            unsigned way = 0;
            if constexpr (S::isNarrow) { // Trying every state is quicker than waiting to know which it is.
                for (std::size_t to = 0; to < S::block; ++to)
                    way |= bestWay<S>(column, given.matrix + to * width, width, tolerance) << (4 * to);
                way = (way >> (4 * state)) & 15U;
            } else {
                way = bestWay<S>(column, given.matrix + state * width, width, tolerance);
            }
            state = way / 2;
            ties |= way;
            path[t] = static_cast<int>(state);
        }
        return ties % 2 != 0;
    }
};

struct AddOuterProducts {
    template <class S>
    static HWY_NOINLINE void run(std::size_t states, int count, const double* left, const double* right, double* sums)
    {
        const typename S::Tag tag;
        const std::size_t width = S::width(states);
        // The block's part of `right` is copied, because rows 2 KB apart would fall in the same few sets of the cache.
        HWY_ALIGN std::array<double, outerProductsAtOnce * S::block> panel; // NOLINT(*-member-init)
        for (std::size_t at = 0; at < width; at += S::block) {
            for (std::size_t t = 0; S::block < width && std::cmp_less(t, count); ++t)
                std::copy_n(right + t * width + at, S::block, &panel[t * S::block]);
            for (std::size_t i = 0; i < states; ++i) {
                typename S::Vector block[S::vectors]; // NOLINT(modernize-avoid-c-arrays)
                multiplyBlock<SumProduct, S>([&](std::size_t t) HWY_ATTR { return hn::Set(tag, left[t * width + i]); },
                                             count, S::block < width ? panel.data() : right, S::block, block);
                double* row = sums + i * width + at;
                for (std::size_t v = 0; v < S::vectors; ++v)
                    hn::Store(hn::Add(hn::Load(tag, row + v * S::lanes), block[v]), tag, row + v * S::lanes);
            }
        }
    }
};

int sumProducts(const Run& run, Scaling& scaling)
{
    return inShape<SumProducts>(run.states, run, scaling);
}

int maxSums(const Run& run, long double& offset, double* offsets)
{
    return inShape<MaxSums>(run.states, run, offset, offsets);
}

bool traceBack(const Run& run, double tolerance, int* path)
{
    return inShape<TraceBack>(run.states, run, tolerance, path);
}

void addOuterProducts(std::size_t states, int count, const double* left, const double* right, double* sums)
{
    inShape<AddOuterProducts>(states, states, count, left, right, sums);
}

} // namespace marginalia::kernels::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace marginalia::kernels {

HWY_EXPORT(sumProducts);
HWY_EXPORT(maxSums);
HWY_EXPORT(traceBack);
HWY_EXPORT(addOuterProducts);

int sumProducts(const Run& run, Scaling& scaling)
{
    return HWY_DYNAMIC_DISPATCH(sumProducts)(run, scaling);
}

int maxSums(const Run& run, long double& offset, double* offsets)
{
    return HWY_DYNAMIC_DISPATCH(maxSums)(run, offset, offsets);
}

bool traceBack(const Run& run, double tolerance, int* path)
{
    return HWY_DYNAMIC_DISPATCH(traceBack)(run, tolerance, path);
}

void addOuterProducts(std::size_t states, int count, const double* left, const double* right, double* sums)
{
    HWY_DYNAMIC_DISPATCH(addOuterProducts)(states, count, left, right, sums);
}

} // namespace marginalia::kernels
#endif
