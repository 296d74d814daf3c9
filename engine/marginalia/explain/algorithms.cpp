#include "marginalia/explain/algorithms.h"

#include "marginalia/core/overloaded.h"
#include "marginalia/explain/chain_walkthroughs.h"
#include "marginalia/explain/network_walkthroughs.h"

#include <algorithm>

namespace marginalia {
namespace {

std::vector<AlgorithmInfo> networkAlgorithms()
{
    const std::vector either{ModelKind::Directed, ModelKind::Undirected};
    const Message structure = Message::tr("Structure");
    const Message exact = Message::tr("Exact");
    const Message approximate = Message::tr("Approximate");
    const std::vector sampling{Asks::QueriedState, Asks::Evidence, Asks::Samples};
    return {
        {Algorithm::Draw, "draw", Message::tr("Draw"), Message::tr("Draw the graph and give it numbers."),
         Phase::Overview, Phase::Overview, either},
        {Algorithm::Factorize, "factorize", Message::tr("Factorize"),
         Message::tr("See how the graph splits the distribution into factors."), Phase::ChainRule, Phase::Probability,
         either},
        {Algorithm::Observe,
         "observe",
         Message::tr("Observe"),
         Message::tr("Observe some variables, and see what to believe about the rest."),
         Phase::Findings,
         Phase::StateBeliefs,
         either,
         {},
         {Asks::Evidence}},
        {Algorithm::Check,
         "check",
         Message::tr("Check my factorization"),
         Message::tr("Type the product that you think this graph stands for, and be told what is wrong with it."),
         Phase::Verdict,
         Phase::Remarks,
         either,
         structure,
         {Asks::Factorization}},
        {Algorithm::Independence,
         "independence",
         Message::tr("Independence"),
         Message::tr("Does one variable say anything about another, once some are known?"),
         Phase::Separation,
         Phase::Difference,
         either,
         structure,
         {Asks::Pair, Asks::Evidence}},
        {Algorithm::Moralize,
         "moralize",
         Message::tr("Moralize"),
         Message::tr("Turn the arrows into an undirected graph, and see which independences that loses."),
         Phase::Marriages,
         Phase::MoralFactors,
         {ModelKind::Directed},
         structure},
        {Algorithm::LogLinear,
         "log-linear",
         Message::tr("Log-linear form"),
         Message::tr("From potentials to energies and weighted features, and on to the formula of a CRF."),
         Phase::Energies,
         Phase::Conditioning,
         {ModelKind::Undirected},
         structure,
         {Asks::Evidence}},
        {Algorithm::Eliminate,
         "eliminate",
         Message::tr("Variable elimination"),
         Message::tr("Answer a query by summing out the other variables, one at a time."),
         Phase::Query,
         Phase::Normalising,
         either,
         exact,
         {Asks::Query, Asks::Evidence, Asks::Order}},
        {Algorithm::JunctionTree,
         "junction-tree",
         Message::tr("Junction tree"),
         Message::tr("Get every belief at once, by passing messages between cliques."),
         Phase::Moralizing,
         Phase::TreeBeliefs,
         either,
         exact,
         {Asks::Evidence, Asks::Order}},
        {Algorithm::MaxProduct,
         "max-product",
         Message::tr("Most probable"),
         Message::tr("Find the one best assignment by max-product, and set it beside each variable’s own best state."),
         Phase::Query,
         Phase::Comparison,
         either,
         exact,
         {Asks::Evidence, Asks::Order}},
        {Algorithm::Sensitivity,
         "sensitivity",
         Message::tr("Sensitivity"),
         Message::tr("See how a probability depends on each number of the model, and which move it most."),
         Phase::SensitiveQuery,
         Phase::EachParameter,
         either,
         exact,
         {Asks::QueriedState, Asks::Evidence}},
        {Algorithm::Loopy,
         "loopy",
         Message::tr("Loopy belief propagation"),
         Message::tr("Pass messages as if the graph were a tree, and see how close that comes."),
         Phase::Method,
         Phase::Accuracy,
         either,
         approximate,
         {Asks::Evidence}},
        {Algorithm::ForwardSampling, "forward-sampling", Message::tr("Forward sampling"),
         Message::tr("Draw whole assignments, and keep those that agree with the evidence."), Phase::Method,
         Phase::Accuracy, either, approximate, sampling},
        {Algorithm::LikelihoodWeighting, "likelihood-weighting", Message::tr("Likelihood weighting"),
         Message::tr("Fix the evidence, draw the rest, and weight each sample."), Phase::Method, Phase::Accuracy,
         either, approximate, sampling},
        {Algorithm::Gibbs, "gibbs", Message::tr("Gibbs sampling"),
         Message::tr("Wander among the assignments, redrawing one variable at a time."), Phase::Method, Phase::Accuracy,
         either, approximate, sampling},
        {Algorithm::Fit,
         "fit",
         Message::tr("Learn"),
         Message::tr("Fit the tables to a file of data."),
         Phase::Data,
         Phase::Fitted,
         either,
         {},
         {Asks::Data}},
    };
}

std::vector<AlgorithmInfo> chainAlgorithms()
{
    const std::vector any{ModelKind::Hmm, ModelKind::Crf, ModelKind::TrainedCrf};
    return {
        {Algorithm::Forward, "forward", Message::tr("Forward"),
         Message::tr("How likely are the observations? Add up all paths, from left to right."), Phase::Forward,
         Phase::ForwardTotal, any},
        {Algorithm::Backward, "backward", Message::tr("Backward"),
         Message::tr("How likely is the rest, from each cell? Add up all paths, from right to left."), Phase::Backward,
         Phase::BackwardTotal, any},
        {Algorithm::Posterior, "posterior", Message::tr("Posterior"),
         Message::tr("How likely is each state at each time, given all the observations?"), Phase::NodeMarginals,
         Phase::EdgeMarginals, any},
        {Algorithm::ForwardBackward, "forward-backward", Message::tr("Forward–backward"),
         Message::tr("From the features that fire to the probability of every label, and the best path."),
         Phase::StateFeatures, Phase::BestPath, any},
        {Algorithm::Viterbi, "viterbi", Message::tr("Viterbi"),
         Message::tr("Which single path is best? Each cell keeps only its best way in."), Phase::Viterbi,
         Phase::BestPath, any},
    };
}

const std::vector<AlgorithmInfo>& allAlgorithms()
{
    static const std::vector<AlgorithmInfo> all = [] {
        std::vector<AlgorithmInfo> list = networkAlgorithms();
        std::ranges::copy(chainAlgorithms(), std::back_inserter(list));
        return list;
    }();
    return all;
}

std::vector<Algorithm> algorithmsFor(ModelKind kind)
{
    std::vector<Algorithm> algorithms;
    for (const AlgorithmInfo& info : allAlgorithms()) {
        if (std::ranges::count(info.kinds, kind) > 0)
            algorithms.push_back(info.algorithm);
    }
    return algorithms;
}

bool isNetwork(ModelKind kind)
{
    return kind == ModelKind::Directed || kind == ModelKind::Undirected;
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

Sections chainSections(const SharedChainNotation& notation, Sections sections, Algorithm algorithm,
                       const Progress& progress)
{
    const AlgorithmInfo& info = infoOf(algorithm);
    const auto append = [&](const Sections& more) { sections.insert(sections.end(), more.begin(), more.end()); };
    if (algorithm != Algorithm::Viterbi)
        append(forwardBackwardSteps(notation, progress));
    // Li Hang's account of the CRF ends with the best path; Rabiner's forward-backward does not.
    if (algorithm == Algorithm::Viterbi || (algorithm == Algorithm::ForwardBackward && notation->isConditional()))
        append(viterbiSteps(notation, progress));
    std::erase_if(sections, [&](const Section& section) {
        return section.phase < info.firstPhase || section.phase > info.lastPhase;
    });
    return sections;
}

} // namespace

const AlgorithmInfo& infoOf(Algorithm algorithm)
{
    return *std::ranges::find(allAlgorithms(), algorithm, &AlgorithmInfo::algorithm);
}

std::vector<Algorithm> modesFor(ModelKind kind)
{
    if (isNetwork(kind))
        return algorithmsFor(kind);
    if (kind == ModelKind::Hmm)
        return {Algorithm::Forward, Algorithm::Backward, Algorithm::Posterior, Algorithm::Viterbi};
    return {Algorithm::ForwardBackward, Algorithm::Viterbi};
}

Algorithm algorithmNamed(std::string_view name, ModelKind kind)
{
    std::vector<Message> choices;
    for (const Algorithm algorithm : algorithmsFor(kind)) {
        const AlgorithmInfo& info = infoOf(algorithm);
        if (info.name == name)
            return info.algorithm;
        choices.emplace_back(std::string(info.name));
    }
    throw Error(Message::tr("There is no algorithm “%1” for this kind of model. The choices are: %2.")
                    .arg(excerpt(name), Message::list(std::move(choices))));
}

Algorithm modeWith(Phase phase, ModelKind kind)
{
    const std::vector<Algorithm> modes = modesFor(kind);
    const auto found = std::ranges::find_if(modes, [&](Algorithm mode) { return phase <= infoOf(mode).lastPhase; });
    return found == modes.end() ? modes.back() : *found;
}

Walkthrough makeWalkthrough(const Model& model, Algorithm algorithm, int sequence, const Progress& progress)
{
    static_cast<void>(algorithmNamed(infoOf(algorithm).name, kindOf(model))); // Refuses one that does not apply.
    if (!isNetwork(kindOf(model)) && sequence >= sequenceCount(model)) {
        throw Error(
            sequenceCount(model) == 0
                ? Message::tr("There are no observations to work on yet.")
                : Message::tr("There is no sequence %1: the last is %2.").arg(sequence + 1, sequenceCount(model)));
    }
    return Walkthrough(std::visit(
        Overloaded{
            [&](const Network& network) { return networkSections(network, algorithm, progress); },
            [&](const Hmm& hmm) { return chainSections(hmmNotation(hmm, sequence), {}, algorithm, progress); },
            [&](const auto& crf) {
                CrfExplanation explanation = explainCrf(crf, sequence);
                return chainSections(explanation.notation, std::move(explanation.opening), algorithm, progress);
            },
        },
        model));
}

} // namespace marginalia
