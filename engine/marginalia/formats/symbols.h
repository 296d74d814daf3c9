#pragma once

#include "marginalia/chain/hmm.h"
#include "marginalia/formats/csv.h"
#include "marginalia/formats/labelled.h"

namespace marginalia {

/// Reads the observations of an HMM, or the states of a Markov chain. It refers to the names, and
/// throws Error, with the place, for an unknown one.
class SymbolReader {
public:
    using Read = Labelled<Hmm::Sequence>;

    /// A symbol may be missing, and may be written as symbol/state.
    explicit SymbolReader(const Hmm& model);
    explicit SymbolReader(const MarkovChain& model);

    /// Symbols between white space or, where no symbol has one, commas or semicolons.
    [[nodiscard]] Read line(std::string_view text) const;
    /// A sequence on each line that is not blank; or FASTA, with one symbol for each letter.
    [[nodiscard]] std::vector<Read> lines(std::string_view text) const;
    /// The same, but a single column, or the one column of symbols under a heading, is read downwards.
    [[nodiscard]] std::vector<Read> table(std::string_view text, std::vector<Message>& notes) const;

    /// Whether the first line is cells between tabs, none of them a symbol, as in Excel's "Unicode Text".
    [[nodiscard]] bool opensWithHeading(std::string_view text) const;

private:
    [[nodiscard]] std::optional<int> find(std::string_view word) const;
    void append(Read& read, std::string_view word) const;
    [[nodiscard]] bool isSymbol(std::string_view cell) const;
    /// The named column with the most symbols in it.
    [[nodiscard]] std::size_t columnOfSymbols(const CellRow& heading, std::span<const CellRow> body) const;
    /// A sequence on each row of a table, in which an empty cell is a missing observation.
    [[nodiscard]] std::vector<Read> across(std::string_view text, const std::vector<CellRow>& rows) const;
    [[nodiscard]] std::vector<Read> fasta(std::string_view text) const;

    NameIndex m_symbols;
    std::optional<NameIndex> m_states;
};

} // namespace marginalia
