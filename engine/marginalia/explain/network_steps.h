#pragma once

#include "marginalia/explain/network_notation.h"
#include "marginalia/explain/walkthrough.h"
#include "marginalia/network/factor_kernel.h"

namespace marginalia {

/// A table as a step reads it: one of the model's, or one that an earlier step made.
struct Operand {
    Link whole; ///< Its symbol is over its variables.
    std::function<Real(const Assignment&)> value;
    std::function<Expression(StepBuilder&, const Assignment&)> entry;
};

using Operands = std::vector<Operand>;

/// What the walkthroughs of a network are written with. Make one with std::make_shared, because
/// the sheets of its steps keep it alive.
class NetworkSteps : public std::enable_shared_from_this<NetworkSteps> {
public:
    explicit NetworkSteps(NetworkNotation notation);
    NetworkSteps(const NetworkSteps&) = delete;
    NetworkSteps& operator=(const NetworkSteps&) = delete;

    [[nodiscard]] const Network& network() const { return m_network; }

protected:
    using Operation = Expression::Operation;

    ~NetworkSteps() = default;

    /// Puts the graph on the stage, with its evidence shown.
    GraphFocus& showGraph(StepBuilder& b) const;
    /// The same, with some more variables in their states.
    GraphFocus& showStates(StepBuilder& b, std::span<const int> variables, const Assignment& assignment) const;
    /// A sheet with a row for each joint state of the variables, and one unnamed column.
    Sheet& showSheet(StepBuilder& b, Formula title, const Scope& rows,
                     std::function<GridNumber(int row, int column)> number) const;
    /// Gives the sheet a column for each state of the variable.
    void nameColumns(Sheet& sheet, int variable) const;

    [[nodiscard]] Message name(int variable) const { return nameOf(m_network, variable); }
    [[nodiscard]] Message names(std::span<const int> variables) const { return listNames(m_network, variables); }
    [[nodiscard]] Formula symbol(int variable) const { return formula::name(m_network.variables[variable].name); }
    /// A variable's symbol, in a colour that its node takes too.
    Formula linkedNode(StepBuilder& b, int variable, int term, GraphNode::Role role = GraphNode::Role::Read) const;
    /// P(e), Z(e) or Z: the weight of the evidence.
    [[nodiscard]] Formula totalSymbol() const;
    [[nodiscard]] static std::string countText(double count) { return groupThousands(formatNumber(count)); }
    [[nodiscard]] int entriesOf(std::span<const int> scope) const
    {
        return static_cast<int>(m_network.stateCount(scope).nearest());
    }
    /// The evidence, with the variables of the scope at that entry of a table over it.
    [[nodiscard]] Assignment assignmentAt(std::span<const int> scope, std::size_t entry) const;

    /// A factor or likelihood, written with the evidence put in.
    [[nodiscard]] Operand factorOperand(int factor) const;
    /// The table must live as long as this object. `stepOf` gives the step that made an entry.
    [[nodiscard]] Operand tableOperand(const Potential<Real>& table, const Formula& name, int term,
                                       std::function<Source(std::size_t)> stepOf, const Place& place = {}) const;
    /// name(a, b), or name(0, 1) at an assignment; only the name for an empty scope.
    [[nodiscard]] Formula tableSymbol(const Formula& name, std::span<const int> scope,
                                      const Assignment* at = nullptr) const;

    static Formula productInSymbols(StepBuilder& b, const Operands& operands);
    static Expression productAt(StepBuilder& b, const Operands& operands, const Assignment& assignment);
    [[nodiscard]] static Real valueAt(const Operands& operands, const Assignment& assignment);
    /// Σ or max over some variables, before the product; the product alone if there are none.
    Formula reductionInSymbols(StepBuilder& b, Operation operation, const Scope& over, const Operands& operands) const;
    /// The same in numbers. `known` is its value, which stands in for terms too many to look at.
    Expression reductionAt(StepBuilder& b, Operation operation, const Scope& over, const Operands& operands,
                           Assignment assignment, Real known) const;

    NetworkNotation m_notation;
    const Network& m_network;
    Evidence m_evidence;
};

} // namespace marginalia
