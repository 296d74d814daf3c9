#include "support/checks.h"
#include "support/enumeration.h"
#include "support/files.h"
#include "support/random_models.h"
#include "support/suite.h"
#include "support/walkthroughs.h"

#include "marginalia/chain/crf_objective.h"
#include "marginalia/chain/crf_training.h"
#include "marginalia/formats/observations.h"
#include "marginalia/model/chain_editing.h"
#include "marginalia/model/decoding.h"

#include <oneapi/tbb/global_control.h>

namespace marginalia::test {
namespace {

double enumeratedLoss(const Model& model)
{
    const Enumeration all = enumerate(model);
    return -std::log(all.weights.at(labelsOf(model, 0)) / all.total);
}

double slopeByDifferences(Model model, TableCell cell)
{
    constexpr double half = 1e-5;
    const double weight = tableOf(model, cell.table)[cell.index];
    tableOf(model, cell.table).type(cell.index, {weight + half, {}});
    const double above = enumeratedLoss(model);
    tableOf(model, cell.table).type(cell.index, {weight - half, {}});
    return (above - enumeratedLoss(model)) / (2 * half);
}

Model labelledCrf(unsigned seed, ModelKind kind)
{
    Model model = RandomModels(seed).marked(kind);
    sceneOf(model).setMarks(0, {sceneOf(model).marksOf(0).path});
    return model;
}

TrainedCrf ribsAndRobs()
{
    Model model = untrainedCrf(Templates("U00:%x[0,0]\nU01:%x[1,0]\nB\nB01:%x[0,0]"));
    readObservations(model, writeSentences(*std::get<Bench>(example("label-bias")).training));
    return std::get<TrainedCrf>(model);
}

} // namespace

class CrfLearningTest : public QObject {
    Q_OBJECT

private slots:
    void theGradientMatchesFiniteDifferences()
    {
        for (unsigned seed = 0; seed < 16; ++seed) {
            const Model model = labelledCrf(seed, ModelKind::TrainedCrf);
            const auto& crf = std::get<TrainedCrf>(model);
            const std::vector<double> weights = weightVector(crf);
            std::vector<double> gradient(weights.size());
            VERIFY_NEAR(CrfLoss(crf, {labelsOf(model, 0)})(weights, gradient), enumeratedLoss(model), 1e-11);
            const std::size_t moves = crf.transitionWeights.size();
            for (std::size_t k = 0; k < weights.size(); k += 1 + weights.size() / 40)
                VERIFY_NEAR(gradient[k],
                            slopeByDifferences(model,
                                               k < moves ? TableCell{crfTransitionTable, k}
                                                         : TableCell{crfStateTable, k - moves}),
                            1e-7);
        }
    }

    void aStepOfDescentFollowsFiniteDifferences()
    {
        for (unsigned seed = 0; seed < 12; ++seed) {
            const Model model = labelledCrf(seed, seed % 2 == 0 ? ModelKind::Crf : ModelKind::TrainedCrf);
            const Step last = lastStepOf(model, Algorithm::Gradient);
            if (last.offers.empty())
                continue;
            const Model stepped = last.offers.front().make();
            VERIFY_NEAR(-last.value.value().nearest(), enumeratedLoss(stepped), 1e-11);
            for (const int table : {crfTransitionTable, crfStateTable}) {
                for (std::size_t k = 0; k < tableOf(model, table).size(); k += 3)
                    VERIFY_NEAR(tableOf(stepped, table)[k],
                                tableOf(model, table)[k] - 0.1 * slopeByDifferences(model, {table, k}), 1e-8);
            }
        }
    }

    /// At the minimum, a weight's slope is -2 c2 w - c1 sign(w), or at most c1 in size if it is 0.
    void trainingEndsAtTheMinimum()
    {
        int zeros = 0;
        for (unsigned seed = 0; seed < 8; ++seed) {
            const double c1 = 0.3 * (seed % 2);
            const auto training = trainCrf(std::get<FeatureCrf>(labelledCrf(seed, ModelKind::Crf)),
                                           {.c1 = c1, .c2 = 0.2, .tolerance = 1e-10});
            double penalty = 0.0;
            for (const int table : {crfTransitionTable, crfStateTable}) {
                const Model model = training.model;
                for (std::size_t k = 0; const double weight : tableOf(model, table).values()) {
                    const double slope = slopeByDifferences(model, {table, k++}) + 0.4 * weight;
                    VERIFY_NEAR(slope, weight == 0.0 ? 0.0 : -std::copysign(c1, weight),
                                weight == 0.0 ? c1 + 1e-4 : 1e-4);
                    zeros += c1 > 0.0 && weight == 0.0 && std::abs(slope) > 0.01 ? 1 : 0;
                    penalty += c1 * std::abs(weight) + 0.2 * weight * weight;
                }
            }
            VERIFY_NEAR(training.last.objective, enumeratedLoss(training.model) + penalty, 1e-9);
        }
        QVERIFY(zeros > 0);
    }

