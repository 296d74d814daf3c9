#include "support/checks.h"
#include "support/files.h"
#include "support/random_models.h"
#include "support/suite.h"
#include "support/walkthroughs.h"

#include "marginalia/chain/long_run.h"
#include "marginalia/chain/simulation.h"
#include "marginalia/formats/observations.h"
#include "marginalia/model/chain_editing.h"

namespace marginalia::test {
namespace {

std::vector<double> stepped(const MarkovProcess& chain, const std::vector<double>& before)
{
    std::vector<double> after(before.size());
    for (int from = 0; from < chain.size(); ++from) {
        for (int to = 0; to < chain.size(); ++to)
            after[to] += before[from] * chain.move(from, to);
    }
    return after;
}

} // namespace

class MarkovChainTest : public QObject {
    Q_OBJECT

private slots:
    void theLongRunIsTheAverageOfLateDistributions()
    {
        int periodic = 0;
        int reducible = 0;
        for (unsigned seed = 0; seed < 150; ++seed) {
            const MarkovChain chain = RandomModels(seed).markovChain();
            const LongRun run(chain);
            std::vector<double> chances = numbersOf(chain.start);
            std::vector<double> average(chances.size());
            double transientTime = 0.0;
            for (int n = 0; n < 10 * 420; ++n, chances = stepped(chain, chances)) { // Every period divides 420.
                for (int state = 0; state < chain.size(); ++state) {
                    average[state] += n < 9 * 420 ? 0.0 : chances[state] / 420;
                    transientTime += run.classes[run.classOf[state]].isClosed ? 0.0 : chances[state];
                }
            }
            for (int state = 0; state < chain.size(); ++state) {
                VERIFY_NEAR(run.share(state), average[state], 1e-7);
                transientTime -= chain.start[state] * run.waits[state];
            }
            VERIFY_NEAR(transientTime, 0.0, 1e-6);
            periodic += run.classes.front().period > 1 ? 1 : 0;
            reducible += run.closedClasses > 1 ? 1 : 0;
        }
        QVERIFY(periodic > 2 && reducible > 2);
    }

    /// From i of N coins, with odds r against, the chance of winning is (1 - r^i) / (1 - r^N).
    void gamblersRuin()
    {
        const Model model = example("gamblers-ruin");
        const double wins = (1 - 1.5 * 1.5) / (1 - std::pow(1.5, 4));
        VERIFY_ALL_NEAR(1e-12, stepValues(model, Algorithm::LongRun, Phase::Shares), 1 - wins, 0, 0, 0, wins);
        VERIFY_ALL_NEAR(1e-12, picked(stepValues(model, Algorithm::LongRun, Phase::Absorption), {4, 5}), wins,
                        (2 - 4 * wins) / 0.2);
        VERIFY_CONTAINS(textOf(stepOf(model, Algorithm::LongRun, {Phase::Classes})), "0 is absorbing");
        VERIFY_CONTAINS(textOf(lastStepOf(model, Algorithm::LongRun)), "reducible");
    }

    void ehrenfestsUrnIsPeriodicAndBinomial()
    {
        const Model model = example("ehrenfest-urn");
        VERIFY_ALL_NEAR(1e-12, stepValues(model, Algorithm::LongRun, Phase::Stationary), 0.125, 0.375, 0.375, 0.125);
        VERIFY_CONTAINS(textOf(stepOf(model, Algorithm::LongRun, {Phase::Classes})),
                        "only after a multiple of 2 steps");
        VERIFY_ALL_NEAR(1e-12, picked(stepValues(model, Algorithm::NStep, Phase::Distributions), {8, 9, 10, 11}),
                        1.0 / 3, 0, 2.0 / 3, 0);
        VERIFY_ALL_NEAR(1e-12, picked(stepValues(model, Algorithm::Sequence, Phase::SequenceChance), {5}), 8.0 / 81);
    }

