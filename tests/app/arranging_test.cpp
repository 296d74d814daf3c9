#include "app/user.h"
#include "support/checks.h"
#include "support/enumeration.h"
#include "support/files.h"
#include "support/suite.h"

#include <QClipboard>

namespace marginalia::test {

using namespace ui;

namespace {

Point positionOf(User& user, int node)
{
    return user.network().variables[node].position.value();
}

QToolButton* menuOf(User& user, int table)
{
    return user.tableView(table)->parentWidget()->findChild<QToolButton*>("tableMenu");
}

} // namespace

class ArrangingTest : public QObject {
    Q_OBJECT

private slots:
    void aGraphIsDrawnByKeyboardAlone()
    {
        User user;
        user.click("new-directed");
        for (const char* name : {"Rain\n", "Grass\n", "Road\n"}) {
            user.press(Qt::Key_Insert);
            user.press(Qt::Key_F2);
            user.type(name);
        }
        user.press(QKeySequence::Find);
        user.type("rai\n");
        user.press(Qt::CTRL | Qt::Key_J);
        user.type("road\n");
        user.press(Qt::Key_Down);
        user.press(Qt::SHIFT | Qt::Key_Up);
        user.press(Qt::CTRL | Qt::Key_J);
        QCOMPARE(user.network().edges(), (std::vector<Edge>{{1, 0}, {0, 2}}));
        user.press(Qt::CTRL | Qt::Key_Down);
        user.press(Qt::CTRL | Qt::Key_R);
        QCOMPARE(user.network().edges(), (std::vector<Edge>{{0, 1}, {0, 2}}));
        VERIFY_CONTAINS(user.notice(), "The distribution is the same");
        user.press(Qt::Key_Down);
        const Point before = positionOf(user, 0);
        user.press(Qt::ALT | Qt::Key_Right);
        QCOMPARE(positionOf(user, 0), (Point{before.x + 20, before.y}));
        user.press(Qt::CTRL | Qt::Key_3);
        user.press(Qt::Key_Return);
        QCOMPARE(user.network().variables[0].observed, 0);
    }

    void nodesPasteIntoAnotherTabAndDuplicate()
    {
        User user;
        user.click("student");
        const Network student = user.network();
        user.press(QKeySequence::SelectAll);
        user.press(QKeySequence::Copy);
        user.window().openNew(ModelKind::Directed);
        user.press(QKeySequence::Paste);
        QTRY_VERIFY(user.network() == student);
        user.press(Qt::CTRL | Qt::Key_D);
        QCOMPARE(user.network().edges().size(), 8U);
        for (int node = 5; node < 10; ++node)
            QCOMPARE(user.graph().scene().nodeAt(user.graph().scene().nodes()[node - 5].box.center(), 30), node - 5);
        user.press(QKeySequence::Cut);
        QVERIFY(user.network() == student);
        QGuiApplication::clipboard()->setText("0.5\t0.5");
        user.press(QKeySequence::Paste);
        QTRY_VERIFY(user.notice().contains("no nodes on the clipboard"));
    }

    void pastingANodeWithoutItsParentsSaysThatItsTableWasAveraged()
    {
        User user;
        user.click("student");
        user.click(user.node(4));
        user.press(QKeySequence::Cut);
        user.press(QKeySequence::Paste);
        QTRY_VERIFY(user.notice().contains("The copy’s tables were averaged"));
        user.click(user.node(0));
        user.press(Qt::CTRL | Qt::Key_D);
        QCOMPARE(user.network().size(), 6);
        QCOMPARE(user.notice(), "");
    }

    void nodesSnapAlignAndAreLaidOut()
    {
        User user;
        user.click("student");
        const Network before = user.network();
        user.drag(user.node(4), QPoint(user.node(3).x() + 3, user.node(4).y()));
        QCOMPARE(positionOf(user, 4).x, positionOf(user, 3).x);
        auto* arrange = user.find<QToolButton>("arrangeMenu");
        user.choose(arrange, "Snap");
        user.drag(user.node(4), user.node(4) + QPoint(-57, -13));
        QCOMPARE(std::fmod(positionOf(user, 4).x, 20.0), 0.0);
        user.press(QKeySequence::SelectAll);
        user.choose(arrange, "Space Evenly Across");
        user.choose(arrange, "Align in a Row");
        QCOMPARE(positionOf(user, 2), (Point{-95, 0}));
        QCOMPARE(positionOf(user, 0), (Point{-200, 0}));

        user.press(Qt::CTRL | Qt::Key_L);
        QVERIFY(QTest::qWaitFor([&] { return positionOf(user, 0).y < positionOf(user, 2).y; }));
        QVERIFY(positionOf(user, 2).y < positionOf(user, 4).y);
        for (int edit = 0; edit < 5; ++edit)
            user.press(QKeySequence::Undo);
        QVERIFY(user.network() == before);
    }

