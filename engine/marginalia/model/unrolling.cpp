#include "marginalia/model/unrolling.h"

#include "marginalia/network/log_linear.h"
#include "marginalia/network/patterns.h"

namespace marginalia {
namespace {

constexpr double unrolledPitch = 130.0;

Variable unrolledVariable(char letter, int position, const Names& states, double y)
{
    return {letter + std::to_string(position + 1), states, Point{position * unrolledPitch, y}, {}, 0};
}

Network unrollHmm(const Hmm& hmm, const Hmm::Sequence& symbols)
{
    Network network{Direction::Directed, {}, {}};
    for (int t = 0; t < std::ssize(symbols); ++t) {
        const int hidden = network.size();
        network.variables.push_back(unrolledVariable('Q', t, hmm.states, 0));
        network.factors.push_back(t == 0 ? Factor{{hidden}, hmm.start} : Factor{{hidden - 2, hidden}, hmm.transition});
        Variable& seen = network.variables.emplace_back(unrolledVariable('O', t, hmm.symbols, unrolledPitch));
        seen.observed = seen.chosen = symbols[t];
        network.factors.push_back({{hidden, hidden + 1}, hmm.emission});
    }
    return network;
}

Network unrollLattice(const Lattice& lattice, const Names& labels)
{
    Network network{Direction::Undirected, {}, {}};
    const auto addTable = [&](Scope scope, std::vector<double> scores) {
        for (double& score : scores)
            score = potentialOf(-score);
        network.factors.push_back({std::move(scope), Table(TableKind::Potential, lattice.states, std::move(scores))});
    };
    for (int t = 0; t < lattice.length(); ++t) {
        network.variables.push_back(unrolledVariable('Y', t, labels, 0));
        std::vector<double> scores(lattice.states);
        for (int label = 0; label < lattice.states; ++label)
            scores[label] = lattice.nodeScore(t, label) + (t == 0 ? lattice.start->logs(0)[label] : 0.0);
        addTable({t}, std::move(scores));
        if (t > 0) {
            const std::span<const double> edges = lattice.edges->logs(lattice.edgeRow(t));
            addTable({t - 1, t}, {edges.begin(), edges.end()});
        }
    }
    return network;
}

} // namespace

Network unroll(const Model& model, int sequence)
{
    const auto* hmm = std::get_if<Hmm>(&model);
    const int length = sequenceLength(model, sequence);
    if (const int most = Pattern::mostNodes / (hmm ? 2 : 1); length > most)
        throw Error(Message::tr("This sequence has %1 positions, and at most %2 can be unrolled.").arg(length, most));
    const auto states = static_cast<double>(chainStates(model).size());
    requireTableFits(length * states * (states + static_cast<double>(hmm ? hmm->symbols.size() : 1)));
    return hmm ? unrollHmm(*hmm, (*hmm->sequences)[sequence])
               : unrollLattice(latticeMaker(model)(sequence), chainStates(model));
}

} // namespace marginalia
