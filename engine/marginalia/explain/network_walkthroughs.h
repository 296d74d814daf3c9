#pragma once

#include "marginalia/explain/network_notation.h"
#include "marginalia/explain/walkthrough.h"
#include "marginalia/network/sampler.h"

/// The walkthroughs of a network that has at least one variable.
namespace marginalia {

/// The chain rule, each condition struck out, the factorization, the parameter count, and the
/// probability of the chosen assignment.
[[nodiscard]] Sections directedFactorization(NetworkNotation notation);
/// One step, with the factorization as it stands. It needs no inference.
[[nodiscard]] Sections directedOverview(NetworkNotation notation);

/// Z is summed row by row up to this many assignments, and taken from the junction tree beyond.
inline constexpr int mostScoreRows = 4096;

/// The maximal cliques, their potentials, Z, and the probability of the chosen assignment.
[[nodiscard]] Sections undirectedFactorization(NetworkNotation notation, const Progress& progress);
[[nodiscard]] Sections undirectedOverview(NetworkNotation notation);

/// The weight of the evidence, and then each belief.
[[nodiscard]] Sections beliefSteps(NetworkNotation notation, const Progress& progress);

// These answer the network's Question.
[[nodiscard]] Sections checkSteps(const NetworkNotation& notation, const Progress& progress);
[[nodiscard]] Sections independenceSteps(const NetworkNotation& notation, const Progress& progress);
/// Directed only.
[[nodiscard]] Sections moralizingSteps(const NetworkNotation& notation, const Progress& progress);
/// Undirected only.
[[nodiscard]] Sections logLinearSteps(const NetworkNotation& notation, const Progress& progress);
[[nodiscard]] Sections variableElimination(const NetworkNotation& notation, const Progress& progress);
[[nodiscard]] Sections junctionTreeSteps(const NetworkNotation& notation, const Progress& progress);
[[nodiscard]] Sections maxProduct(const NetworkNotation& notation, const Progress& progress);
[[nodiscard]] Sections sensitivitySteps(const NetworkNotation& notation, const Progress& progress);
[[nodiscard]] Sections loopySteps(const NetworkNotation& notation, const Progress& progress);
[[nodiscard]] Sections samplingSteps(const NetworkNotation& notation, SamplingMethod method, const Progress& progress);
[[nodiscard]] Sections fittingSteps(const NetworkNotation& notation, const Progress& progress);

} // namespace marginalia
