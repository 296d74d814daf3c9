#include "marginalia/chain/crf_objective.h"

#include "marginalia/chain/forward_backward.h"

#include <oneapi/tbb/parallel_for.h>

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
    weights.insert(weights.end(), model.stateWeights.values().begin(), model.stateWeights.values().end());
    return weights;
}

CrfLoss::CrfLoss(const TrainedCrf& model, std::vector<Path> paths)
    : m_model(model)
    , m_paths(std::move(paths))
    , m_parts(m_paths.size())
    , m_cuts{0}
{
    std::size_t tokens = 0;
    for (const Path& path : m_paths)
        tokens += path.size();
    const std::size_t weights = model.transitionWeights.size() + model.stateWeights.size();
    const std::size_t stretches =
        std::clamp<std::size_t>(std::min(tokens / 1000, std::max<std::size_t>(2, (1U << 21U) / weights)), 1, 8);
    std::size_t passed = 0;
    for (std::size_t sequence = 0; sequence < m_paths.size(); ++sequence) {
        if (passed * stretches >= tokens * m_cuts.size() && m_cuts.size() < stretches)
            m_cuts.push_back(sequence);
        passed += m_paths[sequence].size();
    }
    m_gradients.resize(m_cuts.size() - 1, std::vector<double>(m_cuts.size() > 1 ? weights : 0));
    m_cuts.push_back(m_paths.size());
}

double CrfLoss::operator()(std::span<const double> weights, std::span<double> gradient, const Progress& progress)
{
    const std::size_t moves = m_model.transitionWeights.size();
    const CrfScorer scorer(*m_model.attributes, m_model.transitionWeights.columns(), weights.first(moves),
                           weights.subspan(moves));
    tbb::parallel_for(std::size_t{0}, m_cuts.size() - 1, [&](std::size_t stretch) {
        const std::span<double> own = stretch == 0 ? gradient : m_gradients[stretch - 1];
        std::ranges::fill(own, 0.0);
        for (std::size_t sequence = m_cuts[stretch]; sequence < m_cuts[stretch + 1]; ++sequence) {
            progress.checkStop();
            if (!m_paths[sequence].empty())
                addSequence(scorer, sequence, own);
        }
    });
    for (const std::vector<double>& part : m_gradients)
        std::ranges::transform(gradient, part, gradient.begin(), std::plus());
    return std::accumulate(m_parts.begin(), m_parts.end(), 0.0);
}

void CrfLoss::addSequence(const CrfScorer& scorer, std::size_t sequence, std::span<double> gradient)
{
    const TrainedCrf::Sequence& items = (*m_model.sequences)[sequence];
    const Path& path = m_paths[sequence];
    const Lattice lattice = scorer.latticeOf(items);
    const Posteriors posteriors = forwardBackward(lattice);
    m_parts[sequence] = posteriors.alpha.total.log() - lattice.score(path);

    // Expected less observed, for each label at each position and each move in each row of edge scores.
    const std::size_t labels = lattice.states;
    const std::size_t moves = labels * labels;
    std::vector<double> nodes = posteriors.nodes();
    std::vector<double> edges = posteriors.edges(lattice);
    for (int t = 0; t < lattice.length(); ++t) {
        --nodes[t * labels + path[t]];
        if (t > 0)
            --edges[lattice.edgeRow(t) * moves + path[t - 1] * labels + path[t]];
    }
    for (std::size_t first = 0; first < edges.size(); first += moves)
        std::ranges::transform(gradient.first(moves), std::span(edges).subspan(first), gradient.begin(), std::plus());

    double* ofStates = gradient.data() + moves;
    std::vector<double> slots(scorer.weighsMoves() ? labels + moves : 0);
    for (std::size_t t = 0; t < items.size(); ++t) {
        const double* excess = &nodes[t * labels];
        if (scorer.weighsMoves()) {
            std::copy_n(&edges[t * moves], moves, std::copy_n(excess, labels, slots.begin()));
            excess = slots.data();
        }
        forEachFeature(*m_model.attributes, items[t],
                       [&](std::size_t weight, int slot, double value) { ofStates[weight] += value * excess[slot]; });
    }
}

} // namespace marginalia
