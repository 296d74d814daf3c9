#pragma once

#include "marginalia/chain/chain_scene.h"
#include "marginalia/chain/feature_template.h"
#include "marginalia/chain/sentence.h"

namespace marginalia {

/// Data that can be drawn afresh from a seed.
enum class Experiment : std::uint8_t {
    /// Lafferty, McCallum and Pereira (2001), section 5.1: two branches spell rib and rob, each state
    /// emitting its own letter with probability 29/32 and each of the other three with 1/32.
    LabelBias,
    /// Whether a word such as "book" is a noun or a verb shows only in the word after it.
    LookAhead,
};
inline constexpr std::array experimentNames{"label-bias", "look-ahead"};

/// Labelled sentences on which an HMM, an MEMM and a CRF are all trained, and others that they all decode.
struct Bench {
    using Sequence = Sentence;
    /// The imaginary count that the HMM and the MEMM add to each of theirs.
    static constexpr double prior = 0.1;

    Shared<std::vector<Sentence>> training; ///< Each has labels.
    Shared<std::vector<Sequence>> sequences; ///< The test.
    Shared<Templates> templates; ///< Of the CRF. They read one column, the word.
    bool crfCopiesHmm = false; ///< The CRF is not trained, but given the logarithms of the HMM's numbers.
    std::optional<Experiment> experiment = {}; ///< What drew the data, until that is edited.
    ChainScene scene = {};

    /// Replaces all the sentences by the experiment's, drawn with the question's seed.
    void draw(Experiment drawn);
    bool operator==(const Bench&) const = default;
};

} // namespace marginalia
