#include "support/checks.h"
#include "support/enumeration.h"
#include "support/random_models.h"
#include "support/suite.h"

#include "marginalia/chain/forward_backward.h"
#include "marginalia/chain/viterbi.h"
#include "marginalia/model/blank_model.h"
#include "marginalia/model/decoding.h"
#include "marginalia/model/estimation.h"

namespace marginalia::test {
namespace {

/// One of two coins is picked for the whole sequence. The first shows a with this probability, the second b.
Hmm twoCoins(double bias, const Hmm::Sequence& sequence)
{
    auto model = std::get<Hmm>(blankModel(ModelKind::Hmm));
    model.transition = Table(TableKind::Conditional, 2, std::vector{1.0, 0.0, 0.0, 1.0});
    model.emission = Table(TableKind::Conditional, 2, std::vector{bias, 1 - bias, 1 - bias, bias});
    model.sequences = std::vector<Hmm::Sequence>{sequence};
    return model;
}

double missOfEdgeSums(const Lattice& lattice, const Posteriors& posteriors, const Enumeration& expected)
{
    std::vector<double> misses = posteriors.edges(lattice);
    for (const auto& [path, weight] : expected.weights) {
        for (int t = 1; t < lattice.length(); ++t)
            misses[(lattice.edgeRow(t) * lattice.states + path[t - 1]) * lattice.states + path[t]] -=
                weight / expected.total;
    }
    return std::max(std::ranges::max(misses), -std::ranges::min(misses));
}

} // namespace

class ChainInferenceTest : public QObject {
    Q_OBJECT

private slots:
    void agreesWithEnumeration()
    {
        constexpr std::array kinds{ModelKind::Hmm, ModelKind::Crf, ModelKind::GaussianHmm, ModelKind::TrainedCrf,
                                   ModelKind::MatrixCrf};
        int impossible = 0;
        for (unsigned seed = 0; seed < 600; ++seed) {
            const Model model = RandomModels(seed).marked(kinds[seed % kinds.size()]);
            const Enumeration expected = enumerate(model);
            const Lattice lattice = constrainedLatticeMaker(model)(0);
            if (expected.total == 0.0) {
                VERIFY_CONTAINS(errorOf([&] { return forward(lattice); }),
                                QRegularExpression("impossible|weight 0|pins"));
                QCOMPARE(errorOf([&] { return backward(lattice); }), errorOf([&] { return forward(lattice); }));
                QCOMPARE(errorOf([&] { return Viterbi(lattice); }), errorOf([&] { return forward(lattice); }));
                ++impossible;
                continue;
            }
            const Posteriors posteriors = forwardBackward(lattice);
            VERIFY_NEAR(posteriors.alpha.total.log(), std::log(expected.total), 1e-12);
            VERIFY_NEAR(posteriors.beta.total.log(), std::log(expected.total), 1e-12);
            for (int t = 0; t < lattice.length(); ++t) {
                for (int state = 0; state < lattice.states; ++state) {
                    VERIFY_NEAR(posteriors.node(t, state).nearest(), expected.marginal(t, state), 1e-12);
                    if (t > 0)
                        VERIFY_NEAR(posteriors.edge(lattice, t, 0, state).nearest(), expected.pairMarginal(t, 0, state),
                                    1e-12);
                }
            }
            VERIFY_NEAR(missOfEdgeSums(lattice, posteriors, expected), 0.0, 1e-12);
            const Viterbi viterbi(lattice);
            VERIFY_NEAR(viterbi.score(), std::log(expected.best), 1e-12);
            VERIFY_NEAR(expected.weights.at(viterbi.path()) / expected.best, 1.0, 1e-10);
        }
        QVERIFY(impossible > 0 && impossible < 150);
    }

    void aStateThatFallsFarBehindCanStillWin()
    {
        // The two states never mix. 300 a's put the second 99^300 behind, and 400 b's put it 99^100 ahead.
        Hmm::Sequence sequence(700, 1);
        std::fill_n(sequence.begin(), 300, 0);
        const Decoding decoding = decode(twoCoins(0.99, sequence), {.marginals = true}).front();
        const double second = std::log(0.5) + 300 * std::log(0.01) + 400 * std::log(0.99);
        VERIFY_NEAR(decoding.logPartition.value(), second, 1e-9);
        VERIFY_NEAR(decoding.pathLogProbability, second, 1e-9);
        QCOMPARE(decoding.path, std::vector(700, 1));
        VERIFY_NEAR(std::log(decoding.marginals[0]), -100 * std::log(99.0), 1e-8);
        const UseCounts counts = expectedCounts(twoCoins(0.99, sequence));
        VERIFY_NEAR(counts.transition[3], 699.0, 1e-9);
        VERIFY_NEAR(std::log(counts.transition[0]), std::log(699.0) - 100 * std::log(99.0), 1e-8);
    }

