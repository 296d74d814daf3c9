#include "app/user.h"
#include "support/checks.h"
#include "support/files.h"
#include "support/suite.h"

#include "panels/bar_list.h"
#include "panels/token_cards.h"
#include "stage/heat_map_stage.h"
#include "stage/trellis_stage.h"

#include "marginalia/formats/export.h"
#include "marginalia/inspect/weights.h"

#include <QComboBox>
#include <QMenu>
#include <QScrollArea>
#include <QTemporaryDir>

namespace marginalia::test {

using namespace ui;

namespace {

QPoint sentenceCell(User& user, TrellisCell cell)
{
    const auto* stage = user.find<TrellisStage>();
    return user.at(stage, stage->trellisLayout().value().cell(cell).center());
}

QPoint wordOf(User& user, int position)
{
    const auto* stage = user.find<TrellisStage>();
    const TrellisLayout& layout = stage->trellisLayout().value();
    return user.at(stage, {layout.cell({position, 0}).center().x(), layout.positions.center().y()});
}

QPoint squareOf(User& user, int row, int column)
{
    const auto* stage = user.find<HeatMapStage>();
    return user.at(stage, stage->painterOfStep().value().boxOf({row, column}).center());
}

int cardCount(User& user)
{
    return user.find<TokenCards>()->model()->rowCount();
}

void clickCard(User& user, int row)
{
    const auto* cards = user.find<TokenCards>();
    user.click(user.at(cards->viewport(), cards->visualRect(cards->model()->index(row, 0)).center()));
}

int labelNumber(User& user, const char* name)
{
    return NameIndex(chainStates(user.model())).findExactly(name).value();
}

} // namespace

class InspectingTest : public QObject {
    Q_OBJECT

private slots:
    void columnsWithoutTemplatesBringAnOfferToOpenThem()
    {
        const QTemporaryDir folder;
        const Model chunker = example("chunker");
        writeFile(folder.filePath("a.crfsuite"), QByteArray::fromStdString(exportModel(chunker, "crfsuite").text));
        writeFile(folder.filePath("a.txt"), "the DT B-NP\ndog NN I-NP\n");
        User user;
        user.open({folder.filePath("a.crfsuite"), folder.filePath("a.txt")});
        QTRY_VERIFY(user.find("Open Templates…"));
        user.expectFileDialog(sourcePath("resources/chunker/chunker.template"));
        user.press(Qt::ALT | Qt::Key_1);
        QTRY_COMPARE(sequenceCount(user.model()), 1);
        QCOMPARE(sequenceText(user.model(), 0, 9), "the dog");
    }

    void aMistakeLeadsToItsReasons()
    {
        User user;
        user.open({examplePath("chunker")});
        QTRY_VERIFY(cardCount(user) > 5);
        user.click("mistakeFilter");
        user.type("BEANS");
        QCOMPARE(cardCount(user), 1);
        clickCard(user, 0);
        VERIFY_CONTAINS(user.sentence(), "and not B-NP for “beans”?");
        const BarList::Rows& bars = user.find<BarList>("bars")->rows();
        double sum = 0.0;
        for (int row = 0; row < bars.count; ++row)
            sum += bars.at(row).value.value();
        VERIFY_NEAR(sum, user.value(), 1e-9);

        user.click(sentenceCell(user, {0, labelNumber(user, "O")}));
        VERIFY_CONTAINS(user.sentence(), "and not O for “they”?");
        user.click("showWorking");
        QCOMPARE(user.player().algorithm(), Algorithm::ForwardBackward);
        VERIFY_CONTAINS(user.sentence(), "The probability of label O at position 1.");
    }

    void whatIfChangesTheAnswerAndIsUndone()
    {
        User user;
        user.open({examplePath("chunker")});
        user.click(wordOf(user, 1));
        const double gap = user.value();
        auto* bars = user.find<BarList>("bars");
        int row = 0;
        while (!bars->rows().at(row).canSwitchOff)
            ++row;
        user.click(user.at(bars->viewport(), bars->switchBox(row).center()));
        QVERIFY(user.value() != gap);
        user.click("switchOn");
        QCOMPARE(user.value(), gap);

        user.click(user.at(bars->viewport(), bars->rowBox(row).topLeft() + QPointF(20, 10)));
        user.type("7\n");
        QVERIFY(user.value() != gap);
        user.press(QKeySequence::Undo);
        QCOMPARE(user.value(), gap);

        user.click("enforceOrder");
        user.click(sentenceCell(user, {0, labelNumber(user, "I-NP")}));
        VERIFY_CONTAINS(user.sentence(), "The order of the labels forbids I-NP");
        user.drag(wordOf(user, 3), wordOf(user, 4));
        VERIFY_CONTAINS(user.sentence(), "How likely is it that “an arrow” is labelled B-NP I-NP?");
    }

    void anEditedWeightIsPutBackFromItsMenu()
    {
        User user;
        user.open({examplePath("chunker")});
        const Table opened = tableOf(user.model(), crfTransitionTable);
        const auto putBack = [&](GridCell cell) {
            QMenu menu;
            user.tableView(crfTransitionTable)->fillMenu(&menu, cell);
            for (QAction* action : menu.actions()) {
                if (action->iconText().startsWith("Put Back")) {
                    action->trigger();
                    return true;
                }
            }
            return false;
        };
        user.click(user.cell(crfTransitionTable, {0, 1}));
        user.type("7\n");
        QCOMPARE(tableOf(user.model(), crfTransitionTable)[1], 7.0);
        QVERIFY(!putBack({0, 0}));
        QVERIFY(putBack({0, 1}));
        QVERIFY(tableOf(user.model(), crfTransitionTable) == opened);
    }

