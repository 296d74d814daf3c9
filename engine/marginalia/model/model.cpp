#include "marginalia/model/model.h"

#include "marginalia/chain/crf_objective.h"
#include "marginalia/core/overloaded.h"

namespace marginalia {
namespace {

[[noreturn]] void refuseNetwork()
{
    throw Error(Message::tr("This is a network, not a model of sequences such as an HMM or a CRF."));
}

[[noreturn]] void refuseBench()
{
    throw Error(Message::tr("This is a bench that compares three models, not one model."));
}

Message describeRow(const MarkovProcess& model, int table, int row)
{
    if (table == MarkovProcess::startTable)
        return Message::tr("The start table");
    if (table == MarkovProcess::transitionTable)
        return Message::tr("The row of transitions from %1").arg(model.states[row]);
    return Message::tr("The row of emissions of %1").arg(model.states[row]);
}

} // namespace

ModelKind kindOf(const Model& model)
{
    // After the two kinds of network, the kinds are in the order of the variant.
    const auto* network = std::get_if<Network>(&model);
    return network && network->isDirected() ? ModelKind::Directed : static_cast<ModelKind>(model.index() + 1);
}

std::string_view kindName(ModelKind kind)
{
    return kindNames[static_cast<int>(kind)];
}

Message kindTitle(ModelKind kind)
{
    return std::array{Message::tr("Directed graph"),  Message::tr("Undirected graph"),
                      Message::tr("Markov chain"),    Message::tr("Hidden Markov model"),
                      Message::tr("Gaussian HMM"),    Message::tr("Conditional random field"),
                      Message::tr("Trained CRF"),     Message::tr("CRF as matrices"),
                      Message::tr("Comparison bench")}[static_cast<int>(kind)];
}

int tableCount(const Model& model)
{
    return std::visit(Overloaded{
                          [](const Network& network) {
                              return static_cast<int>(network.factors.size() + network.likelihoods.size());
                          },
                          [](const Hmm&) { return 3; },
                          [](const GaussianHmm&) { return 4; },
                          [](const MatrixCrf& crf) { return crf.length() + 1; },
                          [](const Bench&) { return 0; },
                          [](const auto&) { return 2; },
                      },
                      model);
}

const Table& tableOf(const Model& model, int table)
{
    return *std::visit(
        Overloaded{
            [&](const Network& network) { return &network.factorOrLikelihood(table).table; },
            [&](const MarkovChain& chain) { return std::array{&chain.start, &chain.transition}[table]; },
            [&](const Hmm& hmm) { return std::array{&hmm.start, &hmm.transition, &hmm.emission}[table]; },
            [&](const GaussianHmm& hmm) {
                return std::array{&hmm.start, &hmm.transition, &hmm.means, &hmm.covariances}[table];
            },
            [&](const FeatureCrf& crf) { return std::array{&crf.transitions.weights, &crf.states.weights}[table]; },
            [&](const TrainedCrf& crf) { return std::array{&crf.transitionWeights, &crf.stateWeights}[table]; },
            [&](const MatrixCrf& crf) { return &crf.matrices[table]; },
            [](const Bench&) -> const Table* { refuseBench(); },
        },
        model);
}

Table& tableOf(Model& model, int table)
{
    return const_cast<Table&>(tableOf(std::as_const(model), table));
}

std::optional<Message> firstDraft(const Model& model)
{
    for (int index = 0; index < tableCount(model); ++index) {
        const Table& table = tableOf(model, index);
        if (table.drafts().empty())
            continue;
        const int row = table.rowOf(table.drafts().begin()->first);
        const auto* network = std::get_if<Network>(&model);
        return Message::tr("%1 is a draft: it sums to %2, not to 1.")
            .arg(network ? describeRow(*network, index, row) : describeRow(*processOf(model), index, row),
                 formatNumber(table.draftSum(row).value_or(0.0), {10, 10}));
    }
    return std::nullopt;
}

const MarkovProcess* processOf(const Model& model)
{
    return std::visit(
        Overloaded{[](const std::derived_from<MarkovProcess> auto& chain) -> const MarkovProcess* { return &chain; },
                   [](const auto&) -> const MarkovProcess* { return nullptr; }},
        model);
}

MarkovProcess* processOf(Model& model)
{
    return const_cast<MarkovProcess*>(processOf(std::as_const(model)));
}

int sequenceCount(const Model& model)
{
    return std::visit(Overloaded{[](const Network&) { return 0; }, [](const MatrixCrf&) { return 1; },
                                 [](const auto& chain) { return static_cast<int>(chain.sequences->size()); }},
                      model);
}

int sequenceLength(const Model& model, int sequence)
{
    return std::visit(
        Overloaded{[](const Network&) -> int { refuseNetwork(); }, [](const MatrixCrf& crf) { return crf.length(); },
                   [&](const auto& chain) { return static_cast<int>((*chain.sequences)[sequence].size()); }},
        model);
}

std::string observationAt(const Model& model, int sequence, int t)
{
    return std::visit(Overloaded{
                          [&](const MarkovChain& chain) { return chain.states[(*chain.sequences)[sequence][t]]; },
                          [&](const Hmm& hmm) { return symbolName(hmm.symbols, (*hmm.sequences)[sequence][t]); },
                          [&](const GaussianHmm& hmm) { return (*hmm.sequences)[sequence].text(t); },
                          [&](const FeatureCrf& crf) { return (*crf.sequences)[sequence][t]; },
                          [&](const TrainedCrf& crf) { return crf.caption((*crf.sequences)[sequence][t]); },
                          [&](const Bench& bench) { return (*bench.sequences)[sequence].words[t]; },
                          [](const auto&) { return std::string(); },
                      },
                      model);
}

std::string captionAt(const Model& model, int sequence, int t)
{
    const std::string word = observationAt(model, sequence, t);
    return word.empty() ? "x" + std::to_string(t + 1) : word;
}

std::string sequenceText(const Model& model, int sequence, int mostObservations)
{
    std::string text;
    for (int t = 0; t < std::min(sequenceLength(model, sequence), mostObservations); ++t)
        text += (t == 0 ? "" : " ") + captionAt(model, sequence, t);
    return text;
}

const ChainScene& sceneOf(const Model& model)
{
    return *std::visit(Overloaded{[](const Network&) -> const ChainScene* { refuseNetwork(); },
                                  [](const auto& chain) { return &chain.scene; }},
                       model);
}

ChainScene& sceneOf(Model& model)
{
    return const_cast<ChainScene&>(sceneOf(std::as_const(model)));
}

const Names& chainStates(const Model& model)
{
    return *std::visit(Overloaded{[](const Network&) -> const Names* { refuseNetwork(); },
                                  [](const Bench&) -> const Names* { refuseBench(); },
                                  [](const std::derived_from<MarkovProcess> auto& chain) { return &chain.states; },
                                  [](const auto& crf) { return &crf.labels; }},
                       model);
}

LatticeMaker latticeMaker(const Model& model)
{
    return std::visit(Overloaded{[](const Network&) -> LatticeMaker { refuseNetwork(); },
                                 [](const Bench&) -> LatticeMaker { refuseBench(); },
                                 [](const auto& chain) { return latticeMaker(chain); }},
                      model);
}

LatticeMaker constrainedLatticeMaker(const Model& model)
{
    return [latticeOf = latticeMaker(model), scene = sceneOf(model),
            order = orderOf(sceneOf(model).question, chainStates(model))](int sequence) {
        return constrained(latticeOf(sequence), scene.marksOf(sequence).pins, order);
    };
}

std::vector<FiringFeature> firingAt(const Model& model, int sequence, int t, std::optional<int> from, int to)
{
    if (const auto* crf = std::get_if<FeatureCrf>(&model))
        return (from ? crf->transitions : crf->states).firing((*crf->sequences)[sequence], t, from, to);
    const auto& crf = std::get<TrainedCrf>(model);
    std::vector<FiringFeature> found = crf.firing((*crf.sequences)[sequence][t], {from, to});
    if (from)
        found.insert(found.begin(), {{crfTransitionTable, crf.transitionWeights.index(*from, to)}});
    return found;
}

Path labelsOf(const Model& model, int sequence)
{
    if (const auto* chain = std::get_if<MarkovChain>(&model))
        return (*chain->sequences)[sequence];
    if (const auto* crf = std::get_if<TrainedCrf>(&model))
        return goldPath((*crf->sequences)[sequence], NameIndex(crf->labels));
    return sceneOf(model).marksOf(sequence).path;
}

} // namespace marginalia
