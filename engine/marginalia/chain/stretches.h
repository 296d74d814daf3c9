#pragma once

#include "marginalia/chain/best_paths.h"
#include "marginalia/chain/forward_backward.h"

/// A long lattice, worked a stretch at a time. With few states, getting the memory for a whole trellis takes
/// longer than filling it twice. All of this throws as forward does.
namespace marginalia {

/// Short lattices that have the same marginals as the parts of a long one. Each ends where the next starts.
class Stretches {
public:
    /// Refers to the lattice.
    Stretches(const Lattice& lattice, const Progress& progress);

    [[nodiscard]] int size() const { return static_cast<int>(m_starts.size()); }
    [[nodiscard]] int first(int n) const { return n * m_length; }
    /// Less the one that it shares with the next.
    [[nodiscard]] int positions(int n) const { return n + 1 < size() ? m_length : m_lattice.length() - first(n); }
    [[nodiscard]] Lattice operator[](int n) const;
    /// The weight of all the long one's paths, from that of its last stretch's.
    [[nodiscard]] Real total(Real ofLast) const { return m_scale * ofLast; }

    /// Whether it would be cut at all.
    [[nodiscard]] static bool suit(const Lattice& lattice);

private:
    const Lattice& m_lattice;
    int m_length;
    std::vector<Shared<ScoreRows>> m_starts;
    std::vector<std::optional<Shared<ScoreRows>>> m_stops;
    Real m_scale = 1.0;
};

/// Sweep::total alone.
[[nodiscard]] Real totalWeight(const Lattice& lattice, const Progress& progress = {});
/// Viterbi's path and score alone.
[[nodiscard]] ScoredPath bestPath(const Lattice& lattice, const Progress& progress = {});

} // namespace marginalia
