#include "app/user.h"
#include "support/checks.h"
#include "support/enumeration.h"
#include "support/files.h"
#include "support/suite.h"

#include "marginalia/formats/document.h"
#include "marginalia/network/patterns.h"

namespace marginalia::test {

using namespace ui;

class AskingTest : public QObject {
    Q_OBJECT

private slots:
    void independenceIsAskedByThreeClicks()
    {
        User user;
        user.click("student");
        user.enter(Algorithm::Independence);
        user.click(user.node(0));
        user.click(user.node(1));
        VERIFY_CONTAINS(user.sentence(), "Difficulty and Intelligence are independent.");
        user.click(user.node(4));
        VERIFY_CONTAINS(user.sentence(), "are not independent, given Letter");
        user.click(user.node(4));
        VERIFY_CONTAINS(user.sentence(), "are independent.");
    }

    void theVerdictFollowsTheTyping()
    {
        User user;
        user.click("five-node");
        user.enter(Algorithm::Check);
        QVERIFY(!user.tableView(0));
        user.click("factorization");
        user.type("P(x1)P(x2|x1)P(x3|x2)P(x4|x2)");
        VERIFY_CONTAINS(user.sentence(), "X5 has no factor");
        user.type("P(x5|x3,x4)\n");
        VERIFY_CONTAINS(user.sentence(), "Right.");
        user.press(QKeySequence::Undo);
        QVERIFY(!user.player().document().isModified());
    }

    void aQueryAndAnOrderAreClicked()
    {
        User user;
        user.open({examplePath("misconception")});
        user.enter(Algorithm::Eliminate);
        user.click(user.node(0));
        user.click(user.node(1), Qt::ShiftModifier);
        user.press(Qt::Key_End);
        VERIFY_NEAR(user.value(), 0.04165740977, 1e-10);
        user.click("pickOrder");
        user.click(user.node(3));
        VERIFY_CONTAINS(user.sentence(), "The order in use: D, C. Its fill-in edges are in colour: 1 in all");
        QVERIFY(user.find("sheet"));
    }

    void evidenceComesFromAListAndMayBeSoft()
    {
        User user;
        user.click("student");
        user.enter(Algorithm::JunctionTree);
        user.click("listEvidence");
        user.type("grade=c\n");
        user.player().goToStep({Phase::TreeBeliefs, 1, 1});
        VERIFY_NEAR(user.value(), 0.07894736842, 1e-10);
        user.click("listEvidence");
        user.type("sat:\n");
        user.type("0\n"); // A likelihood of 0 for "low" is as good as seeing "high".
        VERIFY_NEAR(user.value(), 0.5783132530, 1e-10);
        user.click("clearEvidence");
        VERIFY_NEAR(user.value(), 0.3, 1e-15);
    }

    void aClickedNumberIsPlotted()
    {
        User user;
        user.click("student");
        user.enter(Algorithm::Sensitivity);
        user.click(user.cell(0, {0, 1}));
        QCOMPARE(user.player().step()->plot.value().marker.value().x, 0.4);
        user.type("\n");
        user.drag(user.cell(0, {0, 1}), user.cell(0, {0, 1}) + QPoint(20, 0));
        const Point marker = user.player().step()->plot.value().marker.value();
        VERIFY_NEAR(marker.x, 0.5, 1e-12);
        VERIFY_NEAR(marker.y, enumerate(user.network()).marginal(4, 0), 1e-12);
    }

    void thePlotOfASamplerLeadsToItsSamples()
    {
        User user;
        user.click("student");
        user.enter(Algorithm::Gibbs);
        const QWidget* plot = user.find("plot");
        user.click(user.at(plot, QPointF(plot->width() - 4, plot->height() / 2.0)));
        VERIFY_CONTAINS(user.sentence(), "Count sample 10000");
        user.press(Qt::Key_End);
        QCOMPARE(user.graph().scene().style(), GraphScene::Style::Cards);
    }

    void aModelTooWideOffersApproximations()
    {
        const QTemporaryDir folder;
        writeFile(folder.filePath("grid"),
                  QByteArray::fromStdString(
                      writeDocument(generate({Pattern::Shape::Grid, 32, 32}, Direction::Undirected, 1))));
        User user;
        user.open({folder.filePath("grid")});
        user.enter(Algorithm::Observe);
        VERIFY_CONTAINS(user.sentence(), "too wide for exact inference");
        user.click("offer-loopy");
        VERIFY_CONTAINS(user.sentence(), "These beliefs are approximate");
    }

    void tablesAreFittedToAFile()
    {
        const QTemporaryDir folder;
        writeFile(folder.filePath("weather.csv"), "Rain,Grass\nyes,wet\nyes,wet\nyes,dry\nno,dry\n");
        User user;
        user.click("new-directed");
        user.open({folder.filePath("weather.csv")});
        QVERIFY(QTest::qWaitFor([&] { return user.network().size() == 2 && user.player().step(); }));
        user.click("Fit the Graph");
        QCOMPARE(user.player().algorithm(), Algorithm::Fit);
        user.drag(user.rim(0), user.node(1));
        user.click("takeOutcome");
        QCOMPARE(user.network().factors[1].table[3], 2.0 / 3);
    }

    void theMoralGraphOpensInItsOwnTab()
    {
        User user;
        user.click("student");
        user.enter(Algorithm::Moralize);
        user.click("takeOutcome");
        QCOMPARE(kindOf(user.model()), ModelKind::Undirected);
        QCOMPARE(user.network().edges().size(), 5U);
    }

    void aFindingThatIsStillBeingCheckedSurvivesAnotherEdit()
    {
        Document document(generate({Pattern::Shape::Grid, 18, 18}, Direction::Undirected, 1), {"slow"});
        Player player(document);
        player.setAlgorithm(Algorithm::Observe);
        player.propose(
            {"observe"}, [](Model& model) { std::get<Network>(model).variables[0].observed = 1; }, [](const auto&) { });
        document.editOrTell<Network>({"rename"}, [](Network& network) { network.variables[1].name = "Renamed"; });
        QCOMPARE(document.as<Network>().variables[0].observed, 1);
        QCOMPARE(document.undoStack().count(), 2);
    }
};

const bool isAskingTestRegistered = registerSuite<AskingTest>();

} // namespace marginalia::test

#include "asking_test.moc"
