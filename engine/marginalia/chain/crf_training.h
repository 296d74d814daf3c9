#pragma once

#include "marginalia/chain/crf_features.h"

namespace marginalia {

/// What is minimised is the negative log-likelihood + c1 sum |w| + c2 sum w^2. The defaults are CRFsuite's.
struct CrfTrainingOptions {
    double c1 = 0.0;
    double c2 = 1.0;
    FeatureSet features = FeatureSet::Observed; ///< For a model that takes its features from the data.
    std::optional<int> iterations = {};
    /// It stops once ten iterations gain less than this share of the objective, or the gradient's
    /// norm is less than this share of the weights'.
    double tolerance = 1e-5;
};

struct CrfIteration {
    int number = 0; ///< 0 is the start.
    double objective = 0.0;
    double gradientNorm = 0.0;
    std::size_t weights = 0; ///< That are not 0.
};

template <class Crf>
struct CrfTraining {
    Crf model;
    CrfIteration last;
    bool hasConverged = false;
};

using OnCrfIteration = std::function<void(const CrfIteration&)>;

/// Fits the weights to the labelled sequences by L-BFGS, or OWL-QN if c1 > 0, starting from 0. The
/// first takes its labels and features from the data. Asked to stop, they return the best weights so
/// far, or throw Cancelled if training has not begun. They throw Error if nothing is labelled.
[[nodiscard]] CrfTraining<TrainedCrf> trainCrf(TrainedCrf model, const CrfTrainingOptions& options,
                                               const Progress& progress = {}, const OnCrfIteration& report = {});
[[nodiscard]] CrfTraining<FeatureCrf> trainCrf(const FeatureCrf& model, const CrfTrainingOptions& options,
                                               const Progress& progress = {}, const OnCrfIteration& report = {});

} // namespace marginalia
