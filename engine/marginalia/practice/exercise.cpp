#include "marginalia/practice/exercise.h"

#include "marginalia/chain/best_paths.h"
#include "marginalia/chain/forward_backward.h"
#include "marginalia/core/random.h"
#include "marginalia/network/editing.h"

namespace marginalia {
namespace {

class Dice {
public:
    Dice(ExerciseKind kind, int seed)
        : m_seed(static_cast<std::uint64_t>(seed) * exerciseNames.size() + static_cast<int>(kind))
    {
    }

    int below(int count) { return static_cast<int>(uniformNumber(m_seed, m_thrown++) * count); }

    /// Rows of two probabilities in tenths, of which no two rows are alike, nor is any a half.
    Table tenths(int rows)
    {
        std::vector<int> left{1, 2, 3, 4, 6, 7, 8, 9};
        std::vector<double> values;
        for (int row = 0; row < rows; ++row) {
            const auto picked = left.begin() + below(static_cast<int>(left.size()));
            values.insert(values.end(), {*picked / 10.0, (10 - *picked) / 10.0});
            left.erase(picked);
        }
        return {TableKind::Conditional, 2, std::move(values)};
    }

    /// Nodes round a circle, so that no edge passes behind one. It is connected.
    Network graph(Direction direction, int nodes, int moreEdges)
    {
        Network network{direction, {}, {}};
        for (int node = 0; node < nodes; ++node) {
            const double angle = 2 * std::numbers::pi * node / nodes;
            addVariable(network, positionNear(-150 * std::sin(angle), -125 * std::cos(angle)));
            renameVariable(network, node, std::string(1, static_cast<char>('A' + node)));
        }
        std::vector<Edge> edges;
        for (int node = 1; node < nodes; ++node)
            edges.push_back({below(node), node});
        while (std::ssize(edges) < nodes - 1 + moreEdges) {
            const int to = 1 + below(nodes - 1);
            if (const Edge edge{below(to), to}; !std::ranges::contains(edges, edge))
                edges.push_back(edge);
        }
        for (const Edge edge : edges)
            addEdge(network, edge);
        return network;
    }

private:
    std::uint64_t m_seed;
    std::uint64_t m_thrown = 0;
};

WantedNumber wantedAtKey(const Model& model, Algorithm algorithm, StepKey key)
{
    const Walkthrough walkthrough = makeWalkthrough(model, algorithm);
    return wantedAt(model, walkthrough, walkthrough.indexOf(key));
}

Lattice withTransposedMoves(Lattice lattice)
{
    lattice.edges = lattice.edges->transposed(lattice.states);
    return lattice;
}

Exercise factorizing(Dice& dice)
{
    const Direction direction = dice.below(3) == 0 ? Direction::Undirected : Direction::Directed;
    const int nodes = 4 + dice.below(2);
    const Network network = dice.graph(direction, nodes, 1 + dice.below(2));
    return {network,
            network.isDirected()
                ? Message::tr("Write the joint distribution as this graph factorizes it.")
                : Message::tr("Write the joint distribution as a product of potentials on the maximal cliques."),
            {},
            WantedFactorization{network}};
}

Exercise findingCliques(Dice& dice)
{
    const int nodes = 5 + dice.below(2);
    const Network network = dice.graph(Direction::Undirected, nodes, 2 + dice.below(3));
    return {network, Message::tr("List all the maximal cliques of this graph."), {}, WantedCliques{network}};
}

Exercise separating(Dice& dice)
{
    const bool isToBeSeparated = dice.below(2) == 0;
    for (;;) {
        const int nodes = 5 + dice.below(2);
        Network network = dice.graph(Direction::Directed, nodes, dice.below(2));
        const Edge pair{dice.below(nodes), dice.below(nodes)};
        for (int given = dice.below(3); given > 0; --given)
            network.variables[dice.below(nodes)].observed = 0;
        const NodeSet given = network.evidence().observed();
        const std::vector<Edge> edges = network.edges();
        if (pair.from >= pair.to || holds(given, pair.from) || holds(given, pair.to)
            || std::ranges::contains(edges, pair) || areIndependent(network, pair) != isToBeSeparated)
            continue;
        network.question.query = {pair.from, pair.to};
        for (Factor& factor : network.factors)
            factor.table = dice.tenths(factor.table.rows());
        return {network,
                (given.empty() ? Message::tr("Does this graph make %1 and %2 independent, with nothing given?")
                               : Message::tr("Does this graph make %1 and %2 independent, given %3?"))
                    .arg(nameOf(network, pair.from), nameOf(network, pair.to), listNames(network, given)),
                {},
                WantedIndependence{network},
                Algorithm::Independence};
    }
}

Exercise eliminating(Dice& dice)
{
    Network network = dice.graph(Direction::Directed, 3, 0);
    if (dice.below(3) == 0) { // A collider, which a tree of single parents never has.
        removeParts(network, network.edges(), {});
        addEdge(network, {0, 2});
        addEdge(network, {1, 2});
    }
    for (Factor& factor : network.factors)
        factor.table = dice.tenths(factor.table.rows());
    std::vector<GivenTable> tables = givenTablesOf(network);
    // In a fork, B is the one that is two steps from C.
    const int asked = network.parents(2).size() == 1 && network.parents(2).front() == 0 ? 1 : 0;
    const int seen = dice.below(2);
    network.variables[2].observed = network.variables[2].chosen = seen;
    network.question.query = {asked};
    return {network,
            Message::tr("Find P(%1 | %2), by summing out the other variable.")
                .arg(describeState(network, asked, 1), describeState(network, 2, seen)),
            std::move(tables), wantedAtKey(network, Algorithm::Eliminate, {Phase::Normalising, 0, 2}),
            Algorithm::Eliminate};
}

Exercise decodingHmm(Dice& dice, bool isViterbi)
{
    for (;;) {
        Hmm hmm{{{"A", "B"}, dice.tenths(1), dice.tenths(2)}, {"x", "y"}, dice.tenths(2), {}};
        const Hmm::Sequence symbols{dice.below(2), dice.below(2), dice.below(2)};
        hmm.sequences = std::vector<Hmm::Sequence>{symbols};
        const Lattice lattice = latticeMaker(hmm)(0);
        const Viterbi viterbi(lattice);
        const std::vector<ScoredPath> best = bestPaths(lattice, viterbi, 2);
        // A symmetric matrix would hide a slip, and a near tie would punish rounding.
        if (hmm.move(0, 1) == hmm.move(1, 0) || best[0].score - best[1].score < 0.05
            || (isViterbi && symbols[0] == symbols[1] && symbols[1] == symbols[2]))
            continue;
        const std::vector<GivenTable> tables = givenTablesOf(hmm);
        const std::string observed = sequenceText(hmm, 0, lattice.length());
        if (isViterbi)
            return {hmm, Message::tr("This HMM emits “%1”. Find the most likely path of states.").arg(observed), tables,
                    WantedPath{hmm}, Algorithm::Viterbi};
        Hmm blind = hmm;
        blind.sequences = std::vector<Hmm::Sequence>{{Hmm::missing, symbols[1], symbols[2]}};
        Hmm early = hmm;
        early.sequences = std::vector<Hmm::Sequence>{{symbols[0], symbols[1]}};
        const WantedNumber wanted{forward(lattice).total,
                                  {{SlipKind::Transposed, forward(withTransposedMoves(lattice)).total},
                                   {SlipKind::MaxForSum, Real::exp(viterbi.score())},
                                   {SlipKind::EmissionLeftOut, forward(latticeMaker(blind)(0)).total},
                                   {SlipKind::EmissionLeftOut, forward(latticeMaker(early)(0)).total}}};
        return {hmm,
                Message::tr("Find the probability that this HMM emits “%1”, by the forward algorithm.").arg(observed),
                tables, wanted, Algorithm::Forward};
    }
}

Exercise findingCrfMarginal(Dice& dice)
{
    MatrixCrf crf{{"A", "B"}, {}};
    std::vector<GivenTable> tables;
    for (int i = 1; i <= 3; ++i) {
        std::vector<double> entries(4);
        while (entries[1] == entries[2] || entries[0] == entries[1])
            std::ranges::generate(entries, [&] { return 1.0 + dice.below(4); });
        crf.matrices.emplace_back(TableKind::Potential, 2, entries);
        tables.push_back(givenTable(Message::name("M" + std::to_string(i)),
                                    i == 1 ? std::vector{Message::tr("start")} : asMessages(crf.labels), crf.labels,
                                    crf.matrices.back()));
        tables.back().values.resize(2 * tables.back().rows.size());
    }
    crf.matrices.push_back(Table::neutral(TableKind::Potential, 2, 2));
    const int label = dice.below(2);
    WantedNumber wanted = wantedAtKey(crf, Algorithm::ForwardBackward, {Phase::NodeMarginals, 1, label});
    wanted.slips.push_back(
        {SlipKind::Transposed, forwardBackward(withTransposedMoves(latticeMaker(crf)(0))).node(1, label)});
    return {
        crf,
        Message::tr(
            "A CRF gives a labelling of three positions the product of an entry of each matrix, from row to column. "
            "Find the probability that the second label is %1.")
            .arg(crf.labels[label]),
        std::move(tables), wanted, Algorithm::ForwardBackward};
}

} // namespace

Message titleOf(ExerciseKind kind)
{
    return std::array{Message::tr("Factorize a graph"),     Message::tr("Find the cliques"),
                      Message::tr("d-separation"),          Message::tr("Eliminate a variable"),
                      Message::tr("The forward algorithm"), Message::tr("Viterbi"),
                      Message::tr("A CRF’s marginal")}[static_cast<int>(kind)];
}

Exercise makeExercise(ExerciseKind kind, int seed)
{
    Dice dice(kind, seed);
    switch (kind) {
    case ExerciseKind::Factorize:
        return factorizing(dice);
    case ExerciseKind::Cliques:
        return findingCliques(dice);
    case ExerciseKind::Separation:
        return separating(dice);
    case ExerciseKind::Eliminate:
        return eliminating(dice);
    case ExerciseKind::CrfMarginal:
        return findingCrfMarginal(dice);
    default:
        return decodingHmm(dice, kind == ExerciseKind::Viterbi);
    }
}

std::vector<Exercise> Worksheet::variant(int n) const
{
    std::vector<Exercise> exercises;
    std::ranges::transform(kinds, std::back_inserter(exercises),
                           [&](ExerciseKind kind) { return makeExercise(kind, seed + n); });
    return exercises;
}

Message Worksheet::whereWorkingIs() const
{
    return Message::tr("For the working, open Exercises in Marginalia. Worksheet %1 has exercise %1 of each kind.")
        .arg(seed);
}

Message Worksheet::titleOf(int n) const
{
    return Message::tr("Worksheet %1").arg(seed + n);
}

} // namespace marginalia
