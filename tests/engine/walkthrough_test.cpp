#include "support/checks.h"
#include "support/enumeration.h"
#include "support/files.h"
#include "support/random_models.h"
#include "support/step_checks.h"
#include "support/suite.h"

#include "marginalia/explain/algorithms.h"
#include "marginalia/explain/formula_text.h"
#include "marginalia/explain/step_builder.h"
#include "marginalia/model/chain_editing.h"
#include "marginalia/network/editing.h"
#include "marginalia/network/sampling.h"

namespace marginalia::test {
namespace {

Step stepAt(const Model& model, StepKey key)
{
    const Walkthrough walkthrough = makeWalkthrough(model, modeWith(key.phase, kindOf(model)));
    return walkthrough.step(walkthrough.indexOf(key));
}

Model withEverythingToDo(ModelKind kind, unsigned seed)
{
    RandomModels random(seed);
    if (kind != ModelKind::Directed && kind != ModelKind::Undirected)
        return random.marked(kind);
    Network network = random.questioned(kind == ModelKind::Directed ? Direction::Directed : Direction::Undirected);
    if (enumerate(network).total > 0.0)
        network.data = sampleData(network, 12, random.below(2) * 0.3, 1);
    network.question.prior = random.below(2);
    network.question.factorization = network.isDirected() ? "P(x1|x1)P(x1)" : "f(x1)f(x1)";
    return network;
}

} // namespace

class WalkthroughTest : public QObject {
    Q_OBJECT

private slots:
    void everyStepsExpressionEvaluatesToItsValue()
    {
        StepIndex steps = 0;
        for (unsigned seed = 0; seed < 360; ++seed) {
            const auto kind = static_cast<ModelKind>(seed % kindNames.size());
            const Model model = withEverythingToDo(kind, seed);
            if (kind != ModelKind::Bench && kind != ModelKind::MarkovChain && enumerate(model).total == 0.0)
                continue;
            for (const Algorithm mode : modesFor(kind)) {
                if (mode == Algorithm::Templates
                    || (mode == Algorithm::Independence && std::get<Network>(model).size() == 1))
                    continue;
                const Walkthrough walkthrough = makeWalkthrough(model, mode);
                for (StepIndex index = 0; index < walkthrough.size(); index += 1 + index / 200, ++steps) {
                    QCOMPARE(faultsOf(walkthrough.step(index), model), "");
                    QCOMPARE(walkthrough.indexOf(walkthrough.keyAt(index)), index);
                }
            }
        }
        QVERIFY(steps > 5000);
    }

    void aNumberLeadsToTheStepThatMadeIt()
    {
        int followed = 0;
        for (const char* id :
             {"misconception", "student", "chain-given-x", "boxes-and-balls", "li-hang-crf", "li-hang-exercise-11-4",
              "wikipedia-fever-forward-backward", "weather", "gamblers-ruin", "small-tagger", "hmm-as-crf"}) {
            Model model = example(id);
            if (auto* network = std::get_if<Network>(&model)) {
                network->variables.back().observed = 1;
                network->data = sampleData(*network, 20, 0.2, 1);
            }
            if (kindOf(model) == ModelKind::Hmm)
                setLabels(model, 0, {0, 1, 1});
            for (const Algorithm mode : modesFor(kindOf(model))) {
                const Walkthrough walkthrough = makeWalkthrough(model, mode);
                for (StepIndex index = 0; index < walkthrough.size(); index += 1 + index / 100) {
                    for (const Link& link : walkthrough.step(index).links) {
                        const auto* key = std::get_if<StepKey>(&link.source);
                        // Those steps have the number in their working, but give a share as their value.
                        if (!key || !link.value || key->phase == Phase::StateBeliefs || key->phase == Phase::Samples
                            || key->phase == Phase::Data)
                            continue;
                        const Step made = walkthrough.has(key->phase) ? walkthrough.step(walkthrough.indexOf(*key))
                                                                      : stepAt(model, *key);
                        VERIFY_NEAR(made.value.value().nearest(), link.value->nearest(),
                                    1e-12 * link.value->abs().nearest());
                        ++followed;
                    }
                }
            }
        }
        QVERIFY(followed > 200);
    }

    void viterbiReadsAsInTheBook()
    {
        const Walkthrough walkthrough = makeWalkthrough(example("boxes-and-balls"), Algorithm::Viterbi);
        QCOMPARE(walkthrough.size(), 13);
        QCOMPARE(workingAsText(walkthrough.step(7)),
                 "δ_3(2) = max_j [δ_2(j) a_{j2}] · b_2(red) = max[0.028 × 0.2, 0.0504 × 0.5, 0.042 × 0.3] × 0.4"
                 " = max[0.0056, 0.0252, 0.0126] × 0.4 = 0.01008");
        const auto trellis = std::get<TrellisFocus>(walkthrough.step(7).focus);
        QVERIFY(trellis.number({2, 1}).value && !trellis.number({2, 2}).value);
        QCOMPARE(trellis.backPointer({2, 1}), 1);
        QVERIFY(!trellis.backPointer({2, 2}) && !trellis.pathAt(2));
        VERIFY_CONTAINS(QString::fromStdString(workingAsText(walkthrough.step(12))), "(3, 3, 3)");
    }

