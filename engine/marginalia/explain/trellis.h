#pragma once

#include "marginalia/chain/forward_backward.h"
#include "marginalia/chain/viterbi.h"
#include "marginalia/explain/step_builder.h"

namespace marginalia {

/// A state inside a formula: 2 for the second state if it is called "box 2", else its name.
[[nodiscard]] Formula stateSymbol(const Names& states, int state);

/// a_ij
[[nodiscard]] Formula transitionSymbol(const Formula& from, const Formula& to);

/// One sequence of a chain model, as the walkthroughs need it.
struct ChainInput {
    Names states;
    Lattice lattice; ///< Without the pins.
    bool isConditional = false; ///< A CRF's: the weights of the paths add up to Z(x), not to a probability.
    ChainQuestion question = {};
    Marks marks = {};

    [[nodiscard]] static ChainInput of(const Model& model, int sequence);
    /// For what learns from the data, which pins and the order of the labels are no part of.
    [[nodiscard]] ChainInput unpinned() &&;
};

/// A lattice with its answers, the letters that it is written in, and the ways to put it on the stage.
/// Make one with std::make_shared, because what it shows keeps it alive.
class Trellis : public std::enable_shared_from_this<Trellis> {
public:
    /// Throws Lattice::deadEnd.
    Trellis(ChainInput input, const Progress& progress);
    Trellis(const Trellis&) = delete;
    Trellis& operator=(const Trellis&) = delete;
    virtual ~Trellis() = default;

    /// With the pins.
    [[nodiscard]] const Lattice& lattice() const { return m_lattice; }
    [[nodiscard]] const Lattice& freeLattice() const { return m_input.lattice; }
    [[nodiscard]] const Posteriors& posteriors() const { return m_posteriors; }
    [[nodiscard]] const Viterbi& viterbi() const { return m_viterbi; }
    [[nodiscard]] const ChainQuestion& question() const { return m_input.question; }
    [[nodiscard]] bool isConditional() const { return m_input.isConditional; }
    /// Viterbi adds scores, as the books do for a CRF of weights, rather than multiplying.
    [[nodiscard]] virtual bool addsScores() const { return false; }
    [[nodiscard]] bool isScaled() const { return question().numbers == NumberForm::Scaled; }
    [[nodiscard]] bool hasLabels() const { return !m_input.marks.path.empty(); }
    /// The sequence's labels, or else the best path.
    [[nodiscard]] const Path& chosenPath() const { return hasLabels() ? m_input.marks.path : m_viterbi.path(); }

    /// formula::tex, in which these stand for the notation's letters: $q and $Q a state, $o an observation and
    /// $O them all, $t a position, $j any state, $P probability, and $α, $β, $δ and $ψ.
    template <class... Arguments>
    [[nodiscard]] Formula tex(std::string_view source, Arguments&&... arguments) const
    {
        return formula::tex(spelt(source), std::forward<Arguments>(arguments)...);
    }

    [[nodiscard]] const std::string& stateName(int state) const { return (*m_states)[state]; }
    [[nodiscard]] Formula state(int state) const { return stateSymbol(*m_states, state); }
    /// α_2(j), for the letter α, position 1 and state j.
    [[nodiscard]] Formula cellSymbol(const char* letter, int position, int state) const;
    /// (2, 1, 1), with the middle of a long one left out.
    [[nodiscard]] Formula pathSymbol(const Path& path) const;
    /// P(O) or Z(x).
    [[nodiscard]] Formula total() const;
    [[nodiscard]] Formula nodeMarginal(const Formula& position, const Formula& state) const;
    /// `position` is the one entered.
    [[nodiscard]] Formula edgeMarginal(int position, const Formula& from, const Formula& to) const;
    [[nodiscard]] Expression totalLeaf(StepBuilder& b) const;

    /// Puts the trellis on the stage, with the cells of `phase` filled in as far as the step has got.
    /// `valueOf` must keep alive what it needs. It gives nothing for a score of minus infinity.
    TrellisFocus& show(StepBuilder& b, Phase phase, Formula quantity,
                       std::function<std::optional<Real>(TrellisCell)> valueOf) const;
    /// The same with every marginal. If they are not those of the document's own model, they lead nowhere.
    TrellisFocus& showMarginals(StepBuilder& b, bool areOwn = true) const;
    /// The same with every state score.
    TrellisFocus& showScores(StepBuilder& b) const;
    /// Puts beside it a matrix over pairs of states, filled in as far as `upTo`; at the start, it has one row.
    void showMatrix(StepBuilder& b, StepKey upTo, Formula title,
                    std::function<Real(std::optional<int> from, int to)> valueOf) const;

private:
    [[nodiscard]] std::string spelt(std::string_view source) const;

    ChainInput m_input;
    std::shared_ptr<const Names> m_states;
    Lattice m_lattice;
    Posteriors m_posteriors;
    Viterbi m_viterbi;
    std::shared_ptr<const TrellisOverview> m_overview;
};

/// Draws the path on the trellis.
void showPath(TrellisFocus& trellis, Shared<Path> path);

} // namespace marginalia
