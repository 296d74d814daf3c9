#include "marginalia/chain/crf_training.h"

#include "marginalia/chain/crf_objective.h"

#include <lbfgs.h>

#include <algorithm>
#include <numeric>

namespace marginalia {
namespace {

/// Drives libLBFGS, which is C, so no exception may cross it.
class Minimiser {
public:
    /// Only the transition weights that `isFree` marks are trained.
    Minimiser(CrfLoss loss, std::vector<bool> isFree, const CrfTrainingOptions& options, const Progress& progress,
              const OnCrfIteration& report)
        : m_loss(std::move(loss))
        , m_isFree(std::move(isFree))
        , m_options(options)
        , m_progress(progress)
        , m_report(report)
    {
    }

    CrfTraining<std::vector<double>> run(std::size_t size)
    {
        lbfgs_parameter_t parameters;
        lbfgs_parameter_init(&parameters);
        parameters.epsilon = parameters.delta = m_options.tolerance;
        parameters.past = 10;
        parameters.max_iterations = m_options.iterations.value_or(0);
        parameters.orthantwise_c = m_options.c1;
        if (m_options.c1 > 0.0)
            parameters.linesearch = LBFGS_LINESEARCH_BACKTRACKING;

        // Its vectorised build wants aligned memory, in whole blocks of 8.
        const auto padded = static_cast<int>((size + 7) / 8 * 8);
        const std::unique_ptr<double, void (*)(double*)> weights(lbfgs_malloc(padded), lbfgs_free);
        if (!weights)
            throw std::bad_alloc();
        std::fill_n(weights.get(), padded, 0.0);
        m_best.assign(size, 0.0);
        const int status = lbfgs(padded, weights.get(), nullptr, onEvaluate, onIteration, this, &parameters);
        if (m_failure)
            std::rethrow_exception(m_failure);
        if (status == LBFGSERR_OUTOFMEMORY)
            throw std::bad_alloc();
        // A line search fails where rounding hides any further gain, which is as far as it can go.
        return {std::move(m_best), m_last, !m_isStopped && status != LBFGSERR_MAXIMUMITERATION};
    }

private:
    static double onEvaluate(void* instance, const double* weights, double* gradient, int size, double)
    {
        auto& self = *static_cast<Minimiser*>(instance);
        std::fill(gradient + self.m_best.size(), gradient + size, 0.0);
        try {
            if (!self.m_failure)
                return self.evaluate({weights, self.m_best.size()}, {gradient, self.m_best.size()});
        } catch (...) {
            self.m_failure = std::current_exception();
        }
        std::fill_n(gradient, size, 0.0);
        return 0.0; // With no slope either, this ends the search.
    }

    static int onIteration(void* instance, const double* weights, const double*, double objective, double,
                           double gradientNorm, double, int, int number, int)
    {
        auto& self = *static_cast<Minimiser*>(instance);
        if (self.m_failure)
            return 1;
        std::copy_n(weights, self.m_best.size(), self.m_best.begin());
        const auto zeros = static_cast<std::size_t>(std::ranges::count(self.m_best, 0.0));
        self.record({number, objective, gradientNorm, self.m_best.size() - zeros});
        self.m_isStopped = self.m_progress.stop.stop_requested();
        return self.m_isStopped ? 1 : 0;
    }

    double evaluate(std::span<const double> weights, std::span<double> gradient)
    {
        double objective = m_loss(weights, gradient);
        for (std::size_t k = 0; k < m_isFree.size(); ++k)
            gradient[k] = m_isFree[k] ? gradient[k] : 0.0;
        objective += m_options.c2 * std::transform_reduce(weights.begin(), weights.end(), weights.begin(), 0.0);
        std::ranges::transform(gradient, weights, gradient.begin(),
                               [c2 = m_options.c2](double slope, double weight) { return slope + 2 * c2 * weight; });
        if (!std::exchange(m_hasBegun, true))
            record({0, objective,
                    std::sqrt(std::inner_product(gradient.begin(), gradient.end(), gradient.begin(), 0.0)), 0});
        return objective;
    }