    void aShortLineHasTheDigitsToCheckItsResult()
    {
        StepBuilder b({}, {});
        b.calculate(operate(Expression::Operation::Quotient, constant(std::exp(3.2)), constant(std::sqrt(68'000.0))),
                    std::exp(3.2) / std::sqrt(68'000.0));
        VERIFY_CONTAINS(QString::fromStdString(workingAsText(b.step)), "24.5325 / 260.768");
    }

    void eachConditionIsStruckWithItsReason()
    {
        const Model model = example("five-node");
        const Step chain = stepAt(model, {Phase::Conditions, 3, 0});
        VERIFY_CONTAINS(QString::fromStdString(chain.sentence.english()), "X1 → X2 → X4");
        const Step fork = stepAt(model, {Phase::Conditions, 3, 1});
        VERIFY_CONTAINS(QString::fromStdString(fork.sentence.english()), "common cause X2");
        VERIFY_CONTAINS(QString::fromStdString(workingAsText(fork)), "P(x4 | ~~x1~~, x2, ~~x3~~)");
        VERIFY_CONTAINS(
            QString::fromStdString(stepAt(example("student"), {Phase::Conditions, 1, 0}).sentence.english()),
            "no cause in common");
        QCOMPARE(stepAt(model, {Phase::Parameters, 0, 0}).value->nearest(), 1.0 + 2 + 2 + 2 + 4);
        QCOMPARE(stepAt(model, {Phase::Parameters, 0, 1}).value->nearest(), 31.0);
    }

    void zIsSummedRowByRowUpTo4096()
    {
        Network network{Direction::Undirected, {}, {}};
        for (int i = 0; i < 12; ++i)
            addVariable(network, {});
        const Walkthrough listed = makeWalkthrough(network, Algorithm::Factorize);
        QCOMPARE(listed.indexOf({Phase::Partition}) - listed.indexOf({Phase::Scores}), 4096);
        addVariable(network, {});
        QVERIFY(!makeWalkthrough(network, Algorithm::Factorize).has(Phase::Scores));
        const Step total = stepAt(network, {Phase::Partition});
        VERIFY_CONTAINS(QString::fromStdString(total.sentence.english()), "8192 rows");
        QCOMPARE(total.value->nearest(), 8192.0);
    }

    void aLongSumShowsItsLargestTermsAndFoldsTheRest()
    {
        const Walkthrough walkthrough = makeWalkthrough(example("misconception"), Algorithm::Factorize);
        const StepIndex index = walkthrough.indexOf({Phase::Partition});
        const Expression folded = walkthrough.step(index).expression.value();
        QCOMPARE(folded.operands.size(), 8U);
        QCOMPARE(folded.operands.front().value.nearest(), 5'000'000.0);
        VERIFY_CONTAINS(QString::fromStdString(workingAsText(walkthrough.step(index))), "(sum of 9 more)");
        QCOMPARE(walkthrough.step(index, Detail().unfolded()).expression->operands.size(), 16U);
    }

    void stridesGoToTheEndsOfColumnsAndPhases()
    {
        const Walkthrough walkthrough = makeWalkthrough(example("boxes-and-balls"), Algorithm::Viterbi);
        QCOMPARE(walkthrough.next(0, Stride::Column), 2);
        QCOMPARE(walkthrough.next(2, Stride::Column), 5);
        QCOMPARE(walkthrough.previous(4, Stride::Column), 2);
        QCOMPARE(walkthrough.next(1, Stride::Phase), 8);
        QCOMPARE(walkthrough.previous(10, Stride::Phase), 8);
        QCOMPARE(walkthrough.next(12, Stride::Phase), 12);
        QCOMPARE(walkthrough.previous(0, Stride::Cell), 0);
        QCOMPARE(walkthrough.indexOf({Phase::Viterbi, 50, 50}), 8);
    }

    void usersTextStaysTextInLatex()
    {
        auto model = std::get<Hmm>(example("boxes-and-balls"));
        model.symbols[0] = "50%_a&b\\input{x}$";
        const QString latex = QString::fromStdString(workingAsLatex(stepAt(model, {Phase::Forward})));
        VERIFY_CONTAINS(latex, R"(\text{50\%\_a\&b\textbackslash{}input\{x\}\$})");
        QCOMPARE(toLatex(formula::name("θ_{2×k}")), R"({\theta }_{2\times k})");
    }
};

const bool isWalkthroughTestRegistered = registerSuite<WalkthroughTest>();

} // namespace marginalia::test

#include "walkthrough_test.moc"
