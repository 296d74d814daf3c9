#include "marginalia/network/factor_kernel.h"

#include <algorithm>

namespace marginalia {
namespace {

/// Small enough that the block and its offsets stay in the first-level cache.
constexpr double blockEntries = 256;

} // namespace

template <class Number>
void FactorKernel<Number>::contract(std::span<const int> clique, std::span<const Potential<Number>* const> inputs,
                                    std::span<Potential<Number>* const> outputs, Reduction reduction)
{
    std::size_t innerAxes = std::min<std::size_t>(clique.size(), 1);
    while (innerAxes < clique.size()
           && (entryCount(clique.last(innerAxes + 1), m_cardinalities) <= blockEntries
               || entryCount(clique.last(innerAxes), m_cardinalities) < 16))
        ++innerAxes;
    const auto inner = clique.last(innerAxes);
    const auto outer = clique.first(clique.size() - innerAxes);

    m_block.resize(static_cast<std::size_t>(entryCount(inner, m_cardinalities)));
    m_outerStates.assign(outer.size(), 0);
    m_cursors.clear();
    m_offsets.clear();
    m_outerStrides.clear();
    for (const auto* input : inputs)
        addCursor(input->scope, outer, inner);
    for (auto* output : outputs) {
        addCursor(output->scope, outer, inner);
        output->values.assign(static_cast<std::size_t>(entryCount(output->scope, m_cardinalities)), Number(0.0));
    }

    for (bool more = true; more; more = advance(outer)) {
        m_progress.checkStop();
        if (!multiplyBlock(inputs))
            continue;
        for (std::size_t i = 0; i < outputs.size(); ++i) {
            const Cursor& cursor = m_cursors[inputs.size() + i];
            reduceBlockInto<Number>(m_block, outputs[i]->values.data() + cursor.base, cursor.access,
                                    m_offsets.data() + cursor.firstOffset, reduction);
        }
    }
}

template <class Number>
void FactorKernel<Number>::addCursor(std::span<const int> scope, std::span<const int> outer, std::span<const int> inner)
{
    Cursor cursor;
    if (scope.size() >= inner.size() && std::ranges::equal(scope.last(inner.size()), inner)) {
        cursor.access = Access::Contiguous;
    } else if (std::ranges::find_first_of(scope, inner) != scope.end()) {
        cursor.access = Access::Scattered;
        cursor.firstOffset = m_offsets.size();
        appendOffsets(m_offsets, inner, scope, m_cardinalities);
    }
    m_cursors.push_back(cursor);
    for (const int variable : outer)
        m_outerStrides.push_back(strideOf(variable, scope, m_cardinalities));
}

/// Returns false, leaving the block unset, when it would be all zeros.
template <class Number>
bool FactorKernel<Number>::multiplyBlock(std::span<const Potential<Number>* const> inputs)
{
    Number constant = 1.0;
    for (std::size_t i = 0; i < inputs.size(); ++i) {
        if (m_cursors[i].access == Access::Constant)
            constant *= inputs[i]->values[m_cursors[i].base];
    }
    if (constant == Number(0.0))
        return false;
    std::ranges::fill(m_block, constant);
    for (std::size_t i = 0; i < inputs.size(); ++i) {
        if (const Cursor& cursor = m_cursors[i]; cursor.access != Access::Constant)
            multiplyBlockBy<Number>(m_block, inputs[i]->values.data() + cursor.base,
                                    cursor.access == Access::Scattered ? &m_offsets[cursor.firstOffset] : nullptr);
    }
    return true;
}

/// Moves to the next joint state of the outer variables; false after the last.
template <class Number>
bool FactorKernel<Number>::advance(std::span<const int> outer)
{
    for (std::size_t axis = outer.size(); axis-- > 0;) {
        const int states = m_cardinalities[outer[axis]];
        const bool wraps = ++m_outerStates[axis] == states;
        for (std::size_t i = 0; i < m_cursors.size(); ++i) {
            const std::size_t stride = m_outerStrides[i * outer.size() + axis];
            m_cursors[i].base = wraps ? m_cursors[i].base - stride * (states - 1) : m_cursors[i].base + stride;
        }
        if (!wraps)
            return true;
        m_outerStates[axis] = 0;
    }
    return false;
}

template class FactorKernel<double>;
template class FactorKernel<Real>;

} // namespace marginalia
