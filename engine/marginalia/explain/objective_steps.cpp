#include "marginalia/chain/crf_features.h"
#include "marginalia/chain/crf_objective.h"
#include "marginalia/explain/chain_walkthroughs.h"

#include <numeric>

namespace marginalia {
namespace {

using formula::integer;
using formula::tex;
using Operation = Expression::Operation;

/// Whether the data of a trained CRF has labels that it was not trained on.
bool hasNewLabels(const Model& model)
{
    const auto* crf = std::get_if<TrainedCrf>(&model);
    if (!crf)
        return false;
    const NameIndex labels(crf->labels);
    return std::ranges::any_of(*crf->sequences, [&](const TrainedCrf::Sequence& items) {
        return !std::ranges::contains(items, "", &Item::gold) && goldPath(items, labels).empty();
    });
}

/// What training minimises, at the weights that the model has now or, if those cannot score the data, at its start.
class ObjectiveSteps : public std::enable_shared_from_this<ObjectiveSteps> {
public:
    ObjectiveSteps(const Model& model, const Progress& progress)
        : m_isUntrained(hasNewLabels(model))
        , m_model(m_isUntrained ? withFeaturesOfData(std::get<TrainedCrf>(model), FeatureSet::Observed, progress)
                                : model)
        , m_latticeOf(latticeMaker(m_model))
    {
        const auto* features = std::get_if<FeatureCrf>(&m_model);
        const TrainedCrf crf = features ? asAttributes(*features) : std::get<TrainedCrf>(m_model);
        const NameIndex labels(crf.labels);
        std::vector<Path> paths;
        for (const TrainedCrf::Sequence& items : *crf.sequences) {
            if (!paths.emplace_back(goldPath(items, labels)).empty())
                labelled.push_back(static_cast<int>(paths.size()) - 1);
        }
        if (labelled.empty())
            throw Error(Message::tr("No sequence has labels to learn from. Write each word as word/LABEL."));
        const std::vector<double> weights = weightVector(crf);
        std::vector<double> gradient(weights.size());
        CrfLoss loss(crf, paths);
        m_loss = loss(weights, gradient, progress);
        m_parts = loss.parts();
        for (const double weight : weights) {
            m_sizes += std::abs(weight);
            m_squares += weight * weight;
        }
    }

    void loss(StepBuilder& b) const
    {
        const int sequence = labelled[b.step.key.column];
        const std::shared_ptr<const Trellis> trellis = show(b, sequence);
        b.say(Message::tr("The loss on sequence %1.").arg(sequence + 1),
              (m_isUntrained ? Message::tr("The data has new labels, so press Train. It starts from weights of 0, "
                                           "where these labels have probability %1.")
                             : Message::tr("Its labels have probability %1. The loss is minus the logarithm of that."))
                  .arg(formatNumber(Real::exp(-m_parts[sequence]))));
        Expression all =
            operate(Operation::Logarithm, b.leaf({{}, {}, {}, trellis->total(), trellis->posteriors().alpha.total}));
        Expression own =
            b.leaf({0, {}, {}, formula::phrase(Message::tr("score")), trellis->lattice().score(trellis->chosenPath())});
        Expression difference = operate(Operation::Sum, std::move(all), operate(Operation::Negation, std::move(own)));
        b.write(lossSymbol(sequence), inSymbols(difference));
        b.calculate(std::move(difference), m_parts[sequence]);
    }

    void objective(StepBuilder& b) const
    {
        const ChainQuestion& question = sceneOf(m_model).question;
        show(b, labelled.front());
        b.say(m_isUntrained ? Message::tr("What training minimises, at the weights of 0 that it starts from.")
                            : Message::tr("What training minimises, at the present weights."),
              Message::tr("The losses, and penalties that keep the weights small. L1 sets many of them to exactly 0."));
        Expression losses = b.largest(
            Operation::Sum, static_cast<int>(labelled.size()), [&](int n) { return m_parts[labelled[n]]; },
            [&](int n, int rank) {
                return b.leaf({rank, StepKey{Phase::Losses, n}, {}, lossSymbol(labelled[n]), m_parts[labelled[n]]});
            });
        const auto penalty = [&](double factor, double sum, const char* symbol) {
            return factor == 0.0
                ? std::nullopt
                : std::optional(operate(Operation::Product, constant(factor),
                                        b.leaf({{}, WholeTable{crfStateTable}, {}, tex(symbol), sum})));
        };
        auto sizes = penalty(question.c1, m_sizes, "\\sum_k \\text{abs}(w_k)");
        b.write(formula::phrase(Message::tr("objective")),
                tex("\\sum_n l_n + c_1 \\sum_k \\text{abs}(w_k) + c_2 \\sum_k {w^2}_k"));
        b.calculate(operate(Operation::Sum, std::move(losses), std::move(sizes),
                            penalty(question.c2, m_squares, "\\sum_k {w^2}_k")),
                    m_loss + question.c1 * m_sizes + question.c2 * m_squares);
    }

    std::vector<int> labelled;

private:
    [[nodiscard]] static Formula lossSymbol(int sequence) { return tex("l_#1", integer(sequence + 1)); }

    std::shared_ptr<const Trellis> show(StepBuilder& b, int sequence) const
    {
        auto trellis = std::make_shared<const Trellis>(ChainInput{chainStates(m_model),
                                                                  m_latticeOf(sequence),
                                                                  true,
                                                                  sceneOf(m_model).question,
                                                                  {labelsOf(m_model, sequence)}}
                                                           .unpinned(),
                                                       Progress());
        TrellisFocus& focus = trellis->showMarginals(b, false);
        showPath(focus, trellis->chosenPath());
        focus.position = 0;
        focus.pinnable = 0;
        focus.tracks = {{Message::tr("labels"), trellis->chosenPath()},
                        {Message::tr("best path"), trellis->viterbi().path()}};
        return trellis;
    }

    bool m_isUntrained;
    Model m_model;
    LatticeMaker m_latticeOf;
    double m_loss = 0.0;
    std::vector<double> m_parts;
    double m_sizes = 0.0;
    double m_squares = 0.0;
};

} // namespace

Sections objectiveSteps(const Model& model, const Progress& progress)
{
    const auto steps = std::make_shared<const ObjectiveSteps>(model, progress);
    return {makeSection(Phase::Losses, Message::tr("Each sequence’s loss"), steps, &ObjectiveSteps::loss,
                        static_cast<int>(steps->labelled.size())),
            makeSection(Phase::Objective, Message::tr("The objective"), steps, &ObjectiveSteps::objective)};
}

} // namespace marginalia
