#include "support/checks.h"
#include "support/enumeration.h"
#include "support/files.h"
#include "support/suite.h"
#include "support/walkthroughs.h"

#include "marginalia/explain/formula_text.h"
#include "marginalia/practice/exercise.h"
#include "marginalia/practice/homework.h"

#include <QDir>

namespace marginalia::test {
namespace {

QString remarkOn(const Wanted& wanted, const std::string& typed)
{
    const Verdict verdict = mark(wanted, typed);
    return (verdict.isRight ? "right: " : "wrong: ") + QString::fromStdString(verdict.remark.english());
}

WantedNumber wantedIn(const QString& id, Algorithm algorithm, StepKey key)
{
    const Model model = example(id);
    const Walkthrough walkthrough = makeWalkthrough(model, algorithm);
    return wantedAt(model, walkthrough, walkthrough.indexOf(key));
}

/// The answer to a numerical exercise, by enumeration. The prompt ends with the label that a CRF's asks about.
double enumeratedAnswer(const Exercise& exercise)
{
    const Enumeration all = enumerate(exercise.model);
    if (const auto* network = std::get_if<Network>(&exercise.model))
        return all.marginal(network->question.query.front(), 1);
    return kindOf(exercise.model) == ModelKind::Hmm
        ? all.total
        : all.marginal(1, exercise.prompt.english().ends_with("A.") ? 0 : 1);
}

} // namespace

class PracticeTest : public QObject {
    Q_OBJECT

private slots:
    void fractionsAndSensibleRoundingAreRight_data()
    {
        QTest::addColumn<double>("value");
        QTest::addColumn<QString>("typed");
        QTest::addColumn<bool>("isRight");
        for (const char* typed : {"1/3", "2/6", "0.33", ".333", "33%", " 0.3333333 ", "3.3e-1", "3.33×10^-1"})
            QTest::newRow(typed) << 1.0 / 3 << typed << true;
        for (const char* typed : {"0.3", "0.34", "0.343", "1/4", "-0.33", "third", "", "1/0", "33"})
            QTest::addRow("not %s", typed) << 1.0 / 3 << typed << false;
        QTest::newRow("a count is exact") << 243.0 << "244" << false;
        QTest::newRow("a large weight may be rounded") << 7201840.0 << "7.2e6" << true;
        QTest::newRow("zero") << 0.0 << "0" << true;
    }

    void fractionsAndSensibleRoundingAreRight()
    {
        QFETCH(double, value);
        QFETCH(QString, typed);
        QFETCH(bool, isRight);
        QCOMPARE(markNumber({value}, typed.toStdString()).isRight, isRight);
    }

    /// Li Hang's example 10.2: α_2(1) = (0.1 × 0.5 + 0.16 × 0.3 + 0.28 × 0.2) × 0.5, and α_2(2) has 0.2, 0.5, 0.3 and
    /// 0.6.
    void theUsualSlipsAreNamed()
    {
        const WantedNumber second = wantedIn("boxes-and-balls", Algorithm::Forward, {Phase::Forward, 1, 1});
        VERIFY_CONTAINS(remarkOn(second, "0.1104"), "right");
        VERIFY_CONTAINS(remarkOn(second, "0.0996"), "transposed"); // (0.1 × 0.3 + 0.16 × 0.5 + 0.28 × 0.2) × 0.6
        VERIFY_CONTAINS(remarkOn(second, "0.184"), "emission is left out");
        VERIFY_CONTAINS(remarkOn(second, "0.0504"), "maximum where a sum");
        VERIFY_CONTAINS(remarkOn(second, "0.7"), "Not yet");
        VERIFY_CONTAINS(remarkOn(wantedIn("boxes-and-balls", Algorithm::Viterbi, {Phase::Viterbi, 1, 1}), "0.1104"),
                        "sum where the maximum");
        // α_3(1) β_3(1), without the division by P(O).
        VERIFY_CONTAINS(
            remarkOn(wantedIn("boxes-and-balls", Algorithm::Posterior, {Phase::NodeMarginals, 2, 0}), "0.04187"),
            "not normalised");
    }

    void aHiddenValueShowsNowhere()
    {
        const Step step = concealed(stepOf(example("boxes-and-balls"), Algorithm::Viterbi, {Phase::Viterbi, 1, 1}));
        QVERIFY2(!textOf(step).contains("0.0504") && textOf(step).endsWith("?"), qUtf8Printable(textOf(step)));
        const auto& trellis = std::get<TrellisFocus>(step.focus);
        QVERIFY(!trellis.number({1, 1}).value && !trellis.backPointer({1, 1}));
        VERIFY_NEAR(trellis.number({1, 0}).value.value().nearest(), 0.028, 1e-12);
    }

    void everyValueOfEveryExampleCanBeAskedFor()
    {
        for (const QString& file : QDir(sourcePath("resources/examples")).entryList({"*.marginalia"})) {
            const Model model = example(file.section('.', 0, 0));
            for (const Algorithm mode : modesFor(kindOf(model))) {
                std::optional<Walkthrough> walkthrough;
                if (errorOf([&] { walkthrough = makeWalkthrough(model, mode); }); !walkthrough)
                    continue;
                for (StepIndex index = 0; index < walkthrough->size(); index += 1 + walkthrough->size() / 12) {
                    const Step step = walkthrough->step(index);
                    if (!step.value)
                        continue;
                    const WantedNumber wanted = wantedAt(model, *walkthrough, index);
                    QVERIFY2(textOf(concealed(step)).endsWith("?") && mark(wanted, rightAnswer(wanted)).isRight
                                 && !mark(wanted, "-987.654").isRight,
                             qUtf8Printable(file + ' ' + textOf(step)));
                }
            }
        }
    }

