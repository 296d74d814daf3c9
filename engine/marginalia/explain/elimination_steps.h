#pragma once

#include "marginalia/explain/network_steps.h"
#include "marginalia/network/elimination.h"

namespace marginalia {

/// What variable elimination and max-product have in common: the evidence is put in, and each round
/// multiplies some tables into g and reduces that to τ.
class EliminationSteps : public NetworkSteps {
public:
    EliminationSteps(NetworkNotation notation, Scope query, Reduction reduction, const Progress& progress);

    [[nodiscard]] const EliminationProblem& problem() const { return m_problem; }
    [[nodiscard]] const std::vector<Elimination>& order() const { return m_order; }
    [[nodiscard]] Section slicingSection() const;
    [[nodiscard]] Section roundsSection() const;

protected:
    ~EliminationSteps() = default;

    [[nodiscard]] int roundCount() const { return static_cast<int>(m_order.size()); }
    [[nodiscard]] Operation reducing() const
    {
        return m_problem.reduction == Reduction::Sum ? Operation::Sum : Operation::Maximum;
    }
    /// The last round, after roundCount() others, multiplies what is left.
    [[nodiscard]] Operands inputsOf(int round) const;
    [[nodiscard]] const Potential<Real>& resultOf(int round) const
    {
        return m_answer.tables[m_answer.plan.resultOf(round)];
    }
    /// The graph as that round finds it.
    void showRound(GraphFocus& focus, int round) const;

    EliminationProblem m_problem;
    std::vector<Elimination> m_order;
    OrderCost m_cost;
    Eliminated m_answer;

private:
    void slice(StepBuilder& b) const;
    void round(StepBuilder& b) const;
    void openRound(StepBuilder& b) const;
    void multiply(StepBuilder& b, int entry) const;
    void reduce(StepBuilder& b, int row) const;
    void showRoundSheet(StepBuilder& b) const;

    [[nodiscard]] Scope productScope(int round) const;
    /// None if there is only one table to multiply.
    [[nodiscard]] int productSteps(int round) const;
    [[nodiscard]] int termOfRound(int round) const { return m_notation.tableCount() + round; }

    std::vector<int> m_sliced; ///< The given tables that hold an observed variable.
};

} // namespace marginalia
