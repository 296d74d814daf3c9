#include "marginalia/model/decoding.h"

#include "marginalia/chain/forward_backward.h"

#include <oneapi/tbb/parallel_for.h>

#include <atomic>

namespace marginalia {
namespace {

Decoding decodeOne(const Lattice& lattice, bool isConditional, DecodingOptions options, const Progress& progress)
{
    Decoding decoding;
    {
        const Viterbi viterbi(lattice, progress);
        decoding.path = viterbi.path();
        decoding.pathLogProbability = viterbi.score();
        if (options.bestPaths > 0)
            decoding.bestPaths = bestPaths(lattice, viterbi, options.bestPaths, progress);
    }
    if (options.marginals) {
        const Posteriors posteriors = forwardBackward(lattice, progress);
        decoding.logPartition = posteriors.alpha.total.log();
        decoding.marginals = posteriors.nodes();
    }
    if (isConditional) {
        const double logZ = decoding.logPartition ? *decoding.logPartition : forward(lattice, progress).total.log();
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
    std::vector<std::optional<Error>> errors(count); // Kept in order, so that the first is reported.
    std::atomic<int> done = 0;
    const auto decodeAt = [&](int sequence) {
        try {
            decodings[sequence] = decodeOne(latticeOf(sequence), isConditional, options, within);
        } catch (const Error& error) {
            errors[sequence] = error.within(Message::tr("sequence %1").arg(sequence + 1));
        }
        progress.report(static_cast<double>(++done) / count);
    };
    if (count == 1) // Not worth starting threads for.
        decodeAt(0);
    else
        tbb::parallel_for(0, count, decodeAt);
    for (const std::optional<Error>& error : errors) {
        if (error)
            throw Error(*error);
    }
    return decodings;
}

} // namespace marginalia
