#include "app/user.h"
#include "support/checks.h"
#include "support/files.h"
#include "support/suite.h"

#include "panels/mode_bar.h"
#include "stage/trellis_stage.h"
#include "theme/theme.h"
#include "theme/wording.h"

#include <QListView>
#include <QMenu>
#include <QScrollBar>
#include <QTranslator>

namespace marginalia::test {

using namespace ui;

namespace {

QPoint bar(User& user, int node, int state)
{
    return user.inScene(user.graph().scene().cardRowBox(node, state).center());
}

/// Marks every template of the engine.
class EngineTranslator : public QTranslator {
public:
    [[nodiscard]] bool isEmpty() const override { return false; }

    QString translate(const char* context, const char* source, const char*, int) const override
    {
        return QByteArray(context) == "Message" ? QString("译") + source : QString();
    }
};

} // namespace

class SteppingTest : public QObject {
    Q_OBJECT

private slots:
    void theTransportByKeyAndMouse()
    {
        User user;
        user.click("boxes-and-balls");
        user.press(Qt::CTRL | Qt::Key_4);
        const std::initializer_list<std::pair<QKeySequence, StepIndex>> moves{{Qt::Key_Right, 1},
                                                                              {Qt::SHIFT | Qt::Key_Right, 2},
                                                                              {Qt::SHIFT | Qt::Key_Right, 5},
                                                                              {Qt::Key_Left, 4},
                                                                              {Qt::CTRL | Qt::Key_Right, 8},
                                                                              {Qt::Key_End, 12},
                                                                              {Qt::CTRL | Qt::Key_Left, 11},
                                                                              {Qt::Key_Home, 0},
                                                                              {Qt::Key_PageDown, 1}};
        for (const auto& [keys, index] : moves) {
            user.press(keys);
            QCOMPARE(user.player().index(), index);
        }
        user.click("scrubber");
        QCOMPARE(user.find<QLabel>("counter")->text(), "Step 7 of 13");
        user.find<QToolButton>("stride")->menu()->actions()[1]->trigger();
        user.click("next");
        QCOMPARE(user.player().index(), 8);
        user.click("back");
        QCOMPARE(user.player().index(), 5);
    }