    void weightsOfAThousandStayFinite()
    {
        auto model = std::get<FeatureCrf>(blankModel(ModelKind::Crf));
        model.states.add({{}, 0, {{{1, 1}}, {}}}, {1000.0, {}});
        model.transitions.add({0, 0, {}}, {-1000.0, {}});
        model.transitions.add({0, 1, {}}, {-1000.0, {}});
        // Paths that score 0: 121, 122, 221 and 222. The rest score -1000.
        const Decoding decoding = decode(model, {.marginals = true}).front();
        VERIFY_NEAR(decoding.logPartition.value(), std::log(4.0), 1e-9);
        VERIFY_NEAR(decoding.marginals[0], 0.5, 1e-9);
    }

    void aScoreThatWouldDrownTheOthersIsRefused()
    {
        auto model = std::get<FeatureCrf>(blankModel(ModelKind::Crf));
        model.states.add({{}, 0, {}}, {1e12, {}});
        VERIFY_CONTAINS(errorOf([&] { return decode(model, {}); }), "a score of 1e12");
    }

    void aMillionStepsKeepTheirPrecision()
    {
        constexpr int length = 1'000'000;
        const Decoding decoding = decode(twoCoins(0.5, Hmm::Sequence(length, 0)), {.marginals = true}).front();
        VERIFY_NEAR(decoding.logPartition.value(), length * std::log(0.5), 1e-8);
        VERIFY_NEAR(decoding.pathLogProbability, (length + 1) * std::log(0.5), 1e-8);
    }

    void tiesGoToTheLowestState()
    {
        const Lattice lattice = latticeMaker(blankModel(ModelKind::Hmm))(0);
        const Viterbi viterbi(lattice);
        QCOMPARE(viterbi.path(), (std::vector{0, 0, 0}));
        QVERIFY(viterbi.isTied());
    }

    void anImpossibleSequenceIsNamedWithItsPosition()
    {
        Hmm model = twoCoins(1.0, {});
        model.sequences = std::vector<Hmm::Sequence>{{0, 0}, {0, 0, 1, 0}, {1, 0}};
        QCOMPARE(
            errorOf([&] { return decode(model, {}); }),
            "sequence 2: The observations are impossible: no state that can be reached at position 3 can produce “b”.");
    }

    void conditions_data()
    {
        using enum ObservationTest::Kind;
        QTest::addColumn<FeatureCondition>("condition");
        QTest::addColumn<QString>("holdsAt");
        QTest::newRow("none") << FeatureCondition() << "1234";
        QTest::newRow("list and range") << FeatureCondition{parsePositions("1， ３-last"), {}} << "134";
        QTest::newRow("last") << FeatureCondition{parsePositions("last"), {}} << "4";
        QTest::newRow("previous word") << FeatureCondition{{}, {{-1, Is, "the"}}} << "4";
        QTest::newRow("nothing is past the end") << FeatureCondition{{}, {{2, IsNot, "the"}}} << "234";
        QTest::newRow("prefix") << FeatureCondition{{}, {{0, StartsWith, "th"}}} << "3";
        QTest::newRow("suffix") << FeatureCondition{{}, {{0, EndsWith, "he"}}} << "13";
        QTest::newRow("capital of any script") << FeatureCondition{{}, {{0, IsCapitalised, ""}}} << "14";
        QTest::newRow("all must hold") << FeatureCondition{parsePositions("2-4"), {{0, IsCapitalised, ""}}} << "4";
    }

    void conditions()
    {
        QFETCH(FeatureCondition, condition);
        QString positions;
        for (int t = 0; t < 4; ++t)
            positions += condition.holds({"She", "saw", "the", "Élysée"}, t) ? QString::number(t + 1) : "";
        QTEST(positions, "holdsAt");
    }

    void refusesPositionsThatAreNot()
    {
        for (const char* text : {"0", "-1", "3-2", "two", "1.5", "last-2"})
            VERIFY_CONTAINS(errorOf([&] { return parsePositions(text); }), "is not a position");
    }
};

const bool isChainInferenceTestRegistered = registerSuite<ChainInferenceTest>();

} // namespace marginalia::test

#include "chain_inference_test.moc"
