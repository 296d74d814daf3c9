#pragma once

#include "marginalia/chain/viterbi.h"
#include "marginalia/model/model.h"

/// Why this label, and not that one? Scores are logarithms of weights, so for an HMM log-probabilities.
namespace marginalia {

/// Another path, given by the one stretch outside which it is the best path.
struct Departure {
    int first = 0;
    Path labels;

    [[nodiscard]] static Departure between(const Path& best, const Path& other);
    [[nodiscard]] int end() const { return first + static_cast<int>(labels.size()); }
    [[nodiscard]] int labelAt(const Path& best, int t) const
    {
        return t >= first && t < end() ? labels[t - first] : best[t];
    }
    [[nodiscard]] Path whole(Path best) const;
};

/// What one feature, move or emission adds to each of two paths at one position.
struct ScoreTerm {
    enum class Kind : std::uint8_t { Feature, Move, Emission };

    struct Side {
        double score = 0.0;
        std::optional<TableCell> number = {}; ///< The model's, which the score comes from.
    };

    Kind kind = Kind::Feature;
    Message name;
    int position = 0; ///< For a move, the one entered.
    Side best = {};
    Side other = {};

    [[nodiscard]] double contribution() const { return best.score - other.score; }
};

/// Sets the best path of one sequence against others. It refers to the lattice and to its Viterbi pass.
///
/// A second pass, from the right, gives the best way on from every cell. The best path through a cell then
/// follows arrows both ways until it meets the best path, so it costs only as much as it differs.
class Inspection {
public:
    Inspection(Model model, int sequence, const Lattice& lattice, const Viterbi& viterbi,
               const Progress& progress = {});
    Inspection(const Inspection&) = delete;
    Inspection& operator=(const Inspection&) = delete;
    ~Inspection() = default;

    /// Nothing if every path through the cell has weight 0, or the best has a CRF weight that stands for that.
    [[nodiscard]] std::optional<Departure> bestThrough(int t, int label) const;
    /// For such a cell, the zero that forbids it.
    [[nodiscard]] Message obstacle(int t, int label) const;
    /// What to set against the best path's label: the gold one if that differs, and otherwise the
    /// runner-up. Nothing if there is only one label.
    [[nodiscard]] std::optional<int> rival(int t) const;
    /// Negative where a token has no label, or one that the model lacks. Empty if all are so.
    [[nodiscard]] const Path& gold() const { return m_gold; }

    /// The score of the best path less that of the other, from the lattice.
    [[nodiscard]] double gap(const Departure& other) const;
    /// The same from the model's own numbers, in terms that are not 0, the largest first. The gap must be finite.
    [[nodiscard]] std::vector<ScoreTerm> terms(const Departure& other) const;

private:
    struct Pair {
        std::optional<int> previous;
        int label = 0;
    };

    [[nodiscard]] int mirror(int t) const { return m_lattice.length() - 1 - t; }
    [[nodiscard]] std::optional<Departure> heaviestThrough(int t, int label) const;
    [[nodiscard]] std::optional<ScoreTerm> forbiddingTerm(const Departure& other) const;
    [[nodiscard]] Message moveName(Pair pair) const;
    [[nodiscard]] Message zeroMove(int from, int to) const;
    void addFeatures(int t, Pair best, Pair other, std::vector<ScoreTerm>& terms) const;
    void addMove(int t, Pair best, Pair other, std::vector<ScoreTerm>& terms) const;
    void addEmission(int t, int best, int other, std::vector<ScoreTerm>& terms) const;

    Model m_model;
    int m_sequence;
    const Lattice& m_lattice;
    const Viterbi& m_viterbi;
    Path m_gold;
    Lattice m_reversed;
    Viterbi m_fromRight;
};

} // namespace marginalia
