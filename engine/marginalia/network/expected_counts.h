#pragma once

#include "marginalia/network/eliminator.h"
#include "marginalia/network/records.h"

namespace marginalia {

/// For each factor, a number for each of its entries.
using Counts = std::vector<std::vector<double>>;

/// The E-step: how often each entry of each table is expected to occur in some records.
///
/// A row's missing cells fall into groups that share no factor, and each group is filled in on its
/// own. Rows that look the same from inside a group are worked out once.
class CountEstimator {
public:
    struct Expectation {
        Counts counts;
        double logScore = 0.0; ///< The sum over rows of the logarithm of the weight of what was seen.
    };

    /// What rows with gaps add to one count.
    struct Share {
        int firstRow = 0;
        int rows = 0;
        double probability = 0.0;
    };

    /// Throws Error if what some row is missing is too wide for exact inference.
    CountEstimator(const Network& network, const Records& records, const Progress& progress);

    [[nodiscard]] bool hasGaps() const { return !m_gaps.empty(); }
    /// The counts among the rows in which a factor's variables are all seen.
    [[nodiscard]] const Counts& seenCounts() const { return m_seen; }

    /// Under the tables of `factors`, which must give every row some weight.
    [[nodiscard]] Expectation expect(std::span<const Factor> factors, const Progress& progress) const;
    [[nodiscard]] std::vector<Share> sharesOf(std::span<const Factor> factors, int factor, std::size_t entry) const;

private:
    /// Rows that agree on the seen variables of a gap's factors.
    struct Case {
        std::vector<std::size_t> bases; ///< Where those put the first entry of each factor.
        int firstRow = 0;
        int rows = 0;
    };

    /// Variables that go missing together. Its plan numbers them from 0.
    struct Gap {
        std::vector<int> cardinalities;
        std::vector<int> factors;
        std::vector<std::vector<std::size_t>> offsets; ///< For each factor, from a case's base.
        EliminationPlan plan;
        std::vector<Case> cases;
    };

    class Grouper;

    /// Calls take(case, eliminator) for each case that is wanted, once it has been worked out.
    template <class Number, class Wanted, class Take>
    static void fillIn(const Gap& gap, std::span<const Factor> factors, const Progress& progress,
                       const Wanted& isWanted, const Take& take);

    Counts m_seen;
    std::vector<Gap> m_gaps;
};

} // namespace marginalia
