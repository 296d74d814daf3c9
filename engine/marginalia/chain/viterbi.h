#pragma once

#include "marginalia/chain/lattice.h"
#include "marginalia/core/progress.h"

#include <optional>

namespace marginalia {

/// The best path through a lattice (Rabiner 1989, section III.B), in scores and in O(T K^2):
///
///     delta_t(j) = max_i [delta_{t-1}(i) + edge_t(i, j)] + node_t(j)
///
/// Scores within tieTolerance are tied, and the lowest state is taken, so a lesson replays alike
/// on every machine.
class Viterbi {
public:
    static constexpr double tieTolerance = 1e-12;

    struct Choice {
        int state = 0;
        bool isTied = false;
    };

    /// Keeps a reference to the lattice. Throws Lattice::deadEnd if every path has weight 0.
    explicit Viterbi(const Lattice& lattice, const Progress& progress = {});

    /// Minus infinity for a cell that no path reaches.
    [[nodiscard]] double delta(int t, int state) const { return m_offsets[t] + belowBest(t, state); }
    [[nodiscard]] double bestOfColumn(int t) const { return m_offsets[t]; }
    [[nodiscard]] double belowBest(int t, int state) const { return m_relative[t * m_width + state]; }
    /// Where the best path into the cell comes from, for t >= 1; nothing if no path reaches it.
    [[nodiscard]] std::optional<Choice> backPointer(int t, int state) const;
    [[nodiscard]] Choice bestEnd() const;

    [[nodiscard]] const Path& path() const { return m_path; }
    /// Whether another path scores as well as path().
    [[nodiscard]] bool isTied() const { return m_isTied; }
    [[nodiscard]] double score() const
    {
        return delta(m_lattice.length() - 1, m_path.back()) + m_lattice.stopScore(m_path.back());
    }

private:
    bool traceBack(int t, int count, const double* transposed, int* path) const;
    /// The best cell of a column, when score(state) is added to each.
    template <class Score>
    [[nodiscard]] Choice bestWayOn(int t, const Score& score) const;

    const Lattice& m_lattice;
    std::size_t m_width;
    /// Each column is kept below its best score, so a long input does not blur small differences.
    AlignedNumbers m_relative;
    AlignedNumbers m_offsets;
    Path m_path;
    bool m_isTied = false;
};

} // namespace marginalia
