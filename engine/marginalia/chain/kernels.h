#pragma once

#include "marginalia/core/real.h"

#include <cstddef>
#include <cstdint>

/// The inner loops of every chain model, in the widest vectors that the processor has. Columns and the rows of
/// matrices are padded to paddedWidth, and aligned as AlignedNumbers are.
namespace marginalia::kernels {

[[nodiscard]] constexpr std::size_t paddedWidth(std::size_t states)
{
    return states <= 2 ? 2 : states <= 4 ? 4 : (states + 7) / 8 * 8;
}

/// A very wide matrix is stored in panels of this many columns, one after another, so that it is read in order.
[[nodiscard]] constexpr std::size_t panelWidth(std::size_t width)
{
    return width % 64 == 0 ? 64 : width;
}

/// How many finite numbers must follow rows that are not padded, since a vector may run past the last.
inline constexpr std::size_t slack = 8;

/// Positions that share a matrix. With ⊗ for the product or the sum, and ⊕ for the sum or the maximum, each does
///
///     carried(j) = [⊕_i carried(i) ⊗ matrix(i, j)] ⊗ node(j)
///
/// What has an entry for each position points to the first one's.
struct Run {
    std::size_t states = 0;
    int count = 0;
    int direction = 1; ///< Or -1.
    const double* matrix =
        nullptr; ///< Square, in panels. Null for a first position, where `carried` stands for the bracket.
    const double* nodes = nullptr; ///< Rows that are not padded.
    const int* nodeRows = nullptr;
    double* carried = nullptr; ///< With room for two columns.
    double* columns = nullptr;
};

struct Scaling {
    Real matrix;
    const Real* nodes = nullptr; ///< By row.
    Real* columns = nullptr;
    Real carried;
};

/// Writes each carried column or, going backwards, each bracket, scaled to stay near 1.
/// Returns how many positions there were before one whose carried column is all zeros.
int sumProducts(const Run& run, Scaling& scaling);

/// Writes each column less its best score, and the sum of those so far, which starts from `offset`.
/// Returns how many positions there were before one that no path reaches.
int maxSums(const Run& run, long double& offset, double* offsets);

/// Given path[1], sets path[0] to the lowest state whose way in is within the relative tolerance of the best, and so
/// on downwards. The matrix is transposed and not in panels, and the columns are of the positions left. Returns whether
/// any were tied.
bool traceBack(const Run& run, double tolerance, int* path);

/// weights = exp(logs - the highest of the row). Returns the lowest and the highest of all the logs, and
/// the lowest exponent.
struct Extremes {
    double lowest = 0.0;
    double highest = 0.0;
    double lowestExponent = 0.0;
};
Extremes exponentiateRows(const double* logs, std::size_t rows, std::size_t width, double* weights, double* highest);

/// products(t, j) = a(t, j) * factors(t) * b(t, j). Only `a` is certain to be padded, and nothing is written past
/// the last row.
struct RowProducts {
    std::size_t states = 0;
    int count = 0;
    const double* a = nullptr;
    const double* factors = nullptr;
    const double* b = nullptr;
    const int* rowsOfB = nullptr; ///< If given, `b` is not padded and the products are. Otherwise it is the reverse.
    double* products = nullptr;
};
void multiplyRows(const RowProducts& rows);

/// So few positions that their columns stay in the cache.
inline constexpr int outerProductsAtOnce = 64;
/// For at most that many, sums(i, j) += sum over t of left(t, i) * right(t, j)
void addOuterProducts(std::size_t states, int count, const double* left, const double* right, double* sums);

/// A sparse matrix, row by row, whose entries each pick a row of a dense table.
struct Picks {
    std::size_t width = 0; ///< Of the rows that go with those of the matrix, which are not padded.
    int rows = 0;
    const std::uint32_t* ends = nullptr; ///< Of each row's entries. The one before the first is where they start.
    const std::uint32_t* picked = nullptr;
    const double* values = nullptr; ///< Null if all are 1.
};
/// rows(t) = sum over t's entries of value * table(picked)
void gatherRows(const Picks& picks, const double* table, double* rows);
/// table(picked) += value * rows(t), and garbage in the padding.
void scatterRows(const Picks& picks, const double* rows, double* table);

} // namespace marginalia::kernels
