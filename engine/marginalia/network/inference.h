#pragma once

#include "marginalia/core/progress.h"
#include "marginalia/network/network.h"

/// Exact inference by junction tree. Each function throws Error for a model that is too wide, and
/// for impossible evidence, naming findings that clash and of which none can be spared.
namespace marginalia {

/// For each variable, a probability for each of its states.
using Marginals = std::vector<std::vector<Real>>;

struct Beliefs {
    /// The product of the factors, summed over the assignments that agree with the evidence.
    /// In a directed model this is P(evidence).
    Real partition;
    Marginals marginals; ///< P(variable = state | evidence), observed or not.
};

[[nodiscard]] Beliefs inferBeliefs(const Network& network, const Evidence& evidence, const Progress& progress = {});

/// The same, to measure an approximation against; but nothing if that would take more than a few seconds.
[[nodiscard]] std::optional<Beliefs> beliefsIfQuick(const Network& network, const Evidence& evidence,
                                                    const Progress& progress);
[[nodiscard]] Real largestDifference(const Marginals& a, const Marginals& b);

/// Beliefs::partition alone, in about a third of the time.
[[nodiscard]] Real partitionFunction(const Network& network, const Evidence& evidence, const Progress& progress = {});

/// An assignment of highest Network::score, times any likelihoods, among those that agree with the evidence.
[[nodiscard]] Assignment mostProbableAssignment(const Network& network, const Evidence& evidence,
                                                const Progress& progress = {});

/// For evidence that is known to be impossible.
[[noreturn]] void refuseAsImpossible(const Network& network, const Evidence& evidence, const Progress& progress);

} // namespace marginalia
