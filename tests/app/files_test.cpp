#include "app/user.h"
#include "support/checks.h"
#include "support/command_line.h"
#include "support/files.h"
#include "support/suite.h"

#include "panels/belief_list.h"
#include "stage/trellis_stage.h"

#include "marginalia/explain/step.h"

#include <QListView>
#include <QMessageBox>
#include <QPushButton>
#include <QTabBar>
#include <QThreadPool>

namespace marginalia::test {

using namespace ui;

class FilesTest : public QObject {
    Q_OBJECT

private slots:
    void eachTabHasItsOwnHistory()
    {
        User user;
        user.click("new-undirected");
        user.doubleClick(user.inScene({0, 0}));
        user.press(Qt::CTRL | Qt::Key_T);
        user.click("student");
        QCOMPARE(user.find<QTabBar>()->count(), 2);
        user.press(QKeySequence::Undo);
        user.press(Qt::CTRL | Qt::Key_Tab);
        QCOMPARE(user.network().size(), 1);
        user.press(QKeySequence::Undo);
        QCOMPARE(user.network().size(), 0);
    }

    void aMalformedFileIsNamedAndTheOpenDocumentIsUntouched()
    {
        const QTemporaryDir folder;
        writeFile(folder.filePath("bad.bif"), "network a {\n}\nvariable <i> {\n type discrete [ 2 ] { a, b ;");
        writeFile(folder.filePath("bad.txt"), "red\nred green");
        User user;
        user.click("boxes-and-balls");
        user.expectFileDialog(folder.filePath("bad.bif"));
        user.press(QKeySequence::Open);
        QTRY_COMPARE(user.notice(), "bad.bif: line 4: Expected “}”, but found “;”.");
        user.expectFileDialog(folder.filePath("bad.txt"));
        user.click("openInput");
        QTRY_VERIFY(user.notice().startsWith("bad.txt: line 2: “green”"));
        QCOMPARE(user.find<QTabBar>()->count(), 1);
        QVERIFY(user.model() == example("boxes-and-balls"));
    }

    /// A pipe opens only once it is written to.
    void cancellingAnOpeningLeavesTheOthersToFinish()
    {
        const QTemporaryDir folder;
        const QStringList pipes{folder.filePath("wanted.marginalia"), folder.filePath("unwanted.marginalia")};
        QCOMPARE(runProgram("mkfifo", pipes).status, 0);
        User user;
        for (const QString& pipe : pipes)
            user.window().openFiles({pipe});
        const QString notice = user.notice();
        user.click("Cancel");
        for (const QString& pipe : pipes)
            writeFile(pipe, contentsOf(examplePath("boxes-and-balls")));
        QVERIFY(QThreadPool::globalInstance()->waitForDone());
        user.settle();
        QCOMPARE(notice, "Opening unwanted.marginalia…");
        QCOMPARE(user.find<QTabBar>()->count(), 1);
        QCOMPARE(user.find<QTabBar>()->tabText(0), "wanted");
    }

    void aModelWithoutObservationsTakesTheNextFileUnlessItIsImpossible()
    {
        const QTemporaryDir folder;
        writeFile(folder.filePath("hmm.json"),
                  R"({"startprob_": [1], "transmat_": [[1]], "emissionprob_": [[0.5, 0.5, 0]]})");
        writeFile(folder.filePath("never.txt"), "0 2");
        writeFile(folder.filePath("fine.txt"), "0 1 1");
        User user;
        user.open({folder.filePath("hmm.json")});
        user.open({folder.filePath("never.txt")});
        QTRY_VERIFY(user.notice().startsWith("never.txt: The observations are impossible"));
        QVERIFY(!user.player().document().isModified());
        user.open({folder.filePath("fine.txt")});
        QTRY_COMPARE(sequenceCount(user.model()), 1);
        QCOMPARE(sequenceText(user.model(), 0, 9), "0 1 1");
    }

