#pragma once

#include "marginalia/network/expected_counts.h"

namespace marginalia {

/// A network's tables, fitted to data.
///
/// Directed: θ(x | u) = (N(x, u) + α) / (N(u) + Kα), where α is the prior; a row with nothing to go
/// on is uniform. Undirected, by iterative proportional fitting: each table in turn is multiplied by
/// the data's share of each entry over the model's. There the prior adds α imaginary rows for each
/// cell of the largest table, spread evenly, so that tables which overlap still agree.
///
/// Where cells are missing, N is the expected count under the tables so far (EM). Iteration starts
/// from the network's own tables. One that has a zero or ignores a variable, which EM could never
/// leave, is first mixed nine to one with seeded random numbers.
class Fit {
public:
    struct Iteration {
        std::vector<Factor> factors; ///< As they stood before it.
        double logLikelihood = 0.0; ///< Under those.
        Counts counts;
        /// Undirected only: the probability of each entry when its table's turn came.
        std::vector<std::vector<Real>> modelShares;
    };

    static constexpr int mostIterations = 500;
    static constexpr double tolerance = 1e-8; ///< It stops once the log-likelihood of a row moves by less.

    /// Throws Error if there are no rows, or the inference that they need is too wide.
    Fit(const Network& network, const Records& records, double prior, const Progress& progress = {});

    [[nodiscard]] const CountEstimator& estimator() const { return m_estimator; }
    [[nodiscard]] const std::vector<Iteration>& iterations() const { return m_iterations; }
    [[nodiscard]] bool isIterative() const { return m_estimator.hasGaps() || !m_fitted.isDirected(); }
    [[nodiscard]] bool hasConverged() const { return m_hasConverged; }
    [[nodiscard]] const Network& fitted() const { return m_fitted; }
    /// The logarithm of the probability of what was seen, under the fitted tables.
    [[nodiscard]] double logLikelihood() const { return m_logLikelihood; }

    /// The imaginary rows that the prior adds to each cell of a factor.
    [[nodiscard]] double priorOf(int factor) const;
    /// Undirected only: real and imaginary rows together.
    [[nodiscard]] double allRows() const { return m_rows + m_prior * m_largestTable; }

private:
    void normaliseCounts(const Counts& counts);
    std::vector<std::vector<Real>> matchShares(const Counts& counts, const Progress& progress);

    CountEstimator m_estimator;
    Network m_fitted;
    double m_prior;
    double m_rows;
    double m_largestTable = 0.0;
    std::vector<Iteration> m_iterations;
    double m_logLikelihood = 0.0;
    bool m_hasConverged = false;
};

/// What to tell the user if the network has features of its own, since fitting gives plain tables.
[[nodiscard]] std::optional<Message> featuresLostByFitting(const Network& network);

} // namespace marginalia
