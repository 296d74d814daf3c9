#include "marginalia/explain/algorithms.h"

namespace marginalia {
namespace {

std::vector<ModelKind> trellisKinds()
{
    return {ModelKind::Hmm, ModelKind::GaussianHmm, ModelKind::Crf, ModelKind::TrainedCrf, ModelKind::MatrixCrf};
}

std::vector<AlgorithmInfo> structureAlgorithms()
{
    const std::vector either{ModelKind::Directed, ModelKind::Undirected};
    const Message structure = Message::tr("Structure");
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
    };
}

std::vector<AlgorithmInfo> inferenceAlgorithms()
{
    const std::vector either{ModelKind::Directed, ModelKind::Undirected};
    const Message exact = Message::tr("Exact");
    const Message approximate = Message::tr("Approximate");
    const std::vector sampling{Asks::QueriedState, Asks::Evidence, Asks::Samples};
    return {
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

std::vector<AlgorithmInfo> sweepAlgorithms()
{
    return {
        {Algorithm::Forward, "forward", Message::tr("Forward"),
         Message::tr("How likely are the observations? Add up all paths, from left to right."), Phase::Forward,
         Phase::ForwardTotal, trellisKinds()},
        {Algorithm::Backward, "backward", Message::tr("Backward"),
         Message::tr("How likely is the rest, from each cell? Add up all paths, from right to left."), Phase::Backward,
         Phase::BackwardTotal, trellisKinds()},
        {Algorithm::Posterior, "posterior", Message::tr("Posterior"),
         Message::tr("How likely is each state at each time, given all the observations?"), Phase::NodeMarginals,
         Phase::EdgeMarginals, trellisKinds()},
        {Algorithm::ForwardBackward, "forward-backward", Message::tr("Forward–backward"),
         Message::tr("From the features that fire to the probability of every label, and the best path."),
         Phase::StateFeatures, Phase::BestPath, trellisKinds()},
        {Algorithm::Viterbi, "viterbi", Message::tr("Viterbi"),
         Message::tr("Which single path is best? Each cell keeps only its best way in."), Phase::Viterbi,
         Phase::BestPath, trellisKinds()},
        {Algorithm::ThreeViews, "three-views", Message::tr("Three views"),
         Message::tr(
             "One probability from the features, from the weight vector, and from the product of the matrices."),
         Phase::ViewFeatures, Phase::ViewMatrices,
         std::vector{ModelKind::Crf, ModelKind::TrainedCrf, ModelKind::MatrixCrf}},
    };
}

std::vector<AlgorithmInfo> markovAlgorithms()
{
    const std::vector chain{ModelKind::MarkovChain};
    const std::vector noSequence{Asks::NoSequence};
    return {
        {Algorithm::Diagram,
         "diagram",
         Message::tr("Diagram"),
         Message::tr("Draw the states and the moves between them."),
         Phase::Diagram,
         Phase::Rows,
         std::vector{ModelKind::MarkovChain, ModelKind::Hmm, ModelKind::GaussianHmm},
         {},
         noSequence},
        {Algorithm::Sequence, "sequence", Message::tr("Sequence"),
         Message::tr("How likely is this sequence of states?"), Phase::SequenceChance, Phase::SequenceChance, chain},
        {Algorithm::NStep,
         "n-step",
         Message::tr("n steps"),
         Message::tr("Where is the chain likely to be after n steps?"),
         Phase::Distributions,
         Phase::Distributions,
         chain,
         {},
         noSequence,
         std::vector{Setting::Horizon}},
        {Algorithm::LongRun,
         "long-run",
         Message::tr("Long run"),
         Message::tr("The stationary distribution, and what periodic, reducible and absorbing chains do instead."),
         Phase::Classes,
         Phase::Shares,
         chain,
         {},
         noSequence},
        {Algorithm::Walk,
         "walk",
         Message::tr("Random walk"),
         Message::tr("Press Play, and watch the frequencies settle."),
         Phase::Walk,
         Phase::WalkEnd,
         chain,
         {},
         noSequence,
         std::vector{Setting::Length, Setting::Seed}},
        {Algorithm::Information,
         "information",
         Message::tr("Information"),
         Message::tr("The entropy rate, and how the chain forgets its start."),
         Phase::Entropies,
         Phase::Mutual,
         chain,
         {},
         noSequence,
         std::vector{Setting::Horizon}},
    };
}

std::vector<AlgorithmInfo> pathAlgorithms()
{
    const Message paths = Message::tr("Paths");
    return {
        {Algorithm::ScorePath, "score", Message::tr("Score a path"),
         Message::tr("Click the cells of any path, and see its weight and its probability."), Phase::PathPieces,
         Phase::PathShare, trellisKinds(), paths},
        {Algorithm::AllPaths, "all-paths", Message::tr("Every path"),
         Message::tr("List every path with its weight, and watch the sum reach the total."), Phase::EachPath,
         Phase::PathSum, trellisKinds(), paths},
        {Algorithm::BestPaths,
         "n-best",
         Message::tr("Best paths"),
         Message::tr("The best path, the second best, and so on."),
         Phase::RankedPaths,
         Phase::RankedShare,
         trellisKinds(),
         paths,
         {},
         std::vector{Setting::BestPaths}},
        {Algorithm::BestStates, "best-states", Message::tr("Best states"),
         Message::tr(
             "The best state at each position, beside the best path. They can differ, and the first can be impossible."),
         Phase::BestStates, Phase::TwoPaths, trellisKinds(), paths},
    };
}

std::vector<AlgorithmInfo> furtherAlgorithms()
{
    const std::vector hmms{ModelKind::Hmm, ModelKind::GaussianHmm};
    const Message more = Message::tr("More");
    return {
        {Algorithm::Filter,
         "filter",
         Message::tr("Filter and predict"),
         Message::tr("Track the state as the observations arrive, and predict what comes next."),
         Phase::Filtering,
         Phase::NextSymbol,
         hmms,
         more,
         {},
         std::vector{Setting::Horizon}},
        {Algorithm::Sample, "sample", Message::tr("Sample"),
         Message::tr("Draw a sequence of states and observations from the model."), Phase::Walk, Phase::WalkEnd, hmms,
         more, std::vector{Asks::NoSequence}, std::vector{Setting::Length, Setting::Seed}},
        {Algorithm::Densities, "densities", Message::tr("Densities"),
         Message::tr("Each state’s Gaussian, and its density at each observation."), Phase::Densities, Phase::Densities,
         std::vector{ModelKind::GaussianHmm}, more},
        {Algorithm::Neighbours, "neighbours", Message::tr("Markov property"),
         Message::tr("As an undirected graph: given the input, a label depends only on its neighbours."),
         Phase::Neighbours, Phase::Neighbours, std::vector{ModelKind::Crf, ModelKind::TrainedCrf, ModelKind::MatrixCrf},
         more},
        {Algorithm::Templates, "templates", Message::tr("Templates"),
         Message::tr("See what each template makes of each token."), Phase::Expansions, Phase::Expansions,
         std::vector{ModelKind::TrainedCrf}, more},
    };
}

std::vector<AlgorithmInfo> learningAlgorithms()
{
    const std::vector weighted{ModelKind::Crf, ModelKind::TrainedCrf};
    const Message learn = Message::tr("Learn");
    return {
        {Algorithm::Count, "count", Message::tr("Count"),
         Message::tr("Fit the numbers by counting, in sequences whose states are known."), Phase::Counting,
         Phase::Counting, std::vector{ModelKind::MarkovChain, ModelKind::Hmm, ModelKind::GaussianHmm}, learn,
         std::vector{Asks::Text}, std::vector{Setting::Prior}},
        {Algorithm::BaumWelch,
         "baum-welch",
         Message::tr("Baum–Welch"),
         Message::tr("Fit the numbers without knowing the states: expect the counts, re-estimate, and repeat."),
         Phase::Reestimation,
         Phase::Reestimated,
         std::vector{ModelKind::Hmm, ModelKind::GaussianHmm},
         learn,
         {},
         std::vector{Setting::Iterations}},
        {Algorithm::Gradient,
         "gradient",
         Message::tr("Gradient"),
         Message::tr("Observed minus expected counts, and one step of descent by hand."),
         Phase::Gradient,
         Phase::Descent,
         weighted,
         learn,
         {},
         std::vector{Setting::Rate}},
        {Algorithm::Train, "train", Message::tr("Train"),
         Message::tr("Fit the weights to all the labelled sequences, by L-BFGS."), Phase::Losses, Phase::Objective,
         weighted, learn, std::vector{Asks::Training}, std::vector{Setting::C1, Setting::C2}},
        {Algorithm::Compare,
         "compare",
         Message::tr("Compare"),
         Message::tr("Train an HMM, an MEMM and a CRF on the same sentences, and decode side by side."),
         Phase::ErrorRates,
         Phase::Agreement,
         std::vector{ModelKind::Bench},
         {},
         {},
         std::vector{Setting::C2}},
    };
}

std::vector<AlgorithmInfo> inspectionAlgorithms()
{
    const std::vector labelling{ModelKind::Hmm, ModelKind::GaussianHmm, ModelKind::Crf, ModelKind::TrainedCrf};
    const Message inspect = Message::tr("Inspect");
    return {
        {Algorithm::Weights, "weights", Message::tr("Weights"),
         Message::tr("What the model has learnt: its transitions, and what marks each label."), Phase::ModelSummary,
         Phase::EachLabel, std::vector{ModelKind::Hmm, ModelKind::GaussianHmm, ModelKind::TrainedCrf}, inspect,
         std::vector{Asks::NoSequence}},
        {Algorithm::Why, "why", Message::tr("Sentence"), Message::tr("Why this label, and not that one?"),
         Phase::EachToken, Phase::Unseen, labelling, inspect, std::vector<Asks>(), std::vector{Setting::BestPaths}},
        {Algorithm::Errors, "errors", Message::tr("Errors"),
         Message::tr("How well the whole input is labelled, and where it goes wrong."), Phase::TokenAccuracy,
         Phase::Confusions, labelling, inspect},
    };
}

} // namespace

const std::vector<AlgorithmInfo>& allAlgorithms()
{
    static const std::vector<AlgorithmInfo> all = [] {
        std::vector<AlgorithmInfo> list;
        for (const auto part : {structureAlgorithms, inferenceAlgorithms, sweepAlgorithms, markovAlgorithms,
                                pathAlgorithms, furtherAlgorithms, learningAlgorithms, inspectionAlgorithms})
            std::ranges::copy(part(), std::back_inserter(list));
        return list;
    }();
    return all;
}

} // namespace marginalia
