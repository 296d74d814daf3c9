#pragma once

#include "marginalia/explain/trellis.h"
#include "marginalia/model/estimation.h"

namespace marginalia {

/// One M-step of a Markov chain or an HMM, as steps: the counts, and the numbers that they give.
///
/// Its steps are the cells of one column, from `first`: if the counts are expected ones, a cell for
/// each of those, and then in any case a cell for each number of the model. Steps keep it alive, so
/// make one with std::make_shared.
class Reestimation : public std::enable_shared_from_this<Reestimation> {
public:
    /// With a trellis, of the model before at that sequence, the counts are expected ones. Otherwise they come from
    /// labels.
    Reestimation(Model before, Model after, UseCounts counts, double prior, int sequence,
                 std::shared_ptr<const Trellis> trellis, StepKey first);

    [[nodiscard]] static int stepCount(const Model& model, bool countsAreExpected);
    /// Writes all but the focus.
    void write(StepBuilder& b) const;
    /// Lists every number of the model before this step, beside the one that training started from.
    void showBeside(StepBuilder& b, const Model& start) const;
    /// The model's cell that a step is about.
    [[nodiscard]] TableCell cellOf(StepKey key) const;
    [[nodiscard]] const Model& after() const { return m_after; }

private:
    using Operation = Expression::Operation;

    /// A Gaussian has one count for each state, which stands in the first column of its means.
    [[nodiscard]] static int cellsIn(const Model& model, int table, bool ofCounts);
    [[nodiscard]] bool isCountStep(StepKey key) const;
    [[nodiscard]] StepKey keyOf(TableCell cell, bool ofCount) const;
    [[nodiscard]] bool isGaussian(int table) const { return tableOf(m_before, table).kind() == TableKind::Weights; }
    [[nodiscard]] double countOf(TableCell cell) const;
    [[nodiscard]] Message columnName(int table, int column) const;
    [[nodiscard]] Formula symbolOf(TableCell cell, bool ofCount) const;
    Expression countLeaf(StepBuilder& b, TableCell cell, int term) const;
    Expression shareLeaf(StepBuilder& b, int t, int state, int term) const;

    void showTable(StepBuilder& b, TableCell cell, bool ofCounts) const;
    void writeCount(StepBuilder& b, TableCell cell) const;
    void writeProbability(StepBuilder& b, TableCell cell) const;
    void writeMoment(StepBuilder& b, TableCell cell) const;
    /// A sum over the positions of all sequences that `isTerm` picks. The first terms of this sequence are written out.
    Expression sumOverPositions(StepBuilder& b, const std::function<bool(int sequence, int t)>& isTerm, Real total,
                                const std::function<std::optional<Expression>(int t, int term)>& build) const;

    Model m_before;
    Model m_after;
    UseCounts m_counts;
    double m_prior;
    int m_sequence;
    std::shared_ptr<const Trellis> m_trellis;
    StepKey m_first;
    const MarkovProcess& m_process;
};

} // namespace marginalia
