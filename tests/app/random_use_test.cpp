#include "app/user.h"
#include "support/checks.h"
#include "support/files.h"
#include "support/random_models.h"
#include "support/step_checks.h"
#include "support/suite.h"

#include "marginalia/formats/document.h"

#include <QMenu>
#include <QMessageBox>

namespace marginalia::test {

using namespace ui;

namespace {

/// Somewhere in a visible control, or on a node. Never a button that waits for a dialog or a menu.
QPoint somewhere(User& user, RandomModels& random)
{
    if (std::holds_alternative<Network>(user.model()) && user.network().size() > 0 && random.below(2) == 0) {
        const int node = random.below(user.network().size());
        const QPoint point = random.below(2) == 0 ? user.node(node) : user.rim(node);
        if (user.window().childAt(point) == &user.graph())
            return point;
    }
    const QList<QWidget*> widgets = user.window().workspace()->findChildren<QWidget*>();
    for (;;) {
        const QWidget* widget = widgets[random.below(static_cast<int>(widgets.size()))];
        const QRect box = widget->visibleRegion().boundingRect();
        if (box.isEmpty() || widget->isWindow() || qobject_cast<const QLabel*>(widget))
            continue;
        const QPoint point =
            user.at(widget, box.topLeft() + QPoint(random.below(box.width()), random.below(box.height())));
        if (const QWidget* hit = user.window().childAt(point); hit && !hit->objectName().startsWith("open")
            && !(qobject_cast<const QToolButton*>(hit) && qobject_cast<const QToolButton*>(hit)->menu()))
            return point;
    }
}

void act(User& user, RandomModels& random)
{
    static const QList<QKeySequence> keys{
        Qt::Key_Right,        Qt::CTRL | Qt::Key_Right, Qt::Key_End,          Qt::Key_Left,
        Qt::Key_Delete,       Qt::Key_Escape,           Qt::Key_F2,           Qt::Key_Insert,
        Qt::CTRL | Qt::Key_1, Qt::CTRL | Qt::Key_2,     Qt::CTRL | Qt::Key_3, QKeySequence::Undo,
        Qt::CTRL | Qt::Key_Y, Qt::CTRL | Qt::Key_4,     Qt::CTRL | Qt::Key_5, Qt::CTRL | Qt::Key_5,
        Qt::CTRL | Qt::Key_6, Qt::CTRL | Qt::Key_7,     Qt::CTRL | Qt::Key_8, Qt::Key_P,
        Qt::CTRL | Qt::Key_D, Qt::CTRL | Qt::Key_C,     Qt::CTRL | Qt::Key_V, Qt::CTRL | Qt::Key_J,
        Qt::CTRL | Qt::Key_R, Qt::CTRL | Qt::Key_G,     Qt::CTRL | Qt::Key_F, Qt::CTRL | Qt::Key_Down,
        Qt::Key_Down,         Qt::Key_Return,           Qt::ALT | Qt::Key_Up, Qt::CTRL | Qt::SHIFT | Qt::Key_N};
    static const QStringList texts{"0\n", "1\n", "1/3", "-2\n", "1e300\n", "red\n", "X1\n", "\b\n"};
    const int choice = random.below(20);
    const QPoint point = somewhere(user, random);
    if (choice < 7)
        user.click(point);
    else if (choice < 11)
        user.drag(point, somewhere(user, random));
    else if (choice < 12)
        user.doubleClick(point);
    else if (choice < 17)
        user.press(keys[random.below(static_cast<int>(keys.size()))]);
    else
        user.type(texts[random.below(static_cast<int>(texts.size()))]);
    while (QWidget* popup = QApplication::activePopupWidget())
        popup->close();
    while (QWidget* dialog = QApplication::activeModalWidget())
        dialog->close();
}

int seedCount()
{
    return std::max(1, qEnvironmentVariableIntValue("MARGINALIA_RANDOM_USE_SEEDS"));
}

void closeDiscarding(User& user)
{
    user.window().workspace()->setFocus();
    QTimer answer;
    answer.callOnTimeout([] {
        if (const auto* question = qobject_cast<QMessageBox*>(QApplication::activeModalWidget()))
            question->button(QMessageBox::Discard)->click();
    });
    answer.start(5);
    user.command("Close Tab");
}

} // namespace

class RandomUseTest : public QObject {
    Q_OBJECT

private slots:
    void undoingEverythingRestoresTheDocument_data()
    {
        QTest::addColumn<QString>("path");
        for (const char* id : {"five-node", "two-cliques", "student", "misconception", "asia", "chain-given-x",
                               "weather", "boxes-and-balls", "eisner-ice-cream", "sitting-or-running", "li-hang-crf",
                               "li-hang-exercise-11-4", "small-tagger", "chunker", "hmm-as-crf"})
            QTest::newRow(id) << examplePath(id);
        QTest::newRow("trained CRF") << sourcePath("tests/documents/v1-trained-crf.marginalia");
    }

