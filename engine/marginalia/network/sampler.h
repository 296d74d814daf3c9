#pragma once

#include "marginalia/core/random.h"
#include "marginalia/network/factor_kernel.h"
#include "marginalia/network/network.h"

namespace marginalia {

enum class SamplingMethod : std::uint8_t {
    Forward, ///< Draws every variable, and rejects a sample that contradicts the evidence.
    Weighted, ///< Fixes the observed variables, and weights a sample by how well it suits them.
    Gibbs, ///< Redraws each unobserved variable given all the others.
};

/// How a network is sampled: each variable of the order is drawn in proportion to a product of
/// tables whose other variables have states by then.
///
/// An undirected network has no conditional tables to go forward by. Forward eliminates its
/// variables and draws them in reverse, which is exact. Weighted takes the factors that each
/// variable completes, and multiplies the weight by their sum over its states.
struct SamplingPlan {
    /// Throws Error if Forward meets an undirected network that is too wide, or Gibbs finds no start.
    SamplingPlan(const Network& network, Evidence findings, SamplingMethod how, int randomSeed,
                 const Progress& progress = {});

    SamplingMethod method;
    Evidence evidence;
    int seed;
    bool weighsEveryDraw;
    std::vector<int> cardinalities;
    std::vector<int> order;
    /// The factors and likelihoods, as Network::factorsWith numbers them; then any that elimination made.
    std::vector<Potential<Real>> tables;
    std::vector<std::vector<int>> tablesOf; ///< For each variable.
    std::vector<std::optional<int>> likelihoodOf; ///< For each variable, the table that weights its draw.
    Assignment start;

    [[nodiscard]] double uniformFor(int sample, int variable) const
    {
        return uniformNumber(seed, static_cast<std::uint64_t>(sample) * cardinalities.size() + variable);
    }
};

/// Draws by a plan. A sample depends only on its number, and in Gibbs sampling on the one before.
template <class Number>
class Sampler {
public:
    explicit Sampler(const SamplingPlan& plan);

    /// The product of the variable's tables at each of its states. It holds until the next call.
    const std::vector<Number>& weigh(int variable, const Assignment& assignment);
    /// Gives the variable its state, and returns what that multiplies the sample's weight by.
    Number visit(int sample, int variable, Assignment& assignment);
    /// Visits each variable, until the weight is 0, and returns the weight.
    Number draw(int sample, Assignment& assignment);

private:
    struct Term {
        int variable;
        std::size_t stride;
    };
    /// How to find one variable's entries in one table.
    struct Lookup {
        const Number* values;
        std::size_t stride;
        std::vector<Term> others;
    };

    const SamplingPlan& m_plan;
    std::vector<std::vector<Number>> m_tables;
    std::vector<std::vector<Lookup>> m_lookups;
    std::vector<Number> m_weights;
};

extern template class Sampler<double>;
extern template class Sampler<Real>;

} // namespace marginalia
