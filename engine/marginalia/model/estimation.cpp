#include "marginalia/model/estimation.h"

#include "marginalia/chain/forward_backward.h"

#include <oneapi/tbb/parallel_for.h>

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
void addMoments(const GaussianHmm& model, const Measurements& points, std::span<const double> shares,
                std::vector<double>& moments)
{
    const std::size_t count = model.dimensions.size();
    const std::size_t states = model.states.size();
    for (std::size_t state = 0; state < states; ++state) {
        const Normal normal = model.normal(static_cast<int>(state));
        double* sums = &moments[state * momentsPerState(model)];
        for (std::size_t t = 0; t < points.size(); ++t) {
            const double share = shares[t * states + state];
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

/// `shares` has each state's probability at each position.
void addVisits(const Model& model, int sequence, std::span<const double> shares, UseCounts& counts)
{
    const MarkovProcess& process = *processOf(model);
    const int states = process.size();
    for (int state = 0; state < states; ++state) {
        counts.start[state] += shares[state];
        if (process.hasStop())
            counts.transition[process.transition.index(state, states)] += shares.last(states)[state];
    }
    if (const auto* hmm = std::get_if<GaussianHmm>(&model))
        addMoments(*hmm, (*hmm->sequences)[sequence], shares, counts.emission);
    if (const auto* hmm = std::get_if<Hmm>(&model)) {
        for (const double* column = shares.data(); const int symbol : (*hmm->sequences)[sequence]) {
            for (int state = 0; symbol != Hmm::missing && state < states; ++state)
                counts.emission[hmm->emission.index(state, symbol)] += column[state];
            column += states;
        }
    }
}

void addExpected(const Model& model, int sequence, const Lattice& lattice, const Progress& progress, UseCounts& counts)
{
    const Posteriors posteriors = forwardBackward(lattice, progress);
    counts.logLikelihood += posteriors.alpha.total.log();
    addVisits(model, sequence, posteriors.nodes(), counts);
    const Table& transition = processOf(model)->transition;
    for (int move = 0; const double share : posteriors.edges(lattice)) {
        counts.transition[transition.index(move / lattice.states, move % lattice.states)] += share;
        ++move;
    }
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
        means.insert(means.end(), normal.mean.begin(), normal.mean.end());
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
        // A chain emits nothing, so its first position is all that is still needed.
        const std::size_t length = counts.emission.empty() ? 1 : path.size();
        requireTrellisFits(length, process.states.size());
        std::vector<double> shares(length * process.size());
        for (std::size_t t = 0; t < length; ++t)
            shares[t * process.size() + path[t]] = 1.0;
        addVisits(model, sequence, shares, counts);
    }
    if (!hasLabels)
        throw Error(Message::tr("No sequence has labels to count. Write each observation as observation/state."));
    return counts;
}

UseCounts expectedCounts(const Model& model, const Progress& progress)
{
    UseCounts all = noCounts(model);
    const LatticeMaker latticeOf = latticeMaker(model);
    const std::int64_t count = sequenceCount(model);
    std::vector<UseCounts> parts(std::min<std::int64_t>(count, 8), all);
    std::vector<std::optional<Error>> errors(parts.size());
    const auto countPart = [&](std::ptrdiff_t part) {
        for (auto sequence = static_cast<int>(count * part / std::ssize(parts));
             sequence < count * (part + 1) / std::ssize(parts) && !errors[part]; ++sequence) {
            progress.checkStop();
            try {
                addExpected(model, sequence, latticeOf(sequence), {progress.stop, {}}, parts[part]);
            } catch (const Error& error) {
                errors[part] = error.within(Message::tr("sequence %1").arg(sequence + 1));
            }
        }
    };
    if (count == 1) // Not worth starting threads for.
        countPart(0);
    else
        tbb::parallel_for(std::ptrdiff_t{0}, std::ssize(parts), countPart);
    for (std::size_t part = 0; part < parts.size(); ++part) {
        if (errors[part])
            throw Error(*errors[part]);
        for (const auto table : {&UseCounts::start, &UseCounts::transition, &UseCounts::emission})
            std::ranges::transform(all.*table, parts[part].*table, (all.*table).begin(), std::plus());
        all.logLikelihood += parts[part].logLikelihood;
    }
    return all;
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
        const UseCounts counts = expectedCounts(model, progress);
        report(model, counts);
        const double gain = counts.logLikelihood - std::exchange(before, counts.logLikelihood);
        if (done == options.iterations || (options.tolerance > 0.0 && gain < options.tolerance))
            return model;
        model = reestimated(std::move(model), counts);
    }
}

} // namespace marginalia
