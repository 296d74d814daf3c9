#include "support/checks.h"
#include "support/files.h"
#include "support/suite.h"
#include "support/walkthroughs.h"

#include "marginalia/formats/observations.h"
#include "marginalia/model/chain_editing.h"
#include "marginalia/model/contest.h"
#include "marginalia/model/decoding.h"

namespace marginalia::test {
namespace {

/// The expected figures have ten significant digits.
constexpr double tenDigits = 1e-9;

std::vector<double> figures(const char* id, Phase phase, int sequence = 0)
{
    const Model model = example(id);
    return stepValues(model, modeWith(phase, kindOf(model)), phase, sequence);
}

/// The first letter of each state, or the last if they are numbered.
QString bestPathOf(const Model& model, int sequence = 0)
{
    QString letters;
    const std::vector<Decoding> decodings = decode(model, {});
    for (const int state : decodings[sequence].path) {
        const std::string& name = chainStates(model)[state];
        letters += std::isdigit(name.back()) != 0 ? name.back() : name.front();
    }
    return letters;
}

Hmm eisnerAfter(int iterations)
{
    Model model = example("eisner-ice-cream");
    changeSetting(model, Setting::Iterations, iterations);
    return std::get<Hmm>(lastStepOf(model, Algorithm::BaumWelch).offers.at(0).make());
}

} // namespace

class TextbookChainsTest : public QObject {
    Q_OBJECT

private slots:
    void liHangsBoxes()
    {
        const char* id = "boxes-and-balls";
        VERIFY_ALL_NEAR(tenDigits, figures(id, Phase::Forward), 0.10, 0.16, 0.28, 0.077, 0.1104, 0.0606, 0.04187,
                        0.035512, 0.052836);
        VERIFY_ALL_NEAR(tenDigits, figures(id, Phase::ForwardTotal), 0.130218);
        VERIFY_ALL_NEAR(tenDigits, figures(id, Phase::Backward), 0.2451, 0.2622, 0.2277, 0.54, 0.49, 0.57, 1, 1, 1);
        VERIFY_ALL_NEAR(tenDigits, figures(id, Phase::NodeMarginals), 0.1882228263, 0.3221674423, 0.4896097314,
                        0.3193106944, 0.4154264387, 0.2652628669, 0.3215377290, 0.2727119139, 0.4057503571);
        VERIFY_ALL_NEAR(tenDigits, figures(id, Phase::Viterbi), 0.10, 0.16, 0.28, 0.028, 0.0504, 0.042, 0.00756,
                        0.01008, 0.0147);
        const auto trellis = std::get<TrellisFocus>(lastStepOf(example(id), Algorithm::Viterbi).focus);
        for (int cell = 0; const int from : {3, 3, 3, 2, 2, 3}) {
            QCOMPARE(trellis.backPointer({1 + cell / 3, cell % 3}), from - 1);
            ++cell;
        }
        QCOMPARE(bestPathOf(example(id)), "333");
        VERIFY_CONTAINS(textOf(lastStepOf(example(id), Algorithm::BestStates)), "P(O, (3, 2, 3))");
    }

    void liHangsExercises()
    {
        VERIFY_ALL_NEAR(tenDigits, figures("li-hang-exercise-10-1", Phase::BackwardTotal), 0.0600908);
        VERIFY_ALL_NEAR(tenDigits, figures("li-hang-exercise-10-1", Phase::BestPath), 0.003024);
        QCOMPARE(bestPathOf(example("li-hang-exercise-10-1")), "3222");
        VERIFY_ALL_NEAR(tenDigits, picked(figures("li-hang-exercise-10-2", Phase::NodeMarginals), {11}), 0.5369518161);
        VERIFY_ALL_NEAR(tenDigits, figures("li-hang-exercise-10-2", Phase::ForwardTotal), 0.003476709449);
    }