    void aVeryUnlikelyMoveStillCounts()
    {
        MarkovProcess chain = uniformProcess({"a", "b"});
        chain.transition = Table(TableKind::Conditional, 2, std::vector{1.0, 1e-20, 3e-20, 1.0});
        VERIFY_ALL_NEAR(1e-12, LongRun(chain).stationary, 0.75, 0.25);
    }

    /// A bit that flips with chance p has, after n steps, flipped with chance (1 - (1 - 2p)^n) / 2.
    void aNoisyBitForgets()
    {
        const auto entropy = [](double p) { return -p * std::log(p) - (1 - p) * std::log(1 - p); };
        MarkovProcess chain = uniformProcess({"0", "1"});
        chain.transition = Table(TableKind::Conditional, 2, std::vector{0.9, 0.1, 0.1, 0.9});
        const Information information(chain, LongRun(chain), 6);
        VERIFY_NEAR(information.rate, entropy(0.1), 1e-14);
        for (int n = 1; n < 6; ++n)
            VERIFY_NEAR(information.mutual[n], std::log(2.0) - entropy((1 - std::pow(0.8, n)) / 2), 1e-14);
    }

    void mutualInformationNeverRises()
    {
        for (unsigned seed = 0; seed < 200; ++seed) {
            const MarkovChain chain = RandomModels(seed).markovChain();
            const std::vector<double> mutual = Information(chain, LongRun(chain), 40).mutual;
            QVERIFY(std::ranges::adjacent_find(mutual, [](double now, double next) { return next > now + 1e-13; })
                    == mutual.end());
        }
    }

    void aWalksFrequenciesConverge()
    {
        const auto chain = std::get<MarkovChain>(example("weather"));
        const Path walk = drawPath(chain, 200'000, 7);
        for (int state = 0; const double share : {21.0 / 46, 13.0 / 46, 12.0 / 46})
            VERIFY_NEAR(static_cast<double>(std::ranges::count(walk, state++)) / 200'000, share, 0.006);
        QVERIFY(drawPath(chain, 50, 7) == Path(walk.begin(), walk.begin() + 50));
        QVERIFY(drawPath(chain, 50, 8) != drawPath(chain, 50, 7));
    }

    void fittingToText()
    {
        const auto letters = std::get<MarkovChain>(modelOfText("aab  a\r\nb雨", Tokens::Letters, {}));
        QCOMPARE(letters.states, (Names{"a", "b", "␣", "雨"}));
        VERIFY_ALL_NEAR(1e-15, numbersOf(letters.transition), 0.5, 0.5, 0, 0, 0, 0, 0.5, 0.5, 1, 0, 0, 0, 0.25, 0.25,
                        0.25, 0.25);
        VERIFY_ALL_NEAR(1e-15, numbersOf(letters.start), 0.5, 0.5, 0, 0);
        const auto words = std::get<MarkovChain>(modelOfText("to be to be to", Tokens::Words, {.prior = 1.0}));
        VERIFY_ALL_NEAR(1e-15, numbersOf(words.transition), 0.25, 0.75, 0.75, 0.25);
    }

    void statesComeAndGoBesideAStop()
    {
        Model model = example("jurafsky-ice-cream-2017");
        togglePin(model, 0, 1, 1);
        const Model before = model;
        addState(model);
        VERIFY_ALL_NEAR(1e-15, numbersOf(processOf(model)->transition), 0.6, 0.3, 0, 0.1, 0.4, 0.5, 0, 0.1, 0.25, 0.25,
                        0.25, 0.25);
        removeState(model, 2);
        QVERIFY(model == before);
        removeState(model, 0);
        QCOMPARE(sceneOf(model).marksOf(0).pins, (Pins{{1, 0}}));
        Model chain = example("weather");
        VERIFY_CONTAINS(errorOf([&] { removeState(chain, 1); }), "The observations use “cloudy”");
    }
};

const bool isMarkovChainTestRegistered = registerSuite<MarkovChainTest>();

} // namespace marginalia::test

#include "markov_chain_test.moc"
