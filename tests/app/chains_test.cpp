#include "app/user.h"
#include "support/checks.h"
#include "support/files.h"
#include "support/suite.h"
#include "support/walkthroughs.h"

#include "panels/training_card.h"
#include "stage/diagram_stage.h"
#include "stage/trellis_stage.h"

#include "marginalia/formats/tagged_text.h"

namespace marginalia::test {

using namespace ui;

namespace {

QPoint onDiagram(User& user, QPointF point)
{
    return user.at(user.find<DiagramStage>(), user.find<DiagramStage>()->toView().map(point));
}

const DiagramLayout& diagramOf(User& user)
{
    return user.find<DiagramStage>()->diagramLayout().value();
}

QPoint stateRim(User& user, int state)
{
    return onDiagram(user,
                     diagramOf(user).states()[state].centre + QPointF(diagramOf(user).states()[state].radius + 2, 0));
}

QPoint trellisCell(User& user, TrellisCell cell)
{
    const auto* stage = user.find<TrellisStage>();
    return user.at(stage, stage->trellisLayout().value().cell(cell).center());
}

void retype(User& user, const QString& field, const QString& text)
{
    user.click(field);
    user.press(QKeySequence::SelectAll);
    user.type(text);
}

} // namespace

class ChainsTest : public QObject {
    Q_OBJECT

private slots:
    void aDiagramIsDrawnInStepWithItsMatrix()
    {
        User user;
        user.click("new-markov-chain");
        const auto chain = [&] { return std::get<MarkovChain>(user.model()); };
        user.doubleClick(user.at(user.find<DiagramStage>(), {60, 30}));
        QCOMPARE(chain().states, (Names{"A", "B", "C"}));
        user.drag(stateRim(user, 0), onDiagram(user, diagramOf(user).states()[2].centre));
        VERIFY_ALL_NEAR(1e-12, picked(numbersOf(chain().transition), {0, 1, 2}), 1.0 / 3, 1.0 / 3, 1.0 / 3);
        user.click(onDiagram(user, diagramOf(user).arrowOf({0, 2})->label.center()));
        user.type("1/2\n");
        VERIFY_ALL_NEAR(1e-12, picked(numbersOf(chain().transition), {0, 1, 2}), 0.25, 0.25, 0.5);
        QCOMPARE(diagramOf(user).arrowOf({0, 2})->text, "1/2");

        const QPoint label = onDiagram(user, diagramOf(user).arrowOf({1, 0})->label.center());
        user.drag(label, label + QPoint(40, 0));
        VERIFY_ALL_NEAR(1e-12, picked(numbersOf(chain().transition), {3, 4}), 0.7, 0.3);
        user.click(user.cell(MarkovProcess::transitionTable, {1, 0}));
        user.type("0\t1\n");
        QVERIFY(!diagramOf(user).arrowOf({1, 0}));

        const QPoint centre = onDiagram(user, diagramOf(user).states()[1].centre);
        const double before = chain().positions[1].y;
        user.drag(centre, centre + QPoint(0, 30));
        QVERIFY(chain().positions[1].y > before + 20);
        user.press(QKeySequence::Undo);
        QCOMPARE(chain().positions[1].y, before);
    }

    void aChainIsFittedToTypedText()
    {
        User user;
        user.click("weather");
        user.enter(Algorithm::Count);
        retype(user, "A new model from text", "banana");
        user.click("fitLetters");
        QCOMPARE(chainStates(user.model()), (Names{"b", "a", "n"}));
        user.enter(Algorithm::Walk);
        retype(user, "length", "7\n");
        user.click("takeOffer");
        QCOMPARE(sequenceText(user.model(), 1, 9), "b a n a n a n");
    }

    void aPinReconditionsEverything()
    {
        User user;
        user.open({examplePath("li-hang-exercise-11-4")});
        user.player().goToStep({Phase::NodeMarginals, 1, 1});
        QCOMPARE(user.value(), 0.5);
        const QPoint cell = trellisCell(user, {0, 0});
        user.drag(cell, cell, Qt::RightButton);
        QCOMPARE(user.value(), 0.7);
        user.press(Qt::Key_P);
        QCOMPARE(user.value(), 1.0);
        user.click("clearPins");
        QCOMPARE(user.value(), 0.5);

        user.open({examplePath("impossible-path")});
        user.drag(trellisCell(user, {1, 1}), trellisCell(user, {1, 1}), Qt::RightButton);
        VERIFY_CONTAINS(user.notice(), "No path that obeys the pins");
        QVERIFY(!user.player().document().isModified());
    }

    void aPathIsScoredByClickingIt()
    {
        User user;
        user.click("li-hang-crf");
        user.enter(Algorithm::ScorePath);
        user.click("last");
        VERIFY_NEAR(user.value(), 0.09399975892, 1e-10);
        user.click(trellisCell(user, {2, 0}));
        VERIFY_NEAR(user.value(), 0.2823908820, 1e-10);
        QCOMPARE(user.find<QLineEdit>("observations")->text(), "x1/1 x2/2 x3/1");

        user.enter(Algorithm::Gradient);
        user.click("last");
        const double promised = user.value();
        user.click("takeOffer");
        user.press(Qt::Key_Left);
        VERIFY_NEAR(user.value(), promised, 1e-12);
        QVERIFY(promised > std::log(0.2823908820));
    }

