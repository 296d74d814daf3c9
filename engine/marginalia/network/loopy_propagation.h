#pragma once

#include "marginalia/network/inference.h"

namespace marginalia {

/// Sum-product on the factor graph, as if it had no loops. Each sweep takes the factors in turn,
/// and every message uses the latest of the others. On a tree it ends at the exact beliefs.
///
///     variable to factor:  ν(x) = product of the μ(x) from its other factors
///     factor to variable:  μ(x) ∝ sum over the factor's other variables of the factor times their ν
class LoopyPropagation {
public:
    /// Joins a factor, as Network::factorsWith numbers them, to one of its unobserved variables.
    struct Channel {
        int factor = 0;
        int variable = 0;
        std::size_t first = 0; ///< Where its μ starts among those of a sweep.
    };

    static constexpr int mostSweeps = 100;
    static constexpr double tolerance = 1e-10; ///< It stops once no message moves by more.

    /// Every sweep's messages are kept, so there are fewer sweeps if they would pass limits::keptEntries.
    /// Throws Error if the messages prove the evidence impossible.
    LoopyPropagation(const Network& network, const Evidence& evidence, const Progress& progress = {});

    /// In the order in which they send.
    [[nodiscard]] const std::vector<Channel>& channels() const { return m_channels; }
    [[nodiscard]] const std::vector<int>& channelsOf(int variable) const { return m_channelsOfVariable[variable]; }
    [[nodiscard]] std::size_t entriesPerSweep() const { return m_messages.front().size(); }
    [[nodiscard]] bool hasLoops() const;

    [[nodiscard]] int sweeps() const { return static_cast<int>(m_changes.size()); }
    /// The most that any message moved, in each sweep.
    [[nodiscard]] const std::vector<double>& changes() const { return m_changes; }
    [[nodiscard]] bool hasConverged() const { return m_changes.back() <= tolerance; }

    /// μ after that many sweeps. It starts uniform.
    [[nodiscard]] Real message(int sweeps, int channel, int state) const
    {
        return m_messages[sweeps][m_channels[channel].first + state];
    }
    [[nodiscard]] Marginals beliefsAfter(int sweeps) const;

private:
    template <class Number>
    bool run(const Network& network, const Evidence& evidence, const Progress& progress);

    std::vector<int> m_cardinalities;
    PartialAssignment m_observed;
    std::vector<Channel> m_channels;
    std::vector<std::vector<int>> m_channelsOfVariable;
    std::vector<std::vector<Real>> m_messages;
    std::vector<double> m_changes;
};

} // namespace marginalia
