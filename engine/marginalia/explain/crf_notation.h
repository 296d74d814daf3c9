#pragma once

#include "marginalia/explain/chain_notation.h"

namespace marginalia {

/// A CRF and one input. S_i(y) and T_i(y', y) name the sums of the state and transition weights that
/// fire, and M_i(y', y) = exp(T_i(y', y) + S_i(y)), unless the model gives those matrices itself.
class CrfNotation final : public ChainNotation {
public:
    CrfNotation(Model model, int sequence, ChainInput input, const Progress& progress);

    [[nodiscard]] const Model& model() const { return m_model; }
    [[nodiscard]] bool addsScores() const override { return !std::holds_alternative<MatrixCrf>(m_model); }
    /// If false, each pair of labels has just one weight, which needs no step of its own.
    [[nodiscard]] bool transitionsVary() const { return m_transitionsVary; }
    /// The features that fire at a position: transition features if there is a label before.
    [[nodiscard]] std::vector<FiringFeature> firing(int t, std::optional<int> from, int to) const;

    [[nodiscard]] Formula weightSymbol(TableCell cell) const;
    using ChainNotation::weightSymbol;
    /// The same in words that tell it from every other weight.
    [[nodiscard]] Message weightName(TableCell cell) const;
    Expression weightLeaf(StepBuilder& b, TableCell cell, int term, Place place = {}) const;
    /// The sum over features that gives a score, in symbols.
    [[nodiscard]] Formula scoreRule(int t, std::optional<int> from, int to) const;
    /// S_i(y), or T_i(y', y) if there is a label before.
    [[nodiscard]] Formula scoreSymbol(int t, std::optional<int> from, int to) const;
    /// M_i, or Ψ_t in Sutton and McCallum.
    [[nodiscard]] std::string matrixLetter() const { return question().notation == Notation::Sutton ? "Ψ" : "M"; }
    [[nodiscard]] Formula matrixSymbol(int t, const Formula& from, const Formula& to) const;
    [[nodiscard]] Formula matrixSymbol(int t, std::optional<int> from, int to) const;
    /// Shows the matrix of that position, as far as `upTo`.
    void showEntries(StepBuilder& b, StepKey upTo) const;

    Formula introduce(StepBuilder& b, Recurrence recurrence, Target target) const override;
    std::optional<Expression> edge(StepBuilder& b, Pass pass, int t, std::optional<int> from, int to,
                                   int term) const override;
    std::optional<Expression> freeNode(StepBuilder& b, Pass pass, int t, int label, int term) const override;
    std::optional<Expression> stop(StepBuilder& b, int label, int term) const override;
    [[nodiscard]] Formula stopSymbol(const Formula& label) const override;

private:
    void describe(StepBuilder& b, Recurrence recurrence, Target target) const;
    /// Lights the weights behind a score in their table.
    void linkWeights(StepBuilder& b, int t, std::optional<int> from, int to, int term) const;

    Model m_model;
    int m_sequence;
    bool m_transitionsVary = true;
};

using SharedCrfNotation = std::shared_ptr<const CrfNotation>;

} // namespace marginalia
