#include "marginalia/chain/trained_crf.h"

#include "marginalia/chain/kernels.h"
#include "marginalia/core/text.h"

#include <hwy/cache_control.h>

#include <algorithm>
#include <array>

namespace marginalia {
namespace {

std::optional<std::string_view> wordIn(std::string_view attribute)
{
    constexpr std::array<std::string_view, 7> families{"word", "w[0]",       "w",           "token",
                                                       "char", "word.lower", "word.lower()"};
    const std::size_t cut = attribute.find_first_of(":=");
    if (cut == std::string_view::npos || !std::ranges::contains(families, attribute.substr(0, cut)))
        return std::nullopt;
    return attribute.substr(cut + 1);
}

} // namespace

int Attributes::attributeOfWeight(std::size_t weight) const
{
    return static_cast<int>(std::ranges::upper_bound(firstWeight, weight) - firstWeight.begin()) - 1;
}

void Attributes::requireDistinct() const
{
    const NameIndex& known = index();
    for (int attribute = 0; known.hasRepeats() && attribute < std::ssize(names); ++attribute) {
        if (known.findExactly(names[attribute]) != attribute)
            throw Error(
                Message::tr("The model is damaged: it has the attribute “%1” twice.").arg(excerpt(names[attribute])));
    }
}

void Item::add(const NameIndex& attributes, std::string_view name, double value)
{
    requireAllowed(TableKind::Weights, value);
    if (const auto attribute = attributes.findExactly(name))
        known.push_back({*attribute, value});
    else
        unknown.push_back({std::string(name), value});
}

bool Attributes::weighsMoves(int labels) const
{
    return std::ranges::any_of(slotOfWeight, [&](int slot) { return slot >= labels; });
}

std::vector<FiringFeature> TrainedCrf::firing(const Item& item, Slot slot) const
{
    const int wanted = slot.number(static_cast<int>(labels.size()));
    std::vector<FiringFeature> found;
    forEachFeature(*attributes, item, [&](std::size_t weight, int itsSlot, double value) {
        if (itsSlot == wanted && value != 0.0)
            found.push_back({{crfStateTable, weight}, value});
    });
    return found;
}

std::string TrainedCrf::caption(const Item& item) const
{
    if (!item.columns.empty())
        return item.columns.front();
    if (!item.word.empty())
        return item.word;
    const auto captionIn = [&](std::string_view name) {
        return captionPrefix.empty()          ? wordIn(name)
            : name.starts_with(captionPrefix) ? std::optional(name.substr(captionPrefix.size()))
                                              : std::nullopt;
    };
    for (const auto& known : item.known) {
        if (const auto word = captionIn(attributes->names[known.attribute]))
            return escapeBytes(*word);
    }
    for (const auto& unknown : item.unknown) {
        if (const auto word = captionIn(unknown.attribute))
            return escapeBytes(*word);
    }
    return {};
}

TrainedCrf untrainedCrf(Templates templates)
{
    return {{"O"}, {}, Table::neutral(TableKind::Weights, 1, 1), {}, {}, std::move(templates)};
}

CrfScorer::CrfScorer(const Attributes& attributes, int labels, std::size_t width, std::span<const double> transitions,
                     std::span<const double> stateWeights)
    : m_attributes(attributes)
    , m_weights(stateWeights)
    , m_slots(width)
{
    m_common.states = labels;
    m_common.start = ScoreRows::ones(labels);
    m_common.edges = ScoreRows::fromLogs(labels * labels, {transitions.begin(), transitions.end()});
}

Lattice CrfScorer::latticeOf(const TrainedCrf::Sequence& items) const
{
    requireTrellisFits(items.size(), m_slots);
    // Asking for all that the loop below will read lets the waits for memory overlap.
    for (const Item& item : items) {
        for (const auto& known : item.known) {
            const std::size_t first = m_attributes.firstWeight[known.attribute];
            hwy::Prefetch(m_attributes.slotOfWeight.data() + first);
            hwy::Prefetch(m_weights.data() + first);
        }
    }
    std::vector<double> scores;
    scores.reserve(items.size() * m_slots + kernels::slack);
    scores.resize(items.size() * m_slots);
    for (double* row = scores.data(); const Item& item : items) {
        forEachFeature(m_attributes, item,
                       [&](std::size_t weight, int slot, double value) { row[slot] += value * m_weights[weight]; });
        row += m_slots;
    }
    return latticeOfScores(std::move(scores));
}

Lattice CrfScorer::latticeOfScores(std::vector<double> scores) const
{
    const int labels = m_common.states;
    Lattice lattice = m_common;
    if (std::cmp_equal(m_slots, labels)) {
        lattice.setNodes(ScoreRows::fromLogs(labels, std::move(scores)));
        return lattice;
    }
    std::vector<double> nodes;
    std::vector<double> edges;
    for (std::span<const double> rest = scores; !rest.empty(); rest = rest.subspan(m_slots)) {
        std::ranges::copy(rest.first(labels), std::back_inserter(nodes));
        std::ranges::transform(m_common.edges->logs(0), rest.subspan(labels), std::back_inserter(edges), std::plus());
    }
    lattice.setNodes(ScoreRows::fromLogs(labels, std::move(nodes)));
    lattice.edges = ScoreRows::fromLogs(labels * labels, std::move(edges));
    lattice.edgeRows = lattice.nodeRows;
    return lattice;
}

LatticeMaker latticeMaker(const TrainedCrf& model)
{
    // The scorer refers to what this copy shares with the model.
    return [scorer = CrfScorer(*model.attributes, model.transitionWeights.columns(),
                               model.attributes->slotCount(model.transitionWeights.columns()),
                               model.transitionWeights.values(), model.stateWeights.values()),
            model = Shared(model)](int sequence) {
        Lattice lattice = scorer.latticeOf((*model->sequences)[sequence]);
        lattice.caption = [model, sequence](int t) { return model->caption((*model->sequences)[sequence][t]); };
        return lattice;
    };
}

} // namespace marginalia
