#include "support/checks.h"
#include "support/enumeration.h"
#include "support/files.h"
#include "support/random_models.h"
#include "support/suite.h"
#include "support/walkthroughs.h"

#include "marginalia/graph/separation.h"
#include "marginalia/network/copying.h"
#include "marginalia/network/editing.h"
#include "marginalia/network/patterns.h"

namespace marginalia::test {
namespace {

Table randomLikelihood(int states)
{
    Table table = Table::neutral(TableKind::Potential, 1, states);
    table.drag(0, 0.37);
    return table;
}

/// The largest gap between P(x, y) and P(x) P(y).
double dependence(const Enumeration& all, const Network& network, int x, int y)
{
    double largest = 0.0;
    for (int a = 0; a < network.cardinality(x); ++a) {
        for (int b = 0; b < network.cardinality(y); ++b)
            largest = std::max(
                largest,
                std::abs(all.joint(std::array{x, y}, std::array{a, b}) - all.marginal(x, a) * all.marginal(y, b)));
    }
    return largest;
}

} // namespace

class IndependenceTest : public QObject {
    Q_OBJECT

private slots:
    void separatedVariablesAreIndependentAndConnectedOnesAreNot()
    {
        std::array<int, 2> found{};
        for (unsigned seed = 0; seed < 400; ++seed) {
            RandomModels random(seed);
            Network network = random.positive(directionOf(seed));
            if (network.size() < 3)
                continue;
            const int x = random.below(network.size());
            const int y = (x + 1 + random.below(network.size() - 1)) % network.size();
            for (int other = 0; other < network.size(); ++other) {
                if (const int roll = random.below(8); other != x && other != y && roll < 3)
                    network.variables[other].observed = random.below(2);
                else if (roll == 3)
                    network.likelihoods.push_back({{other}, randomLikelihood(network.cardinality(other))});
            }
            const Evidence evidence = network.evidence();
            const Separation separation = network.isDirected()
                ? Separation(network.digraph(), evidence.observed(), evidence.touched())
                : Separation(network.interactionGraph(), evidence.observed());
            const std::optional<Path> open = separation.openPath(x, {&y, 1});
            const double gap = dependence(enumerate(network), network, x, y);
            QVERIFY2(open ? gap > 1e-9 : gap < 1e-13, qPrintable(QString("seed %1: %2").arg(seed).arg(gap)));
            ++found[open ? 1 : 0];

            // The decision agrees with going through the paths one by one.
            const auto isOpen = [&](const Path& path) {
                for (std::size_t i = 2; i < path.size(); ++i) {
                    if (!separation.passage(path[i - 2], path[i - 1], path[i]).isOpen)
                        return false;
                }
                return true;
            };
            const std::vector<Path> paths = shortestPaths(separation.skeleton(), x, y, 10'000);
            QCOMPARE(std::ranges::any_of(paths, isOpen), open.has_value());
            QVERIFY(!open || (isOpen(*open) && std::ranges::count(paths, *open) == 1));
        }
        QVERIFY(found[0] > 50 && found[1] > 50);
    }

    void pathsComeShortestFirst()
    {
        // 184 paths join the opposite corners of a 4 x 4 grid (OEIS A007764), and C(6, 3) are shortest.
        const Graph grid = generate({Pattern::Shape::Grid, 4, 4}, Direction::Undirected, 1).interactionGraph();
        const std::vector<Path> paths = shortestPaths(grid, 0, 15, 1000);
        QCOMPARE(paths.size(), 184U);
        QVERIFY(std::ranges::is_sorted(paths, {}, &Path::size));
        QCOMPARE(std::ranges::count(paths, 7U, &Path::size), 20);
    }

    void astronomicallyManyPathsAreNotEnumerated()
    {
        Network grid = generate({Pattern::Shape::Grid, 40, 40}, Direction::Undirected, 1);
        grid.question.query = {0, 39};
        for (int row = 0; row < 39; ++row) // A wall with a gap at the far end.
            grid.variables[row * 40 + 20].observed = 0;
        VERIFY_CONTAINS(textOf(stepOf(grid, Algorithm::Independence, {})), "are not independent");
        VERIFY_CONTAINS(textOf(stepOf(grid, Algorithm::Independence, {Phase::Paths, 49})), "Path 50 is open");
        grid.variables[39 * 40 + 20].observed = 0;
        VERIFY_CONTAINS(textOf(stepOf(grid, Algorithm::Independence, {})), "X1 and X40 are independent");
    }

    void eachPathSaysWhy()
    {
        const auto about = [](Scope pair, const std::vector<std::string>& findings, StepKey key = {Phase::Paths}) {
            Network network = exampleNetwork("student", findings);
            network.question.query = std::move(pair);
            return textOf(stepOf(network, Algorithm::Independence, key));
        };
        VERIFY_CONTAINS(about({0, 1}, {}), "blocked. Grade is a collider, and neither");
        VERIFY_CONTAINS(about({0, 1}, {"Grade=C"}), "open. Evidence on the collider Grade");
        VERIFY_CONTAINS(about({0, 1}, {"Letter=weak"}),
                        "opened by evidence on its descendant Letter. Difficulty → Grade ← Intelligence");
        VERIFY_CONTAINS(about({0, 4}, {"Grade=C"}), "blocks the chain");
        VERIFY_CONTAINS(about({2, 3}, {"Intelligence=low"}), "blocks the fork");
        VERIFY_CONTAINS(about({0, 1}, {}, {Phase::Blankets}), "MB(Difficulty) = {Intelligence, Grade}");
        // Koller and Friedman: P(i1 | g3, d1) = 0.11.
        VERIFY_CONTAINS(about({1, 0}, {"Grade=C"}, {Phase::Conditionals, 1, 1}), "0.109091");
        VERIFY_CONTAINS(about({1, 0}, {"Grade=C"}, {Phase::Difference}), "The rows differ");
        VERIFY_CONTAINS(about({1, 0}, {}, {Phase::Difference}), "The rows are the same");
    }

    void moralizingKeepsTheDistributionAndNamesWhatIsLost()
    {
        const Network asia = exampleNetwork("asia");
        VERIFY_CONTAINS(textOf(stepOf(asia, Algorithm::Moralize, {Phase::Marriages, 0})) + '$', "lost: TB ⊥ Cancer$");
        VERIFY_CONTAINS(textOf(stepOf(asia, Algorithm::Moralize, {Phase::Marriages, 1})) + '$',
                        "lost: Bronchitis ⊥ Either | Cancer$");
        const Network moral = moralized(asia);
        QCOMPARE(moral.edges().size(), asia.edges().size() + 2);
        QVERIFY(enumerate(moral).weights == enumerate(asia).weights);
    }

    void aTypedFactorizationIsToldExactlyWhatIsWrong_data()
    {
        QTest::addColumn<QString>("id");
        QTest::addColumn<QString>("typed");
        QTest::addColumn<QString>("verdict");
        const auto row = [](const char* id, const char* typed, const char* verdict) {
            QTest::newRow(typed) << id << typed << verdict;
        };
        const char* five = "five-node"; // 1 → 2, 2 → 3, 2 → 4, 3 → 5, 4 → 5
        row(five, "P(x1)P(x2|x1)P(x3|x2)P(x4|x2)P(x5|x3,x4)", "Right.");
        row(five, R"(P(x) = p(X_5 \mid x_{4}, x₃) \cdot P（x1）* P(x2｜x1) × Pr(x3 | x2) P(x4|x2).)", "Right.");
        row(five, "P(x1)P(x2|x1)P(x3|x3)P(x4|x2)P(x5|x3,x4)", "2 mistakes. X3 is conditioned on itself");
        row(five, "P(x1)P(x2|x1)P(x3|x2)P(x4|x2)P(x5|x3)", "Not right. The parent X4 is missing from the factor of X5");
        row(five, "P(x1)P(x2|x1)P(x3|x2)P(x5|x3,x4)", "Not right. X4 has no factor");
        row(five, "P(x1)P(x1)P(x2|x1)P(x3|x2)P(x4|x2)P(x5|x3,x4)", "X1 stands before a bar more than once");
        row(five, "P(x1|x5)P(x2|x1)P(x3|x2)P(x4|x2)P(x5|x3,x4)", "go round in a circle");
        row(five, "P(x1)P(x2|x1)P(x3|x1,x2)P(x4|x2)P(x5|x3,x4)",
            "not the minimal form. X1 is an extra condition in the factor of X3");
        row(five, "P(x2)P(x1|x2)P(x3|x2)P(x4|x2)P(x5|x3,x4)",
            "not the minimal form. X1 is conditioned on its child X2");
        row(five, "P(x1)P(x2|x1)P(x3|x2)P(x5|x3)P(x4|x2,x5)", "also needs X2: the path X5 – X4 – X2 is open");
        row(five, "P(x1,x2)P(x3|x2)P(x4|x2)P(x5|x3,x4)", "not the minimal form. One factor holds X1, X2");
        row(five, "psi(x1,x2)", "not potentials");
        row(five, "P(x1)P(x9)", "There is no variable “x9”");
        row(five, "P(x1)P(x2|x1", "A bracket is not closed");
        row(five, "P(x1)+P(x2)", "Expected a product");
        const char* two = "two-cliques"; // {1, 3, 4} and {2, 3, 4}
        row(two, R"(\frac{1}{Z} \psi_1(x_1,x_3,x_4) ψ₂(x2 x3 x4))",
            "Right. Each maximal clique has exactly one potential. P");
        row(two, "psi(x1,x3,x4) psi(x2,x3,x4)", "also needs 1/Z");
        for (const char* stray :
             {"Z psi(x1,x3,x4) psi(x2,x3,x4)", "\\sum psi(x1,x3,x4)", "f(x1,x3,x4)^2 f(x2,x3,x4)", "2P(x1)"})
            row(two, stray, "Expected a product");
        row("student", "P(D)P(I)P(G|I,D)P(S|I)P(L|G)", "Right.");
        row(two, "(1/Z) f(x1,x2,x3,x4)", "Not right. {X1, X2, X3, X4} is not a clique: X1 and X2 are not joined");
        row(two, "f(x1,x3,x4)/Z", "Not right. The maximal clique {X2, X3, X4} is left out");
        row(two, "1/Z f(x1,x3,x4) g(x2,x3,x4) h(x3,x4)",
            "not the maximal-clique form. {X3, X4} is a clique, but not a maximal one");
        row(two, "1/Z f(x1,x3,x4) g(x2,x3,x4) h(x4,x3,x1)",
            "not the maximal-clique form. The clique {X1, X3, X4} is repeated");
        row(two, "1/Z f(x1,x3,x4) g(x2,x3) h(x2,x4)", "not the maximal-clique form");
        row(two, "1/Z psi1(x1,x3,x4) psi_1(x2,x3,x4)", "{X1, X3, X4} and {X2, X3, X4} have the same name");
        row(two, "1/Z f2(x1,x3,x4) f2(x2,x3,x4)", "ψ_1(x1, x3, x4) ψ_1(x2, x3, x4)");
        row(two, "P(x1)", "not probabilities");
    }

    void aTypedFactorizationIsToldExactlyWhatIsWrong()
    {
        QFETCH(QString, id);
        QFETCH(QString, typed);
        QFETCH(QString, verdict);
        Network network = exampleNetwork(id);
        network.question.factorization = typed.toStdString();
        VERIFY_CONTAINS(textOf(stepOf(network, Algorithm::Check, {})), verdict);
    }

    void aProductIsCalledValidExactlyIfItEqualsTheJoint()
    {
        std::array<int, 2> found{};
        for (unsigned seed = 0; seed < 200; ++seed) {
            RandomModels random(seed);
            Network network = random.positive(Direction::Directed);
            const Enumeration all = enumerate(network);
            const Assignment at = network.chosenAssignment();
            const auto probabilityOf = [&](const Scope& scope) {
                return all.joint(scope, network.statesAt(scope, network.entryIndex(scope, at)));
            };
            double product = 1.0;
            for (int variable = 0; variable < network.size(); ++variable) {
                Scope given = allNodes(variable);
                std::erase_if(given, [&](int) { return random.below(5) == 0; });
                network.question.factorization +=
                    "P(" + network.variables[variable].name + "|" + listNames(network, given).english() + ")";
                product /= probabilityOf(given);
                given.push_back(variable);
                product *= probabilityOf(given);
            }
            const bool isValid = !textOf(stepOf(network, Algorithm::Check, {})).startsWith("Not right");
            QCOMPARE(isValid, std::abs(product / all.weights.at(at) - 1) < 1e-11);
            ++found[isValid ? 1 : 0];
        }
        QVERIFY(found[0] > 40 && found[1] > 40);
    }
};

const bool isIndependenceTestRegistered = registerSuite<IndependenceTest>();

} // namespace marginalia::test

#include "independence_test.moc"