    void undoingEverythingRestoresTheDocument()
    {
        QFETCH(QString, path);
        for (int seed = 0; seed < seedCount(); ++seed) {
            RandomModels random(seed);
            User user;
            user.open({path});
            const Workspace* opened = user.window().workspace();
            for (int action = 0; action < 150 || (action < 1500 && user.player().document().undoStack().count() == 0);
                 ++action) {
                act(user, random);
                while (user.window().workspace() != opened) // A model made from it has opened.
                    user.press(Qt::CTRL | Qt::Key_Tab);
                if (user.player().status() == Player::Status::Current)
                    QCOMPARE(faultsOf(*user.player().step(), user.model()), "");
                QVERIFY(parse(writeDocument(user.model())) == user.model());
            }
            user.window().workspace()->setFocus();
            QUndoStack& history = user.player().document().undoStack();
            QVERIFY(history.count() > 0);
            history.setIndex(0);
            QVERIFY(user.model() == load(path));
        }
    }

    void tabsAreEditedSwitchedAndClosedWhileJobsRun()
    {
        const QTemporaryDir folder;
        const QString slow = folder.filePath("slow.marginalia");
        Model hmm = example("boxes-and-balls");
        std::get<Hmm>(hmm).sequences = std::vector(1, Hmm::Sequence(30'000, 0));
        sceneOf(hmm).question.iterations = 1000;
        writeFile(slow, QByteArray::fromStdString(writeDocument(hmm)));
        for (int seed = 0; seed < seedCount(); ++seed) {
            RandomModels random(seed);
            User user;
            user.hurry();
            std::map<const Document*, Model> originals;
            int closedWhileWorking = 0;
            for (int action = 0; action < 300; ++action) {
                if (action % 30 == 0) {
                    user.window().openNew(ModelKind::Directed);
                    originals[&user.player().document()] = user.model();
                    user.doubleClick(user.inScene({0, 0}));
                    user.open({action % 60 == 0 ? slow : examplePath("label-bias")});
                    user.player().setAlgorithm(action % 60 == 0 ? Algorithm::BaumWelch : Algorithm::Compare);
                }
                Document& document = user.player().document();
                originals.try_emplace(&document, user.model());
                if (const int choice = random.below(20); action == 1 || (choice == 0 && originals.size() > 1)) {
                    closedWhileWorking += user.player().status() == Player::Status::Working ? 1 : 0;
                    originals.erase(&document);
                    closeDiscarding(user);
                } else if (choice < 3) {
                    user.press(Qt::CTRL | Qt::Key_Tab);
                } else if (action > 0) {
                    act(user, random);
                }
            }
            QVERIFY(closedWhileWorking > 0);
            for (Workspace* open : user.window().findChildren<Workspace*>()) {
                open->finishEditing();
                open->document().undoStack().setIndex(0);
                QVERIFY(open->document().model()
                        == originals.try_emplace(&open->document(), open->document().model()).first->second);
            }
        }
    }
};

const bool isRandomUseTestRegistered = registerSuite<RandomUseTest>();

} // namespace marginalia::test

#include "random_use_test.moc"
