#include "marginalia/chain/feature_crf.h"

#include <map>

namespace marginalia {
namespace {

/// Scores by position. Positions at which the same features may fire share a row.
ScoreRows scoreRows(const WeightedFeatures& set, const Names& observations, int labels, int width,
                    std::vector<int>& rowOfPosition)
{
    std::map<std::vector<int>, int> rows;
    std::vector<double> scores;
    for (int t = 0; t < std::ssize(observations); ++t) {
        std::vector<int> active;
        for (int k = 0; k < std::ssize(set.features); ++k) {
            if (set.features[k].condition.holds(observations, t))
                active.push_back(k);
        }
        const auto [row, isNew] = rows.emplace(active, static_cast<int>(rows.size()));
        rowOfPosition.push_back(row->second);
        if (!isNew)
            continue;
        const std::size_t first = scores.size();
        requireTableFits(static_cast<double>(first + width));
        scores.resize(first + width);
        for (const int k : active) {
            const Feature& feature = set.features[k];
            scores[first + static_cast<std::size_t>(feature.previous.value_or(0)) * labels + feature.label] +=
                set.weights[k];
        }
    }
    return ScoreRows::fromLogs(width, std::move(scores));
}

} // namespace

void WeightedFeatures::add(Feature feature, Cell weight)
{
    weights = weights.withRowAdded();
    weights.type(features.size(), std::move(weight));
    features.push_back(std::move(feature));
}

void WeightedFeatures::remove(int index)
{
    weights = weights.withoutRow(index);
    features.erase(features.begin() + index);
}

std::vector<FiringFeature> WeightedFeatures::firing(const Names& observations, int t, std::optional<int> previous,
                                                    int label) const
{
    std::vector<FiringFeature> found;
    for (std::size_t k = 0; k < features.size(); ++k) {
        const Feature& feature = features[k];
        if (feature.previous == previous && feature.label == label && feature.condition.holds(observations, t))
            found.push_back({{previous ? crfTransitionTable : crfStateTable, k}, 1.0});
    }
    return found;
}

LatticeMaker latticeMaker(const FeatureCrf& model)
{
    return [model = Shared(model)](int sequence) {
        const Names& observations = (*model->sequences)[sequence];
        const int labels = static_cast<int>(model->labels.size());
        requireTrellisFits(observations.size(), labels);
        Lattice lattice;
        lattice.states = labels;
        lattice.start = ScoreRows::ones(labels);
        lattice.nodes = scoreRows(model->states, observations, labels, labels, lattice.nodeRows);
        lattice.edges = scoreRows(model->transitions, observations, labels, labels * labels, lattice.edgeRows);
        lattice.caption = [model, sequence](int t) { return (*model->sequences)[sequence][t]; };
        return lattice;
    };
}

void removeFeaturesOf(FeatureCrf& model, int label)
{
    for (WeightedFeatures* set : {&model.transitions, &model.states}) {
        for (int k = static_cast<int>(set->features.size()); k-- > 0;) {
            Feature& feature = set->features[k];
            if (feature.label == label || feature.previous == label) {
                set->remove(k);
                continue;
            }
            feature.label -= feature.label > label ? 1 : 0;
            if (feature.previous && *feature.previous > label)
                --*feature.previous;
        }
    }
}

} // namespace marginalia
