#pragma once

#include "marginalia/chain/chain_scene.h"
#include "marginalia/core/names.h"
#include "marginalia/core/point.h"
#include "marginalia/core/table.h"

namespace marginalia {

/// How a Markov chain, or the hidden part of an HMM, moves among its K states.
struct MarkovProcess {
    static constexpr int startTable = 0;
    static constexpr int transitionTable = 1;

    Names states;
    Table start; ///< P(first state), 1 x K.
    Table transition; ///< P(next = column | current = row), K x K; with a stop state, that is one more column.
    std::vector<Point> positions = {}; ///< In the state diagram, one for each column; empty if never moved.

    [[nodiscard]] int size() const { return static_cast<int>(states.size()); }
    [[nodiscard]] bool hasStop() const { return transition.columns() > size(); }
    /// `to` is size() for the stop state.
    [[nodiscard]] double move(int from, int to) const { return transition[transition.index(from, to)]; }
    /// The positions, or else places round a circle.
    [[nodiscard]] std::vector<Point> layout() const;
    /// A lattice with start, edge and stop scores, which is still to be given its nodes.
    [[nodiscard]] Lattice bareLattice() const;

    /// The new state has a uniform row, and nothing leads to it yet.
    void addState(std::optional<Point> position);
    /// Rows that lose probability are normalised. Throws Error for the last state.
    void removeState(int state);
    /// A new stop state takes a tenth of each row.
    void setStop(bool wanted);

    bool operator==(const MarkovProcess&) const = default;
};

/// States that are all as likely, at the start and after any other. Throws Error if they are too many.
[[nodiscard]] MarkovProcess uniformProcess(Names states);

/// A Markov chain whose states are seen, and some sequences of them. It has no stop state.
struct MarkovChain : MarkovProcess {
    using Sequence = Path; ///< Never empty.

    Shared<std::vector<Sequence>> sequences;
    ChainScene scene = {};

    bool operator==(const MarkovChain&) const = default;
};

/// The lattice of `length` steps of which nothing is seen, and after which the process need not stop.
[[nodiscard]] Lattice unobservedLattice(const MarkovProcess& process, int length);

/// Renumbers the sequences for a name that is to go. Throws Error if they use it.
void removeFromSequences(Shared<std::vector<std::vector<int>>>& sequences, int index, const std::string& name);

} // namespace marginalia
