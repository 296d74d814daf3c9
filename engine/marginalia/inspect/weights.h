#pragma once

#include "marginalia/chain/trained_crf.h"
#include "marginalia/core/progress.h"

/// Ways through the many state weights of a trained CRF, which are given by their places in its table.
namespace marginalia {

enum class WeightOrder : std::uint8_t { Largest, MostFor, MostAgainst, ByName };

struct WeightQuery {
    std::string text; ///< Part of an attribute's name, as escapeBytes shows it. ASCII letters match in either case.
    std::optional<int> label = {}; ///< For a weight on a move, the one entered.
    WeightOrder order = WeightOrder::Largest;

    bool operator==(const WeightQuery&) const = default;
};

[[nodiscard]] std::vector<std::uint32_t> findWeights(const TrainedCrf& model, const WeightQuery& query,
                                                     const Progress& progress = {});

/// The weight's attribute, escaped.
[[nodiscard]] std::string attributeName(const TrainedCrf& model, std::size_t weight);
/// Its label, or "A → B".
[[nodiscard]] std::string slotName(const TrainedCrf& model, std::size_t weight);

struct WeightSummary {
    static constexpr std::size_t strongest = 12;
    static constexpr int bins = 41;

    struct Label {
        std::vector<std::size_t> inFavour; ///< The strongest first.
        std::vector<std::size_t> against;
        std::size_t weights = 0;
    };

    explicit WeightSummary(const TrainedCrf& model);

    std::vector<Label> labels;
    std::size_t stateWeights = 0; ///< Here and below, those that are not 0.
    std::size_t transitionWeights = 0;
    /// Of both kinds, in equal bins from −reach to reach. Weights that stand for "forbidden" are left out.
    std::vector<std::size_t> histogram;
    double reach = 0.0;
};

} // namespace marginalia