    void liHangsCrf()
    {
        const auto scores = [](const char* id) {
            std::vector<double> weights = picked(figures(id, Phase::EachPath), {0, 2, 4, 6, 8, 10, 12, 14});
            std::ranges::transform(weights, weights.begin(), [](double weight) { return std::log(weight); });
            return weights;
        };
        const char* id = "li-hang-crf";
        VERIFY_ALL_NEAR(tenDigits, scores(id), 3.2, 3.9, 4.3, 3.2, 3.1, 3.8, 2.8, 1.7);
        VERIFY_ALL_NEAR(tenDigits, picked(figures(id, Phase::EachPath), {6, 15}), 24.53253020, 260.9850331);
        VERIFY_ALL_NEAR(tenDigits, figures(id, Phase::ViewFeatures), 3.2, 0.09399975892);
        VERIFY_ALL_NEAR(tenDigits, figures(id, Phase::ViewVector), 3.2, 0.09399975892);
        VERIFY_ALL_NEAR(tenDigits, figures(id, Phase::ViewMatrices), 260.9850331, 0.09399975892);
        VERIFY_ALL_NEAR(tenDigits, picked(figures(id, Phase::NodeMarginals), {0, 2, 4}), 0.6596826689, 0.5396252551,
                        0.5244550628);
        VERIFY_ALL_NEAR(tenDigits, figures(id, Phase::Viterbi), 1, 0.5, 2.4, 2.5, 4.3, 3.9);
        VERIFY_ALL_NEAR(tenDigits, figures(id, Phase::BestPath), 0.2823908820);
        QCOMPARE(bestPathOf(example(id)), "121");
        VERIFY_CONTAINS(textOf(lastStepOf(example(id), Algorithm::BestStates)), "W(1, 1, 1)");

        id = "li-hang-crf-variant";
        VERIFY_ALL_NEAR(tenDigits, scores(id), 3.1, 3.8, 4.3, 3.2, 3.1, 3.8, 2.8, 1.7);
        VERIFY_ALL_NEAR(tenDigits, figures(id, Phase::ViewMatrices), 253.9491896, 0.09660408933);
        VERIFY_ALL_NEAR(tenDigits, picked(figures(id, Phase::NodeMarginals), {0, 2, 4}), 0.6502539344, 0.5268702442,
                        0.5297923700);
        VERIFY_ALL_NEAR(tenDigits, figures(id, Phase::Viterbi), 1, 0.5, 2.3, 2.5, 4.3, 3.8);
        VERIFY_ALL_NEAR(tenDigits, figures(id, Phase::BestPath), 0.2902147229);
    }

    void liHangsMatrices()
    {
        const char* id = "li-hang-exercise-11-4";
        VERIFY_ALL_NEAR(tenDigits, picked(figures(id, Phase::EachPath), {0, 2, 4, 6, 8, 10, 12, 14}), 0.075, 0.075,
                        0.21, 0.14, 0.175, 0.175, 0.09, 0.06);
        VERIFY_ALL_NEAR(tenDigits, figures(id, Phase::ViewMatrices), 1, 0.21);
        QCOMPARE(bestPathOf(example(id)), "121");
    }

    void eisnersDiary()
    {
        const char* id = "eisner-ice-cream";
        VERIFY_ALL_NEAR(tenDigits, picked(figures(id, Phase::Forward), {0, 1, 2, 3, 4, 5}), 0.1, 0.1, 0.009, 0.063,
                        0.00135, 0.03591);
        VERIFY_ALL_NEAR(tenDigits, figures(id, Phase::ForwardTotal), 9.127564908e-19);
        VERIFY_ALL_NEAR(tenDigits, picked(figures(id, Phase::NodeMarginals), {1, 3, 21, 27, 53}), 0.8709421350,
                        0.9769256021, 0.7523352786, 0.1131059081, 0.4934859633);
        VERIFY_ALL_NEAR(tenDigits, picked(figures(id, Phase::RankedPaths), {0, 2}), 1.011487143e-19, 1.011487143e-19);
        VERIFY_CONTAINS(bestPathOf(example(id)), QRegularExpression("^H{13}C{13}[CH]H{6}$"));
        Model changed = example(id);
        typeSequence(changed, 0, "1" + sequenceText(changed, 0, 33).substr(1));
        VERIFY_ALL_NEAR(tenDigits, picked(stepValues(changed, Algorithm::Posterior, Phase::NodeMarginals), {1, 3}),
                        0.4908521510, 0.9176385240);
    }

