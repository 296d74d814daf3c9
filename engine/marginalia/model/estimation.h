#pragma once

#include "marginalia/core/progress.h"
#include "marginalia/model/model.h"

/// Fitting a Markov chain or an HMM to all of its sequences. Pins play no part.
namespace marginalia {

/// How often each number of the model was used, laid out as its table is.
struct UseCounts {
    std::vector<double> start;
    std::vector<double> transition;
    /// For a Gaussian, each state's count, and then the sums of d and of d d', where d = x - mean.
    std::vector<double> emission;
    double logLikelihood = 0.0; ///< Of expected counts: the sum of ln P(O).

    /// The counts for a table of probabilities.
    [[nodiscard]] const std::vector<double>& of(int table) const
    {
        return *std::array{&start, &transition, &emission}[table];
    }
};

/// Along the labels of the sequences that have them. Throws Error if none has.
[[nodiscard]] UseCounts labelledCounts(const Model& model);
/// Baum-Welch's E-step. It gives the same bits on any number of threads.
/// Throws Error, naming the sequence, if one is impossible.
[[nodiscard]] UseCounts expectedCounts(const Model& model, const Progress& progress = {});

/// A count this small has lost its digits, and is taken for none.
inline constexpr double leastCount = 1e-250;
/// A variance is kept above this share of the data's own, so that a state cannot collapse onto one point.
inline constexpr double varianceFloor = 1e-8;

/// The M-step: each row becomes (N + prior) / (sum of N + K prior), and each Gaussian takes the
/// weighted mean and the covariance about that. A state with no counts at all keeps what it had.
[[nodiscard]] Model reestimated(Model model, const UseCounts& counts, double prior = 0.0);

struct BaumWelchOptions {
    int iterations = 100;
    double tolerance = 1e-4; ///< It stops once the log-likelihood gains less. With 0 it runs them all.
    bool reportsLastCounts = true; ///< Otherwise, after the last iteration allowed, only the log-likelihood.
};

/// Calls report(model, counts) for the start and after each iteration, and returns the last model.
Model baumWelch(Model model, const BaumWelchOptions& options,
                const std::function<void(const Model&, const UseCounts&)>& report, const Progress& progress = {});

} // namespace marginalia
