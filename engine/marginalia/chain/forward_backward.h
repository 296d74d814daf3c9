#pragma once

#include "marginalia/chain/kernels.h"
#include "marginalia/chain/lattice.h"
#include "marginalia/core/progress.h"

#include <variant>

namespace marginalia {

/// The forward or the backward values of a lattice, T x K.
struct Sweep {
    int states = 0;
    std::variant<AlignedNumbers, std::vector<Real>> scaled; ///< In padded columns.
    std::vector<Real> scales; ///< For each position.
    Real total; ///< The weight of all paths: P(O) for an HMM, Z(x) for a CRF.

    [[nodiscard]] Real at(int t, int state) const
    {
        const std::size_t index = t * kernels::paddedWidth(states) + state;
        return scales[t] * std::visit([&](const auto& values) { return Real(values[index]); }, scaled);
    }
    [[nodiscard]] Real columnSum(int t) const;
};

/// The weight of all ways to reach each cell (Rabiner 1989, section III.A), in O(T K^2):
///
///     alpha_0(j) = start(j) node_0(j)
///     alpha_t(j) = [sum_i alpha_{t-1}(i) edge_t(i, j)] node_t(j)
///
/// Throws Lattice::deadEnd if every path has weight 0.
[[nodiscard]] Sweep forward(const Lattice& lattice, const Progress& progress = {});

/// The weight of all ways to finish from each cell. Throws as forward does.
///
///     beta_{T-1}(i) = stop(i)
///     beta_t(i) = sum_j edge_{t+1}(i, j) node_{t+1}(j) beta_{t+1}(j)
[[nodiscard]] Sweep backward(const Lattice& lattice, const Progress& progress = {});

struct Posteriors {
    Sweep alpha;
    Sweep beta;

    /// P(y_t = state | input)
    [[nodiscard]] Real node(int t, int state) const { return alpha.at(t, state) * beta.at(t, state) / alpha.total; }

    /// Every node marginal, T x K, as the nearest doubles.
    [[nodiscard]] std::vector<double> nodes() const;
    /// As many positions of those as there is room for.
    void writeNodes(int first, std::span<double> marginals) const;

    /// P(y_{t-1} = from, y_t = to | input)
    [[nodiscard]] Real edge(const Lattice& lattice, int t, int from, int to) const
    {
        return alpha.at(t - 1, from) * lattice.edgeWeight(t, from, to) * lattice.nodeWeight(t, to) * beta.at(t, to)
            / alpha.total;
    }

    /// For each row of the lattice's edge scores, K x K edge marginals summed over the positions that use it.
    [[nodiscard]] std::vector<double> edges(const Lattice& lattice) const;
};

/// Whether a sweep takes long enough to be worth a thread of its own.
[[nodiscard]] bool repaysThreads(const Lattice& lattice);

[[nodiscard]] Posteriors forwardBackward(const Lattice& lattice, const Progress& progress = {});

} // namespace marginalia
