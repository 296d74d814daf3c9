#include "support/checks.h"
#include "support/enumeration.h"
#include "support/files.h"
#include "support/random_models.h"
#include "support/suite.h"
#include "support/walkthroughs.h"

#include "marginalia/network/editing.h"
#include "marginalia/network/loopy_propagation.h"
#include "marginalia/network/patterns.h"
#include "marginalia/network/sampling.h"

namespace marginalia::test {
namespace {

double errorAgainst(const Enumeration& all, const Marginals& estimates)
{
    double largest = 0.0;
    for (int variable = 0; variable < std::ssize(estimates); ++variable) {
        for (int state = 0; const Real estimate : estimates[variable])
            largest = std::max(largest, std::abs(estimate.nearest() - all.marginal(variable, state++)));
    }
    return largest;
}

} // namespace

class ApproximationTest : public QObject {
    Q_OBJECT

private slots:
    void beliefPropagationIsExactWithoutLoops()
    {
        int trees = 0;
        for (unsigned seed = 0; seed < 300; ++seed) {
            const Network network = RandomModels(seed).questioned(directionOf(seed));
            const Enumeration all = enumerate(network);
            if (all.total == 0.0)
                continue;
            const LoopyPropagation run(network, network.evidence());
            if (run.hasLoops())
                continue;
            QVERIFY(run.hasConverged());
            VERIFY_NEAR(errorAgainst(all, run.beliefsAfter(run.sweeps())), 0.0, 1e-9);
            ++trees;
        }
        QVERIFY(trees > 50);
    }

    void onOneLoopItsBeliefIsTheLeadingEigenvectors()
    {
        // Weiss (2000): with C the product of the matrices round the loop, b ∝ left × right eigenvector of C.
        const Network network = exampleNetwork("misconception");
        std::array right{1.0, 1.0};
        std::array left{1.0, 1.0};
        for (int turn = 0; turn < 4000; ++turn) {
            const Table& forwards = network.factors[turn % 4].table;
            const Table& backwards = network.factors[3 - turn % 4].table;
            left = {left[0] * forwards[0] + left[1] * forwards[2], left[0] * forwards[1] + left[1] * forwards[3]};
            right = {backwards[0] * right[0] + backwards[1] * right[1],
                     backwards[2] * right[0] + backwards[3] * right[1]};
            left = {1.0, left[1] / left[0]};
            right = {1.0, right[1] / right[0]};
        }
        const LoopyPropagation run(network, Evidence(4));
        QVERIFY(run.hasLoops());
        const double belief = run.beliefsAfter(run.sweeps())[0][0].nearest();
        VERIFY_NEAR(belief, 1 / (1 + left[1] * right[1]), 1e-4);
        QVERIFY(std::abs(belief - enumerate(network).marginal(0, 0)) > 0.1);
    }

    void samplersCloseInOnEnumeration()
    {
        for (unsigned seed = 0; seed < 60; ++seed) {
            RandomModels random(seed);
            const auto method = static_cast<SamplingMethod>(seed % 3);
            // Zeros can wall Gibbs sampling in.
            Network network = method == SamplingMethod::Gibbs ? random.positive(directionOf(seed))
                                                              : random.questioned(directionOf(seed));
            if (method == SamplingMethod::Gibbs) {
                network.variables.back().observed = 1;
                setLikelihood(network, 0, std::vector(network.cardinality(0), 1.0));
                network.likelihoods.front().table.drag(0, 0.3);
            }
            const Enumeration all = enumerate(network);
            if (all.total == 0.0)
                continue;
            const Tally tally =
                tallySamples(SamplingPlan(network, network.evidence(), method, 1), std::array{60'000}).front();
            const double independent = tally.effectiveSamples() / (method == SamplingMethod::Gibbs ? 25 : 1);
            VERIFY_NEAR(errorAgainst(all, tally.estimates()), 0.0, 2.5 / std::sqrt(independent));
            if (method == SamplingMethod::Weighted)
                VERIFY_NEAR((tally.total / tally.samples).nearest(), all.total, 5 * all.total / std::sqrt(independent));
        }
    }

    void aSeedGivesTheSameSamplesWhereverTheRunStops()
    {
        const Network network = exampleNetwork("student", {"Letter=weak"});
        const auto estimates = [&](int seed, const std::vector<int>& stops) {
            return tallySamples(SamplingPlan(network, network.evidence(), SamplingMethod::Gibbs, seed), stops)
                .back()
                .estimates();
        };
        QVERIFY(estimates(7, {500}) == estimates(7, {1, 20, 499, 500}));
        QVERIFY(estimates(7, {500}) != estimates(8, {500}));
    }

    void theStepsAreOfTheSamplesThatWereCounted()
    {
        Network network = exampleNetwork("student", {"Letter=weak"});
        network.question.query = {1};
        network.question.samples = 5000;
        for (const Algorithm method : {Algorithm::ForwardSampling, Algorithm::LikelihoodWeighting, Algorithm::Gibbs}) {
            const Walkthrough walkthrough = makeWalkthrough(network, method);
            const Step lastCount = walkthrough.step(walkthrough.indexOf({Phase::Estimates}) - 1);
            VERIFY_NEAR(lastCount.value.value().nearest(),
                        walkthrough.step(walkthrough.indexOf({Phase::Estimates, 1, 1})).value.value().nearest(), 1e-12);
            const std::vector<Point> errors = *lastCount.plot.value().curves.front().points;
            QVERIFY(errors.front().y > 0.3 && errors.back().y < 0.05);
        }
    }

    void weightsTooSmallForADoubleStillCount()
    {
        Network network = generate({Pattern::Shape::NaiveBayes, 2000}, Direction::Directed, 1);
        for (int feature = 1; feature < network.size(); ++feature) {
            network.factors[feature].table = Table(
                TableKind::Conditional, 2, std::vector{0.1, 0.9, feature == 1 ? 0.3 : 0.1, feature == 1 ? 0.7 : 0.9});
            network.variables[feature].observed = 0;
        }
        network.factors[0].table = Table::neutral(TableKind::Conditional, 1, 2);
        const Tally tally =
            tallySamples(SamplingPlan(network, network.evidence(), SamplingMethod::Weighted, 1), std::array{2000})
                .front();
        VERIFY_NEAR(tally.estimates()[0][1].nearest(), 0.75, 0.04);
        const Tally rejected =
            tallySamples(SamplingPlan(network, network.evidence(), SamplingMethod::Forward, 1), std::array{50}).front();
        VERIFY_CONTAINS(errorOf([&] { requireUsefulSample(rejected); }), "None of the 50 samples");
    }

    void aModelTooWideGetsAnswersThatSayTheyAreApproximate()
    {
        Network grid = generate({Pattern::Shape::Grid, 36, 36}, Direction::Undirected, 1);
        grid.question.samples = 50;
        for (const Algorithm method : {Algorithm::Loopy, Algorithm::LikelihoodWeighting, Algorithm::Gibbs})
            VERIFY_CONTAINS(textOf(lastStepOf(grid, method)), "approximate. The model is too wide");
    }
};

const bool isApproximationTestRegistered = registerSuite<ApproximationTest>();

} // namespace marginalia::test

#include "approximation_test.moc"