    void theFirstWrongCellIsFound()
    {
        const Model boxes = example("boxes-and-balls");
        Names alphas{"0.10", "0.16", "0.28", "0.077", "0.1104", "0.0606", "0.04187", "0.03551", "0.05284"};
        QCOMPARE(markTrellis(boxes, 0, Algorithm::Forward, alphas).right.size(), 9U);
        alphas[1] = "";
        alphas[4] = "0.184";
        alphas[7] = "0.9";
        const HomeworkResult result = markTrellis(boxes, 0, Algorithm::Forward, alphas);
        QVERIFY(result.firstWrong == (TrellisCell{1, 1}));
        QCOMPARE(result.right.size(), 3U);
        VERIFY_CONTAINS(QString::fromStdString(result.remark.english()),
                        "“box 2”, at position 2. The emission is left out");
        // The backward trellis is worked from its end.
        QVERIFY(markTrellis(boxes, 0, Algorithm::Backward, {"9", "", "", "0.54", "9", "", "1", "1", "1"}).firstWrong
                == (TrellisCell{1, 1}));
        // Example 11.3.
        QCOMPARE(markTrellis(example("li-hang-crf"), 0, Algorithm::Viterbi, {"1", "0.5", "2.4", "2.5", "4.3", "3.9"})
                     .right.size(),
                 6U);
    }

    void exercisesAgreeWithEnumeration()
    {
        for (int seed = 1; seed <= 60; ++seed) {
            for (const ExerciseKind kind :
                 {ExerciseKind::Eliminate, ExerciseKind::Forward, ExerciseKind::CrfMarginal}) {
                const Exercise exercise = makeExercise(kind, seed);
                VERIFY_NEAR(std::get<WantedNumber>(exercise.wanted).value.nearest(), enumeratedAnswer(exercise), 1e-12);
            }
            const Exercise viterbi = makeExercise(ExerciseKind::Viterbi, seed);
            const Enumeration paths = enumerate(viterbi.model);
            for (const auto& [path, weight] : paths.weights)
                QCOMPARE(
                    mark(viterbi.wanted, std::string{"AB"[path[0]], ' ', "AB"[path[1]], ' ', "AB"[path[2]]}).isRight,
                    weight == paths.best);

            const Exercise separation = makeExercise(ExerciseKind::Separation, seed);
            const std::vector<int>& pair = std::get<Network>(separation.model).question.query;
            const Enumeration all = enumerate(separation.model);
            const double dependence =
                all.joint(pair, std::vector{0, 0}) - all.marginal(pair[0], 0) * all.marginal(pair[1], 0);
            if (std::abs(dependence) > 1e-12)
                QVERIFY(mark(separation.wanted, "no").isRight && !mark(separation.wanted, "yes").isRight);
        }
    }

    void exercisesRepeatBySeedAndVary()
    {
        for (std::size_t n = 0; n < exerciseNames.size(); ++n) {
            const auto kind = static_cast<ExerciseKind>(n);
            std::vector<Model> distinct;
            for (int seed = 1; seed <= 20; ++seed) {
                const Exercise exercise = makeExercise(kind, seed);
                QVERIFY(exercise.model == makeExercise(kind, seed).model);
                VERIFY_CONTAINS(remarkOn(exercise.wanted, rightAnswer(exercise.wanted)), "right: ");
                QVERIFY(makeWalkthrough(exercise.model, exercise.solution).size() > 1);
                if (!std::ranges::contains(distinct, exercise.model))
                    distinct.push_back(exercise.model);
            }
            QVERIFY2(distinct.size() >= 15, exerciseNames[n]);
        }
    }

    void cliquesAndFactorizationsAreMarkedWithReasons()
    {
        const WantedCliques cliques{exampleNetwork("two-cliques")};
        for (const char* typed :
             {"{X1,X3,X4} {X2,X3,X4}", "x4 x3 x2; x1 x3 x4", "X1X3X4, X2X3X4", "（X1，X3，X4）（X2，X3，X4）"})
            VERIFY_CONTAINS(remarkOn(cliques, typed), "right: ");
        VERIFY_CONTAINS(remarkOn(cliques, "{X1,X2,X3,X4}"), "no edge joins X1 and X2");
        VERIFY_CONTAINS(remarkOn(cliques, "{X3,X4}"), "not a maximal one");
        VERIFY_CONTAINS(remarkOn(cliques, "{X1,X3,X4}"), "there are 2 in all");
        const WantedFactorization product{exampleNetwork("two-cliques")};
        VERIFY_CONTAINS(remarkOn(product, "f(x1,x3,x4) g(x2,x3,x4)"), "right: ");
        VERIFY_CONTAINS(remarkOn(product, "f(x1,x2,x3,x4)"), "wrong: ");
    }
};

const bool isPracticeTestRegistered = registerSuite<PracticeTest>();

} // namespace marginalia::test

#include "practice_test.moc"
