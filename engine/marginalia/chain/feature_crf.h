#pragma once

#include "marginalia/chain/chain_scene.h"
#include "marginalia/chain/crf_terms.h"
#include "marginalia/chain/feature_condition.h"

namespace marginalia {

/// An indicator: 1 where the labels match and the condition holds, and otherwise 0.
struct Feature {
    std::optional<int> previous; ///< y_{i-1}. A transition feature has one, a state feature none.
    int label = 0; ///< y_i
    FeatureCondition condition;

    bool operator==(const Feature&) const = default;
};

struct WeightedFeatures {
    std::vector<Feature> features;
    Table weights; ///< A row of one weight for each feature.

    void add(Feature feature, Cell weight);
    void remove(int index);
    /// Those that fire at position t (from 0) for these labels.
    [[nodiscard]] std::vector<FiringFeature> firing(const Names& observations, int t, std::optional<int> previous,
                                                    int label) const;
    bool operator==(const WeightedFeatures&) const = default;
};

/// A linear-chain CRF with features written by hand (Li Hang, section 11.2), and its inputs:
///
///     P(y | x) = exp(sum lambda_k t_k(y_{i-1}, y_i, x, i) + sum mu_l s_l(y_i, x, i)) / Z(x)
struct FeatureCrf {
    using Sequence = Names; ///< Never empty.

    Names labels;
    WeightedFeatures transitions; ///< t_k and lambda_k. They first apply at the second position.
    WeightedFeatures states; ///< s_l and mu_l.
    Shared<std::vector<Sequence>> sequences;
    ChainScene scene = {};

    bool operator==(const FeatureCrf&) const = default;
};

[[nodiscard]] LatticeMaker latticeMaker(const FeatureCrf& model);

/// Removes the features that mention a label that is to go, and renumbers the rest.
void removeFeaturesOf(FeatureCrf& model, int label);

} // namespace marginalia
