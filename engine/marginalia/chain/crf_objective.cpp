#include "marginalia/chain/crf_objective.h"

#include "marginalia/chain/forward_backward.h"

#include <oneapi/tbb/parallel_for.h>

#include <algorithm>
#include <numeric>

namespace marginalia {

Path goldPath(const TrainedCrf::Sequence& items, const NameIndex& labels)
{
    Path path;
    for (const Item& item : items) {
        const std::optional<int> label = labels.findExactly(item.gold);
        if (!label)
            return {};
        path.push_back(*label);
    }
    return path;
}

std::vector<double> weightVector(const TrainedCrf& model)
{
    std::vector<double> weights(model.transitionWeights.values().begin(), model.transitionWeights.values().end());
    weights.append_range(model.stateWeights.values());
    return weights;
}

CrfLoss::CrfLoss(const TrainedCrf& model, const std::vector<Path>& paths)
    : m_model(model)
    , m_slots(model.attributes->slotCount(model.transitionWeights.columns()))
    , m_features(model, m_slots)
    , m_parts(paths.size())
    , m_cuts{0}
{
    for (const Path& path : paths) {
        m_labels.append_range(path);
        m_pathStarts.push_back(m_labels.size());
    }
    const std::size_t tokens = m_labels.size();
    const std::size_t weights = model.transitionWeights.size() + model.stateWeights.size();
    const std::size_t stretches =
        std::clamp<std::size_t>(std::min(tokens / 1000, std::max<std::size_t>(2, (1U << 19U) / weights)), 1, 8);
    for (std::size_t sequence = 0; sequence < paths.size(); ++sequence) {
        if (m_pathStarts[sequence] * stretches >= tokens * m_cuts.size() && m_cuts.size() < stretches)
            m_cuts.push_back(sequence);
    }
    m_gradients.resize(m_cuts.size() - 1, std::vector<double>(m_cuts.size() > 1 ? weights : 0));
    m_cuts.push_back(paths.size());
}

double CrfLoss::operator()(std::span<const double> weights, std::span<double> gradient, const Progress& progress)
{
    const std::size_t moves = m_model.transitionWeights.size();
    const std::span<const double> ofStates = weights.subspan(moves);
    const AlignedNumbers table = m_features.denseTable(ofStates);
    tbb::parallel_for(std::size_t{0}, m_cuts.size() - 1, [&](std::size_t stretch) {
        // A scorer of its own, or the threads would contend for the counts of what its lattices share.
        const CrfScorer scorer(*m_model.attributes, m_model.transitionWeights.columns(), m_slots, weights.first(moves),
                               ofStates);
        const std::span<double> own = stretch == 0 ? gradient : m_gradients[stretch - 1];
        std::ranges::fill(own, 0.0);
        Path path;
        AlignedNumbers slopes(m_features.tableSize(), 0.0);
        for (std::size_t sequence = m_cuts[stretch]; sequence < m_cuts[stretch + 1]; ++sequence) {
            progress.checkStop();
            path.assign(m_labels.data() + m_pathStarts[sequence], m_labels.data() + m_pathStarts[sequence + 1]);
            if (!path.empty())
                addSequence(sequence, path, scorer.latticeOfScores(m_features.scores(sequence, ofStates, table)), own,
                            slopes);
        }
        m_features.addTable(slopes, own.subspan(moves));
    });
    for (const std::vector<double>& part : m_gradients)
        std::ranges::transform(gradient, part, gradient.begin(), std::plus());
    return std::accumulate(m_parts.begin(), m_parts.end(), 0.0);
}

void CrfLoss::addSequence(std::size_t sequence, const Path& path, const Lattice& lattice, std::span<double> gradient,
                          AlignedNumbers& table)
{

    const Posteriors posteriors = forwardBackward(lattice);
    m_parts[sequence] = posteriors.alpha.total.log() - lattice.score(path);

    // Expected less observed, for each label at each position and each move in each row of edge scores.
    const std::size_t labels = lattice.states;
    const std::size_t moves = labels * labels;
    std::vector<double> nodes(path.size() * labels + kernels::slack);
    posteriors.writeNodes(0, std::span(nodes).first(path.size() * labels));
    std::vector<double> edges = posteriors.edges(lattice);
    for (int t = 0; t < lattice.length(); ++t) {
        --nodes[t * labels + path[t]];
        if (t > 0)
            --edges[lattice.edgeRow(t) * moves + path[t - 1] * labels + path[t]];
    }
    for (std::size_t first = 0; first < edges.size(); first += moves)
        std::ranges::transform(gradient.first(moves), std::span(edges).subspan(first), gradient.begin(), std::plus());

    if (m_slots > labels) {
        std::vector<double> both(path.size() * m_slots + kernels::slack);
        for (std::size_t t = 0; t < path.size(); ++t)
            std::copy_n(&edges[t * moves], moves, std::copy_n(&nodes[t * labels], labels, &both[t * m_slots]));
        nodes = std::move(both);
    }
    m_features.addSlopes(sequence, nodes, gradient.subspan(moves), table);
}

} // namespace marginalia
