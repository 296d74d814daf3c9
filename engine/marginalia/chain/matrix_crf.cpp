#include "marginalia/chain/matrix_crf.h"

#include <numeric>

namespace marginalia {

void requireMatricesFit(int length, std::size_t labels)
{
    if (length < 1 || length > limits::matrixPositions)
        throw Error(Message::tr("Matrices can be typed for 1 to %1 positions.").arg(limits::matrixPositions));
    requireTableFits((length + 1.0) * static_cast<double>(labels * labels));
}

void MatrixCrf::setLength(int wanted)
{
    requireMatricesFit(wanted, labels.size());
    const Table last = matrices.back();
    matrices.pop_back();
    matrices.resize(wanted, Table::neutral(TableKind::Potential, labels.size(), last.columns()));
    matrices.push_back(last);
    Marks marks = scene.marksOf(0);
    marks.path.resize(marks.path.empty() ? 0 : wanted);
    marks.pins.erase(marks.pins.lower_bound(wanted), marks.pins.end());
    scene.setMarks(0, std::move(marks));
}

LatticeMaker latticeMaker(const MatrixCrf& model)
{
    const int count = static_cast<int>(model.labels.size());
    std::vector<double> start;
    std::vector<double> stop;
    for (int label = 0; label < count; ++label) {
        start.push_back(model.matrices.front()[model.matrices.front().index(model.start, label)]);
        stop.push_back(model.matrices.back()[model.matrices.back().index(label, model.stop)]);
    }
    std::vector<double> edges;
    for (const Table& matrix : model.matrices)
        edges.append_range(matrix.values());
    Lattice lattice;
    lattice.states = count;
    lattice.start = ScoreRows::fromProbabilities(count, std::move(start));
    lattice.stop = ScoreRows::fromProbabilities(count, std::move(stop));
    lattice.nodes = ScoreRows::ones(count);
    lattice.edges = ScoreRows::fromProbabilities(count * count, std::move(edges));
    lattice.nodeRows.assign(model.length(), 0);
    lattice.edgeRows.resize(model.length());
    std::ranges::iota(lattice.edgeRows, 0);
    lattice.caption = [](int) { return std::string(); };
    return [lattice](int) { return lattice; };
}

MatrixCrf matricesOf(const Lattice& lattice, Names labels)
{
    requireMatricesFit(lattice.length(), labels.size());
    MatrixCrf model{std::move(labels), {}};
    for (int t = 0; t <= lattice.length(); ++t) {
        std::vector<double> entries;
        for (int from = 0; from < lattice.states; ++from) {
            for (int to = 0; to < lattice.states; ++to) {
                const Real weight = t == lattice.length() ? (to == model.stop ? lattice.stopWeight(from) : 0.0)
                    : t == 0 && from != model.start       ? 0.0
                                                          : lattice.stepWeight(t, from, to);
                if (!weight.toDouble()) {
                    throw Error(Message::tr("Matrix %1 would hold %2, which is too large or too small for a table.")
                                    .arg(t + 1, formatNumber(weight)));
                }
                entries.push_back(weight.nearest());
            }
        }
        model.matrices.emplace_back(TableKind::Potential, lattice.states, std::move(entries));
    }
    return model;
}

} // namespace marginalia
