#pragma once

#include "marginalia/explain/crf_notation.h"
#include "marginalia/explain/walkthrough.h"

/// The walkthroughs of a chain model and one of its sequences.
namespace marginalia {

/// For either kind of HMM.
[[nodiscard]] SharedChainNotation hmmNotation(const Model& model, int sequence, ChainInput input,
                                              const Progress& progress);

// Of any trellis.
[[nodiscard]] Sections forwardBackwardSteps(const SharedChainNotation& notation);
[[nodiscard]] Sections viterbiSteps(const SharedChainNotation& notation);
[[nodiscard]] Sections pathScoreSteps(const SharedChainNotation& notation);
[[nodiscard]] Sections allPathSteps(const SharedChainNotation& notation);
[[nodiscard]] Sections bestPathSteps(const SharedChainNotation& notation, const Progress& progress);
[[nodiscard]] Sections bestStateSteps(const SharedChainNotation& notation);

// Of a Markov chain or an HMM.
[[nodiscard]] Sections diagramSteps(const Model& model);
[[nodiscard]] Sections walkSteps(const Model& model);
[[nodiscard]] Sections countingSteps(const Model& model, int sequence);

// Of a Markov chain.
[[nodiscard]] Sections sequenceSteps(const Model& model, int sequence);
[[nodiscard]] Sections nStepSteps(const Model& model, const Progress& progress);
[[nodiscard]] Sections longRunSteps(const Model& model);
[[nodiscard]] Sections informationSteps(const Model& model);

// Of an HMM.
[[nodiscard]] Sections filteringSteps(const Model& model, int sequence, const Progress& progress);
[[nodiscard]] Sections densitySteps(const GaussianHmm& model, int sequence, const SharedChainNotation& notation);
[[nodiscard]] Sections baumWelchSteps(const Model& model, int sequence, const Progress& progress);

// Of a CRF.
/// From the features that fire to the matrices.
[[nodiscard]] Sections crfScoreSteps(const SharedCrfNotation& notation);
[[nodiscard]] Sections threeViewSteps(const Model& model, int sequence, const SharedCrfNotation& notation);
[[nodiscard]] Sections neighbourSteps(const Model& model, int sequence, const SharedCrfNotation& notation);
[[nodiscard]] Sections templateSteps(const TrainedCrf& model, int sequence, const SharedCrfNotation& notation);
[[nodiscard]] Sections gradientSteps(const Model& model, int sequence, const Progress& progress);
[[nodiscard]] Sections objectiveSteps(const Model& model, const Progress& progress);

[[nodiscard]] Sections benchSteps(const Bench& bench, int sequence, const Progress& progress);

/// Makes the steps write their numbers in the form that the model's question asks for, and say where a
/// double could not hold them. For fractions, the sections must include those that their numbers come from.
[[nodiscard]] Sections inNumberForm(Sections sections, const Model& model, const Progress& progress);

} // namespace marginalia
