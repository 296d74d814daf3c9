#pragma once

#include "marginalia/chain/feature_matrix.h"
#include "marginalia/core/progress.h"

namespace marginalia {

/// The gold labels of a sequence as a path; empty unless it has them and the model knows them all.
[[nodiscard]] Path goldPath(const TrainedCrf::Sequence& items, const NameIndex& labels);

/// A model's transition weights and then its state weights, as CrfLoss takes them.
[[nodiscard]] std::vector<double> weightVector(const TrainedCrf& model);

/// The negative log-likelihood of some labelled sequences, as a function of a model's weights:
///
///     L(w) = sum over sequences of ln Z(x) - score(y)
///     dL/dw_k = sum over sequences of E[F_k(Y, x)] - F_k(y, x)
///
/// It gives the same bits on any number of threads. It refers to the model.
class CrfLoss {
public:
    /// There is a path for each sequence, which is left out if that is empty.
    CrfLoss(const TrainedCrf& model, const std::vector<Path>& paths);

    /// Also writes the gradient. Throws Error for a score past the limit.
    double operator()(std::span<const double> weights, std::span<double> gradient, const Progress& progress = {});
    /// Each sequence's part of the last value.
    [[nodiscard]] const std::vector<double>& parts() const { return m_parts; }

private:
    void addSequence(std::size_t sequence, const Path& path, const Lattice& lattice, std::span<double> gradient,
                     AlignedNumbers& table);

    const TrainedCrf& m_model;
    std::size_t m_slots;
    FeatureMatrix m_features;
    Path m_labels; ///< All the paths, one after another.
    std::vector<std::size_t> m_pathStarts{0};
    std::vector<double> m_parts;
    /// The sequences are cut into stretches that depend only on the data, each with a gradient of its own.
    std::vector<std::size_t> m_cuts;
    std::vector<std::vector<double>> m_gradients;
};

} // namespace marginalia
