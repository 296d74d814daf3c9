#include "app/user.h"
#include "support/checks.h"
#include "support/files.h"
#include "support/suite.h"

#include "course/lesson_view.h"
#include "course/presenter.h"
#include "panels/working_panel.h"

#include <QGraphicsProxyWidget>
#include <QLineEdit>
#include <QMenu>
#include <QScrollBar>
#include <QSettings>

namespace marginalia::test {
namespace {

ui::Presenter& startPresenting(User& user, QSize screen)
{
    user.window().present();
    auto* presenter = user.window().findChild<ui::Presenter*>();
    presenter->showNormal();
    presenter->resize(screen);
    QCoreApplication::processEvents();
    return *presenter;
}

} // namespace

class PresentingTest : public QObject {
    Q_OBJECT

private slots:
    void init()
    {
        QSettings().clear();
        ui::applyLanguage(ui::Language::English);
    }

    void typingRefusedOnASlideDoesNotDimTheWindowAfterwards()
    {
        User user;
        user.click("boxes-and-balls");
        ui::Presenter* presenter = &startPresenting(user, {1280, 720});
        const auto* canvas =
            qgraphicsitem_cast<QGraphicsProxyWidget*>(presenter->scene()->items(Qt::AscendingOrder).front());
        QTest::keyClick(presenter, Qt::Key_E);
        auto* field = canvas->widget()->findChild<QLineEdit*>("observations");
        field->setText("green");
        emit field->editingFinished();
        QVERIFY(user.player().isDimmed());
        delete presenter;
        user.settle();
        QVERIFY(!user.player().isDimmed());
    }

    void aClickerStepsRevealsAndBlanks()
    {
        User user;
        user.click("boxes-and-balls");
        user.player().goToStep({Phase::Viterbi, 1, 0}, Algorithm::Viterbi);
        const StepIndex start = user.player().index();
        const QPointer presenter = &startPresenting(user, {1280, 720});
        for (const Qt::Key key : {Qt::Key_PageDown, Qt::Key_PageDown, Qt::Key_PageUp, Qt::Key_H})
            QTest::keyClick(presenter, key);
        QVERIFY(user.player().index() == start + 1 && user.player().isConcealing());
        QTest::keyClick(presenter, Qt::Key_PageDown);
        QVERIFY(user.player().index() == start + 1 && !user.player().isConcealing());

        QTest::keyClick(presenter, Qt::Key_B);
        QCOMPARE(presenter->grab().toImage().pixelColor(640, 100), QColor(Qt::black));
        QTest::keyClick(presenter, Qt::Key_PageDown); // Only brings the picture back.
        QVERIFY(!presenter->isBlank() && user.player().index() == start + 1);
        QTest::keyClick(presenter, Qt::Key_Escape);
        QTRY_VERIFY(!presenter);
    }

    void aNumberIsChangedWithoutLeaving()
    {
        User user;
        user.click("boxes-and-balls");
        user.player().goToStep({Phase::Viterbi, 0, 0}, Algorithm::Viterbi);
        ui::Presenter& presenter = startPresenting(user, {3840, 2160});
        QCOMPARE(presenter.canvas()->size(), QSize(960, 540));
        QTest::keyClick(&presenter, Qt::Key_E);
        QCoreApplication::processEvents();
        const auto* table = presenter.canvas()->findChild<ui::TableView*>();
        const QPoint cell =
            presenter.mapFromScene(table->viewport()->mapTo(presenter.canvas(), table->cellBox({0, 0}).center()));
        QTest::mousePress(presenter.windowHandle(), Qt::LeftButton, {}, cell);
        for (const int moved : {60, 120})
            QTest::mouseMove(presenter.windowHandle(), cell + QPoint(moved, 0));
        QTest::mouseRelease(presenter.windowHandle(), Qt::LeftButton, {}, cell + QPoint(120, 0));
        QTRY_VERIFY(user.value() > 0.11); // π_1 b_1(red) was 0.1.
        QTest::keyClick(&presenter, Qt::Key_Z, Qt::ControlModifier);
        QVERIFY(user.model() == example("boxes-and-balls"));

        QMenu* modes = presenter.canvas()->findChild<QToolButton*>("paths")->menu();
        modes->popup({});
        QTest::keyClick(&presenter, Qt::Key_Escape);
        QVERIFY(presenter.isVisible() && !modes->isVisible());
    }

    void aLessonIsTheRunningOrder()
    {
        User user;
        ui::LessonView& lesson = user.window().openLesson("08-viterbi");
        lesson.finishLoading();
        user.settle();
        const QPointer presenter = &startPresenting(user, {1280, 720});
        const auto scene = [&] { return lesson.lesson().pages[lesson.progress().page].scene.value(); };
        QTest::keyClick(presenter, Qt::Key_End);
        QTest::keyClick(presenter, Qt::Key_PageDown);
        QCOMPARE(scene(), 1);
        QTest::keyClick(presenter, Qt::Key_Down);
        QCOMPARE(scene(), 2);
        QTest::keyClick(presenter, Qt::Key_Up);
        QCOMPARE(scene(), 1);
        user.command("Close Tab");
        QTRY_VERIFY(!presenter);
    }

    void noWorkingIsClippedOnAProjector_data()
    {
        QTest::addColumn<QString>("id");
        QTest::addColumn<QString>("code");
        for (const char* id :
             {"five-node", "two-cliques", "student", "weather", "boxes-and-balls", "li-hang-crf", "label-bias"}) {
            for (const char* code : {"en", "zh_CN"})
                QTest::addRow("%s %s", id, code) << id << code;
        }
    }

    void noWorkingIsClippedOnAProjector()
    {
        QFETCH(QString, id);
        QFETCH(QString, code);
        ui::applyLanguage(ui::languageCoded(code).value());
        User user;
        user.click(id);
        const auto* working = startPresenting(user, {1280, 720}).canvas()->findChild<ui::WorkingPanel*>();
        for (const Algorithm mode : modesFor(kindOf(user.model()))) {
            user.player().setAlgorithm(mode);
            user.player().finish();
            const StepIndex size = user.player().walkthrough() ? user.player().walkthrough()->size() : 0;
            for (StepIndex index = 0; index < size; index += 1 + size / 15) {
                user.player().goToIndex(index);
                QVERIFY2(working->verticalScrollBar()->maximum() == 0 && working->horizontalScrollBar()->maximum() == 0,
                         qUtf8Printable(working->accessibleDescription()));
            }
        }
    }
};

const bool isPresentingTestRegistered = registerSuite<PresentingTest>();

} // namespace marginalia::test

#include "presenting_test.moc"
