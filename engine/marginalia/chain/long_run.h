#pragma once

#include "marginalia/chain/markov_process.h"

/// Where a Markov chain goes in the end, and what it remembers. Both take O(K^3), and throw Error
/// past limits::analysedStates. The process must have no stop state.
namespace marginalia {

struct LongRun {
    explicit LongRun(const MarkovProcess& chain);

    /// States that can all reach each other.
    struct Class {
        std::vector<int> states;
        bool isClosed = false; ///< Nothing leads out of it. The states of any other are transient.
        int period = 0; ///< Of a closed one: the greatest common divisor of the lengths of its cycles.
        std::vector<double> entered = {}; ///< For a closed one, the chance of ending in it from each state.
        double reached = 0.0; ///< The same from the start.
    };

    std::vector<Class> classes; ///< The closed ones first.
    int closedClasses = 0;
    std::vector<int> classOf;
    /// pi = pi A within each closed class, over which it sums to 1; 0 for a transient state.
    std::vector<double> stationary;
    /// The expected number of moves before a closed class is entered.
    std::vector<double> waits;

    /// The expected share of its time that the chain spends in the state, from its start.
    [[nodiscard]] double share(int state) const { return classes[classOf[state]].reached * stationary[state]; }
};

/// In nats.
struct Information {
    Information(const MarkovProcess& chain, const LongRun& longRun, int horizon);

    /// P(X_1 = first, X_n = state), with n from 0.
    [[nodiscard]] double joint(int n, int first, int state) const
    {
        return joints[n][first * entropies.size() + state];
    }
    /// That pair's term of the mutual information.
    [[nodiscard]] double term(int n, int first, int state) const;

    std::vector<double> entropies; ///< H(X_{n+1} | X_n = state)
    double rate = 0.0;
    std::vector<std::vector<double>> joints;
    std::vector<std::vector<double>> marginals; ///< P(X_n)
    std::vector<double> mutual; ///< I(X_1; X_n)
};

} // namespace marginalia
