#pragma once

#include "marginalia/chain/label_scheme.h"
#include "marginalia/core/aligned_numbers.h"
#include "marginalia/core/cached.h"
#include "marginalia/core/error.h"
#include "marginalia/core/limits.h"
#include "marginalia/core/real.h"
#include "marginalia/core/shared.h"

#include <array>
#include <functional>
#include <map>
#include <span>
#include <string>
#include <vector>

namespace marginalia {

/// A state for each position.
using Path = std::vector<int>;
/// For some positions, the state that a path must have there.
using Pins = std::map<int, int>;

enum class Square : std::uint8_t { Weights, TransposedWeights, Logs, TransposedLogs };

/// Rows of scores, held both as logarithms (for Viterbi) and as weights (for forward-backward):
///
///     exp(logs(row)[i]) = scale(row) * weights(row)[i]
class ScoreRows {
public:
    ScoreRows() = default;
    /// Throws Error for a score past the limit.
    [[nodiscard]] static ScoreRows fromLogs(int width, std::vector<double> logs, double limit = limits::score);
    [[nodiscard]] static ScoreRows fromProbabilities(int width, std::vector<double> probabilities);
    /// One row, of the weights divided by the largest.
    [[nodiscard]] static ScoreRows relativeTo(Real largest, std::span<const Real> weights);
    /// One row, which favours nothing.
    [[nodiscard]] static ScoreRows ones(int width) { return fromProbabilities(width, std::vector(width, 1.0)); }
    /// Adds a copy of a row, and returns its number.
    int addCopy(int row);
    /// Gives weight 0 to the entries of a row that are not kept.
    void mask(int row, const std::function<bool(int)>& isKept);
    /// For rows that are square matrices.
    [[nodiscard]] ScoreRows transposed(int side) const;

    /// A row that is a square matrix, padded for the kernels. If it is the only row it is kept, and otherwise it is
    /// written in `scratch`.
    [[nodiscard]] const double* square(int row, Square form, AlignedNumbers& scratch) const;

    [[nodiscard]] int rows() const { return static_cast<int>(m_scales.size()); }
    [[nodiscard]] std::span<const double> logs(int row) const { return {&m_logs[row * m_width], m_width}; }
    [[nodiscard]] std::span<const double> weights(int row) const { return {&m_weights[row * m_width], m_width}; }
    [[nodiscard]] Real scale(int row) const { return m_scales[row]; }
    [[nodiscard]] std::span<const Real> scales() const { return m_scales; }
    /// False if some weight is too small for a double.
    [[nodiscard]] bool fitsDoubles() const { return m_fitsDoubles; }
    /// weights(row)[i], without underflow.
    [[nodiscard]] Real wideWeight(int row, int i) const;

private:
    std::size_t m_width = 0;
    // Each is followed by kernels::slack.
    std::vector<double> m_logs;
    std::vector<double> m_weights;
    std::vector<Real> m_scales;
    bool m_fitsDoubles = true;
    std::array<Cached<AlignedNumbers>, 4> m_squares;
};

/// What every chain model makes of one input. With positions t from 0, a path y scores
///
///     start(y_0) + sum over t of node_t(y_t) + sum over t >= 1 of edge_t(y_{t-1}, y_t) + stop(y_{T-1})
///
/// and weighs the exponential of that. Positions that score alike share a row.
struct Lattice {
    int states = 0;
    Shared<ScoreRows> start; ///< One row of K.
    Shared<ScoreRows> nodes; ///< Rows of K.
    Shared<ScoreRows> edges; ///< Rows of K x K, the state left varying slowest.
    std::optional<Shared<ScoreRows>> stop; ///< One row of K.
    std::vector<int> nodeRows; ///< For each position, of which there is at least one.
    std::vector<int> edgeRows; ///< For each position entered; empty if all use row 0.
    std::function<std::string(int)> caption; ///< What was observed at a position.
    // What constrained() has put into the scores.
    Pins pins;
    std::shared_ptr<const LabelScheme> order;

    /// Makes each row a position.
    void setNodes(ScoreRows rows);
    [[nodiscard]] int length() const { return static_cast<int>(nodeRows.size()); }
    [[nodiscard]] int edgeRow(int t) const { return edgeRows.empty() ? 0 : edgeRows[t]; }

    [[nodiscard]] double nodeScore(int t, int state) const { return nodes->logs(nodeRows[t])[state]; }
    [[nodiscard]] double edgeScore(int t, int from, int to) const
    {
        return edges->logs(edgeRow(t))[from * states + to];
    }
    [[nodiscard]] Real nodeWeight(int t, int state) const;
    [[nodiscard]] Real edgeWeight(int t, int from, int to) const;

    [[nodiscard]] double stopScore(int state) const { return stop ? (*stop)->logs(0)[state] : 0.0; }
    [[nodiscard]] Real stopWeight(int state) const;
    /// The edge and the node together; at position 0, the start and the node, whatever `from` is.
    [[nodiscard]] Real stepWeight(int t, int from, int to) const;

    [[nodiscard]] double score(const Path& path) const;
    [[nodiscard]] Real weight(const Path& path) const;
    /// False for what a pin or the order of the labels rules out.
    [[nodiscard]] bool allows(int t, int state) const;
    [[nodiscard]] bool allowsMove(int from, int to) const { return !order || order->canFollow(from, to); }

    /// What to throw when every path has weight 0 by position t, or at the stop if that is the length.
    [[nodiscard]] Error deadEnd(int t) const;
};

/// The lattice in which every path that disobeys a pin, or the order of the labels if one is given, has weight 0.
[[nodiscard]] Lattice constrained(Lattice lattice, const Pins& pins, std::shared_ptr<const LabelScheme> order = {});
/// The lattice in which each path, read from right to left, has the same weight. Captions are dropped.
[[nodiscard]] Lattice reversed(const Lattice& lattice);

/// Makes the lattice of a model's n-th sequence, sharing what does not depend on the input.
/// It holds a copy of the model and may be called from several threads.
using LatticeMaker = std::function<Lattice(int sequence)>;

/// Throws Error past limits::chainStates.
void requireStateCountFits(std::size_t states);
/// Throws Error past limits::trellisCells.
void requireTrellisFits(std::size_t length, std::size_t states);

} // namespace marginalia
