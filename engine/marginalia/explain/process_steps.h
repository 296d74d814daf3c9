#pragma once

#include "marginalia/explain/chain_walkthroughs.h"

namespace marginalia {

/// What the walkthroughs on a state diagram are written with. Make one with std::make_shared.
class ProcessSteps : public std::enable_shared_from_this<ProcessSteps> {
public:
    /// The model must be a Markov chain or an HMM.
    explicit ProcessSteps(Model model);
    ProcessSteps(const ProcessSteps&) = delete;
    ProcessSteps& operator=(const ProcessSteps&) = delete;

protected:
    using Operation = Expression::Operation;
    static constexpr int mostCurves = 6;

    ~ProcessSteps() = default;

    DiagramFocus& showDiagram(StepBuilder& b) const;
    /// The same, with a number under each state. `number` may use this object, which it keeps alive.
    DiagramFocus& showDiagram(StepBuilder& b, Formula quantity, std::function<GridNumber(int)> number) const;

    /// The stop state has a name too.
    [[nodiscard]] Message name(int state) const;
    [[nodiscard]] Message names(std::span<const int> states) const;
    [[nodiscard]] Formula symbol(int state) const;
    /// a_ij, or the chance of starting in j.
    [[nodiscard]] Formula moveSymbol(std::optional<int> from, int to) const;
    [[nodiscard]] double chanceOf(std::optional<int> from, int to) const;
    Expression move(StepBuilder& b, std::optional<int> from, int to, int term) const;
    /// The sum over the states that `isTerm` picks; the largest terms, if they are many.
    Expression sumOver(StepBuilder& b, const std::function<bool(int)>& isTerm, const std::function<Real(int)>& valueOf,
                       const std::function<Expression(int state, int term)>& build) const;

    Model m_model;
    Shared<MarkovProcess> m_shared;
    const MarkovProcess& m_process;
    const ChainQuestion& m_question;
};

/// What each state of an HMM emits, in a few words; empty for a Markov chain.
[[nodiscard]] std::string describeEmissions(const Model& model, int state);

} // namespace marginalia
