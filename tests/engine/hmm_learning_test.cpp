#include "support/checks.h"
#include "support/enumeration.h"
#include "support/files.h"
#include "support/random_models.h"
#include "support/suite.h"
#include "support/walkthroughs.h"

#include "marginalia/formats/observations.h"
#include "marginalia/model/blank_model.h"
#include "marginalia/model/chain_editing.h"
#include "marginalia/model/estimation.h"

namespace marginalia::test {
namespace {

std::pair<Model, std::vector<double>> trainedFor(const Model& start, int iterations)
{
    std::vector<double> curve;
    Model trained = baumWelch(start, {iterations, 0.0},
                              [&](const Model&, const UseCounts& counts) { curve.push_back(counts.logLikelihood); });
    return {std::move(trained), std::move(curve)};
}

} // namespace

class HmmLearningTest : public QObject {
    Q_OBJECT

private slots:
    void theLikelihoodNeverFalls()
    {
        for (unsigned seed = 0; seed < 60; ++seed) {
            Model model = RandomModels(seed).ofKind(seed % 2 == 0 ? ModelKind::Hmm : ModelKind::GaussianHmm);
            if (enumerate(model).total == 0.0)
                continue;
            VERIFY_NEAR(expectedCounts(model).logLikelihood, std::log(enumerate(model).total), 1e-12);
            for (int more = 0; more < 30 && !processOf(model)->hasStop(); ++more) {
                changeSetting(model, Setting::Length, 12);
                changeSetting(model, Setting::Seed, more);
                model = withSampledSequence(model);
            }
            const std::vector<double> curve = trainedFor(model, 5).second;
            for (std::size_t n = 1; n < curve.size(); ++n)
                QVERIFY2(std::isfinite(curve[n]) && curve[n] > curve[n - 1] - 1e-6, qPrintable(QString::number(seed)));
        }
    }

    void countingRecoversWhatWasSampled()
    {
        for (const char* id : {"boxes-and-balls", "sitting-or-running"}) {
            Model model = example(id);
            changeSetting(model, Setting::Length, 100'000);
            model = withSampledSequence(model);
            const Model fitted = reestimated(model, labelledCounts(model));
            for (int table = MarkovProcess::transitionTable; table < tableCount(model); ++table) {
                for (std::size_t i = 0; const double expected : tableOf(model, table).values())
                    VERIFY_NEAR(tableOf(fitted, table)[i++], expected, 0.05 * expected);
            }
        }
    }

    void countingByHand()
    {
        Model model = example("jurafsky-ice-cream-2017");
        VERIFY_CONTAINS(errorOf([&] { return labelledCounts(model); }), "No sequence has labels");
        readObservations(model, "3/H 3/H 2/C\n1/C ?/C 2/h\n3 3");
        const auto fitted = std::get<Hmm>(reestimated(model, labelledCounts(model)));
        VERIFY_ALL_NEAR(1e-15, numbersOf(fitted.transition), 1.0 / 3, 1.0 / 3, 1.0 / 3, 1.0 / 3, 1.0 / 3, 1.0 / 3);
        VERIFY_ALL_NEAR(1e-15, numbersOf(fitted.emission), 0, 1.0 / 3, 2.0 / 3, 0.5, 0.5, 0);
    }

    void aStateNeverVisitedKeepsItsRows()
    {
        for (const char* id : {"boxes-and-balls", "sitting-or-running"}) {
            Model model = example(id);
            addState(model);
            const int unvisited = processOf(model)->size() - 1;
            const Model trained = trainedFor(model, 3).first;
            for (int table = MarkovProcess::transitionTable; table < tableCount(model); ++table)
                QVERIFY(std::ranges::equal(tableOf(trained, table).values().last(tableOf(model, table).columns()),
                                           tableOf(model, table).values().last(tableOf(model, table).columns())));
            QCOMPARE(processOf(trained)->start[unvisited], 0.0);
        }
    }

    void aGaussianCannotCollapse()
    {
        for (const char* points : {"1,1 1,1 1,1", "1,2 2,4 3,6 200,200", "5,5", "?,? 3,?"}) {
            Model model = example("sitting-or-running");
            typeSequence(model, 0, points);
            const auto [trained, curve] = trainedFor(model, 30);
            QVERIFY(std::isfinite(curve.back()));
            QVERIFY(std::get<GaussianHmm>(trained).normal(0).cholesky());
        }
    }

    /// With y missing from the last point, the likeliest mean of y is the regression of y on x, at the mean of all the
    /// x.
    void aMissingNumberIsFilledInByItsNeighbour()
    {
        Model model = example("sitting-or-running");
        removeState(model, 1);
        typeSequence(model, 0, "0,1 1,2 2,6 5,?");
        VERIFY_ALL_NEAR(1e-6, numbersOf(std::get<GaussianHmm>(trainedFor(model, 500).first).means), 2,
                        3 + 2.5 * (2 - 1));
    }
};

const bool isHmmLearningTestRegistered = registerSuite<HmmLearningTest>();

} // namespace marginalia::test

#include "hmm_learning_test.moc"