    void editsAreListedAndMeasuredFromTheModelAsOpened()
    {
        User user;
        user.open({examplePath("chunker")});
        QTRY_VERIFY(cardCount(user) > 5);
        const int mistakes = cardCount(user);
        user.player().follow(TableCell{crfStateTable, 0});
        user.settle();
        user.type("-99\n");
        user.window().workspace()->retranslate(); // As a change of language does.
        user.settle();
        const QRegularExpression effect(R"(fixed (\d+) and broken (\d+))");
        const auto said = [&] { return effect.match(user.window().findChild<QLabel*>("mistakeSummary")->text()); };
        QTRY_VERIFY(said().hasMatch());
        QCOMPARE(cardCount(user), mistakes - said().captured(1).toInt() + said().captured(2).toInt());

        auto* order = user.find<QComboBox>("Order of the weights");
        order->setCurrentText("Edited only");
        emit order->activated(order->currentIndex());
        QTRY_COMPARE(user.find<BarList>("weights")->rows().count, 1);
        QCOMPARE(user.find<BarList>("weights")->rows().at(0).value, -99.0);
    }

    void everyTokenIsSearchedUnderAll()
    {
        User user;
        user.open({examplePath("chunker")});
        QTRY_VERIFY(cardCount(user) > 5);
        user.click("listAll");
        user.click("mistakeFilter");
        user.type("arrow"); // Which the model gets right.
        QCOMPARE(cardCount(user), 1);
        clickCard(user, 0);
        VERIFY_CONTAINS(user.sentence(), "for “arrow”?");
        user.find<QLineEdit>("mistakeFilter")->clear();
        QVERIFY(user.find("sequences") && !user.find<TokenCards>());
    }

    void aConfusionOpensItsSentences()
    {
        User user;
        user.open({examplePath("chunker")});
        user.enter(Algorithm::Errors);
        user.click(squareOf(user, labelNumber(user, "B-PP"), labelNumber(user, "B-VP")));
        QCOMPARE(cardCount(user), 1);
        clickCard(user, 0);
        VERIFY_CONTAINS(user.sentence(), "Why B-VP and not B-PP for “like”?");
    }

    void weightsAreSearched()
    {
        User user;
        user.open({examplePath("chunker")});
        user.enter(Algorithm::Weights);
        user.click(squareOf(user, 2, 0));
        VERIFY_CONTAINS(user.sentence(), "for and against B-VP");
        user.click("weightSearch");
        user.type("U00:harbour");
        const auto* list = user.find<BarList>("weights");
        QTRY_COMPARE(list->rows().count, 1);
        QCOMPARE(list->rows().at(0).detail, "I-NP");
    }

    void anotherModelIsComparedAndMistakesAreExported()
    {
        const QTemporaryDir folder;
        Model blunt = example("chunker");
        tableOf(blunt, crfTransitionTable) = Table::neutral(TableKind::Weights, 6, 6);
        writeFile(folder.filePath("blunt.marginalia"),
                  QByteArray::fromStdString(exportModel(blunt, "marginalia").text));
        User user;
        user.open({examplePath("chunker")});
        user.expectFileDialog(folder.filePath("blunt.marginalia"));
        user.click("openOther");
        QTRY_VERIFY(user.find<QLabel>("mistakeSummary")->text().contains("blunt: "));
        QVERIFY(cardCount(user) > 0);

        user.expectFileDialog(folder.filePath("wrong.csv"));
        user.command("Mistakes…");
        QTRY_VERIFY(user.notice().startsWith("Exported"));
        VERIFY_CONTAINS(QString(contentsOf(folder.filePath("wrong.csv"))), "1,3,like,B-PP,B-VP,");
    }

    void itemsAreCaptionedAndEdited()
    {
        const QTemporaryDir folder;
        writeFile(folder.filePath("m.crfsuite"),
                  QByteArray::fromStdString(exportModel(example("chunker"), "crfsuite").text));
        writeFile(folder.filePath("in.items"), "O\tU00\\:the\n");
        User user;
        user.open({folder.filePath("m.crfsuite"), folder.filePath("in.items")});
        VERIFY_CONTAINS(user.sentence(), "Why B-NP and not O for “x1”?");
        QTest::keyClick(user.find<QComboBox>("caption"), Qt::Key_Down);
        QTRY_VERIFY(user.sentence().contains("for “the”?"));
        user.find<QScrollArea>("parameters")->ensureWidgetVisible(user.find("Attributes of this token"));
        user.click("Attributes of this token");
        user.press(QKeySequence::SelectAll);
        user.type("U00\\:.");
        user.press(Qt::CTRL | Qt::Key_Return);
        VERIFY_CONTAINS(user.sentence(), "Why O and not");
    }

    void anHmmsStatesAreReordered()
    {
        User user;
        user.open({examplePath("durbin-casino")});
        user.enter(Algorithm::Weights);
        const Names before = chainStates(user.model());
        user.click(squareOf(user, 1, 0));
        user.click("moveStateUp");
        QCOMPARE(chainStates(user.model()), (Names{before[1], before[0]}));
        VERIFY_NEAR(user.value(), 10.0, 1e-9);
    }
};

const bool isInspectingTestRegistered = registerSuite<InspectingTest>();

} // namespace marginalia::test

#include "inspecting_test.moc"
