#include "marginalia/model/decoding.h"

#include "marginalia/chain/stretches.h"
#include "marginalia/core/in_parallel.h"

#include <oneapi/tbb/parallel_for.h>
#include <oneapi/tbb/parallel_invoke.h>

#include <atomic>

namespace marginalia {
namespace {

void findPaths(const Lattice& lattice, int bestCount, const Progress& progress, Decoding& decoding)
{
    if (bestCount == 0) {
        ScoredPath best = bestPath(lattice, progress);
        decoding.path = std::move(best.path);
        decoding.pathLogProbability = best.score;
        return;
    }
    const Viterbi viterbi(lattice, progress);
    decoding.path = viterbi.path();
    decoding.pathLogProbability = viterbi.score();
    decoding.bestPaths = bestPaths(lattice, viterbi, bestCount, progress);
}

void findMarginals(const Lattice& lattice, const Progress& progress, Decoding& decoding)
{
    if (!Stretches::suit(lattice)) {
        const Posteriors posteriors = forwardBackward(lattice, progress);
        decoding.logPartition = posteriors.alpha.total.log();
        decoding.marginals = posteriors.nodes();
        return;
    }
    const std::size_t states = lattice.states;
    std::optional<Stretches> stretches;
    tbb::parallel_invoke([&] { decoding.marginals.resize(lattice.length() * states); },
                         [&] { stretches.emplace(lattice, progress); });
    tbb::parallel_for(0, stretches->size(), [&](int n) {
        progress.checkStop();
        const Posteriors posteriors = forwardBackward((*stretches)[n]);
        posteriors.writeNodes(
            0, std::span(decoding.marginals).subspan(stretches->first(n) * states, stretches->positions(n) * states));
        if (n + 1 == stretches->size())
            decoding.logPartition = stretches->total(posteriors.alpha.total).log();
    });
}

Decoding decodeOne(const Lattice& lattice, bool isConditional, DecodingOptions options, const Progress& progress)
{
    Decoding decoding;
    if (options.marginals && repaysThreads(lattice)) {
        tbb::parallel_invoke([&] { findPaths(lattice, options.bestPaths, {progress.stop, {}}, decoding); },
                             [&] { findMarginals(lattice, progress, decoding); });
    } else {
        findPaths(lattice, options.bestPaths, progress, decoding);
        if (options.marginals)
            findMarginals(lattice, progress, decoding);
    }
    if (isConditional) {
        const double logZ = decoding.logPartition ? *decoding.logPartition : totalWeight(lattice, progress).log();
        decoding.pathLogProbability -= logZ;
        for (ScoredPath& other : decoding.bestPaths)
            other.score -= logZ;
    }
    return decoding;
}

} // namespace

std::vector<Decoding> decode(const Model& model, DecodingOptions options, const Progress& progress)
{
    const LatticeMaker latticeOf = constrainedLatticeMaker(model);
    const int count = sequenceCount(model);
    const bool isConditional = processOf(model) == nullptr;
    const Progress within = count == 1 ? progress : Progress{progress.stop, {}};
    std::vector<Decoding> decodings(count);
    std::atomic<int> done = 0;
    forEachInParallel(count, [&](int sequence) {
        decodings[sequence] =
            locatingErrors([&] { return Message::tr("sequence %1").arg(sequence + 1); },
                           [&] { return decodeOne(latticeOf(sequence), isConditional, options, within); });
        progress.report(static_cast<double>(++done) / count);
    });
    return decodings;
}

} // namespace marginalia
