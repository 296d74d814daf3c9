#pragma once

#include "marginalia/chain/feature_crf.h"
#include "marginalia/chain/hmm.h"
#include "marginalia/chain/trained_crf.h"
#include "marginalia/core/progress.h"

/// Where a CRF's features come from: templates, labelled data, or another model.
namespace marginalia {

/// The attribute that a template makes at position t.
void expandTemplate(const FeatureTemplate& line, const TrainedCrf::Sequence& items, int t, std::string& name);

/// Gives each item that has columns the known attributes that the model's templates make of them.
/// Throws Error if it has too few columns.
void applyTemplates(const TrainedCrf& model, std::span<TrainedCrf::Sequence> sequences);
void setTemplates(TrainedCrf& model, Templates templates);

enum class FeatureSet : std::uint8_t {
    Observed, ///< As in CRFsuite: an attribute gets a weight for each label that the data shows it with.
    Dense, ///< As in CRF++: for every label.
};

/// The model with the labels and the features of its labelled sequences, and with weights of 0.
/// Throws Error if there is no such sequence.
[[nodiscard]] TrainedCrf withFeaturesOfData(TrainedCrf model, FeatureSet set, const Progress& progress = {});

/// The same model, with an attribute for each feature: the transition features, and then the state features.
[[nodiscard]] TrainedCrf asAttributes(const FeatureCrf& model);

/// A CRF whose weights are the logarithms of the HMM's numbers, so that Z(x) = P(x) and the
/// posteriors agree. A probability of 0 becomes the weight `logOfZero`.
[[nodiscard]] FeatureCrf asCrf(const Hmm& model);
inline constexpr double logOfZero = -300'000.0;
/// Whether a weight is so low that it is meant to forbid, as neural taggers mean −10,000.
[[nodiscard]] constexpr bool standsForForbidden(double weight)
{
    return weight <= -9'999.0;
}

/// Whether the model knows so few of an input's attributes that they probably do not belong together.
[[nodiscard]] constexpr bool isMismatch(std::size_t known, std::size_t all)
{
    return all > 0 && known * 20 <= all;
}

} // namespace marginalia
