#include "marginalia/model/estimation.h"

#include "marginalia/chain/stretches.h"
#include "marginalia/core/in_parallel.h"

#include <oneapi/tbb/parallel_reduce.h>

#include <numeric>

namespace marginalia {
namespace {

const MarkovProcess& requireProcess(const Model& model)
{
    if (!processOf(model))
        throw Error(Message::tr("This is not a Markov chain or an HMM."));
    if (sequenceCount(model) == 0)
        throw Error(Message::tr("There are no observations to work on yet."));
    return *processOf(model);
}

std::size_t momentsPerState(const GaussianHmm& model)
{
    return 1 + model.dimensions.size() * (1 + model.dimensions.size());
}

UseCounts noCounts(const Model& model)
{
    const MarkovProcess& process = requireProcess(model);
    UseCounts counts{std::vector<double>(process.start.size()), std::vector<double>(process.transition.size()), {}};
    if (const auto* hmm = std::get_if<Hmm>(&model))
        counts.emission.resize(hmm->emission.size());
    if (const auto* hmm = std::get_if<GaussianHmm>(&model))
        counts.emission.resize(hmm->size() * momentsPerState(*hmm));
    return counts;
}

/// A missing number counts as its expectation, with its variance, given those seen beside it.
void addMoments(const GaussianHmm& model, const Measurements& points, std::size_t first, std::span<const double> shares,
                std::vector<double>& moments)
{
    const std::size_t count = model.dimensions.size();
    const std::size_t states = model.states.size();
    for (std::size_t state = 0; state < states; ++state) {
        const Normal normal = model.normal(static_cast<int>(state));
        double* sums = &moments[state * momentsPerState(model)];
        for (std::size_t t = first; t < first + shares.size() / states; ++t) {
            const double share = shares[(t - first) * states + state];
            const auto gaps = std::ranges::count_if(points[t], [](double value) { return std::isnan(value); });
            if (share == 0.0 || std::cmp_equal(gaps, count))
                continue;
            const Normal guess = gaps > 0 ? normal.given(points[t]) : Normal();
            const std::span<const double> x = gaps > 0 ? guess.mean : points[t];
            sums[0] += share;
            for (std::size_t a = 0; a < count; ++a) {
                sums[1 + a] += share * (x[a] - normal.mean[a]);
                for (std::size_t b = 0; b < count; ++b)
                    sums[1 + (1 + a) * count + b] += share
                        * ((x[a] - normal.mean[a]) * (x[b] - normal.mean[b])
                           + (gaps > 0 ? guess.covariance[a * count + b] : 0.0));
            }
        }
    }
}

/// `shares` has each state's probability at each of some positions, from `first`.
void addVisits(const Model& model, int sequence, std::size_t first, std::span<const double> shares, UseCounts& counts)
{
    const MarkovProcess& process = *processOf(model);
    const int states = process.size();
    const std::size_t positions = shares.size() / states;
    const bool stops = process.hasStop() && std::cmp_equal(first + positions, sequenceLength(model, sequence));
    for (int state = 0; state < states; ++state) {
        counts.start[state] += first == 0 ? shares[state] : 0.0;
        if (stops)
            counts.transition[process.transition.index(state, states)] += shares.last(states)[state];
    }
    if (const auto* hmm = std::get_if<GaussianHmm>(&model))
        addMoments(*hmm, (*hmm->sequences)[sequence], first, shares, counts.emission);
    if (const auto* hmm = std::get_if<Hmm>(&model)) {
        const std::size_t symbols = hmm->symbols.size();
        for (const double* column = shares.data();
             const int symbol : std::span((*hmm->sequences)[sequence]).subspan(first, positions)) {
            for (int state = 0; symbol != Hmm::missing && state < states; ++state)
                counts.emission[state * symbols + symbol] += column[state];
            column += states;
        }
    }
}

UseCounts sumOfCounts(UseCounts all, const UseCounts& part)
{
    for (const auto table : {&UseCounts::start, &UseCounts::transition, &UseCounts::emission})
        std::ranges::transform(all.*table, part.*table, (all.*table).begin(), std::plus());
    all.logLikelihood += part.logLikelihood;
    return all;
}

/// Of a lattice that stands for a sequence from `first` on. Returns the weight of its paths.
Real addLattice(const Model& model, int sequence, int first, int positions, const Lattice& lattice,
                const Progress& progress, UseCounts& counts)
{
    const Posteriors posteriors = forwardBackward(lattice, progress);
    const std::size_t states = lattice.states;
    const int atOnce = std::min(positions, 1 + 2048 / lattice.states);
    AlignedNumbers shares(atOnce * states);
    for (int t = 0; t < positions; t += atOnce) {
        const std::span<double> some = std::span(shares).first(std::min(atOnce, positions - t) * states);
        posteriors.writeNodes(t, some);
        addVisits(model, sequence, first + t, some, counts);
    }
    const std::vector<double> moves = posteriors.edges(lattice);
    const std::size_t columns = processOf(model)->transition.columns();
    for (std::size_t from = 0; from < states; ++from) {
        for (std::size_t to = 0; to < states; ++to)
            counts.transition[from * columns + to] += moves[from * states + to];
    }
    return posteriors.alpha.total;
}

void addExpected(const Model& model, int sequence, const Lattice& lattice, const Progress& progress, UseCounts& counts)
{
    if (!Stretches::suit(lattice)) {
        const Real total = addLattice(model, sequence, 0, lattice.length(), lattice, progress, counts);
        counts.logLikelihood += total.log();
        return;
    }
    const Stretches stretches(lattice, progress);
    const auto addSome = [&](const tbb::blocked_range<int>& some, UseCounts part) {
        for (int n = some.begin(); n < some.end(); ++n) {
            progress.checkStop();
            const Real total =
                addLattice(model, sequence, stretches.first(n), stretches.positions(n), stretches[n], {}, part);
            part.logLikelihood += n + 1 == stretches.size() ? stretches.total(total).log() : 0.0;
        }
        return part;
    };
    const tbb::blocked_range<int> all(0, stretches.size(), stretches.size() / 8 + 1);
    counts =
        sumOfCounts(std::move(counts), tbb::parallel_deterministic_reduce(all, noCounts(model), addSome, sumOfCounts));
}

/// What `add` makes of every sequence, summed in an order that does not depend on the threads.
template <class Add>
UseCounts overSequences(const Model& model, UseCounts all, const Progress& progress, const Add& add)
{
    const LatticeMaker latticeOf = latticeMaker(model);
    const std::int64_t count = sequenceCount(model);
    std::vector<UseCounts> parts(std::min<std::int64_t>(count, 8), all);
    forEachInParallel(std::ssize(parts), [&](std::ptrdiff_t part) {
        for (auto sequence = static_cast<int>(count * part / std::ssize(parts));
             sequence < count * (part + 1) / std::ssize(parts); ++sequence) {
            progress.checkStop();
            locatingErrors([&] { return Message::tr("sequence %1").arg(sequence + 1); },
                           [&] { add(sequence, latticeOf(sequence), parts[part]); });
        }
    });
    for (const UseCounts& part : parts)
        all = sumOfCounts(std::move(all), part);
    return all;
}

UseCounts likelihoodAlone(const Model& model, const Progress& progress)
{
    requireProcess(model);
    return overSequences(model, {}, progress, [&](int, const Lattice& lattice, UseCounts& counts) {
        counts.logLikelihood += totalWeight(lattice, {progress.stop, {}}).log();
    });
}

Table normalised(const Table& old, std::vector<double> counts, double prior)
{
    for (int row = 0; row < old.rows(); ++row) {
        const std::span<double> cells = std::span(counts).subspan(old.index(row, 0), old.columns());
        const double total = std::accumulate(cells.begin(), cells.end(), prior * old.columns());
        for (int column = 0; column < old.columns(); ++column)
            cells[column] = total > leastCount ? (cells[column] + prior) / total : old[old.index(row, column)];
    }
    return {TableKind::Conditional, old.columns(), std::move(counts)};
}

/// Adds the floors to the variances if, without that, the spread in some direction would be less.
void keepFromCollapsing(Normal& normal, const std::vector<double>& floors)
{
    Normal narrowed = normal;
    for (std::size_t a = 0; a < floors.size(); ++a)
        narrowed.covariance[a * floors.size() + a] -= floors[a];
    for (std::size_t a = 0; !narrowed.cholesky() && a < floors.size(); ++a) {
        double& variance = normal.covariance[a * floors.size() + a];
        variance = std::max(variance, 0.0) + floors[a];
    }
}

std::vector<double> varianceFloors(const GaussianHmm& model)
{
    std::vector<double> floors;
    for (std::size_t a = 0; a < model.dimensions.size(); ++a) {
        double count = 0.0;
        double mean = 0.0;
        double squares = 0.0; // By Welford's recurrence.
        for (const Measurements& points : *model.sequences) {
            for (std::size_t t = 0; t < points.size(); ++t) {
                if (const double gap = points[t][a] - mean; !std::isnan(gap)) {
                    mean += gap / ++count;
                    squares += gap * (points[t][a] - mean);
                }
            }
        }
        floors.push_back(std::max(1 / limits::weight, varianceFloor * (squares > 0.0 ? squares / count : 1.0)));
    }
    return floors;
}

void fitGaussians(GaussianHmm& model, const std::vector<double>& moments)
{
    const std::size_t count = model.dimensions.size();
    const std::vector<double> floors = varianceFloors(model);
    std::vector<double> means;
    std::vector<double> covariances;
    for (int state = 0; state < model.size(); ++state) {
        Normal normal = model.normal(state);
        if (const double* sums = &moments[state * momentsPerState(model)]; sums[0] > leastCount) {
            for (std::size_t a = 0; a < count; ++a) {
                normal.mean[a] += sums[1 + a] / sums[0];
                for (std::size_t b = 0; b < count; ++b)
                    normal.covariance[a * count + b] = a != b && !model.isFull()
                        ? 0.0
                        : sums[1 + (1 + a) * count + b] / sums[0] - (sums[1 + a] / sums[0]) * (sums[1 + b] / sums[0]);
            }
            keepFromCollapsing(normal, floors);
        }
        means.append_range(normal.mean);
        for (const auto& [a, b] : model.pairs())
            covariances.push_back(normal.at(a, b));
    }
    model.means = Table(TableKind::Weights, model.means.columns(), std::move(means));
    model.covariances = Table(TableKind::Weights, model.covariances.columns(), std::move(covariances));
}

} // namespace

UseCounts labelledCounts(const Model& model)
{
    UseCounts counts = noCounts(model);
    const MarkovProcess& process = *processOf(model);
    bool hasLabels = false;
    for (int sequence = 0; sequence < sequenceCount(model); ++sequence) {
        const Path path = labelsOf(model, sequence);
        if (path.empty())
            continue;
        hasLabels = true;
        for (std::size_t t = 1; t < path.size(); ++t)
            ++counts.transition[process.transition.index(path[t - 1], path[t])];
        // With nothing emitted and no stop, the first position is all that is still needed.
        const std::size_t length = counts.emission.empty() && !process.hasStop() ? 1 : path.size();
        requireTrellisFits(length, process.states.size());
        std::vector<double> shares(length * process.size());
        for (std::size_t t = 0; t < length; ++t)
            shares[t * process.size() + path[t]] = 1.0;
        addVisits(model, sequence, 0, shares, counts);
    }
    if (!hasLabels)
        throw Error(Message::tr("No sequence has labels to count. Write each observation as observation/state."));
    return counts;
}

UseCounts expectedCounts(const Model& model, const Progress& progress)
{
    return overSequences(model, noCounts(model), progress,
                         [&](int sequence, const Lattice& lattice, UseCounts& counts) {
                             addExpected(model, sequence, lattice, {progress.stop, {}}, counts);
                         });
}

Model reestimated(Model model, const UseCounts& counts, double prior)
{
    for (int table = 0; table < tableCount(model); ++table) {
        if (Table& old = tableOf(model, table); old.kind() == TableKind::Conditional)
            old = normalised(old, counts.of(table), prior);
    }
    if (auto* hmm = std::get_if<GaussianHmm>(&model))
        fitGaussians(*hmm, counts.emission);
    return model;
}

Model baumWelch(Model model, const BaumWelchOptions& options,
                const std::function<void(const Model&, const UseCounts&)>& report, const Progress& progress)
{
    double before = -std::numeric_limits<double>::infinity();
    for (int done = 0;; ++done) {
        progress.report(done / (options.iterations + 1.0));
        const bool needsCounts = done < options.iterations || options.reportsLastCounts;
        const UseCounts counts = needsCounts ? expectedCounts(model, progress) : likelihoodAlone(model, progress);
        report(model, counts);
        const double gain = counts.logLikelihood - std::exchange(before, counts.logLikelihood);
        if (done == options.iterations || (options.tolerance > 0.0 && gain < options.tolerance))
            return model;
        model = reestimated(std::move(model), counts);
    }
}

} // namespace marginalia
