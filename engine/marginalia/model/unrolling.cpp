#include "marginalia/model/unrolling.h"

#include "marginalia/chain/crf_features.h"
#include "marginalia/network/log_linear.h"
#include "marginalia/network/patterns.h"

namespace marginalia {
namespace {

constexpr double unrolledPitch = 130.0;

/// Returns its number.
int addUnrolled(Network& network, char letter, int position, const Names& states, int row, std::optional<int> observed)
{
    network.variables.push_back({letter + std::to_string(position + 1), states,
                                 Point{position * unrolledPitch, row * unrolledPitch}, observed, observed.value_or(0)});
    return network.size() - 1;
}

std::optional<int> pinAt(const Pins& pins, int t)
{
    return pins.contains(t) ? std::optional(pins.at(t)) : std::nullopt;
}

/// The table of a yes-or-no variable, from the chance of yes in each state.
template <class Chance>
Table yesOrNo(int states, const Chance& chance)
{
    std::vector<double> rows;
    for (int state = 0; state < states; ++state)
        rows.insert(rows.end(), {chance(state), std::max(0.0, 1.0 - chance(state))});
    return {TableKind::Conditional, 2, std::move(rows)};
}

/// With a stop state, a node over each position says whether the process stops there. A Gaussian's
/// observation becomes a yes-or-no node whose chances are in the ratio of the densities.
Network unrollProcess(const Model& model, int sequence, const Lattice& lattice)
{
    const MarkovProcess& process = *processOf(model);
    const Table moves = process.hasStop() ? process.transition.withoutColumn(process.size()) : process.transition;
    const Marks& marks = sceneOf(model).marksOf(sequence);
    const Path labels = labelsOf(model, sequence);
    Network network{Direction::Directed, {}, {}};
    for (int t = 0, before = 0; t < lattice.length(); ++t) {
        const int hidden = addUnrolled(network, std::holds_alternative<MarkovChain>(model) ? 'X' : 'Q', t,
                                       process.states, 0, pinAt(marks.pins, t));
        if (!labels.empty() && !marks.pins.contains(t))
            network.variables.back().chosen = labels[t];
        network.factors.push_back(t == 0 ? Factor{{hidden}, process.start} : Factor{{before, hidden}, moves});
        before = hidden;
        if (const auto* hmm = std::get_if<Hmm>(&model)) {
            const int symbol = (*hmm->sequences)[sequence][t];
            const int seen = addUnrolled(network, 'O', t, hmm->symbols, 1,
                                         symbol == Hmm::missing ? std::nullopt : std::optional(symbol));
            network.factors.push_back({{hidden, seen}, hmm->emission});
        } else if (std::holds_alternative<GaussianHmm>(model)) {
            for (int state = 0; state < process.size(); ++state) {
                if (!std::isnormal(lattice.nodes->weights(t)[state]))
                    throw Error(Message::tr("At position %1 the densities are too far apart for a network’s table to "
                                            "hold their ratio.")
                                    .arg(t + 1));
            }
            const int seen = addUnrolled(network, 'O', t, {lattice.caption(t), "other"}, 1, 0);
            network.factors.push_back(
                {{hidden, seen}, yesOrNo(process.size(), [&](int state) { return lattice.nodes->weights(t)[state]; })});
        }
        if (process.hasStop()) {
            const int stops = addUnrolled(network, 'S', t, {"stop", "go on"}, -1, t + 1 == lattice.length() ? 0 : 1);
            network.factors.push_back({{hidden, stops}, yesOrNo(process.size(), [&](int state) {
                                           return process.move(state, process.size());
                                       })});
        }
    }
    return network;
}

Network unrollLattice(const Lattice& lattice, const Names& labels, const Pins& pins)
{
    Network network{Direction::Undirected, {}, {}};
    const auto addTable = [&](Scope scope, std::vector<double> scores) {
        for (double& score : scores)
            score = potentialOf(-score);
        network.factors.push_back({std::move(scope), Table(TableKind::Potential, lattice.states, std::move(scores))});
    };
    for (int t = 0; t < lattice.length(); ++t) {
        addUnrolled(network, 'Y', t, labels, 0, pinAt(pins, t));
        std::vector<double> scores(lattice.states);
        for (int label = 0; label < lattice.states; ++label)
            scores[label] = lattice.nodeScore(t, label) + (t == 0 ? lattice.start->logs(0)[label] : 0.0)
                + (t + 1 == lattice.length() ? lattice.stopScore(label) : 0.0);
        addTable({t}, std::move(scores));
        if (t > 0) {
            const std::span<const double> edges = lattice.edges->logs(lattice.edgeRow(t));
            addTable({t - 1, t}, {edges.begin(), edges.end()});
        }
    }
    return network;
}

} // namespace

void requireSequence(const Model& model, int sequence)
{
    if (sequenceCount(model) == 0)
        throw Error(Message::tr("There are no observations to work on yet."));
    if (sequence >= sequenceCount(model))
        throw Error(Message::tr("There is no sequence %1: the last is %2.").arg(sequence + 1, sequenceCount(model)));
}

Network unroll(const Model& model, int sequence)
{
    const auto states = static_cast<double>(chainStates(model).size());
    requireSequence(model, sequence);
    const MarkovProcess* process = processOf(model);
    const auto* hmm = std::get_if<Hmm>(&model);
    const int length = sequenceLength(model, sequence);
    if (const int most = Pattern::mostNodes / (!process ? 1 : process->hasStop() ? 3 : 2); length > most)
        throw Error(Message::tr("This sequence has %1 positions, and at most %2 can be unrolled.").arg(length, most));
    requireTableFits(length * states * (states + static_cast<double>(hmm ? hmm->symbols.size() : 1)));
    const Lattice lattice = latticeMaker(model)(sequence);
    return process ? unrollProcess(model, sequence, lattice)
                   : unrollLattice(lattice, chainStates(model), sceneOf(model).marksOf(sequence).pins);
}

Model inForm(const Model& model, Form form, int sequence)
{
    if (form == Form::Network)
        return unroll(model, sequence);
    if (form == Form::Crf) {
        const auto* hmm = std::get_if<Hmm>(&model);
        if (!hmm)
            throw Error(Message::tr("Only an HMM that emits symbols can be rewritten as the features of a CRF."));
        return asCrf(*hmm);
    }
    const Names& labels = chainStates(model);
    requireSequence(model, sequence);
    MatrixCrf crf = matricesOf(latticeMaker(model)(sequence), labels);
    crf.scene.question = sceneOf(model).question;
    crf.scene.setMarks(0, {labelsOf(model, sequence), sceneOf(model).marksOf(sequence).pins});
    return crf;
}

} // namespace marginalia
