#include "app/user.h"
#include "support/checks.h"
#include "support/suite.h"

#include "course/homework_dialog.h"
#include "course/practice_view.h"
#include "theme/wording.h"

#include <QSettings>

namespace marginalia::test {

class PractisingTest : public QObject {
    Q_OBJECT

private slots:
    void init() { QSettings().clear(); }

    void aWalkthroughAsksForEachValue()
    {
        User user;
        user.click("boxes-and-balls");
        user.enter(Algorithm::Forward);
        user.player().goToStep({Phase::Forward, 1, 1});
        user.command("Ask Me Each Value");
        QVERIFY(user.player().isConcealing());
        user.type("0.184\n");
        VERIFY_CONTAINS(user.find<QLabel>("askRemark")->text(), "emission is left out");
        QVERIFY(user.player().isConcealing());
        user.type("0.11\n");
        QCOMPARE(user.find<QLabel>("askRemark")->text(), "Right.");
        QVERIFY(!user.player().isConcealing());
        user.type("\n");
        QVERIFY(user.player().isConcealing() && user.player().step()->key == (StepKey{Phase::Forward, 1, 2}));
        user.click("next"); // Which reveals before it moves.
        QVERIFY(!user.player().isConcealing() && user.player().step()->key == (StepKey{Phase::Forward, 1, 2}));
    }

    void exercisesAreMarkedAndWorkedOut()
    {
        User user;
        user.click("exercises");
        const auto* view = user.find<ui::PracticeView>();
        for (const char* name : exerciseNames) {
            user.click(QString("practise-") + name);
            user.click("another");
            QVERIFY(!user.window().workspace());
            const QString answer = ui::fromUtf8(rightAnswer(view->exercise().wanted));
            if (auto* field = user.find<QLineEdit>("answer")) {
                user.type("7\n");
                QVERIFY(user.find("giveUp"));
                field->setText(answer);
                user.type("\n");
            } else {
                user.click(answer);
            }
            VERIFY_CONTAINS(user.find<QLabel>("verdict")->text(), "Right.");
            user.click("showWorking");
            QVERIFY(user.player().algorithm() == view->exercise().solution && user.model() == view->exercise().model);
        }
    }

    void aHomeworkTrellisShowsItsFirstWrongCell()
    {
        User user;
        user.click("student");
        user.command("Check My Trellis");
        VERIFY_CONTAINS(user.notice(), "First open or type the HMM");
        user.window().showStartPage();
        user.settle();
        user.click("boxes-and-balls");
        user.enter(Algorithm::Forward);
        user.command("Check My Trellis");
        user.fillIn({{"box 1 at position 1", "1/10"}, {"box 2 at position 2", "0.0996"}, {"box 1 at position 3", "5"}});
        VERIFY_CONTAINS(user.find<QLabel>("verdict")->text(), "“box 2”, at position 2. That is what the transposed");
        QCOMPARE(user.find("box 1 at position 1")->property("role"), "right");
        QCOMPARE(user.find("box 2 at position 2")->property("role"), "wrong");
    }
};

const bool isPractisingTestRegistered = registerSuite<PractisingTest>();

} // namespace marginalia::test

#include "practising_test.moc"
