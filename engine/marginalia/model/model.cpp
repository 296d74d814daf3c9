#include "marginalia/model/model.h"

#include "marginalia/core/overloaded.h"

#include <array>

namespace marginalia {
namespace {

[[noreturn]] void refuseNetwork()
{
    throw Error(Message::tr("This is a network, not a model of sequences such as an HMM or a CRF."));
}

Message describeRow(const Hmm& model, int table, int row)
{
    if (table == Hmm::startTable)
        return Message::tr("The start table");
    if (table == Hmm::transitionTable)
        return Message::tr("The row of transitions from %1").arg(model.states[row]);
    return Message::tr("The row of emissions of %1").arg(model.states[row]);
}

} // namespace

ModelKind kindOf(const Model& model)
{
    return std::visit(
        Overloaded{
            [](const Network& network) { return network.isDirected() ? ModelKind::Directed : ModelKind::Undirected; },
            [](const Hmm&) { return ModelKind::Hmm; },
            [](const FeatureCrf&) { return ModelKind::Crf; },
            [](const TrainedCrf&) { return ModelKind::TrainedCrf; },
        },
        model);
}

std::string_view kindName(ModelKind kind)
{
    constexpr std::array names{"directed", "undirected", "hmm", "crf", "trained-crf"};
    return names[static_cast<int>(kind)];
}

Message kindTitle(ModelKind kind)
{
    switch (kind) {
    case ModelKind::Directed:
        return Message::tr("Directed graph");
    case ModelKind::Undirected:
        return Message::tr("Undirected graph");
    case ModelKind::Hmm:
        return Message::tr("Hidden Markov model");
    case ModelKind::Crf:
        return Message::tr("Conditional random field");
    case ModelKind::TrainedCrf:
        break;
    }
    return Message::tr("Trained CRF");
}

int tableCount(const Model& model)
{
    if (const auto* network = std::get_if<Network>(&model))
        return static_cast<int>(network->factors.size() + network->likelihoods.size());
    return std::holds_alternative<Hmm>(model) ? 3 : 2;
}

const Table& tableOf(const Model& model, int table)
{
    return *std::visit(
        Overloaded{
            [&](const Network& network) { return &network.factorOrLikelihood(table).table; },
            [&](const Hmm& hmm) { return std::array{&hmm.start, &hmm.transition, &hmm.emission}[table]; },
            [&](const FeatureCrf& crf) { return std::array{&crf.transitions.weights, &crf.states.weights}[table]; },
            [&](const TrainedCrf& crf) { return std::array{&crf.transitionWeights, &crf.stateWeights}[table]; },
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
            .arg(network ? describeRow(*network, index, row) : describeRow(std::get<Hmm>(model), index, row),
                 formatNumber(table.draftSum(row).value_or(0.0), {10, 10}));
    }
    return std::nullopt;
}

int sequenceCount(const Model& model)
{
    return std::visit(Overloaded{[](const Network&) { return 0; },
                                 [](const auto& chain) { return static_cast<int>(chain.sequences->size()); }},
                      model);
}

int sequenceLength(const Model& model, int sequence)
{
    return std::visit(
        Overloaded{[](const Network&) -> int { refuseNetwork(); },
                   [&](const auto& chain) { return static_cast<int>((*chain.sequences)[sequence].size()); }},
        model);
}

std::string sequenceText(const Model& model, int sequence, int mostObservations)
{
    std::string text;
    for (int t = 0; t < std::min(sequenceLength(model, sequence), mostObservations); ++t) {
        text += t == 0 ? "" : " ";
        text += std::visit(Overloaded{
                               [](const Network&) { return std::string(); },
                               [&](const Hmm& hmm) { return hmm.symbols[(*hmm.sequences)[sequence][t]]; },
                               [&](const FeatureCrf& crf) { return (*crf.sequences)[sequence][t]; },
                               [&](const TrainedCrf& crf) {
                                   const std::string word = crf.caption((*crf.sequences)[sequence][t]);
                                   return word.empty() ? "x" + std::to_string(t + 1) : word;
                               },
                           },
                           model);
    }
    return text;
}

const Names& chainStates(const Model& model)
{
    return *std::visit(Overloaded{[](const Network&) -> const Names* { refuseNetwork(); },
                                  [](const Hmm& hmm) { return &hmm.states; },
                                  [](const auto& crf) { return &crf.labels; }},
                       model);
}

LatticeMaker latticeMaker(const Model& model)
{
    return std::visit(Overloaded{[](const Network&) -> LatticeMaker { refuseNetwork(); },
                                 [](const auto& chain) { return latticeMaker(chain); }},
                      model);
}

} // namespace marginalia
