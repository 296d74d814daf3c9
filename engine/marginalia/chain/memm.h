#pragma once

#include "marginalia/chain/hmm.h"

namespace marginalia {

/// A maximum-entropy Markov model with an indicator for each previous state, symbol and next state.
/// Its fit is then a matter of counting:
///
///     P(y | y', x) = (N(y', x, y) + prior) / (N(y', x) + prior * successors of y')
///
/// A state's successors are the states that follow it somewhere in the data, or all if none does.
/// The previous state is nothing at the start.
class Memm {
public:
    /// Counts the labelled sequences. The prior must be above 0.
    Memm(const Hmm& data, double prior);

    [[nodiscard]] std::vector<int> successors(std::optional<int> from) const;
    [[nodiscard]] double count(std::optional<int> from, int symbol, int to) const;
    /// A path weighs P(path | symbols). There are no captions.
    [[nodiscard]] Lattice latticeOf(const Hmm::Sequence& symbols) const;

private:
    void appendRow(std::vector<double>& rows, std::optional<int> from, int symbol) const;

    int m_states;
    double m_prior;
    std::map<std::optional<int>, std::map<int, std::map<int, double>>> m_counts; ///< By from, to and symbol.
};

} // namespace marginalia
