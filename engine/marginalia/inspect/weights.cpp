#include "marginalia/inspect/weights.h"

#include "marginalia/chain/crf_features.h"
#include "marginalia/core/text.h"

#include <oneapi/tbb/parallel_sort.h>

namespace marginalia {
namespace {

bool containsInEitherCase(std::string_view name, std::string_view part)
{
    const auto lower = [](char c) { return c >= 'A' && c <= 'Z' ? static_cast<char>(c - 'A' + 'a') : c; };
    return part.empty() || !std::ranges::search(name, part, {}, lower, lower).empty();
}

/// Keeps the weights of the largest size, in order.
void keepStrongest(std::vector<std::size_t>& kept, std::size_t weight, const Table& weights)
{
    const auto isStronger = [&](std::size_t a, std::size_t b) { return std::abs(weights[a]) > std::abs(weights[b]); };
    if (kept.size() == WeightSummary::strongest && !isStronger(weight, kept.back()))
        return;
    kept.insert(std::ranges::upper_bound(kept, weight, isStronger), weight);
    kept.resize(std::min(kept.size(), WeightSummary::strongest));
}

} // namespace

std::vector<std::uint32_t> findWeights(const TrainedCrf& model, const WeightQuery& query, const Progress& progress)
{
    const Attributes& attributes = *model.attributes;
    const std::string part = unescapeBytes(query.text);
    std::vector<std::uint32_t> matches;
    for (std::uint32_t attribute = 0; attribute < attributes.names.size(); ++attribute) {
        if (containsInEitherCase(attributes.names[attribute], part))
            matches.push_back(attribute);
    }
    progress.checkStop();
    if (query.order == WeightOrder::ByName) {
        tbb::parallel_sort(matches,
                           [&](std::uint32_t a, std::uint32_t b) { return attributes.names[a] < attributes.names[b]; });
    }
    std::vector<std::pair<double, std::uint32_t>> keyed;
    for (const std::uint32_t attribute : matches) {
        for (std::size_t w = attributes.firstWeight[attribute]; w < attributes.firstWeight[attribute + 1]; ++w) {
            const double weight = model.stateWeights[w];
            if (!query.label || attributes.slotOfWeight[w] % std::ssize(model.labels) == *query.label)
                keyed.emplace_back(query.order == WeightOrder::Largest       ? -std::abs(weight)
                                       : query.order == WeightOrder::MostFor ? -weight
                                                                             : weight,
                                   static_cast<std::uint32_t>(w));
        }
    }
    progress.checkStop();
    if (query.order != WeightOrder::ByName)
        tbb::parallel_sort(keyed);
    std::vector<std::uint32_t> found(keyed.size());
    std::ranges::transform(keyed, found.begin(), [](const auto& entry) { return entry.second; });
    return found;
}

std::string attributeName(const TrainedCrf& model, std::size_t weight)
{
    return escapeBytes(model.attributes->names[model.attributes->attributeOfWeight(weight)]);
}

std::string slotName(const TrainedCrf& model, std::size_t weight)
{
    const Slot slot = Slot::numbered(model.attributes->slotOfWeight[weight], model.transitionWeights.columns());
    return (slot.previous ? model.labels[*slot.previous] + " → " : "") + model.labels[slot.label];
}

WeightSummary::WeightSummary(const TrainedCrf& model)
    : labels(model.labels.size())
    , histogram(bins)
{
    for (std::size_t w = 0; w < model.stateWeights.size(); ++w) {
        if (const double weight = model.stateWeights[w]; weight != 0.0) {
            Label& label = labels[model.attributes->slotOfWeight[w] % labels.size()];
            keepStrongest(weight > 0.0 ? label.inFavour : label.against, w, model.stateWeights);
            ++label.weights;
            ++stateWeights;
        }
    }
    transitionWeights = model.transitionWeights.size() - std::ranges::count(model.transitionWeights.values(), 0.0);
    const auto forEachWeight = [&](const auto& visit) {
        for (const Table* table : {&model.stateWeights, &model.transitionWeights}) {
            for (const double weight : table->values()) {
                if (weight != 0.0 && !standsForForbidden(weight))
                    visit(weight);
            }
        }
    };
    forEachWeight([&](double weight) { reach = std::max(reach, std::abs(weight)); });
    forEachWeight(
        [&](double weight) { ++histogram[std::min(bins - 1, static_cast<int>((weight / reach + 1) / 2 * bins))]; });
}

} // namespace marginalia
