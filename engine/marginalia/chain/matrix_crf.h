#pragma once

#include "marginalia/chain/chain_scene.h"
#include "marginalia/core/names.h"
#include "marginalia/core/table.h"

namespace marginalia {

/// A linear-chain CRF at one input of n positions, given as its matrices (Li Hang, section 11.2.4):
///
///     P(y | x) = M_1(start, y_1) M_2(y_1, y_2) ... M_{n+1}(y_n, stop) / Z(x)
///
/// Its tables are numbered as the matrices are, from 0.
struct MatrixCrf {
    Names labels;
    std::vector<Table> matrices; ///< n + 1 potentials of K x K, where n is at least 1.
    int start = 0; ///< The label before the first position.
    int stop = 0; ///< The label after the last.
    ChainScene scene = {};

    [[nodiscard]] int length() const { return static_cast<int>(matrices.size()) - 1; }
    /// Adds matrices of ones before the last, or takes some away there.
    void setLength(int wanted);
    bool operator==(const MatrixCrf&) const = default;
};

/// Throws Error for too few positions or too many.
void requireMatricesFit(int length, std::size_t labels);

[[nodiscard]] LatticeMaker latticeMaker(const MatrixCrf& model);

/// The matrices that give each path its weight in the lattice. Throws Error if doubles cannot hold them.
[[nodiscard]] MatrixCrf matricesOf(const Lattice& lattice, Names labels);

} // namespace marginalia
