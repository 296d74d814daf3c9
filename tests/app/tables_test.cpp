#include "app/user.h"
#include "support/checks.h"
#include "support/files.h"
#include "support/suite.h"

#include "panels/name_chips.h"

namespace marginalia::test {

using namespace ui;

namespace {

void retype(User& user, const QString& observations)
{
    user.click("observations");
    user.press(QKeySequence::SelectAll);
    user.type(observations + '\n');
}

bool showsLabel(User& user, const QString& text)
{
    return std::ranges::any_of(user.window().findChildren<QLabel*>(),
                               [&](QLabel* label) { return label->isVisible() && label->text().contains(text); });
}

} // namespace

class TablesTest : public QObject {
    Q_OBJECT

private slots:
    void fittingTheRestKeepsWhatWasTyped()
    {
        User user;
        user.click("boxes-and-balls");
        user.click(user.cell(Hmm::startTable, {0, 0}));
        user.type("0.6\n");
        user.click("completeDrafts");
        const Table& start = tableOf(user.model(), Hmm::startTable);
        QVERIFY(start.drafts().empty());
        VERIFY_ALL_NEAR(1e-12, std::vector(start.values().begin(), start.values().end()), 0.6, 0.2, 0.2);
    }

    void aDoubleClickReplacesTheWholeNumber()
    {
        User user;
        user.click("boxes-and-balls");
        user.doubleClick(user.cell(Hmm::startTable, {0, 0}));
        user.type("1\n");
        QCOMPARE(tableOf(user.model(), Hmm::startTable).shownCell(0).value, 1.0);
    }

    void aTypedRowIsADraftUntilItIsNormalised()
    {
        User user;
        user.click("boxes-and-balls");
        user.click(user.cell(Hmm::startTable, {0, 0}));
        user.type("1.2\n");
        QVERIFY(user.player().isDimmed());
        VERIFY_CONTAINS(user.sentence(), "sums to 2, not to 1");
        QCOMPARE(user.value(), 0.2 * 0.5);

        user.click("normalise");
        QVERIFY(!user.player().isDimmed() && !user.find("normalise"));
        QCOMPARE(user.value(), 0.6 * 0.5);
        user.press(QKeySequence::Undo);
        QVERIFY(user.find("normalise"));
    }

    void tabGoesOnToTheNextTable()
    {
        User user;
        user.click("new-hmm");
        user.click(user.cell(Hmm::startTable, {0, 0}));
        user.type(".3\t.7\t.9\t.1\n");
        QCOMPARE(tableOf(user.model(), Hmm::startTable)[1], 0.7);
        QCOMPARE(tableOf(user.model(), Hmm::transitionTable)[0], 0.9);
    }

    void aClickOrAStepCommitsWhatIsBeingTyped()
    {
        User user;
        user.click("boxes-and-balls");
        user.click("observations");
        user.type(" white");
        user.click("last");
        QCOMPARE(user.value(), 0.0600908);
        user.click(user.cell(Hmm::startTable, {0, 0}));
        user.type("1/5");
        user.press(Qt::Key_PageUp);
        QCOMPARE(tableOf(user.model(), Hmm::startTable).cell(0).text(), "1/5");
    }

    void aTableThatMovesUnderThePointerIsNotDragged()
    {
        User user;
        user.click("boxes-and-balls");
        const Table moves = tableOf(user.model(), Hmm::transitionTable);
        user.click(user.cell(Hmm::startTable, {0, 0}));
        user.type("0.9");
        const QPoint pressed = user.cell(Hmm::transitionTable, {0, 0});
        user.drag(pressed, pressed + QPoint(1, 0));
        QVERIFY(user.cell(Hmm::transitionTable, {0, 0}) != pressed); // The draft's warning has pushed it down.
        QVERIFY(tableOf(user.model(), Hmm::transitionTable) == moves);
        QCOMPARE(user.find<InPlaceEditor>()->text(), "0.5");
    }

    void whatIsNotANumberIsRefusedInPlace()
    {
        User user;
        user.click("boxes-and-balls");
        user.click(user.cell(Hmm::startTable, {0, 0}));
        user.type("half\n");
        QVERIFY(showsLabel(user, "“half” is not a number"));
        QCOMPARE(user.find<InPlaceEditor>()->text(), "half");
        user.press(Qt::Key_Escape);
        QVERIFY(!showsLabel(user, "is not a number"));
        QVERIFY(user.model() == example("boxes-and-balls"));
    }