    void savingWaitsForObservationsThatAreStillBeingChecked()
    {
        const QTemporaryDir folder;
        const QString path = folder.filePath("boxes.marginalia");
        writeFile(path, contentsOf(examplePath("boxes-and-balls")));
        User user;
        user.open({path});
        user.player().propose(
            {"Lengthen"},
            [](Model& model) { std::get<Hmm>(model).sequences = std::vector(1, Hmm::Sequence(300'000, 0)); },
            [](const auto&) { });
        user.press(QKeySequence::Save);
        QCOMPARE(sequenceLength(load(path), 0), 300'000);
    }

    void aNetworkIsExportedWithoutBecomingThatFile()
    {
        const QTemporaryDir folder;
        User user;
        user.click("student");
        user.expectFileDialog(folder.filePath("student"));
        user.press(Qt::CTRL | Qt::Key_E);
        QCOMPARE(std::get<Network>(load(folder.filePath("student.bif"))).factors, user.network().factors);
        QVERIFY(user.player().document().origin().path.isEmpty());
    }

    void closingUnsavedWorkAsks()
    {
        User user;
        user.click("new-directed");
        user.doubleClick(user.inScene({0, 0}));
        for (const auto answer : {QMessageBox::Cancel, QMessageBox::Discard}) {
            QVERIFY(user.window().workspace());
            user.expectDialog(
                [answer](QDialog& dialog) { qobject_cast<QMessageBox*>(&dialog)->button(answer)->click(); });
            user.press(Qt::CTRL | Qt::Key_W);
        }
        QVERIFY(!user.window().workspace());
    }

    void saveTakesWhatIsStillBeingTypedAndReportsFailure()
    {
        QTemporaryDir folder;
        const QString path = folder.filePath("boxes.marginalia");
        writeFile(path, contentsOf(examplePath("boxes-and-balls")));
        User user;
        user.open({path});
        user.click(user.cell(Hmm::startTable, {0, 0}));
        user.type("1/5");
        user.press(QKeySequence::Save);
        QCOMPARE(tableOf(load(path), Hmm::startTable).cell(0).text(), "1/5");

        user.press(QKeySequence::Undo);
        folder.remove();
        user.press(QKeySequence::Save);
        VERIFY_CONTAINS(user.notice(), "Nothing was saved");
        QVERIFY(user.player().document().isModified());
    }

    void alarmOpensLaidOutAndTakesEvidence()
    {
        if (!hasReferenceData())
            QSKIP(noReferenceData);
        User user;
        user.open({dataPath("networks/alarm.bif")});
        QCOMPARE(user.notice(), "");
        QVERIFY(user.player().document().origin().path.isEmpty()); // Save must not write over the BIF.
        const std::vector<GraphScene::Node>& nodes = user.graph().scene().nodes();
        for (const GraphScene::Node& node : nodes)
            QCOMPARE(std::ranges::count_if(
                         nodes, [&](const GraphScene::Node& other) { return other.box.intersects(node.box); }),
                     1);
        for (const Edge edge : user.network().edges())
            QVERIFY(nodes[edge.from].box.bottom() < nodes[edge.to].box.top());

        user.click("observe");
        const auto* list = user.find<BeliefList>();
        user.click(user.at(list, list->rowBox(0, 0).center()));
        QCOMPARE(user.value(), 0.05 * 0.9 + 0.95 * 0.01); // P(HISTORY = TRUE), through its one parent.
    }

    void trainedModelsOpenWithTheirInput_data()
    {
        QTest::addColumn<QStringList>("files");
        QTest::addColumn<int>("states");
        QTest::newRow("hmmlearn") << QStringList{dataPath("sequences/hmm/pos.json"), dataPath("sequences/hmm/pos.txt")}
                                  << 8;
        QTest::newRow("CRFsuite") << QStringList{dataPath("sequences/crfsuite/usaddress.items"),
                                                 dataPath("sequences/crfsuite/usaddress.crfsuite")}
                                  << 29;
    }

    void trainedModelsOpenWithTheirInput()
    {
        if (!hasReferenceData())
            QSKIP(noReferenceData);
        QFETCH(QStringList, files);
        QFETCH(int, states);
        User user;
        user.open(files);
        user.enter(Algorithm::Viterbi);
        const auto* list = user.find<QListView>("sequences");
        user.click(user.at(list->viewport(), list->visualRect(list->model()->index(2, 0)).topLeft() + QPoint(20, 10)));
        QCOMPARE(user.player().sequence(), 2);
        user.player().goToStep({Phase::Forward, 5, states - 1});
        VERIFY_CONTAINS(QString::fromStdString(workingAsText(*user.player().step())),
                        QString("(sum of %1 more)").arg(states - 3));
        const auto& layout = user.find<TrellisStage>()->trellisLayout();
        QTRY_VERIFY(layout->cells.contains(layout->cell({5, states - 1})));
    }
};

const bool isFilesTestRegistered = registerSuite<FilesTest>();

} // namespace marginalia::test

#include "files_test.moc"
