#pragma once

#include "marginalia/chain/kernels.h"
#include "marginalia/chain/trained_crf.h"

namespace marginalia {

/// The linear map from a model's state weights to the scores of its tokens' slots, laid out to be applied many times.
///
/// An attribute that is used often and has several weights gets a dense row, which takes a few vector additions.
/// Every other use of a weight is an entry in one flat list, which takes no branch.
class FeatureMatrix {
public:
    /// `width` is the number of slots. It refers to the attributes.
    FeatureMatrix(const TrainedCrf& model, std::size_t width);

    /// The weights of the dense rows, in their slots.
    [[nodiscard]] AlignedNumbers denseTable(std::span<const double> weights) const;
    [[nodiscard]] std::vector<double> scores(std::size_t sequence, std::span<const double> weights,
                                             const AlignedNumbers& table) const;

    [[nodiscard]] std::size_t tableSize() const { return m_denseAttributes.size() * kernels::paddedWidth(m_width); }
    /// The transpose of scores(). `excess` must be followed by kernels::slack.
    void addSlopes(std::size_t sequence, std::span<const double> excess, std::span<double> slopes,
                   AlignedNumbers& table) const;
    /// Adds what addSlopes has left in the table.
    void addTable(const AlignedNumbers& table, std::span<double> slopes) const;

private:
    struct Use {
        std::uint32_t weight;
        std::uint32_t cell; ///< Of its sequence's scores.
    };

    struct Start {
        std::size_t token = 0;
        std::size_t use = 0;
    };

    void add(const Item& item, std::size_t firstCell, std::span<const int> denseRows, bool hasValues);
    [[nodiscard]] kernels::Picks picksOf(std::size_t sequence) const;
    /// Calls visit(weight, place in the table).
    template <class Visit>
    void forEachDenseWeight(const Visit& visit) const;

    const Attributes& m_attributes;
    std::size_t m_width;
    std::vector<Start> m_starts{{}}; ///< For each sequence, and one past the last.
    std::vector<int> m_denseAttributes;
    std::vector<std::uint32_t> m_pickEnds{0};
    std::vector<std::uint32_t> m_picked;
    std::vector<Use> m_uses;
    // Both are empty if every value is 1.
    std::vector<double> m_pickValues;
    std::vector<double> m_useValues;
};

} // namespace marginalia