    void anyNumberOfThreadsGivesTheSameBits()
    {
        const TrainedCrf data = ribsAndRobs();
        const TrainedCrf together = trainCrf(data, {.iterations = 15}).model;
        const tbb::global_control alone(tbb::global_control::max_allowed_parallelism, 1);
        QVERIFY(trainCrf(data, {.iterations = 15}).model == together);
    }

    void stoppingKeepsTheBestSoFar()
    {
        const TrainedCrf data = ribsAndRobs();
        const std::stop_source stop;
        std::vector<double> curve;
        const auto stopped = trainCrf(data, {}, {stop.get_token(), {}}, [&](const CrfIteration& iteration) {
            curve.push_back(iteration.objective);
            if (iteration.number == 4)
                stop.request_stop();
        });
        VERIFY_NEAR(curve.front(), 6000 * std::log(5.0), 1e-7);
        QVERIFY(!stopped.hasConverged && curve.size() == 5 && std::ranges::is_sorted(curve, std::greater()));
        QVERIFY(stopped.model == trainCrf(data, {.iterations = 4}).model);
        VERIFY_NEAR(lastStepOf(stopped.model, Algorithm::Train).value.value().nearest(), curve.back(), 1e-7);
    }

    void trainingAgainKeepsTheOrderOfLabels()
    {
        Model model = untrainedCrf(Templates("U:%x[0,0]\nB\n"));
        readObservations(model, "a X\nb Y\n");
        model = trainCrf(std::get<TrainedCrf>(model), {}).model;
        readObservations(model, "c Y\nd X\n");
        const TrainedCrf again = trainCrf(std::get<TrainedCrf>(model), {}).model;
        QCOMPARE(again.labels, (Names{"X", "Y"}));
        QCOMPARE(again.attributes->names, (Names{"U:c", "U:d"}));
        QCOMPARE(again.attributes->slotOfWeight, (std::vector{1, 0}));
    }

    void templatesExpandAsInCrfPlusPlus()
    {
        Model model = untrainedCrf(Templates("# comment\r\nU01:%x[-2,0]/%x[1,1] \r\n\r\nB02:%x[0,1]\r\n"));
        readObservations(model, "-DOCSTART- X O\n\nHe PRP B\nruns\tVBZ  I\n");
        const TrainedCrf observed = withFeaturesOfData(std::get<TrainedCrf>(model), FeatureSet::Observed);
        QCOMPARE(observed.attributes->names, (Names{"U01:_B-2/VBZ", "U01:_B-1/_B+1", "B02:VBZ"}));
        QCOMPARE(observed.stateWeights.size(), 3U);
        QCOMPARE(withFeaturesOfData(observed, FeatureSet::Dense).stateWeights.size(), 2U + 2 + 4);
        QVERIFY(std::ranges::count(trainCrf(observed, {}).model.transitionWeights.values(), 0.0)
                == 4); // There is no bare B.
        VERIFY_CONTAINS(textOf(stepOf(observed, Algorithm::Templates, {Phase::Expansions, 1, 1})),
                        "B02:%x[0,1] → B02:VBZ; B → I: 0");
        VERIFY_CONTAINS(errorOf([] { return Templates("B\nU1:%x[0]"); }), "line 2: “%x[0]” is not a macro");
        VERIFY_CONTAINS(errorOf([] { return Templates("u1:%x[0,0]"); }), "is not a template");
        VERIFY_CONTAINS(errorOf([&] { typeTemplates(model, "U:%x[0,2]"); }),
                        "read 3 columns of each token, but “He” has 2");
    }
};

const bool isCrfLearningTestRegistered = registerSuite<CrfLearningTest>();

} // namespace marginalia::test

#include "crf_learning_test.moc"
