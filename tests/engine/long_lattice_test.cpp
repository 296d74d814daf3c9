#include "support/checks.h"
#include "support/files.h"
#include "support/suite.h"

#include "marginalia/chain/stretches.h"
#include "marginalia/model/decoding.h"
#include "marginalia/model/estimation.h"

#include <numeric>
#include <random>

namespace marginalia::test {
namespace {

/// A seeded HMM with one sequence. A sticky one has moves of probability 0, and says little of its state until the end.
Hmm longHmm(int states, int length, bool isSticky)
{
    std::mt19937 random(states);
    const auto table = [&](int rows, int columns, const std::function<double(int, int)>& boost) {
        std::vector<double> values;
        for (int row = 0; row < rows; ++row) {
            std::vector<double> own(columns);
            for (int column = 0; column < columns; ++column)
                own[column] = (1.0 + static_cast<double>(random() % 1000)) * boost(row, column);
            const double sum = std::accumulate(own.begin(), own.end(), 0.0);
            std::ranges::transform(own, std::back_inserter(values), [sum](double value) { return value / sum; });
        }
        return Table(TableKind::Conditional, columns, std::move(values));
    };
    const auto plain = [](int, int) { return 1.0; };
    Hmm hmm{{numberedNames(states), table(1, states, plain),
             table(states, states + (isSticky ? 0 : 1),
                   [&](int from, int to) { return !isSticky || from == to ? 1.0 : 0.0; })},
            numberedNames(4),
            table(states, 4,
                  [&](int state, int symbol) { return isSticky && symbol == 3 && state != states - 1 ? 0.0 : 1.0; }),
            {}};
    Hmm::Sequence symbols(length);
    std::ranges::generate(symbols, [&] { return static_cast<int>(random() % 4) - 1; });
    symbols.back() = 3;
    hmm.sequences = std::vector<Hmm::Sequence>{symbols};
    return hmm;
}

/// Rabiner's recurrences as he writes them, in numbers that cannot underflow, and with no kernel.
struct PlainTrellis {
    using Columns = std::vector<std::vector<Real>>;

    explicit PlainTrellis(const Hmm& model)
        : hmm(model)
        , symbols(model.sequences->front())
        , alpha(symbols.size(), std::vector<Real>(model.size()))
        , beta(alpha)
    {
        std::vector<Real> delta(hmm.size());
        const int last = static_cast<int>(symbols.size()) - 1;
        for (int t = 0; t <= last; ++t) {
            const std::vector<Real> before = delta;
            for (int j = 0; j < hmm.size(); ++j) {
                alpha[t][j] = delta[j] = t == 0 ? hmm.start[j] * emits(0, j) : 0.0;
                beta[last - t][j] = t == 0 ? stops(j) : 0.0;
                for (int i = 0; t > 0 && i < hmm.size(); ++i) {
                    alpha[t][j] += alpha[t - 1][i] * (hmm.move(i, j) * emits(t, j));
                    delta[j] = std::max(delta[j], before[i] * (hmm.move(i, j) * emits(t, j)));
                    beta[last - t][j] += beta[last - t + 1][i] * (hmm.move(j, i) * emits(last - t + 1, i));
                }
            }
        }
        for (int j = 0; j < hmm.size(); ++j) {
            total += alpha[last][j] * stops(j);
            best = std::max(best, delta[j] * stops(j));
        }
    }

    [[nodiscard]] double emits(int t, int state) const
    {
        return symbols[t] == Hmm::missing ? 1.0 : hmm.emission[hmm.emission.index(state, symbols[t])];
    }
    [[nodiscard]] double stops(int state) const { return hmm.hasStop() ? hmm.move(state, hmm.size()) : 1.0; }
    [[nodiscard]] double gamma(int t, int state) const { return (alpha[t][state] * beta[t][state] / total).nearest(); }

