#pragma once

#include "marginalia/explain/formula.h"
#include "marginalia/network/clique_potentials.h"

#include <functional>

namespace marginalia {

/// How a network's variables, factors and potentials are written. The working and the tables'
/// headings both come from here, so they agree.
class NetworkNotation {
public:
    explicit NetworkNotation(std::shared_ptr<const Network> network);

    [[nodiscard]] const Network& network() const { return *m_network; }
    [[nodiscard]] const std::shared_ptr<const Network>& sharedNetwork() const { return m_network; }
    /// The maximal cliques of an undirected network.
    [[nodiscard]] const std::vector<CliquePotential>& cliques() const { return m_cliques; }
    /// The variables of a directed network, parents first.
    [[nodiscard]] const std::vector<int>& order() const { return m_order; }

    /// The letter for a whole assignment: that of the variables if they share one, else x or y.
    [[nodiscard]] Formula whole() const;
    /// Whether every name is as short as X1, so that long formulas stay readable.
    [[nodiscard]] bool namesAreLetters() const;
    /// A variable's value: x1 for X1. A word, such as Rain, stays as it is.
    [[nodiscard]] Formula value(int variable) const;
    /// The variable itself, in a state: X1 = 0.
    [[nodiscard]] Formula event(int variable, int state) const;

    /// Values with commas between; or with an assignment, the variables in their states.
    [[nodiscard]] Formula values(std::span<const int> variables) const { return arguments(variables, nullptr); }
    [[nodiscard]] Formula events(std::span<const int> variables, const Assignment& assignment) const;
    /// {A, B}
    [[nodiscard]] Formula set(std::span<const int> variables) const;
    /// P(inside), or P(inside | e) if there is evidence.
    [[nodiscard]] Formula belief(Formula inside) const;

    /// The factors and the likelihoods, which "factor" means below.
    [[nodiscard]] int tableCount() const { return static_cast<int>(m_termOfFactor.size()); }
    /// A factor with the evidence put in: P(x3 | X2 = 1).
    [[nodiscard]] Formula factorWithEvidence(int factor) const;

    // With an assignment, these name the entry that it selects.
    /// P(x3 | x2) in a directed network. In an undirected one ψ_c(...) if the factor is all of
    /// its clique's potential, and otherwise φ_k(...). A likelihood is λ(...).
    [[nodiscard]] Formula factor(int factor, const Assignment* assignment = nullptr) const;
    [[nodiscard]] Formula potential(int clique, const Assignment* assignment = nullptr) const;
    /// φ_k or ψ_c, for a factor of an undirected network.
    [[nodiscard]] Formula factorName(int factor) const;
    /// What a factor graph calls it: that, or f_X for the table of X.
    [[nodiscard]] Formula squareName(int factor) const;
    /// [A = 0, B = 1] or [a = b], which is 1 where it holds.
    [[nodiscard]] Formula indicator(int factor, const CliqueFeature& feature) const;
    /// ψ_c
    [[nodiscard]] static Formula potentialName(int clique);
    /// The colour of a factor: that of its variable or its clique.
    [[nodiscard]] int termOf(int factor) const { return m_termOfFactor[factor]; }

    /// "P(A) P(B | A)" or "(1/Z) ψ_1(A, B) ψ_2(B, C)", with the variables' own names.
    [[nodiscard]] std::string factorizationText() const;

private:
    [[nodiscard]] Formula written(int factor, const std::function<Formula(std::span<const int>)>& list) const;
    [[nodiscard]] Formula arguments(std::span<const int> variables, const Assignment* assignment) const;

    std::shared_ptr<const Network> m_network;
    std::vector<CliquePotential> m_cliques;
    std::vector<int> m_order;
    std::vector<int> m_termOfFactor;
    std::vector<int> m_phiNumbers; ///< From 1; 0 for a factor that is a whole potential.
    Names m_valueNames;
    bool m_hasEvidence;
};

} // namespace marginalia