    void record(const CrfIteration& iteration)
    {
        m_last = iteration;
        if (m_report)
            m_report(iteration);
    }

    CrfLoss m_loss;
    std::vector<bool> m_isFree;
    const CrfTrainingOptions& m_options;
    const Progress& m_progress;
    const OnCrfIteration& m_report;
    std::vector<double> m_best;
    CrfIteration m_last;
    std::exception_ptr m_failure;
    bool m_hasBegun = false;
    bool m_isStopped = false;
};

/// `transitions` says which plain transition weights there are, if any.
CrfTraining<std::vector<double>> fitWeights(const TrainedCrf& model, std::optional<FeatureSet> transitions,
                                            const CrfTrainingOptions& options, const Progress& progress,
                                            const OnCrfIteration& report)
{
    const NameIndex labels(model.labels);
    std::vector<Path> paths;
    std::vector<bool> isFree(model.transitionWeights.size(), transitions == FeatureSet::Dense);
    for (const TrainedCrf::Sequence& items : *model.sequences) {
        const Path& path = paths.emplace_back(goldPath(items, labels));
        for (std::size_t t = 1; transitions && t < path.size(); ++t)
            isFree[model.transitionWeights.index(path[t - 1], path[t])] = true;
    }
    if (std::ranges::all_of(paths, &Path::empty))
        throw Error(Message::tr("No sequence has labels to learn from. Write each word as word/LABEL."));
    const std::size_t size = model.transitionWeights.size() + model.stateWeights.size();
    return Minimiser(CrfLoss(model, paths), std::move(isFree), options, progress, report).run(size);
}

Table weightTable(std::span<const double> weights, int columns)
{
    return {TableKind::Weights, columns, std::vector(weights.begin(), weights.end())};
}

/// An L1 penalty leaves most weights at exactly 0.
void dropZeroWeights(TrainedCrf& model)
{
    const Attributes& all = *model.attributes;
    Attributes kept{all.names, {0}, {}};
    std::vector<double> weights;
    for (std::size_t attribute = 0; attribute < all.names.size(); ++attribute) {
        for (std::size_t w = all.firstWeight[attribute]; w < all.firstWeight[attribute + 1]; ++w) {
            if (model.stateWeights[w] != 0.0) {
                weights.push_back(model.stateWeights[w]);
                kept.slotOfWeight.push_back(all.slotOfWeight[w]);
            }
        }
        kept.firstWeight.push_back(weights.size());
    }
    model.attributes = std::move(kept);
    model.stateWeights = weightTable(weights, 1);
}

} // namespace

CrfTraining<TrainedCrf> trainCrf(TrainedCrf model, const CrfTrainingOptions& options, const Progress& progress,
                                 const OnCrfIteration& report)
{
    TrainedCrf trained = withFeaturesOfData(std::move(model), options.features, progress);
    const bool hasTransitions = trained.templates->empty() || trained.templates->hasTransitions;
    const auto fit =
        fitWeights(trained, hasTransitions ? std::optional(options.features) : std::nullopt, options, progress, report);
    const std::size_t moves = trained.transitionWeights.size();
    trained.transitionWeights = weightTable(std::span(fit.model).first(moves), trained.transitionWeights.columns());
    trained.stateWeights = weightTable(std::span(fit.model).subspan(moves), 1);
    if (options.c1 > 0.0)
        dropZeroWeights(trained);
    return {std::move(trained), fit.last, fit.hasConverged};
}

CrfTraining<FeatureCrf> trainCrf(const FeatureCrf& model, const CrfTrainingOptions& options, const Progress& progress,
                                 const OnCrfIteration& report)
{
    const auto fit = fitWeights(asAttributes(model), {}, options, progress, report);
    const auto weights = std::span(fit.model).subspan(model.labels.size() * model.labels.size());
    FeatureCrf trained = model;
    trained.transitions.weights = weightTable(weights.first(model.transitions.features.size()), 1);
    trained.states.weights = weightTable(weights.last(model.states.features.size()), 1);
    return {std::move(trained), fit.last, fit.hasConverged};
}

} // namespace marginalia
