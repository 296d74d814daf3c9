#pragma once

#include "marginalia/core/progress.h"
#include "marginalia/core/real.h"
#include "marginalia/network/block_kernels.h"
#include "marginalia/network/strides.h"

#include <cstdint>
#include <numeric>

namespace marginalia {

/// A bare table that inference works on. Number is double or Real.
template <class Number>
struct Potential {
    std::vector<int> scope;
    std::vector<Number> values;
};

/// Scales the values to sum to 1, unless they are all 0, and returns what they summed to.
template <class Number>
Number normalise(Potential<Number>& potential)
{
    const Number sum = std::reduce(potential.values.begin(), potential.values.end(), Number(0.0));
    if (sum > Number(0.0)) {
        const Number inverse = Number(1.0) / sum;
        for (Number& value : potential.values)
            value *= inverse;
    }
    return sum;
}

template <class Number>
[[nodiscard]] Potential<Real> widened(const Potential<Number>& potential)
{
    return {potential.scope, {potential.values.begin(), potential.values.end()}};
}

/// The one factor operation: multiply, then sum or maximise out.
///
///     output(x_out) = reduce over the rest of x of the product of input(x_in)
///
/// The product is formed a block at a time and never stored whole, so a clique costs time but no
/// memory. One kernel keeps its buffers from call to call.
template <class Number>
class FactorKernel {
public:
    FactorKernel(std::span<const int> cardinalities, const Progress& progress)
        : m_cardinalities(cardinalities)
        , m_progress(progress)
    {
    }

    /// Every scope must lie within `clique`. Each output needs its scope, and gets its values.
    void contract(std::span<const int> clique, std::span<const Potential<Number>* const> inputs,
                  std::span<Potential<Number>* const> outputs, Reduction reduction);

private:
    using Access = BlockAccess;

    /// How one table is indexed while the clique is walked.
    struct Cursor {
        Access access = Access::Constant; ///< Within a block.
        std::size_t firstOffset = 0; ///< Its block's offsets in m_offsets.
        std::size_t base = 0; ///< Its index at the start of the present block.
    };

    void addCursor(std::span<const int> scope, std::span<const int> outer, std::span<const int> inner);
    bool multiplyBlock(std::span<const Potential<Number>* const> inputs);

    bool advance(std::span<const int> outer);

    std::span<const int> m_cardinalities;
    const Progress& m_progress;
    std::vector<Cursor> m_cursors; ///< Inputs, then outputs.
    std::vector<std::size_t> m_offsets;
    std::vector<std::size_t> m_outerStrides; ///< For each cursor, for each outer variable.
    std::vector<int> m_outerStates;
    std::vector<Number> m_block;
};

extern template class FactorKernel<double>;
extern template class FactorKernel<Real>;

} // namespace marginalia