    void draggingRescalesTheRowAndStaysOnTheStep()
    {
        User user;
        user.click("boxes-and-balls");
        user.click("viterbi");
        user.player().goToIndex(7);
        const QPoint cell = user.cell(Hmm::transitionTable, {1, 1});
        user.drag(cell, cell + QPoint(50, 0));
        const Table& table = tableOf(user.model(), Hmm::transitionTable);
        QCOMPARE(table[3], 0.15);
        QCOMPARE(table[4], 0.75);
        QCOMPARE(table[5], 0.1);
        QCOMPARE(user.player().index(), 7);
        QCOMPARE(user.value(), 0.16 * 0.75 * 0.6 * 0.75 * 0.4);

        user.press(Qt::Key_Right); // The keyboard is still the transport's.
        QCOMPARE(user.player().index(), 8);
        user.press(QKeySequence::Undo);
        QVERIFY(user.model() == example("boxes-and-balls"));
    }

    void observationsAreTypedAndAnUnknownSymbolIsRefused()
    {
        User user;
        user.click("boxes-and-balls");
        retype(user, "red whit");
        VERIFY_CONTAINS(user.find<QLabel>("observationsRefusal")->text(),
                        "“whit”, at position 2, is not a symbol of this model. Did you mean “white”?");
        QVERIFY(user.model() == example("boxes-and-balls"));
        QVERIFY(user.player().isDimmed());
        retype(user, "red white red white");
        QVERIFY(!user.player().isDimmed());
        QVERIFY(!user.find("observationsRefusal"));
        user.press(Qt::Key_End);
        QCOMPARE(user.value(), 0.0600908);
    }

    void impossibleObservationsAreRefused()
    {
        User user;
        user.click("new-hmm");
        const auto* symbols = user.find<NameChips>("Symbols");
        user.click(user.at(symbols, symbols->chipBox(2).center()));
        user.type("c\n");
        const Model before = user.model();
        retype(user, "a c");
        VERIFY_CONTAINS(user.find<QLabel>("observationsRefusal")->text(),
                        "no state that can be reached at position 2 can produce “c”");
        QVERIFY(user.model() == before);
        QCOMPARE(user.player().status(), Player::Status::Current);
    }

    void numbersThatMakeTheObservationsImpossibleLeaveTheLastAnswerDimmed()
    {
        User user;
        user.click("new-hmm");
        user.click(user.cell(Hmm::emissionTable, {0, 0}));
        user.type("1\t0\t1\t0\n");
        QCOMPARE(user.player().status(), Player::Status::Failed);
        VERIFY_CONTAINS(user.sentence(), "can produce “b”");
        QCOMPARE(user.value(), 0.5);
    }

    void mistypedPositionsStayUntilTheyAreMended()
    {
        User user;
        user.click("new-crf");
        user.click("addStateFeature");
        user.click("positions");
        user.type("2.3\n");
        user.click(user.cell(crfStateTable, {0, 0}));
        user.type("2\n");
        user.click("addTransitionFeature");
        QVERIFY(std::get<FeatureCrf>(user.model()).transitions.features.empty());
        QCOMPARE(user.find<QLineEdit>("positions")->text(), "2.3");
        user.press(QKeySequence::SelectAll);
        user.type("2\n");
        user.click("addTransitionFeature");
        const auto& crf = std::get<FeatureCrf>(user.model());
        QCOMPARE(crf.transitions.features.size(), 1U);
        QVERIFY((crf.states.features.front().condition.positions == std::vector{PositionRange{2, 2}}));
    }

    void theWheelAndASlippedClickChangeNothing()
    {
        User user;
        user.click("new-crf");
        user.click("addStateFeature");
        user.click("addCondition");
        const Model before = user.model();
        for (const char* name : {"The label here", "Offset"}) {
            QWheelEvent notch({5, 5}, {}, {}, {0, -120}, {}, {}, Qt::NoScrollPhase, false);
            QCoreApplication::sendEvent(user.find(name), &notch);
        }
        const QPoint weight = user.cell(crfStateTable, {0, 0});
        user.drag(weight, weight + QPoint(5, -2));
        QVERIFY(user.model() == before);
    }

    void aCrfIsBuiltFromFeatures()
    {
        User user;
        user.click("new-crf");
        retype(user, "the cat sat");
        user.click("addStateFeature");
        user.click("addCondition");
        user.type("the");
        user.click("Offset");
        user.press(QKeySequence::SelectAll);
        user.type("-1\n");
        user.click(user.cell(crfStateTable, {0, 0}));
        user.type("2\n");
        user.click("addTransitionFeature");
        user.click("positions");
        user.type("last\n");

        // Label 1 scores 2 after "the", and 1 → 1 scores 1 at the end. The first label is free.
        user.player().goToStep({Phase::ForwardTotal});
        QCOMPARE(user.value(), 2 * (std::exp(3.0) + std::exp(2.0) + 1 + 1));
        user.click("deleteFeature");
        QCOMPARE(user.value(), 2 * (2 * std::exp(2.0) + 2));
    }
};

const bool isTablesTestRegistered = registerSuite<TablesTest>();

} // namespace marginalia::test

#include "tables_test.moc"
