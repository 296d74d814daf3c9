#include "marginalia/chain/gaussian_hmm.h"

#include "marginalia/core/limits.h"

#include <numeric>

namespace marginalia {
namespace {

constexpr double unmeasured = std::numeric_limits<double>::quiet_NaN();
constexpr double lowestScore = 1e280; ///< In size. A sum of them all is still finite.

/// Gives the model new dimensions, each of which is an old one or else new.
void rearrange(GaussianHmm& model, const std::vector<std::optional<int>>& sources, bool isFull)
{
    const auto count = static_cast<int>(sources.size());
    const std::vector<std::pair<int, int>> oldPairs = model.pairs();
    const std::vector<std::pair<int, int>> newPairs = GaussianHmm::pairsOf(count, isFull);
    Table::Origins means;
    Table::Origins covariances;
    std::map<std::size_t, Cell> newVariances;
    for (int state = 0; state < model.size(); ++state) {
        for (const std::optional<int> source : sources)
            means.push_back(source ? std::optional(model.means.index(state, *source)) : std::nullopt);
        for (const auto& [a, b] : newPairs) {
            const auto old = std::ranges::find(oldPairs, std::pair(sources[a].value_or(-1), sources[b].value_or(-1)));
            if (old == oldPairs.end() && a == b)
                newVariances[covariances.size()] = {1.0, {}};
            covariances.push_back(old == oldPairs.end() ? std::nullopt
                                                        : std::optional(model.covariances.index(
                                                              state, static_cast<int>(old - oldPairs.begin()))));
        }
    }
    model.means = model.means.rearranged(count, means);
    model.covariances = model.covariances.rearranged(static_cast<int>(newPairs.size()), covariances);
    model.covariances.type(newVariances);

    std::vector<Measurements> sequences;
    for (const Measurements& old : *model.sequences) {
        Measurements& sequence = sequences.emplace_back(Measurements{count});
        for (std::size_t t = 0; t < old.size(); ++t) {
            for (const std::optional<int> source : sources)
                sequence.values.push_back(source ? old[t][*source] : unmeasured);
        }
    }
    model.sequences = std::move(sequences);
}

std::vector<std::optional<int>> allDimensionsOf(const GaussianHmm& model)
{
    std::vector<std::optional<int>> all(model.dimensions.size());
    std::ranges::iota(all, 0);
    return all;
}

} // namespace

std::string Measurements::text(std::size_t t, const char* separator) const
{
    std::string joined;
    for (const double value : (*this)[t])
        joined += (joined.empty() ? "" : separator) + (std::isnan(value) ? "?" : Cell{value, {}}.text());
    return joined;
}

bool Measurements::operator==(const Measurements& other) const
{
    return dimensions == other.dimensions && std::ranges::equal(values, other.values, [](double a, double b) {
               return a == b || (std::isnan(a) && std::isnan(b));
           });
}

std::vector<std::pair<int, int>> GaussianHmm::pairsOf(int dimensions, bool isFull)
{
    if (std::cmp_greater(dimensions, limits::dimensions))
        throw Error(Message::tr("There are %1 dimensions, and the limit is %2.").arg(dimensions, limits::dimensions));
    std::vector<std::pair<int, int>> all;
    all.reserve(dimensions);
    for (int a = 0; a < dimensions; ++a)
        all.emplace_back(a, a);
    for (int a = 0; isFull && a < dimensions; ++a) {
        for (int b = a + 1; b < dimensions; ++b)
            all.emplace_back(a, b);
    }
    return all;
}

Normal GaussianHmm::normal(int state) const
{
    const std::size_t count = dimensions.size();
    const auto mean = means.values().subspan(means.index(state, 0), count);
    Normal result{{mean.begin(), mean.end()}, std::vector<double>(count * count)};
    for (int column = 0; const auto& [a, b] : pairs()) {
        const double value = covariances[covariances.index(state, column++)];
        if (a == b && value < 1 / limits::weight) {
            throw Error(Message::tr("The variance of %1 in state %2 must be above 0, but is %3.")
                            .arg(Message::name(dimensions[a]), states[state], formatNumber(value)));
        }
        result.covariance[a * count + b] = result.covariance[b * count + a] = value;
    }
    if (!result.cholesky()) {
        throw Error(Message::tr("The covariances of state %1 are too large for its variances: the matrix must be "
                                "positive definite.")
                        .arg(states[state]));
    }
    return result;
}

void GaussianHmm::setFull(bool wanted)
{
    rearrange(*this, allDimensionsOf(*this), wanted);
}

void GaussianHmm::addDimension()
{
    std::vector<std::optional<int>> sources = allDimensionsOf(*this);
    sources.emplace_back();
    rearrange(*this, sources, isFull());
    dimensions.push_back(nextName(dimensions, "x"));
}

void GaussianHmm::removeDimension(int dimension)
{
    if (dimensions.size() == 1)
        throw Error(Message::tr("The model needs at least one dimension."));
    std::vector<std::optional<int>> sources = allDimensionsOf(*this);
    sources.erase(sources.begin() + dimension);
    rearrange(*this, sources, isFull());
    dimensions.erase(dimensions.begin() + dimension);
}

LatticeMaker latticeMaker(const GaussianHmm& model)
{
    std::vector<Normal> normals;
    std::vector<NormalDensity> whole;
    for (int state = 0; state < model.size(); ++state) {
        const Normal& normal = normals.emplace_back(model.normal(state));
        whole.emplace_back(normal, seenIn(normal.mean));
    }
    return [common = model.bareLattice(), normals = Shared(std::move(normals)), whole = Shared(std::move(whole)),
            sequences = model.sequences](int sequence) {
        const Measurements& points = (*sequences)[sequence];
        requireTrellisFits(points.size(), common.states);
        std::vector<double> scores;
        scores.reserve(points.size() * common.states);
        for (std::size_t t = 0; t < points.size(); ++t) {
            const bool hasGap = std::ranges::any_of(points[t], [](double value) { return std::isnan(value); });
            for (int state = 0; state < common.states; ++state) {
                const double score = hasGap ? NormalDensity((*normals)[state], seenIn(points[t])).logAt(points[t])
                                            : (*whole)[state].logAt(points[t]);
                scores.push_back(std::fmax(score, -lowestScore));
            }
            if (std::ranges::max(std::span(scores).last(common.states)) < -limits::logDensity) {
                throw Error(Message::tr("The observation at position %1 is more than a million standard deviations "
                                        "from the mean of every state.")
                                .arg(t + 1));
            }
        }
        Lattice lattice = common;
        lattice.setNodes(ScoreRows::fromLogs(common.states, std::move(scores), lowestScore));
        lattice.caption = [sequences, sequence](int t) { return (*sequences)[sequence].text(t, ", "); };
        return lattice;
    };
}

} // namespace marginalia
