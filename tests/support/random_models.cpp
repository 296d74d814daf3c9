#include "support/random_models.h"

#include "marginalia/model/blank_model.h"
#include "marginalia/model/chain_editing.h"

#include <algorithm>
#include <numeric>

namespace marginalia::test {

Table RandomModels::table(TableKind kind, std::size_t rows, int columns)
{
    std::vector<double> values(rows * columns);
    for (double& value : values)
        value = kind == TableKind::Weights ? weight() : !m_isPositive && below(5) == 0 ? 0.0 : std::exp(weight());
    if (kind == TableKind::Conditional) {
        for (std::size_t row = 0; row < rows; ++row)
            values[row * columns + below(columns)] += 0.5;
        normaliseRows(values, columns);
    }
    return {kind, columns, std::move(values)};
}

Network RandomModels::network(Direction direction)
{
    Network network{direction, {}, {}};
    const int size = 1 + below(7);
    for (int i = 0; i < size; ++i) {
        const int states = !m_isPositive && below(10) == 0 ? 1 : 2 + below(2);
        network.variables.push_back(
            {"X" + std::to_string(i + 1), numberedNames(states), Point{100.0 * i, 90.0 * below(3)},
             !m_isPositive && below(4) == 0 ? std::optional(below(states)) : std::nullopt, below(states)});
    }
    // A random order, so that parents are not always declared first.
    std::vector<int> order(size);
    std::ranges::iota(order, 0);
    std::ranges::shuffle(order, m_random);
    network.factors.resize(size);
    for (int rank = 0; rank < size; ++rank) {
        Scope scope(order.begin(), order.begin() + rank);
        std::ranges::shuffle(scope, m_random);
        scope.resize(std::min(rank, below(4)));
        const auto rows = static_cast<std::size_t>(network.stateCount(scope).nearest());
        scope.push_back(order[rank]);
        network.factors[order[rank]] = {scope,
                                        table(network.isDirected() ? TableKind::Conditional : TableKind::Potential,
                                              rows, network.cardinality(order[rank]))};
    }
    return network;
}

Network RandomModels::questioned(Direction direction)
{
    Network asked = network(direction);
    for (int variable = 0; variable < asked.size(); ++variable) {
        if (below(6) == 0)
            asked.likelihoods.push_back({{variable}, table(TableKind::Potential, 1, asked.cardinality(variable))});
        for (std::vector<int>* list : {&asked.question.query, &asked.question.order}) {
            if (below(3) == 0)
                list->insert(list->begin() + below(static_cast<int>(list->size()) + 1), variable);
        }
    }
    asked.question.heuristic = static_cast<Heuristic>(below(heuristicNames.size()));
    asked.question.samples = 1 + below(12);
    asked.question.seed = below(100);
    return asked;
}

Network RandomModels::positive(Direction direction)
{
    m_isPositive = true;
    Network made = network(direction);
    m_isPositive = false;
    return made;
}

MarkovProcess RandomModels::process(bool mayStop)
{
    const int states = 1 + below(7);
    const int columns = states + (mayStop && below(3) == 0 ? 1 : 0);
    return {numberedNames(states), table(TableKind::Conditional, 1, states),
            table(TableKind::Conditional, states, columns)};
}

MarkovChain RandomModels::markovChain()
{
    MarkovChain chain{process(false), {}};
    // Cutting most moves makes periodic, reducible and absorbing chains.
    for (int from = 0; from < chain.size(); ++from) {
        for (int cuts = below(2) * 3 * chain.size(); cuts > 0; --cuts) {
            if (const int to = below(chain.size()); chain.move(from, to) < 1 - 1e-9)
                removeMove(chain, from, to);
        }
    }
    Path sequence(lengthFor(chain.size()));
    std::ranges::generate(sequence, [&] { return below(chain.size()); });
    chain.sequences = std::vector<Path>{sequence};
    return chain;
}

Hmm RandomModels::hmm()
{
    const MarkovProcess hidden = process(true);
    const int symbols = 1 + below(4);
    Hmm::Sequence sequence(lengthFor(hidden.size()));
    std::ranges::generate(sequence, [&] { return below(6) == 0 ? Hmm::missing : below(symbols); });
    return {hidden, numberedNames(symbols), table(TableKind::Conditional, hidden.size(), symbols),
            std::vector<Hmm::Sequence>{sequence}};
}

GaussianHmm RandomModels::gaussianHmm()
{
    const MarkovProcess hidden = process(true);
    const int dimensions = 1 + below(2);
    const auto pairs = GaussianHmm::pairsOf(dimensions, below(2) == 0);
    std::vector<double> covariances;
    for (int state = 0; state < hidden.size(); ++state) {
        for (const auto& [a, b] : pairs)
            covariances.push_back(a == b ? 1.5 + weight() / 2 : weight() / 5);
    }
    Measurements points{dimensions,
                        std::vector<double>(static_cast<std::size_t>(dimensions) * lengthFor(hidden.size()))};
    std::ranges::generate(points.values, [&] { return below(6) == 0 ? std::nan("") : weight(); });
    return {hidden, numberedNames(dimensions), table(TableKind::Weights, hidden.size(), dimensions),
            Table(TableKind::Weights, static_cast<int>(pairs.size()), covariances), std::vector{points}};
}

MatrixCrf RandomModels::matrixCrf()
{
    const int labels = 1 + below(6);
    MatrixCrf model{numberedNames(labels), {}, below(labels), below(labels)};
    for (int count = 1 + lengthFor(labels); count > 0; --count)
        model.matrices.push_back(table(TableKind::Potential, labels, labels));
    return model;
}

FeatureCrf RandomModels::featureCrf()
{
    const Names words{"The", "the", "then", "cat", "猫"};
    const int labels = 1 + below(7);
    Names sequence(lengthFor(labels));
    std::ranges::generate(sequence, [&] { return words[below(5)]; });
    FeatureCrf model{numberedNames(labels), {}, {}, std::vector<Names>{sequence}};
    for (int count = below(12 * labels); count > 0; --count) {
        Feature feature{below(2) == 0 ? std::optional(below(labels)) : std::nullopt, below(labels), {}};
        if (below(3) == 0)
            feature.condition.positions.push_back({1 + below(2), below(2) == 0 ? -1 : 2 + below(2)});
        for (int tests = below(3); tests > 0; --tests)
            feature.condition.tests.push_back(
                {below(5) - 2, static_cast<ObservationTest::Kind>(below(5)), words[below(5)]});
        (feature.previous ? model.transitions : model.states).add(feature, {below(8) == 0 ? 0.0 : weight(), {}});
    }
    return model;
}

TrainedCrf RandomModels::trainedCrf()
{
    const int labels = 1 + below(7);
    const bool weighsMoves = below(3) == 0;
    Attributes attributes;
    for (int attribute = 0; attribute < 12; ++attribute) {
        attributes.names.push_back("a\xff\n\\x41" + std::to_string(attribute));
        for (int label = 0; label < labels; ++label) {
            if (below(4) != 0)
                attributes.slotOfWeight.push_back(label);
        }
        if (weighsMoves)
            attributes.slotOfWeight.push_back(labels + below(labels * labels));
        attributes.firstWeight.push_back(attributes.slotOfWeight.size());
    }
    TrainedCrf::Sequence items(lengthFor(labels));
    for (Item& item : items) {
        item.gold = "0";
        for (int count = below(14); count > 0; --count)
            item.known.push_back({below(12), below(2) == 0 ? 1.0 : below(3) == 0 ? 0.0 : weight()});
        item.unknown.push_back({"unseen", weight()});
    }
    Table stateWeights = table(TableKind::Weights, attributes.slotOfWeight.size(), 1);
    return {numberedNames(labels), std::move(attributes), table(TableKind::Weights, labels, labels),
            std::move(stateWeights), std::vector<TrainedCrf::Sequence>{items}};
}

Model RandomModels::ofKind(ModelKind kind)
{
    switch (kind) {
    case ModelKind::Directed:
        return network(Direction::Directed);
    case ModelKind::Undirected:
        return network(Direction::Undirected);
    case ModelKind::Hmm:
        return hmm();
    case ModelKind::MarkovChain:
        return markovChain();
    case ModelKind::GaussianHmm:
        return gaussianHmm();
    case ModelKind::MatrixCrf:
        return matrixCrf();
    case ModelKind::Bench:
        return blankModel(kind);
    case ModelKind::Crf:
        return featureCrf();
    case ModelKind::TrainedCrf:
        break;
    }
    return trainedCrf();
}

Model RandomModels::marked(ModelKind kind)
{
    Model model = ofKind(kind);
    ChainQuestion& question = sceneOf(model).question;
    question = {static_cast<Notation>(below(4)),
                static_cast<NumberForm>(below(4)),
                1 + below(3),
                1 + below(9),
                below(100),
                1 + below(9),
                1 + below(2),
                0.5 * below(2),
                0.1,
                0.5 * below(2),
                1.0};
    if (kind == ModelKind::MarkovChain || kind == ModelKind::Bench)
        return model;
    const auto states = static_cast<int>(chainStates(model).size());
    Path path(sequenceLength(model, 0));
    std::ranges::generate(path, [&] { return below(states); });
    setLabels(model, 0, path);
    if (below(2) == 0)
        togglePin(model, 0, below(sequenceLength(model, 0)), below(states));
    return model;
}

} // namespace marginalia::test
