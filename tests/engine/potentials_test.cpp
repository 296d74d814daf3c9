#include "support/checks.h"
#include "support/enumeration.h"
#include "support/files.h"
#include "support/random_models.h"
#include "support/suite.h"
#include "support/walkthroughs.h"

#include "marginalia/formats/document.h"
#include "marginalia/formats/spreadsheet.h"
#include "marginalia/network/arc_reversal.h"
#include "marginalia/network/copying.h"
#include "marginalia/network/editing.h"
#include "marginalia/network/inference.h"
#include "marginalia/network/log_linear.h"
#include "marginalia/network/patterns.h"
#include "marginalia/network/table_presets.h"

namespace marginalia::test {
namespace {

constexpr double infinite = std::numeric_limits<double>::infinity();

} // namespace

class PotentialsTest : public QObject {
    Q_OBJECT

private slots:
    void tablesEnergiesAndFeaturesAgreeAfterAnyEdit()
    {
        for (unsigned seed = 0; seed < 60; ++seed) {
            RandomModels random(seed);
            Network network = random.network(Direction::Undirected);
            Factor& factor = network.factors[random.below(static_cast<int>(network.factors.size()))];
            for (int edit = 0; edit < 12; ++edit) {
                const int roll = random.below(6);
                const double weight = random.below(9) == 0 ? -infinite : random.below(41) / 10.0 - 2;
                const int feature = random.below(std::max(1, LogLinearForm(network, factor).size()));
                if (roll == 0)
                    factor.features.push_back(
                        {PartialAssignment(random.below(2) * factor.scope.size(),
                                           random.below(2) == 0 ? std::optional(0) : std::nullopt),
                         0.0});
                else if (roll == 1)
                    factor.table.type(random.below(static_cast<int>(factor.table.size())), {potentialOf(-weight), {}});
                else if (roll == 2)
                    factor = LogLinearForm(network, factor).without(feature);
                else if (roll == 3 && edit > 8)
                    addState(network, factor.scope.back());
                else
                    factor =
                        LogLinearForm(network, factor).withWeights({{static_cast<std::size_t>(feature), {weight, {}}}});
                const LogLinearForm form(network, factor);
                for (std::size_t entry = 0; entry < factor.table.size(); ++entry) {
                    double sum = 0.0;
                    for (const int firing : form.firingAt(entry))
                        sum += form.weight(firing);
                    VERIFY_NEAR(std::exp(sum), factor.table[entry], 1e-11 * factor.table[entry]);
                    VERIFY_NEAR(std::exp(-energyOf(factor.table[entry])), factor.table[entry],
                                1e-14 * factor.table[entry]);
                }
                QVERIFY(parse(writeDocument(network)) == Model(network));
            }
        }
    }

    void aTableConvertsToIndicatorsAndAZeroIsAHardConstraint()
    {
        const Network network = exampleNetwork("best-together");
        const LogLinearForm form(network, network.factors[0]);
        QCOMPARE(form.size(), 4);
        QCOMPARE(form.weight(0), -infinite);
        QCOMPARE(form.feature(1), (CliqueFeature{{0, 1}, std::log(3.0)}));
        VERIFY_CONTAINS(textOf(stepOf(network, Algorithm::LogLinear, {})), "hard constraint: the energy is infinite");
        VERIFY_CONTAINS(errorOf([&] { return form.withWeights({{1, {-800, {}}}}); }), "beyond ±700");
    }

    void aChainGivenXEndsInTheCrfFormula()
    {
        Network network = exampleNetwork("chain-given-x");
        const Step last = lastStepOf(network, Algorithm::LogLinear);
        VERIFY_CONTAINS(textOf(last), "linear-chain CRF. It is the same product");
        const Enumeration all = enumerate(network);
        VERIFY_NEAR(evaluate(last.expression.value()).nearest(), all.weights.at(network.chosenAssignment()) / all.total,
                    1e-14);
        addEdge(network, {0, 2});
        VERIFY_CONTAINS(textOf(lastStepOf(network, Algorithm::LogLinear)), "not a linear-chain one");
    }

    void noisyOrGivesTheFeverTableOfRussellAndNorvig()
    {
        Network network{Direction::Directed, {}, {}};
        for (int node = 0; node < 4; ++node)
            addVariable(network, {});
        for (int cause = 0; cause < 3; ++cause)
            addEdge(network, {cause, 3});
        applyNoisyOr(network, 3, {0, 0.0, {{0, 0.4}, {0, 0.8}, {0, 0.9}}});
        for (int row = 0; const double fever : {0.0, 0.9, 0.8, 0.98, 0.4, 0.94, 0.88, 0.988})
            VERIFY_NEAR(network.factors[3].table[2 * row++ + 1], fever, 1e-15);
        QCOMPARE(suggestNoisyOr(exampleNetwork("asia"), 5).absentState, 1);
    }

    void reversingAnArrowKeepsTheDistributionWhereItCan()
    {
        std::array<int, 2> found{};
        for (unsigned seed = 0; seed < 200; ++seed) {
            const Network network = RandomModels(seed).network(Direction::Directed);
            for (const Edge edge : network.edges()) {
                Network reversed = network;
                bool isKept = false;
                if (errorOf([&] { return isKept = reverseEdge(reversed, edge); }).contains("would close the cycle"))
                    continue;
                requireAcyclic(reversed);
                QCOMPARE(reversed.edges().size(), network.edges().size());
                QVERIFY(holds(reversed.parents(edge.from), edge.to));
                ++found[isKept ? 1 : 0];
                const Enumeration after = enumerate(reversed);
                const Enumeration before = isKept ? enumerate(network) : Enumeration();
                for (const auto& [states, weight] : before.weights)
                    VERIFY_NEAR(after.weights.at(states), weight, 1e-14);
            }
        }
        QVERIFY(found[0] > 50 && found[1] > 50);
    }

