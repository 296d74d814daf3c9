#pragma once

#include "marginalia/chain/chain_scene.h"
#include "marginalia/chain/crf_terms.h"
#include "marginalia/chain/feature_template.h"
#include "marginalia/core/cached.h"

namespace marginalia {

/// What a weight scores: a label, or a move into one. With K labels, the labels are the first K
/// slots and the moves the next K x K.
struct Slot {
    std::optional<int> previous;
    int label = 0;

    [[nodiscard]] int number(int labels) const { return previous ? (*previous + 1) * labels + label : label; }
    [[nodiscard]] static Slot numbered(int number, int labels)
    {
        return {number < labels ? std::nullopt : std::optional(number / labels - 1), number % labels};
    }
};

/// Which attribute and slot each state weight belongs to. An attribute's weights are adjacent.
struct Attributes {
    Names names; ///< Raw bytes.
    std::vector<std::size_t> firstWeight{0}; ///< For each attribute, and one past the last.
    std::vector<int> slotOfWeight;
    Cached<NameIndex> cachedIndex = {};

    /// Made on first need, after which the names must not change.
    [[nodiscard]] const NameIndex& index() const
    {
        return cachedIndex.get([this] { return NameIndex(names); });
    }
    /// Throws Error if a name is repeated.
    void requireDistinct() const;
    [[nodiscard]] int attributeOfWeight(std::size_t weight) const;
    /// Whether some weight is on a move, so that transitions depend on the input.
    [[nodiscard]] bool weighsMoves(int labels) const;
    /// How many slots a position needs: the labels, and the moves if those are weighed.
    [[nodiscard]] std::size_t slotCount(int labels) const
    {
        return weighsMoves(labels) ? labels * (labels + 1) : labels;
    }
    bool operator==(const Attributes&) const = default;
};

/// One token, as a tagger sees it.
struct Item {
    template <class Key>
    struct Valued {
        Key attribute{};
        double value = 1.0;

        bool operator==(const Valued&) const = default;
    };

    std::string gold; ///< The label that the input gives, escaped; empty if it gives none.
    std::vector<Valued<int>> known;
    std::vector<Valued<std::string>> unknown; ///< These score nothing. Those that templates make are not kept.
    Names columns = {}; ///< The word and whatever else is known of it, if templates made the attributes.
    std::string word = {}; ///< Escaped, if the input gives it apart from any attribute.

    /// As a known attribute or an unknown one. Throws Error for a value past the limit.
    void add(const NameIndex& attributes, std::string_view name, double value);
    bool operator==(const Item&) const = default;
};

/// A linear-chain CRF in the form of CRFsuite and CRF++, and its inputs:
///
///     score(y) = sum_t sum_a value_t(a) (state[a][y_t] + state[a][y_{t-1}, y_t]) + sum_{t >= 1}
///     transition[y_{t-1}][y_t]
struct TrainedCrf {
    using Sequence = std::vector<Item>; ///< Never empty.

    Names labels; ///< Escaped by escapeBytes, since a model's names may be any bytes.
    Shared<Attributes> attributes;
    Table transitionWeights; ///< K x K, from row to column.
    Table stateWeights; ///< One column, in the order of Attributes::slotOfWeight.
    Shared<std::vector<Sequence>> sequences;
    Shared<Templates> templates = {};
    ChainScene scene = {}; ///< Its marks hold no paths: the items' gold labels stand for those.
    std::string captionPrefix = {}; ///< If not empty, what follows it in an attribute is the token's caption.
    std::map<int, std::vector<Cell>> switchedOff = {}; ///< Attributes whose weights were set to 0, with what they were.

    /// The attributes' features, which leaves out the plain transition weight.
    [[nodiscard]] std::vector<FiringFeature> firing(const Item& item, Slot slot) const;
    /// The word, from a column, the chosen attribute, or one such as word:main or w[0]=main; otherwise empty.
    [[nodiscard]] std::string caption(const Item& item) const;
    bool operator==(const TrainedCrf&) const = default;
};

/// A model with one label and no weights, to be given data and trained.
[[nodiscard]] TrainedCrf untrainedCrf(Templates templates);

/// Calls visit(weight, slot, value) for each weight of the item's attributes.
template <class Visit>
void forEachFeature(const Attributes& attributes, const Item& item, const Visit& visit)
{
    for (const auto [attribute, value] : item.known) {
        for (std::size_t w = attributes.firstWeight[attribute]; w < attributes.firstWeight[attribute + 1]; ++w)
            visit(w, attributes.slotOfWeight[w], value);
    }
}

/// Makes lattices from weights that training is still changing. It refers to the attributes and the state weights.
class CrfScorer {
public:
    CrfScorer(const Attributes& attributes, int labels, std::size_t width, std::span<const double> transitions,
              std::span<const double> stateWeights);

    /// Without captions.
    [[nodiscard]] Lattice latticeOf(const TrainedCrf::Sequence& items) const;
    /// From the score of each slot at each position.
    [[nodiscard]] Lattice latticeOfScores(std::vector<double> scores) const;

private:
    const Attributes& m_attributes;
    std::span<const double> m_weights;
    Lattice m_common;
    std::size_t m_slots;
};

[[nodiscard]] LatticeMaker latticeMaker(const TrainedCrf& model);

} // namespace marginalia