    void playRunsToTheEndAndStops()
    {
        User user;
        user.click("boxes-and-balls");
        user.find<QToolButton>("speed")->menu()->actions().back()->trigger();
        user.press(Qt::Key_Space);
        QCOMPARE(user.find<QToolButton>("play")->text(), "Pause");
        QTRY_COMPARE_WITH_TIMEOUT(user.find<QToolButton>("play")->text(), "Play", 60'000);
        QCOMPARE(user.value(), 0.130218);
    }

    void hoveringAnyOneLightsTheOthers()
    {
        User user;
        user.click("boxes-and-balls");
        user.click("viterbi");
        auto* stage = user.find<TrellisStage>();
        user.click(user.at(stage, stage->trellisLayout()->cell({2, 1}).center()));
        QCOMPARE(user.player().index(), 7);
        QTRY_COMPARE(user.player().ease(), 1.0);

        const QList<QWidget*> views{stage, user.find("working"), user.tableView(Hmm::transitionTable)};
        const auto pictures = [&] {
            QList<QImage> images;
            for (QWidget* view : views)
                images << view->grab().toImage();
            return images;
        };
        const QList<QImage> unlit = pictures();
        for (const QPoint point :
             {user.inWorking(TableCell{Hmm::transitionTable, 7}), user.cell(Hmm::transitionTable, {2, 1}),
              user.at(stage, stage->trellisLayout()->edge({2, 2, 1}).center())}) {
            user.hover({5, 700});
            QVERIFY(!user.player().litTerm());
            user.hover(point);
            QCOMPARE(user.player().litTerm(), 2);
            const QList<QImage> lit = pictures();
            for (int view = 0; view < views.size(); ++view)
                QVERIFY(lit[view] != unlit[view]);
        }
    }

    void numbersLeadToTheirSources()
    {
        User user;
        user.click("boxes-and-balls");
        user.click("posterior");
        user.click(user.inWorking(StepKey{Phase::Backward, 0, 0}));
        QCOMPARE(user.player().algorithm(), Algorithm::Backward);
        QCOMPARE(user.value(), 0.2451);

        user.click(user.inWorking(TableCell{Hmm::transitionTable, 1}));
        QVERIFY(user.tableView(Hmm::transitionTable)->hasFocus());
        user.press(Qt::Key_Return);
        QCOMPARE(user.find<InPlaceEditor>()->text(), "0.2");
        user.press(Qt::Key_Escape);

        user.click(user.cell(Hmm::startTable, {0, 2}), Qt::ControlModifier);
        QCOMPARE(user.player().step()->key.phase, Phase::BackwardTotal);
    }

    void aFoldedSumUnfolds()
    {
        User user;
        user.open({examplePath("misconception")});
        user.click("factorize");
        const auto* phases = user.find<QListView>("phases");
        user.click(user.at(phases->viewport(), phases->visualRect(phases->model()->index(4, 0)).center()));
        QCOMPARE(user.value(), 7'201'840.0);
        QVERIFY(user.find("sheet"));
        user.click(user.inWorking(FoldedTerms()));
        QCOMPARE(user.player().step()->expression->operands.size(), 16U);
    }

    void clickingAStateObservesIt()
    {
        User user;
        user.click("student");
        const QColor drawing = user.graph().background();
        user.click("observe");
        QVERIFY(user.graph().background() != drawing);
        const auto intelligent = [&] {
            return std::get<GraphFocus>(user.player().step()->focus).beliefs->at(1)[1].nearest();
        };
        user.click(bar(user, 2, 2));
        VERIFY_NEAR(intelligent(), 0.07894736842, 1e-10);
        user.click(bar(user, 0, 1));
        VERIFY_NEAR(intelligent(), 0.1090909091, 1e-10);
        user.click(bar(user, 2, 2));
        VERIFY_NEAR(intelligent(), 0.3, 1e-12);
    }

    void impossibleEvidenceLeavesTheDocumentUntouched()
    {
        User user;
        user.open({sourcePath("tests/documents/v1-undirected.marginalia")});
        user.click("observe");
        user.click(bar(user, 1, 1));
        const Model before = user.model();
        user.click(bar(user, 0, 0));
        VERIFY_CONTAINS(user.notice(), "the model gives probability 0 to A = 0, B = 1");
        QVERIFY(user.model() == before);
        QCOMPARE(user.player().document().undoStack().count(), 1);
        QCOMPARE(user.value(), 4.0);
    }

    void everyStepOfEveryExampleFitsASmallWindow()
    {
        QStringList tooLarge;
        static const QRegularExpression alike(
            "exercise-10|jurafsky|wikipedia|variant|durbin|ehrenfest|burglary|look-ahead");
        for (const Example& example : examples()) {
            if (example.id.contains(alike))
                continue;
            User user;
            user.window().openExample(example);
            user.press(Qt::Key_Home);
            const auto* working = user.find<QAbstractScrollArea>("working");
            for (const Algorithm mode : modesFor(kindOf(user.model()))) {
                user.enter(mode);
                QVERIFY(user.find<ModeBar>()->layout()->minimumSize().width() <= user.find<ModeBar>()->width());
                if ((mode == Algorithm::Count || mode == Algorithm::AllPaths) && !user.player().walkthrough())
                    continue; // It has no labels, or too many paths.
                // Of a long walkthrough, some steps near each end.
                const StepIndex size = user.player().walkthrough()->size();
                for (StepIndex index = 0; index < size; index += 1 + std::min(index, size - index) / 4) {
                    user.player().goToIndex(index);
                    QCoreApplication::processEvents();
                    user.window().repaint();
                    if (working->verticalScrollBar()->maximum() + working->horizontalScrollBar()->maximum() > 0)
                        tooLarge << example.id + ": " + user.sentence();
                }
            }
            QCOMPARE(user.window().size(), QSize(1280, 720));
        }
        QVERIFY2(tooLarge.empty(), qUtf8Printable(tooLarge.join('\n')));
    }

    void theEnginesSentencesAreTranslatedAndNamesStayText()
    {
        EngineTranslator translator;
        QCoreApplication::installTranslator(&translator);
        User user;
        user.click("five-node");
        user.doubleClick(user.node(0));
        user.type("<b>%2&amp;\n");
        user.click("factorize");
        user.press(Qt::Key_Right);
        VERIFY_CONTAINS(user.sentence(), "译<b>%2&amp; comes first. 译It has no conditions");
    }
};

const bool isSteppingTestRegistered = registerSuite<SteppingTest>();

} // namespace marginalia::test

#include "stepping_test.moc"
