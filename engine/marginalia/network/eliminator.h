#pragma once

#include "marginalia/network/factor_kernel.h"
#include "marginalia/network/network.h"

namespace marginalia {

/// Products of tables, each summed or maximised down to a new table, until one is left.
/// Tables are numbered: those that are given, and then the result of each round.
struct EliminationPlan {
    struct Round {
        Scope eliminated;
        std::vector<int> inputs; ///< Each table goes into one round.
    };

    std::vector<Scope> scopes; ///< Of every table.
    std::vector<Round> rounds;

    [[nodiscard]] int givenCount() const { return static_cast<int>(scopes.size() - rounds.size()); }
    [[nodiscard]] int resultOf(int round) const { return givenCount() + round; }
    /// The eliminated variables, and then those of the result.
    [[nodiscard]] Scope cliqueOf(int round) const;
};

/// A round for each variable of the order, and a last one that multiplies what is left into a table
/// over `kept`. Between them, the order and `kept` must hold every variable of the scopes.
[[nodiscard]] EliminationPlan planElimination(std::vector<Scope> scopes, std::span<const Elimination> order,
                                              Scope kept);

/// Carries out a plan, keeping every table. It may be run again on other numbers.
template <class Number>
class Eliminator {
public:
    Eliminator(const EliminationPlan& plan, std::span<const int> cardinalities, const Progress& progress);

    /// Sets a given table from the entries of `table` at base + offsets.
    void load(int index, const Table& table, std::size_t base, std::span<const std::size_t> offsets);
    void forward(Reduction reduction);
    /// After forward by Sum: the derivative of the last table's total by every entry of every table
    /// from `first` on. That of a result is the product of everything outside its round, summed
    /// down to its scope: in a junction tree, the message that comes back. It needs no division,
    /// so it is right at zeros too.
    void backward(int first = 0);

    std::vector<Potential<Number>> tables;
    std::vector<Potential<Number>> derivatives;

private:
    void differentiate(const Scope& clique, std::span<const int> inputs, const Potential<Number>& outside, int first);

    const EliminationPlan& m_plan;
    std::vector<Scope> m_cliques;
    FactorKernel<Number> m_kernel;
    std::vector<const Potential<Number>*> m_inputs;
};

extern template class Eliminator<double>;
extern template class Eliminator<Real>;

} // namespace marginalia