    const Hmm& hmm;
    const Hmm::Sequence& symbols;
    Columns alpha;
    Columns beta;
    Real total;
    Real best;
};

} // namespace

class LongLatticeTest : public QObject {
    Q_OBJECT

private slots:
    void everyWidthAgreesWithThePlainRecurrences_data()
    {
        QTest::addColumn<int>("states");
        QTest::addColumn<int>("length");
        QTest::addColumn<bool>("isSticky");
        for (const int states : {1, 2, 3, 4, 5, 8, 9, 17, 29, 40, 45, 64, 65, 128})
            QTest::addRow("%d states", states) << states << (states < 20 ? 150 : 8) << false;
        // These are cut into stretches, the second just at a boundary.
        for (const auto& [states, length] :
             {std::pair(2, 8500), std::pair(2, 10'241), std::pair(3, 6000), std::pair(9, 2000)}) {
            QTest::addRow("%d states, %d steps", states, length) << states << length << false;
            QTest::addRow("%d sticky states, %d steps", states, length) << states << length << true;
        }
    }

    void everyWidthAgreesWithThePlainRecurrences()
    {
        QFETCH(int, states);
        QFETCH(int, length);
        QFETCH(bool, isSticky);
        const Hmm hmm = longHmm(states, length, isSticky);
        const Lattice lattice = latticeMaker(hmm)(0);
        QCOMPARE(Stretches::suit(lattice), length > 1000);
        const PlainTrellis plain(hmm);
        const Decoding decoding = decode(hmm, {.marginals = true}).front();
        VERIFY_NEAR(decoding.logPartition.value(), plain.total.log(), 1e-8);
        VERIFY_NEAR(totalWeight(lattice).log(), plain.total.log(), 1e-8);
        VERIFY_NEAR(decoding.pathLogProbability, plain.best.log(), 1e-8);
        VERIFY_NEAR(lattice.score(decoding.path), plain.best.log(), 1e-8);
        QVERIFY(decoding.path == Viterbi(lattice).path());

        const int last = states - 1;
        double worst = 0.0;
        double stays = 0.0;
        double zeros = 0.0;
        for (int t = 0; t < length; ++t) {
            for (int state = 0; state < states; ++state)
                worst = std::max(worst, std::abs(decoding.marginals[t * states + state] - plain.gamma(t, state)));
            zeros += plain.symbols[t] == 0 ? plain.gamma(t, last) : 0.0;
            stays += t == 0 ? 0.0
                            : (plain.alpha[t - 1][last] * (hmm.move(last, last) * plain.emits(t, last))
                               * plain.beta[t][last] / plain.total)
                                  .nearest();
        }
        VERIFY_NEAR(worst, 0.0, 1e-10);
        const UseCounts counts = expectedCounts(hmm);
        VERIFY_NEAR(counts.logLikelihood, plain.total.log(), 1e-8);
        VERIFY_NEAR(counts.start[last], plain.gamma(0, last), 1e-10);
        VERIFY_NEAR(counts.emission[hmm.emission.index(last, 0)], zeros, 1e-7);
        VERIFY_NEAR(counts.transition[hmm.transition.index(last, last)], stays, 1e-7);
        VERIFY_NEAR(counts.transition.back(), isSticky ? stays : plain.gamma(length - 1, last), 1e-7);
    }

    void aDeadEndFarAlongIsNamed()
    {
        Hmm hmm = longHmm(2, 20'000, true);
        hmm.start = Table(TableKind::Conditional, 2, std::vector{1.0, 0.0});
        for (const bool marginals : {false, true})
            VERIFY_CONTAINS(errorOf([&] { return decode(hmm, {marginals}); }), "position 20000");
        VERIFY_CONTAINS(errorOf([&] { return expectedCounts(hmm); }), "position 20000");
    }
};

const bool isLongLatticeTestRegistered = registerSuite<LongLatticeTest>();

} // namespace marginalia::test

#include "long_lattice_test.moc"