    void eisnersReestimations()
    {
        const Hmm once = eisnerAfter(1);
        VERIFY_ALL_NEAR(tenDigits, numbersOf(once.start), 0.1290578650, 0.8709421350);
        VERIFY_ALL_NEAR(tenDigits, numbersOf(once.transition), 0.8757409712, 0.1089601953, 0.01529883350, 0.09251702732,
                        0.8651579682, 0.04232500448);
        VERIFY_ALL_NEAR(tenDigits, numbersOf(once.emission), 0.6765023795, 0.2188194361, 0.1046781844, 0.05837230309,
                        0.4250865364, 0.5165411606);
        VERIFY_ALL_NEAR(tenDigits, stepValues(once, Algorithm::Forward, Phase::ForwardTotal), 1.104142366e-16);
        const Hmm tenTimes = eisnerAfter(10);
        VERIFY_ALL_NEAR(tenDigits, numbersOf(tenTimes.start), 1.288747096e-13, 1.0);
        VERIFY_ALL_NEAR(tenDigits, numbersOf(tenTimes.transition), 0.9337227858, 0.06627721424, 2.647751933e-14,
                        0.07184142981, 0.8650084589, 0.06315011131);
        VERIFY_ALL_NEAR(tenDigits, numbersOf(tenTimes.emission), 0.6407041022, 0.1480871011, 0.2112087967,
                        0.0001576594406, 0.5341316672, 0.4657106733);
        VERIFY_ALL_NEAR(tenDigits, figures("eisner-ice-cream", Phase::Reestimated), 4.513572823e-16);
        VERIFY_CONTAINS(bestPathOf(tenTimes), QRegularExpression("^H{10}C{16}H{7}$"));
    }

    void eisnersReestimationFromAnotherStart()
    {
        Model model = example("eisner-ice-cream");
        tableOf(model, Hmm::startTable).drag(0, 0.3);
        const Hmm once = std::get<Hmm>(stepOf(model, Algorithm::BaumWelch, {Phase::Reestimation}).offers.at(0).make());
        VERIFY_ALL_NEAR(tenDigits, picked(numbersOf(once.start), {0}), 0.05971428387);
        VERIFY_ALL_NEAR(tenDigits, picked(numbersOf(once.transition), {0, 1, 3, 4}), 0.8797434965, 0.1048684638,
                        0.09210861387, 0.8657620675);
    }

    void jurafskyAndMartin()
    {
        const char* id = "jurafsky-ice-cream-3rd";
        VERIFY_ALL_NEAR(tenDigits, figures(id, Phase::Forward), 0.32, 0.02, 0.0404, 0.069, 0.023496, 0.005066);
        VERIFY_ALL_NEAR(tenDigits, figures(id, Phase::ForwardTotal), 0.028562);
        VERIFY_ALL_NEAR(tenDigits, picked(figures(id, Phase::Viterbi), {2, 3, 4}), 0.0384, 0.064, 0.0128);
        VERIFY_ALL_NEAR(tenDigits, picked(figures(id, Phase::NodeMarginals), {0, 2, 4}), 0.9366290876, 0.3960506967,
                        0.8226314684);
        QCOMPARE(bestPathOf(example(id)), "HCH");
        id = "jurafsky-ice-cream-2017";
        VERIFY_ALL_NEAR(tenDigits, picked(figures(id, Phase::Forward), {2, 3}), 0.040, 0.053);
        VERIFY_ALL_NEAR(tenDigits, figures(id, Phase::ForwardTotal), 0.002193);
        VERIFY_ALL_NEAR(tenDigits, figures(id, Phase::BestPath), 0.0009216);
        QCOMPARE(bestPathOf(example(id)), "HHH");
        id = "jurafsky-ice-cream-2nd";
        VERIFY_ALL_NEAR(tenDigits, picked(figures(id, Phase::Viterbi), {2, 3, 4, 5}), 0.0448, 0.048, 0.012544, 0.00288);
        VERIFY_ALL_NEAR(tenDigits, figures(id, Phase::ForwardTotal), 0.026264);
        QCOMPARE(bestPathOf(example(id)), "HHH");
    }

    void healthyOrFever()
    {
        const char* id = "wikipedia-fever-viterbi";
        VERIFY_ALL_NEAR(tenDigits, figures(id, Phase::Viterbi), 0.3, 0.04, 0.084, 0.027, 0.00588, 0.01512);
        VERIFY_ALL_NEAR(tenDigits, figures(id, Phase::ForwardTotal), 0.03628);
        VERIFY_ALL_NEAR(tenDigits, picked(figures(id, Phase::NodeMarginals), {0, 2, 4}), 0.8765159868, 0.6229327453,
                        0.2121278942);
        QCOMPARE(bestPathOf(example(id)), "HHF");
        id = "wikipedia-fever-forward-backward";
        VERIFY_ALL_NEAR(tenDigits, picked(figures(id, Phase::NodeMarginals), {0, 2, 4}), 0.8770110376, 0.6232280310,
                        0.2109527048);
        VERIFY_ALL_NEAR(tenDigits, figures(id, Phase::ForwardTotal), 0.0003563832);
    }