    void aNoteIsWrittenMovedAndDeleted()
    {
        User user;
        user.click("five-node");
        user.press(Qt::CTRL | Qt::SHIFT | Qt::Key_N);
        user.type("<b>A fork</b>\n");
        const Note written = user.network().notes.at(0);
        QCOMPARE(written.text, "<b>A fork</b>");
        const QPoint middle = user.inScene(user.graph().scene().notes().front().box.center());
        user.drag(middle, middle + QPoint(0, 40));
        QVERIFY(user.network().notes[0].position.y > written.position.y + 30);
        user.press(Qt::Key_Delete);
        QVERIFY(user.network().notes.empty());
    }

    void aPatternIsInsertedAndSeenAsAFactorGraph()
    {
        User user;
        user.click("new-undirected");
        user.choose(user.find<QToolButton>("insertMenu"), "Grid");
        user.fillIn({{"Columns", "4"}, {"Rows", "2"}});
        QCOMPARE(user.network().edges().size(), 10U);
        user.click("factorGraph");
        QCOMPARE(user.graph().scene().squares().size(), 10U);
        user.open({examplePath("boxes-and-balls")});
        user.press(Qt::CTRL | Qt::Key_G);
        QCOMPARE(user.graph().scene().squares().size(), 6U);
    }

    void anEdgeGoesRoundANodeInItsWay()
    {
        User user;
        user.click("new-directed");
        user.choose(user.find<QToolButton>("insertMenu"), "Chain");
        user.fillIn({});
        user.drag(user.rim(0), user.node(2));
        const GraphScene& scene = user.graph().scene();
        QVERIFY(scene.routeBetween(0, 2).distanceTo(scene.nodes()[1].box.center()) > scene.nodes()[1].radius);
    }

    void aTableGoesToASpreadsheetAndBack()
    {
        User user;
        user.click("student");
        const Table grades = user.network().factors[2].table;
        QToolButton* menu = menuOf(user, 2);
        user.choose(menu, "Copy");
        QVERIFY(QGuiApplication::clipboard()->text().startsWith("\tA\tB\tC\nlow, easy\t0.3\t0.4\t0.3\n"));
        user.choose(menu, "Uniform");
        QCOMPARE(user.network().factors[2].table[0], 1.0 / 3);
        user.choose(menu, "Random");
        QVERIFY(user.network().factors[2].table != grades);
        user.click(user.cell(2, {1, 1}));
        user.press(QKeySequence::Paste);
        QVERIFY(user.network().factors[2].table == grades);

        QGuiApplication::clipboard()->setText("1\t1\t2\r\n3\t1\t0\r\n");
        user.press(QKeySequence::Paste);
        QVERIFY(user.player().isDimmed());
        user.choose(menu, "Normalise");
        QCOMPARE(user.network().factors[2].table[5], 0.5);
        QCOMPARE(user.network().factors[2].table[6], 0.75);
    }

    void noisyOrFillsATable()
    {
        User user;
        user.click("five-node");
        user.choose(menuOf(user, 4), "Noisy-OR");
        user.fillIn({{"Leak", "2"}});
        QVERIFY(QApplication::activeModalWidget());
        user.fillIn({{"Leak", "0"}, {"Chance from X₃", "1/2"}, {"Chance from X₄", "80%"}});
        VERIFY_NEAR(user.network().factors[4].table[7], 0.9, 1e-15);
    }

    void aPotentialIsEditedInThreeForms()
    {
        User user;
        user.open({examplePath("best-together")});
        const auto potential = [&](std::size_t entry) { return user.network().factors[0].table[entry]; };
        user.click("asEnergy");
        user.click(user.cell(0, {0, 0}));
        user.type("2\tinf\n");
        VERIFY_NEAR(potential(0), std::exp(-2.0), 1e-16);
        QCOMPARE(potential(1), 0.0);
        user.click("asFeatures");
        user.click(user.cell(0, {2, 0}));
        user.type("0\n");
        QCOMPARE(potential(2), 1.0);
        user.click("addFeature");
        user.fillIn({{"Weight", "2"}});
        VERIFY_NEAR(potential(0), 1.0, 1e-15);
        VERIFY_NEAR(potential(3), 2 * std::exp(2.0), 1e-14);
        user.drag(user.cell(0, {0, 0}), user.cell(0, {0, 0}) - QPoint(40, 0));
        VERIFY_NEAR(potential(3), 2 * std::exp(1.0), 1e-14);
        user.choose(menuOf(user, 0), "Convert");
        QCOMPARE(user.tableView(0)->shape().rows, 4);
        VERIFY_NEAR(potential(3), 2 * std::exp(1.0), 1e-14);
    }
};

const bool isArrangingTestRegistered = registerSuite<ArrangingTest>();

} // namespace marginalia::test

#include "arranging_test.moc"
