#pragma once

#include "marginalia/chain/markov_process.h"
#include "marginalia/chain/sentence.h"

namespace marginalia {

/// A hidden Markov model with K states and M symbols, and the sequences that it is to decode.
struct Hmm : MarkovProcess {
    using Sequence = std::vector<int>; ///< Symbols; never empty.
    static constexpr int missing = -1; ///< In a sequence: nothing was seen.
    static constexpr int emissionTable = 2;

    Names symbols;
    Table emission; ///< P(symbol = column | state = row), K x M.
    Shared<std::vector<Sequence>> sequences;
    ChainScene scene = {};

    bool operator==(const Hmm&) const = default;
};

/// A missing one is "?", or "NA" if that is itself a symbol.
[[nodiscard]] std::string symbolName(const Names& symbols, int symbol);

/// A path weighs P(path, observations).
[[nodiscard]] LatticeMaker latticeMaker(const Hmm& model);
/// That of the HMM in which each state emits its own name.
[[nodiscard]] LatticeMaker latticeMaker(const MarkovChain& model);

/// Uniform tables over the labels and the words of labelled sentences, which become its sequences.
[[nodiscard]] Hmm hmmOver(const std::vector<Sentence>& sentences);
/// The same for a chain over the words.
[[nodiscard]] MarkovChain chainOver(const std::vector<Sentence>& sentences);

/// No state emits the new symbol yet.
void addSymbol(Hmm& model);
/// Throws Error for a name with a space, which could not be typed among the observations.
void renameSymbol(Hmm& model, int symbol, std::string_view name);
/// Throws Error for the last symbol, and for one that the observations use.
void removeSymbol(Hmm& model, int symbol);

} // namespace marginalia