    void umbrella()
    {
        const char* id = "russell-norvig-umbrella";
        VERIFY_ALL_NEAR(tenDigits, picked(figures(id, Phase::Filtering), {2, 3, 8}), 0.55, 0.8181818182, 0.8833570413);
        VERIFY_ALL_NEAR(tenDigits, picked(figures(id, Phase::NodeMarginals), {0}), 0.8833570413);
        VERIFY_ALL_NEAR(tenDigits, picked(figures(id, Phase::Backward), {0, 1}), 0.69, 0.41);
        VERIFY_ALL_NEAR(tenDigits, picked(figures(id, Phase::NodeMarginals, 1), {0, 2, 4, 6, 8}), 0.8673388896,
                        0.8204190536, 0.3074835760, 0.8204190536, 0.8673388896);
        VERIFY_ALL_NEAR(tenDigits, figures(id, Phase::ForwardTotal, 1), 0.0343037005);
        VERIFY_ALL_NEAR(tenDigits, picked(figures(id, Phase::Viterbi, 1), {0, 2, 4, 6, 8}), 0.55 * 0.8181818182,
                        0.55 * 0.5154545455, 0.55 * 0.03608181818, 0.55 * 0.03340145455, 0.011573604);
        QCOMPARE(bestPathOf(example(id), 1), "rrdrr");
    }

    void dishonestCasino()
    {
        QString loaded(300, 'f');
        for (const auto& [first, last] :
             {std::pair(49, 66), std::pair(79, 112), std::pair(180, 192), std::pair(271, 289)})
            loaded.replace(first - 1, last - first + 1, QString(last - first + 1, 'l'));
        for (const auto& [fair, total, best] :
             {std::tuple(0.5, -516.9277123, -539.4940026), std::tuple(2.0 / 3, -516.7396513, -539.2063206),
              std::tuple(1.0, -516.4448409, -538.8008555)}) {
            Model model = example("durbin-casino");
            tableOf(model, Hmm::startTable).drag(0, fair);
            const Decoding decoding = decode(model, {.marginals = true}).front();
            VERIFY_NEAR(decoding.logPartition.value(), total, 1e-7);
            VERIFY_NEAR(decoding.pathLogProbability, best, 1e-7);
            QCOMPARE(bestPathOf(model), loaded);
        }
        Model twice = example("durbin-casino");
        VERIFY_CONTAINS(textOf(lastStepOf(twice, Algorithm::BestStates)), "They differ at 26 of 300 positions.");
        QVERIFY(!textOf(lastStepOf(twice, Algorithm::Forward)).contains("underflowed"));
        typeSequence(twice, 0, sequenceText(twice, 0, 300) + ' ' + sequenceText(twice, 0, 300));
        VERIFY_CONTAINS(textOf(lastStepOf(twice, Algorithm::Forward)), "A plain double would have underflowed here");
    }

    /// The MEMM chooses its branch by a letter that the two share. The least possible error is 1/16.
    void labelBias()
    {
        Model model = example("label-bias");
        std::array<double, 3> errors{};
        for (int seed = 1; seed <= 10; ++seed) {
            changeSetting(model, Setting::Seed, seed);
            const Contest contest(std::get<Bench>(model));
            for (const Rival rival : rivals)
                errors[static_cast<int>(rival)] += contest.resultOf(rival).wrongSentences / 5000.0;
        }
        VERIFY_NEAR(errors[1], 0.5, 0.025);
        VERIFY_NEAR(errors[2], 0.0625, 0.012);
    }

    void onlyTheCrfLooksAhead()
    {
        Model model = example("look-ahead");
        const std::vector<double> errors = picked(stepValues(model, Algorithm::Compare, Phase::ErrorRates), {0, 2, 4});
        QVERIFY(errors[0] > 0.35 && errors[1] > 0.35);
        QCOMPARE(errors[2], 0.0);
        typeTemplates(model, "U00:%x[0,0]\nB");
        QVERIFY(stepValues(model, Algorithm::Compare, Phase::ErrorRates)[4] > 0.35);
        VERIFY_CONTAINS(textOf(lastStepOf(example("hmm-as-crf"), Algorithm::Compare)), "identical posteriors");
    }
};

const bool isTextbookChainsTestRegistered = registerSuite<TextbookChainsTest>();

} // namespace marginalia::test

#include "textbook_chains_test.moc"
