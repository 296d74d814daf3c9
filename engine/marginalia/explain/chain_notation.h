#pragma once

#include "marginalia/explain/trellis.h"

namespace marginalia {

/// The steps that differ between chain models only in their words and symbols.
enum class Recurrence : std::uint8_t {
    ForwardStart,
    Forward,
    ForwardTotal,
    BackwardEnd,
    Backward,
    BackwardTotal,
    NodeMarginal,
    EdgeMarginal,
    ViterbiStart,
    Viterbi,
};

/// What a recurrence is working out: a cell, or for an edge marginal also the state before it.
struct Target {
    int position = 0;
    int state = 0;
    int from = 0;
};

/// Forward-backward multiplies weights. Viterbi does too, unless the notation adds scores.
enum class Pass : std::uint8_t { Sum, Best };

/// The colour of what a cell observes. The ways in or out of it take the others.
inline constexpr int observationTerm = 3;

[[nodiscard]] constexpr int wayTerm(int rank)
{
    return rank < observationTerm ? rank : rank + 1;
}

/// One model and input, as its textbook writes them. With it, one walkthrough of each algorithm
/// serves every chain model.
class ChainNotation : public Trellis {
public:
    using Trellis::Trellis;

    /// Says what the step does, and returns the right side of its equation in symbols.
    virtual Formula introduce(StepBuilder& b, Recurrence recurrence, Target target) const = 0;
    /// What moving to `to` at position t contributes; `from` is nothing at the start.
    virtual std::optional<Expression> edge(StepBuilder& b, Pass pass, int t, std::optional<int> from, int to,
                                           int term) const = 0;
    /// What being in the state at position t contributes, unless edge() includes it, whatever the pins say.
    virtual std::optional<Expression> freeNode(StepBuilder& b, Pass pass, int t, int state, int term) const = 0;
    /// What ending in the state contributes, if the lattice has a stop.
    virtual std::optional<Expression> stop(StepBuilder&, int /*state*/, int /*term*/) const { return std::nullopt; }
    /// Its symbol; empty if there is no stop.
    [[nodiscard]] virtual Formula stopSymbol(const Formula& /*state*/) const { return {}; }

    /// edge(), or a 0 for a move that the order of the labels rules out.
    std::optional<Expression> move(StepBuilder& b, Pass pass, int t, std::optional<int> from, int to, int term) const;
    /// freeNode(), or a 0 for a cell that a pin or that order rules out.
    std::optional<Expression> node(StepBuilder& b, Pass pass, int t, int state, int term) const;
    /// The product of the pieces of a path, which is lattice().weight(path).
    Expression pathWeight(StepBuilder& b, const Path& path) const;
    /// P(O, path) or W(path).
    [[nodiscard]] Formula weightSymbol(const Formula& path) const;

    /// c_t, by which a scaled column is divided.
    Expression scaleLeaf(StepBuilder& b, Phase phase, int t, Real value) const;
    /// Writes the step that works c_t out from the column's cells, as they were before that division.
    void writeScale(StepBuilder& b, Expression::Operation operation, Real scale,
                    const std::function<Real(int)>& scaledCell) const;

protected:
    [[nodiscard]] static Place placeOfEdge(int t, std::optional<int> from, int to);
};

using SharedChainNotation = std::shared_ptr<const ChainNotation>;

} // namespace marginalia
