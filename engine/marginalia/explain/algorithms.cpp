#include "marginalia/explain/algorithms.h"

#include "marginalia/core/text.h"
#include "marginalia/explain/chain_walkthroughs.h"
#include "marginalia/explain/inspection_walkthroughs.h"
#include "marginalia/explain/network_walkthroughs.h"
#include "marginalia/model/unrolling.h"

#include <algorithm>

namespace marginalia {
namespace {

std::vector<Algorithm> algorithmsFor(ModelKind kind)
{
    std::vector<Algorithm> algorithms;
    for (const AlgorithmInfo& info : allAlgorithms()) {
        if (std::ranges::contains(info.kinds, kind))
            algorithms.push_back(info.algorithm);
    }
    return algorithms;
}

Sections networkSections(const Network& network, Algorithm algorithm, const Progress& progress)
{
    if (network.variables.empty())
        throw Error(Message::tr("The graph has no nodes yet."));
    NetworkNotation notation(std::make_shared<const Network>(network));
    switch (algorithm) {
    case Algorithm::Factorize:
        return network.isDirected() ? directedFactorization(std::move(notation))
                                    : undirectedFactorization(std::move(notation), progress);
    case Algorithm::Observe:
        return beliefSteps(std::move(notation), progress);
    case Algorithm::Check:
        return checkSteps(notation, progress);
    case Algorithm::Independence:
        return independenceSteps(notation, progress);
    case Algorithm::Moralize:
        return moralizingSteps(notation, progress);
    case Algorithm::LogLinear:
        return logLinearSteps(notation, progress);
    case Algorithm::Eliminate:
        return variableElimination(notation, progress);
    case Algorithm::JunctionTree:
        return junctionTreeSteps(notation, progress);
    case Algorithm::MaxProduct:
        return maxProduct(notation, progress);
    case Algorithm::Sensitivity:
        return sensitivitySteps(notation, progress);
    case Algorithm::Loopy:
        return loopySteps(notation, progress);
    case Algorithm::ForwardSampling:
        return samplingSteps(notation, SamplingMethod::Forward, progress);
    case Algorithm::LikelihoodWeighting:
        return samplingSteps(notation, SamplingMethod::Weighted, progress);
    case Algorithm::Gibbs:
        return samplingSteps(notation, SamplingMethod::Gibbs, progress);
    case Algorithm::Fit:
        return fittingSteps(notation, progress);
    default:
        return network.isDirected() ? directedOverview(std::move(notation)) : undirectedOverview(std::move(notation));
    }
}

/// What a mode adds to forward-backward and Viterbi, which its numbers come from.
Sections ownSections(const Model& model, Algorithm algorithm, int sequence, const SharedChainNotation& notation,
                     const Progress& progress)
{
    const auto crf = std::dynamic_pointer_cast<const CrfNotation>(notation);
    switch (algorithm) {
    case Algorithm::ScorePath:
        return pathScoreSteps(notation);
    case Algorithm::AllPaths:
        return allPathSteps(notation);
    case Algorithm::BestPaths:
        return bestPathSteps(notation, progress);
    case Algorithm::BestStates:
        return bestStateSteps(notation);
    case Algorithm::Densities:
        return densitySteps(std::get<GaussianHmm>(model), sequence, notation);
    case Algorithm::ThreeViews:
        return threeViewSteps(model, sequence, crf);
    case Algorithm::Neighbours:
        return neighbourSteps(model, sequence, crf);
    case Algorithm::Templates:
        return templateSteps(std::get<TrainedCrf>(model), sequence, crf);
    default:
        return {};
    }
}

Sections trellisSections(const Model& model, Algorithm algorithm, int sequence, const Progress& progress)
{
    Sections sections;
    SharedChainNotation notation;
    if (processOf(model)) {
        notation = hmmNotation(model, sequence, ChainInput::of(model, sequence), progress);
    } else {
        ChainInput input = ChainInput::of(model, sequence);
        if (algorithm == Algorithm::ThreeViews
            || algorithm == Algorithm::Neighbours) // These are about the model itself.
            input.question.enforcesOrder = false;
        const auto crf = std::make_shared<const CrfNotation>(model, sequence, std::move(input), progress);
        sections = crfScoreSteps(crf);
        notation = crf;
    }
    for (const Sections& more : {forwardBackwardSteps(notation), viterbiSteps(notation),
                                 ownSections(model, algorithm, sequence, notation, progress)})
        sections.append_range(more);
    sections = inNumberForm(std::move(sections), model, progress);
    const AlgorithmInfo& info = infoOf(algorithm);
    // Li Hang's account of the CRF ends with the best path; Rabiner's forward-backward does not.
    const Phase last =
        algorithm == Algorithm::ForwardBackward && processOf(model) ? Phase::EdgeMarginals : info.lastPhase;
    std::erase_if(sections,
                  [&](const Section& section) { return section.phase < info.firstPhase || section.phase > last; });
    return sections;
}

Sections chainSections(const Model& model, Algorithm algorithm, int sequence, const Progress& progress)
{
    switch (algorithm) {
    case Algorithm::Diagram:
        return diagramSteps(model);
    case Algorithm::Sequence:
        return sequenceSteps(model, sequence);
    case Algorithm::NStep:
        return nStepSteps(model, progress);
    case Algorithm::LongRun:
        return longRunSteps(model);
    case Algorithm::Walk:
    case Algorithm::Sample:
        return walkSteps(model);
    case Algorithm::Information:
        return informationSteps(model);
    case Algorithm::Filter:
        return inNumberForm(filteringSteps(model, sequence, progress), model, progress);
    case Algorithm::Count:
        return countingSteps(model, sequence);
    case Algorithm::BaumWelch:
        return baumWelchSteps(model, sequence, progress);
    case Algorithm::Gradient:
        return gradientSteps(model, sequence, progress);
    case Algorithm::Train:
        return objectiveSteps(model, progress);
    case Algorithm::Weights:
        return modelSteps(model);
    case Algorithm::Why:
        return whySteps(model, sequence, progress);
    case Algorithm::Errors:
        return errorSteps(model, progress);
    case Algorithm::Compare:
        return benchSteps(std::get<Bench>(model), sequence, progress);
    default:
        return trellisSections(model, algorithm, sequence, progress);
    }
}

} // namespace

const AlgorithmInfo& infoOf(Algorithm algorithm)
{
    return *std::ranges::find(allAlgorithms(), algorithm, &AlgorithmInfo::algorithm);
}

std::vector<Algorithm> modesFor(ModelKind kind)
{
    // An HMM's forward-backward is three modes, and a CRF's is one.
    const bool isHmm = kind == ModelKind::Hmm || kind == ModelKind::GaussianHmm;
    std::vector<Algorithm> modes = algorithmsFor(kind);
    std::erase_if(modes, [&](Algorithm mode) {
        return isHmm ? mode == Algorithm::ForwardBackward : mode >= Algorithm::Forward && mode <= Algorithm::Posterior;
    });
    if (kind == ModelKind::TrainedCrf) {
        // It was made to be used, so inspecting it comes first, and Three views makes room.
        std::ranges::stable_partition(modes, isInspection);
        const auto views = std::ranges::find(modes, Algorithm::ThreeViews);
        std::rotate(views, views + 1, std::ranges::find(modes, Algorithm::Neighbours));
    }
    return modes;
}

Message groupOf(Algorithm mode, ModelKind kind)
{
    if (kind == ModelKind::TrainedCrf && isInspection(mode))
        return {};
    return infoOf(kind == ModelKind::TrainedCrf && mode == Algorithm::ThreeViews ? Algorithm::Neighbours : mode).group;
}

bool isInspection(Algorithm algorithm)
{
    return algorithm >= Algorithm::Weights;
}

Algorithm firstMode(const Model& model)
{
    const bool hasSentences = std::holds_alternative<TrainedCrf>(model) && sequenceCount(model) > 0;
    return hasSentences ? Algorithm::Why : modesFor(kindOf(model)).front();
}

Algorithm algorithmNamed(std::string_view name, ModelKind kind)
{
    std::string choices;
    Names names;
    for (const Algorithm algorithm : algorithmsFor(kind)) {
        const AlgorithmInfo& info = infoOf(algorithm);
        if (info.name == folded(name))
            return info.algorithm;
        choices.append(choices.empty() ? "" : ", ").append(info.name);
        names.emplace_back(info.name);
    }
    if (NameIndex(names).nearest(name, 2)) {
        throw Error(Message::tr("There is no algorithm “%1” for this kind of model. %2")
                        .arg(excerpt(name), NameIndex(names).hint(name)));
    }
    throw Error(Message::tr("There is no algorithm “%1” for this kind of model. The choices are: %2.")
                    .arg(excerpt(name), choices));
}

Algorithm modeWith(Phase phase, ModelKind kind)
{
    const std::vector<Algorithm> modes = modesFor(kind);
    const auto found = std::ranges::find_if(
        modes, [&](Algorithm mode) { return phase >= infoOf(mode).firstPhase && phase <= infoOf(mode).lastPhase; });
    return found == modes.end() ? modes.back() : *found;
}

Walkthrough makeWalkthrough(const Model& model, Algorithm algorithm, int sequence, const Progress& progress)
{
    static_cast<void>(algorithmNamed(infoOf(algorithm).name, kindOf(model))); // Refuses one that does not apply.
    if (const auto* network = std::get_if<Network>(&model))
        return Walkthrough(networkSections(*network, algorithm, progress));
    if (!infoOf(algorithm).reads(Asks::NoSequence))
        requireSequence(model, sequence);
    return Walkthrough(chainSections(model, algorithm, sequence, progress));
}

} // namespace marginalia
