#include "marginalia/explain/weights_in_play.h"

#include "marginalia/chain/crf_features.h"

namespace marginalia {

double WeightInPlay::countOn(const Path& path) const
{
    double sum = 0.0;
    for (const Firing& firing : firings)
        sum += firing.isOn(path) ? firing.value : 0.0;
    return sum;
}

Expression WeightInPlay::countOn(StepBuilder& b, const Path& path) const
{
    std::vector<Firing> fired;
    std::ranges::copy_if(firings, std::back_inserter(fired), [&](const Firing& firing) { return firing.isOn(path); });
    return b.largest(
        Expression::Operation::Sum, static_cast<int>(fired.size()), [&](int n) { return fired[n].value; },
        [&](int n, int rank) {
            return b.leaf({rank,
                           {},
                           fired[n].place(),
                           formula::phrase(Message::tr("at position %1").arg(fired[n].position + 1)),
                           fired[n].value});
        });
}

TrainedCrf attributesOf(const Model& model, int sequence)
{
    if (const auto* features = std::get_if<FeatureCrf>(&model))
        return asAttributes({features->labels, features->transitions, features->states,
                             std::vector<Names>{(*features->sequences)[sequence]}});
    TrainedCrf crf = std::get<TrainedCrf>(model);
    crf.sequences = std::vector<TrainedCrf::Sequence>{(*crf.sequences)[sequence]};
    return crf;
}

std::vector<WeightInPlay> weightsInPlay(const Model& model, int sequence)
{
    const TrainedCrf crf = attributesOf(model, sequence);
    const TrainedCrf::Sequence& items = crf.sequences->front();
    const int labels = crf.transitionWeights.columns();
    const std::size_t moves = crf.transitionWeights.size();
    const auto* features = std::get_if<FeatureCrf>(&model);
    // Weights from earlier training still count after the B template has gone.
    const bool hasPlainMoves = !features
        && (crf.templates->empty() || crf.templates->hasTransitions
            || std::ranges::any_of(crf.transitionWeights.values(), [](double weight) { return weight != 0.0; }));
    requireTableFits(static_cast<double>(moves * items.size()));

    std::map<std::size_t, std::vector<WeightInPlay::Firing>> firings;
    for (std::size_t w = 0; features && w < crf.stateWeights.size(); ++w)
        firings.try_emplace(moves + w);
    for (int t = 0; t < std::ssize(items); ++t) {
        for (std::size_t move = 0; hasPlainMoves && t > 0 && move < moves; ++move)
            firings[move].push_back({t, Slot::numbered(labels + static_cast<int>(move), labels)});
        forEachFeature(*crf.attributes, items[t], [&](std::size_t weight, int slot, double value) {
            if (value != 0.0 && (t > 0 || slot < labels))
                firings[moves + weight].push_back({t, Slot::numbered(slot, labels), value});
        });
    }
    // Of the vector, these come before the table of transition weights, and before that of state weights.
    const std::size_t beforeTransitions = features ? moves : 0;
    const std::size_t beforeStates = moves + (features ? features->transitions.features.size() : 0);
    std::vector<WeightInPlay> all;
    all.reserve(firings.size());
    for (auto& [index, where] : firings) {
        all.push_back({index < beforeStates ? TableCell{crfTransitionTable, index - beforeTransitions}
                                            : TableCell{crfStateTable, index - beforeStates},
                       index, std::move(where)});
    }
    return all;
}

} // namespace marginalia
