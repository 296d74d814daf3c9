#include "marginalia/chain/feature_matrix.h"

#include <algorithm>

namespace marginalia {

FeatureMatrix::FeatureMatrix(const TrainedCrf& model, std::size_t width)
    : m_attributes(*model.attributes)
    , m_width(width)
{
    std::vector<std::size_t> counts(m_attributes.names.size());
    bool hasValues = false;
    for (const TrainedCrf::Sequence& items : *model.sequences) {
        requireTrellisFits(items.size(), width);
        for (const Item& item : items) {
            for (const auto [attribute, value] : item.known) {
                ++counts[attribute];
                hasValues = hasValues || value != 1.0;
            }
        }
    }
    std::vector<int> denseRows(counts.size(), -1);
    std::size_t picks = 0;
    std::size_t uses = 0;
    for (std::size_t attribute = 0; attribute < counts.size(); ++attribute) {
        const std::size_t weights = m_attributes.firstWeight[attribute + 1] - m_attributes.firstWeight[attribute];
        // A vector of 8 costs about as much as one entry, and a row must repay its place in the cache.
        if (weights * 8 >= width && weights > 1 && counts[attribute] * weights >= 8 * width) {
            denseRows[attribute] = static_cast<int>(m_denseAttributes.size());
            m_denseAttributes.push_back(static_cast<int>(attribute));
            picks += counts[attribute];
        } else {
            uses += counts[attribute] * weights;
        }
    }
    m_picked.reserve(picks);
    m_uses.reserve(uses);
    for (const TrainedCrf::Sequence& items : *model.sequences) {
        for (std::size_t t = 0; t < items.size(); ++t)
            add(items[t], t * width, denseRows, hasValues);
        m_starts.push_back({m_pickEnds.size() - 1, m_uses.size()});
    }
}

void FeatureMatrix::add(const Item& item, std::size_t firstCell, std::span<const int> denseRows, bool hasValues)
{
    for (const auto [attribute, value] : item.known) {
        if (denseRows[attribute] >= 0) {
            m_picked.push_back(denseRows[attribute]);
        } else {
            for (std::size_t w = m_attributes.firstWeight[attribute]; w < m_attributes.firstWeight[attribute + 1]; ++w)
                m_uses.push_back({static_cast<std::uint32_t>(w),
                                  static_cast<std::uint32_t>(firstCell + m_attributes.slotOfWeight[w])});
        }
        if (hasValues) {
            m_pickValues.resize(m_picked.size(), value);
            m_useValues.resize(m_uses.size(), value);
        }
    }
    m_pickEnds.push_back(static_cast<std::uint32_t>(m_picked.size()));
}

template <class Visit>
void FeatureMatrix::forEachDenseWeight(const Visit& visit) const
{
    for (std::size_t row = 0; const int attribute : m_denseAttributes) {
        for (std::size_t w = m_attributes.firstWeight[attribute]; w < m_attributes.firstWeight[attribute + 1]; ++w)
            visit(w, row + m_attributes.slotOfWeight[w]);
        row += kernels::paddedWidth(m_width);
    }
}

AlignedNumbers FeatureMatrix::denseTable(std::span<const double> weights) const
{
    AlignedNumbers table(tableSize(), 0.0);
    forEachDenseWeight([&](std::size_t weight, std::size_t place) { table[place] += weights[weight]; });
    return table;
}

void FeatureMatrix::addTable(const AlignedNumbers& table, std::span<double> slopes) const
{
    forEachDenseWeight([&](std::size_t weight, std::size_t place) { slopes[weight] += table[place]; });
}

kernels::Picks FeatureMatrix::picksOf(std::size_t sequence) const
{
    const std::size_t first = m_starts[sequence].token;
    return {m_width, static_cast<int>(m_starts[sequence + 1].token - first), &m_pickEnds[first + 1], m_picked.data(),
            m_pickValues.empty() ? nullptr : m_pickValues.data()};
}

std::vector<double> FeatureMatrix::scores(std::size_t sequence, std::span<const double> weights,
                                          const AlignedNumbers& table) const
{
    const kernels::Picks picks = picksOf(sequence);
    std::vector<double> all(picks.rows * m_width + kernels::slack);
    kernels::gatherRows(picks, table.data(), all.data());
    all.resize(picks.rows * m_width);
    for (std::size_t n = m_starts[sequence].use; n < m_starts[sequence + 1].use; ++n)
        all[m_uses[n].cell] += weights[m_uses[n].weight] * (m_useValues.empty() ? 1.0 : m_useValues[n]);
    return all;
}

void FeatureMatrix::addSlopes(std::size_t sequence, std::span<const double> excess, std::span<double> slopes,
                              AlignedNumbers& table) const
{
    kernels::scatterRows(picksOf(sequence), excess.data(), table.data());
    for (std::size_t n = m_starts[sequence].use; n < m_starts[sequence + 1].use; ++n)
        slopes[m_uses[n].weight] += excess[m_uses[n].cell] * (m_useValues.empty() ? 1.0 : m_useValues[n]);
}

} // namespace marginalia