    void numbersAndNotationAreChosenUnderTheStage()
    {
        User user;
        user.click("boxes-and-balls");
        user.choose(user.find<QToolButton>("numbers"), "Fractions");
        user.choose(user.find<QToolButton>("notation"), "x hidden");
        VERIFY_CONTAINS(textOf(*user.player().step()), QRegularExpression(R"(p\(x_1 = 1\) .* = 1 / 10$)"));
        user.choose(user.find<QToolButton>("openAs"), "A CRF");
        user.player().goToStep({Phase::ForwardTotal});
        QCOMPARE(kindOf(user.model()), ModelKind::Crf);
        VERIFY_NEAR(user.value(), 0.130218, 1e-12);
    }

    void theOverviewScrubsALongInput()
    {
        User user;
        user.open({examplePath("durbin-casino")});
        const auto* stage = user.find<TrellisStage>();
        const QRectF strip = stage->trellisLayout().value().overview;
        user.drag(user.at(stage, strip.center()), user.at(stage, {strip.right() + 5, strip.center().y()}));
        QCOMPARE(user.player().step()->key, (StepKey{Phase::Forward, 299, 0}));
        QVERIFY(stage->trellisLayout()->cells.contains(stage->trellisLayout()->cell({299, 0})));
    }

    void baumWelchIsScrubbedAndTaken()
    {
        User user;
        user.open({examplePath("eisner-ice-cream")});
        user.enter(Algorithm::BaumWelch);
        const QWidget* plot = user.find("plot");
        user.click(user.at(plot, {plot->width() - 10.0, plot->height() / 2.0}));
        VERIFY_NEAR(user.value(), 4.513572823e-16, 1e-24);
        user.click("takeOffer");
        VERIFY_NEAR(tableOf(user.model(), Hmm::transitionTable)[0], 0.9337227858, 1e-10);
        user.click("stopState");
        QVERIFY(!processOf(user.model())->hasStop());
    }

    void aTaggerIsTypedAndTrained()
    {
        User user;
        user.window().openNew(ModelKind::TrainedCrf);
        user.enter(Algorithm::Train);
        retype(user, "All the sentences", "x/A y/B\ny/B z/C");
        retype(user, "Templates", "U:%x[9");
        user.press(Qt::CTRL | Qt::Key_Return);
        QCOMPARE(std::get<TrainedCrf>(user.model()).templates->lines.size(), 2U);
        retype(user, "Templates", "U:%x[0,0]");
        user.click("train");
        QTRY_VERIFY(!user.find<TrainingCard>()->isTraining());
        QCOMPARE(chainStates(user.model()), (Names{"A", "B", "C"}));
        VERIFY_CONTAINS(user.find<QLabel>("trainingStatus")->text(), "with 3 weights");
    }

    void stoppedTrainingKeepsItsWeights()
    {
        const QTemporaryDir folder;
        writeFile(
            folder.filePath("ribs.txt"),
            QByteArray::fromStdString(writeSentences(*std::get<Bench>(example("label-bias")).training)).repeated(30));
        User user;
        user.open({examplePath("small-tagger"), folder.filePath("ribs.txt")});
        user.enter(Algorithm::Train);
        user.click("train");
        QTRY_VERIFY_WITH_TIMEOUT(user.find<QLabel>("trainingStatus")->text().startsWith("Iteration"), 60'000);
        if (user.find<TrainingCard>()->isTraining())
            user.click("train");
        QTRY_VERIFY_WITH_TIMEOUT(!user.find<TrainingCard>()->isTraining(), 60'000);
        QCOMPARE(chainStates(user.model()).size(), 5U);
        QVERIFY(lastStepOf(user.model(), Algorithm::Train).value.value() < Real(180'000 * std::log(5.0)));
    }

    void theBenchFollowsItsData()
    {
        User user;
        user.open({examplePath("hmm-as-crf")});
        QCOMPARE(user.value(), 0.0);
        retype(user, "Test sentences", "the/det dog/noun\nthe/verb dog/noun");
        user.press(Qt::CTRL | Qt::Key_Return);
        QCOMPARE(user.value(), 0.5);
        user.click("takeOffer");
        QCOMPARE(kindOf(user.model()), ModelKind::Hmm);
    }

    void everyExampleOpensInItsMode()
    {
        User user;
        for (const Example& each : examples()) {
            user.window().openExample(each);
            user.press(Qt::Key_End);
            QVERIFY2(user.player().status() == Player::Status::Current, qPrintable(each.id));
            user.press(Qt::CTRL | Qt::Key_W);
        }
    }
};

const bool isChainsTestRegistered = registerSuite<ChainsTest>();

} // namespace marginalia::test

#include "chains_test.moc"