    void aPastedCopyHasTheSameNumbersAndNewNames()
    {
        Network network = exampleNetwork("five-node");
        const Enumeration before = enumerate(network);
        QCOMPARE(paste(network, subnetwork(network, {0, 1}), {500, 0}), (NodeSet{5, 6}));
        QCOMPARE(network.names(), (Names{"X1", "X2", "X3", "X4", "X5", "X6", "X7"}));
        VERIFY_NEAR(enumerate(network).joint(std::array{5, 6}, std::array{1, 0}),
                    before.joint(std::array{0, 1}, std::array{1, 0}), 1e-15);
        Network student = exampleNetwork("student");
        paste(student, subnetwork(student, {2}), {});
        QCOMPARE(student.variables.back().name, "Grade_2");
        VERIFY_CONTAINS(errorOf([&] { return paste(student, exampleNetwork("two-cliques"), {}); }), "no direction");
    }

    void deletingANodeKeepsTheQuestionOnTheRest()
    {
        Network network = exampleNetwork("student");
        network.question.query = {4, 1};
        network.question.order = {3, 0};
        setLikelihood(network, 1, std::vector{1.0, 2.0});
        setLikelihood(network, 2, std::vector{1.0, 2.0, 3.0});
        removeParts(network, {}, {1});
        removeState(network, 1, 0);
        QCOMPARE(network.question.query, Scope{3});
        QCOMPARE(network.question.order, (Scope{2, 0}));
        QVERIFY(
            (network.likelihoods == std::vector<Factor>{{{1}, Table(TableKind::Potential, 2, std::vector{2.0, 3.0})}}));
    }

    void patternsHaveTheirShapes()
    {
        for (const Direction direction : {Direction::Directed, Direction::Undirected}) {
            const auto sizeOf = [&](Pattern pattern) {
                const Network made = generate(pattern, direction, 3);
                return std::pair(made.size(), static_cast<int>(made.edges().size()));
            };
            QCOMPARE(sizeOf({Pattern::Shape::Chain, 5}), std::pair(5, 4));
            QCOMPARE(sizeOf({Pattern::Shape::Tree, 3, 3}), std::pair(13, 12));
            QCOMPARE(sizeOf({Pattern::Shape::Grid, 4, 3, 5}), std::pair(12, 17));
            QCOMPARE(sizeOf({Pattern::Shape::NaiveBayes, 6}), std::pair(7, 6));
            VERIFY_CONTAINS(errorOf([&] { return sizeOf({Pattern::Shape::Tree, 60, 100}); }), "at most 10,000 nodes");
        }
    }

    void numbersFromASpreadsheetLandInTheirCells()
    {
        const Headings named{{"low", "=SUM(A1)"}, {"0", "1"}};
        const auto pasted = [&](const std::string& text, int row = 0, int column = 0) {
            Names cells(4, "_");
            for (const PastedCell& cell : pasteFromSpreadsheet(text, named, row, column))
                cells[2 * cell.row + cell.column] = cell.text;
            return cells;
        };
        const std::string copied =
            copyToSpreadsheet(named, [](int row, int column) { return std::to_string(2 * row + column + 5); });
        QCOMPARE(copied, "\t0\t1\nlow\t5\t6\n'=SUM(A1)\t7\t8\n");
        for (const std::string& text :
             Names{copied, "5\t6\r\n7\t8\r\n", "5  6\n7 8", "\t1\t0\n'=SUM(A1)\t8\t7\nlow\t6\t5", "0\t1\n5\t6\n7\t8",
                   "A\tB=1\tB = 0\nA=low\t6\t5\n=SUM(A1)\t8\t7\n\n", "5, 6\n7, 8", "5；6\n7；8", "5　6\n7　8"})
            QCOMPARE(pasted(text, 1, 1), (Names{"5", "6", "7", "8"}));
        QCOMPARE(pasted("0,5\t25%", 1, 1), (Names{"_", "_", "0,5", "25%"}));
        QCOMPARE(pasted("0,5", 1, 1), (Names{"_", "_", "_", "0,5"}));
        QCOMPARE(pasted("0\t1\n1\t0"), (Names{"0", "1", "1", "0"}));
        VERIFY_CONTAINS(errorOf([&] { return pasted("5\t6\t11\n7\t8\t15"); }), "2 × 3 numbers, which do not fit");
        QCOMPARE(pasted("5\t6\n\t\n"), (Names{"5", "6", "_", "_"}));
        VERIFY_CONTAINS(errorOf([&] { return pasted("5\n\n7"); }), "3 × 1 numbers");
        VERIFY_CONTAINS(errorOf([&] { return pasted("30,5\n1,10"); }), "“30,5” could be one number or two");
        VERIFY_CONTAINS(errorOf([&] { return pasted("#DIV/0!\t5\n#DIV/0!\t6"); }), "“#DIV/0!” has no place");
        VERIFY_CONTAINS(errorOf([&] { return pasted("01-Apr\t03-Apr\n5\t6"); }), "“01-Apr” has no place");
        VERIFY_CONTAINS(errorOf([&] { return pasted(" \n"); }), "no numbers");
    }
};

const bool isPotentialsTestRegistered = registerSuite<PotentialsTest>();

} // namespace marginalia::test

#include "potentials_test.moc"
