#include "app/user.h"
#include "support/checks.h"
#include "support/command_line.h"
#include "support/files.h"
#include "support/suite.h"

#include "document/autosave.h"

#include "marginalia/formats/document.h"

#include <QMessageBox>
#include <QPushButton>
#include <QTabBar>
#include <csignal>

namespace marginalia::test {
using namespace ui;

namespace {

int autosavedCopies()
{
    return static_cast<int>(QDir(Autosave::folder()).entryList({"*.marginalia"}).size());
}

QString boxesIn(const QTemporaryDir& folder)
{
    const QString path = folder.filePath("箱 子.marginalia");
    writeFile(path, contentsOf(examplePath("boxes-and-balls")));
    return path;
}

void retypeAStart(User& user)
{
    user.click(user.cell(Hmm::startTable, {0, 0}));
    user.type("1/5\n");
}

QString firstStart(const Model& model)
{
    return QString::fromStdString(tableOf(model, Hmm::startTable).cell(0).text());
}

void expectQuestion(User& user, const QString& answer)
{
    user.expectDialog([answer](QDialog& dialog) {
        for (QPushButton* button : dialog.findChildren<QPushButton*>()) {
            if (button->text().contains(answer))
                button->click();
        }
    });
}

} // namespace

class KeepingTest : public QObject {
    Q_OBJECT

private slots:
    void init() { QDir(Autosave::folder()).removeRecursively(); }

    /// It runs itself again, as the process to be killed.
    void workComesBackAfterTheProcessIsKilled()
    {
        if (const QString path = qEnvironmentVariable("MARGINALIA_TEST_KILLED"); !path.isEmpty()) {
            User victim;
            victim.open({path});
            retypeAStart(victim);
            QTRY_COMPARE_WITH_TIMEOUT(autosavedCopies(), 1, 60'000);
            static_cast<void>(std::raise(SIGKILL));
        }
        const QTemporaryDir folder;
        const QString path = boxesIn(folder);
        QCOMPARE(
            runProgram("env",
                       {"MARGINALIA_TEST_KILLED=" + path,
                        "MARGINALIA_TEST_DATA_HOME=" + qEnvironmentVariable("XDG_DATA_HOME"), "TMPDIR=" + folder.path(),
                        QCoreApplication::applicationFilePath(), "keeping_test", QTest::currentTestFunction()})
                .status,
            -1);
        QCOMPARE(firstStart(load(path)), "0.2");

        User user;
        user.window().recoverWork();
        user.settle();
        VERIFY_CONTAINS(user.notice(), "Your unsaved work is back: 箱 子.");
        QCOMPARE(firstStart(user.model()), "1/5");
        QVERIFY(user.player().document().isModified());
        std::vector<Notice> failures;
        QVERIFY(Autosave::recoverAll(failures).empty()); // A second window must leave it alone.
        user.press(QKeySequence::Save);
        QCOMPARE(firstStart(load(path)), "1/5");
        QCOMPARE(autosavedCopies(), 0);
    }

    void discardedWorkIsNotRecovered()
    {
        User user;
        user.click("boxes-and-balls");
        retypeAStart(user);
        QTRY_COMPARE_WITH_TIMEOUT(autosavedCopies(), 1, 60'000);
        expectQuestion(user, "Cancel");
        QVERIFY(!user.window().close());
        QCOMPARE(autosavedCopies(), 1);
        user.expectDialog(
            [](QDialog& dialog) { qobject_cast<QMessageBox*>(&dialog)->button(QMessageBox::Discard)->click(); });
        QVERIFY(user.window().close());
        QCOMPARE(autosavedCopies(), 0);
    }

    void aSavedSceneIsLookedAfterLikeAnyDocument()
    {
        const QTemporaryDir folder;
        writeFile(folder.filePath("a.md"), "# A\n```scene\nmodel: boxes-and-balls\nalgorithm: viterbi\n```\n");
        User user;
        user.open({folder.filePath("a.md")});
        retypeAStart(user);
        user.expectFileDialog(folder.filePath("kept.marginalia"));
        user.press(QKeySequence::Save);
        QTRY_COMPARE(user.find<QTabBar>()->count(), 2);
        user.settle();
        QCOMPARE(firstStart(user.model()), "1/5");
        QCOMPARE(user.player().algorithm(), Algorithm::Viterbi);
        user.click(user.cell(Hmm::startTable, {0, 1}));
        user.type("2/5\n");
        QTRY_COMPARE_WITH_TIMEOUT(autosavedCopies(), 1, 60'000);
        expectQuestion(user, "Cancel");
        QVERIFY(!user.window().close());
    }

    void refusedTypingIsNotDroppedInSilence()
    {
        const QTemporaryDir folder;
        User user;
        user.open({boxesIn(folder)});
        user.click("observations");
        user.type(" green");
        user.press(QKeySequence::Save);
        VERIFY_CONTAINS(user.notice(), "Saved, but without the typing");
        expectQuestion(user, "Cancel");
        QVERIFY(!user.window().close());

        VERIFY_CONTAINS(user.find<QLabel>("observationsRefusal")->text(), "“green”");
        QVERIFY(user.player().document().editOrTell<Hmm>({}, [](Hmm& hmm) {
            hmm.symbols.emplace_back("green");
            hmm.emission = hmm.emission.withColumnAdded();
        }));
        VERIFY_CONTAINS(user.find<QLabel>("observationsRefusal")->text(), "Press Enter here");
    }

    void aCopyFromANewerVersionIsKept()
    {
        QVERIFY(QDir().mkpath(Autosave::folder()));
        writeFile(Autosave::folder() + "a.marginalia", R"({"format": "marginalia", "version": 99})");
        User user;
        user.window().recoverWork();
        VERIFY_CONTAINS(user.notice(), "newer");
        QVERIFY(QFileInfo::exists(Autosave::folder() + "a.unread"));
    }

    void aChangeOnDiskIsNoticedAndNeitherVersionIsLost()
    {
        const QTemporaryDir folder;
        const QString path = boxesIn(folder);
        User user;
        user.open({path});
        retypeAStart(user);
        const QByteArray theirs = contentsOf(examplePath("durbin-casino"));
        writeFile(path, theirs);
        QTRY_VERIFY_WITH_TIMEOUT(user.notice().contains("has changed on disk"), 60'000);
        expectQuestion(user, "Cancel");
        user.press(QKeySequence::Save);
        QCOMPARE(contentsOf(path), theirs);

        user.click("Reload");
        QTRY_VERIFY(user.model() == example("durbin-casino"));
        user.press(Qt::CTRL | Qt::Key_Tab);
        QCOMPARE(firstStart(user.model()), "1/5");
        QVERIFY(user.player().document().origin().path.isEmpty());
    }

    void ourOwnSaveIsNoChangeAndOverwritingIsAChoice()
    {
        const QTemporaryDir folder;
        const QString path = boxesIn(folder);
        User user;
        user.open({path});
        retypeAStart(user);
        writeFile(path, "theirs");
        expectQuestion(user, "Overwrite");
        user.press(QKeySequence::Save);
        QCOMPARE(firstStart(load(path)), "1/5");
        QVERIFY(!user.player().document().wouldOverwriteChanges());
        QFile::remove(path);
        QTRY_VERIFY_WITH_TIMEOUT(user.notice().contains("moved or deleted"), 60'000);
        QVERIFY(user.player().document().isModified());
    }

    void aRetrainedModelIsReloadedInItsPlace()
    {
        const QTemporaryDir folder;
        const QString path = folder.filePath("hmm.json");
        writeFile(path, R"({"startprob_": [1], "transmat_": [[1]], "emissionprob_": [[0.5, 0.5]]})");
        User user;
        user.open({path});
        writeFile(path, R"({"startprob_": [1], "transmat_": [[1]], "emissionprob_": [[0.25, 0.75]]})");
        QTRY_VERIFY_WITH_TIMEOUT(user.find("Reload"), 60'000);
        user.press(Qt::ALT | Qt::Key_1);
        QTRY_COMPARE(std::get<Hmm>(user.model()).emission[0], 0.25);
        QCOMPARE(user.find<QTabBar>()->count(), 1);
    }

    void aSavedDocumentOpensWhereItWas()
    {
        const QTemporaryDir folder;
        const QString path = boxesIn(folder);
        User user;
        user.open({path});
        user.enter(Algorithm::Viterbi);
        user.player().goToIndex(5);
        user.press(QKeySequence::Save);
        user.command("Close Tab");
        user.open({path});
        QCOMPARE(user.player().algorithm(), Algorithm::Viterbi);
        QCOMPARE(user.player().index(), 5);
    }

    void saveAsNeverWritesOverAnotherFormat()
    {
        const QTemporaryDir folder;
        User user;
        user.click("student");
        user.expectFileDialog(folder.filePath("student.bif"));
        user.press(QKeySequence::Save);
        QCOMPARE(QDir(folder.path()).entryList(QDir::Files), QStringList{"student.bif.marginalia"});
    }

    void theWindowOffersEncodingsWhenDecodingFails()
    {
        const QTemporaryDir folder;
        const QByteArray rainInGbk = "\xD3\xEA";
        writeFile(folder.filePath("a.bif"),
                  "network n { }\nvariable " + rainInGbk + " { type discrete [2] { a, b }; }\nprobability (" + rainInGbk
                      + ") { table 0.5, 0.5; }");
        writeFile(folder.filePath("a.csv"), rainInGbk + "\na\nb\na\n");
        User user;
        user.open({folder.filePath("a.bif")});
        user.click("GBK");
        QTRY_VERIFY(user.window().workspace());
        QCOMPARE(user.network().names(), Names{"雨"});
        user.open({folder.filePath("a.csv")});
        QTRY_VERIFY(user.find("GBK"));
        user.click("GBK");
        QTRY_COMPARE(user.network().data->columns.size(), 1U);
    }
};

const bool isKeepingTestRegistered = registerSuite<KeepingTest>();

} // namespace marginalia::test

#include "keeping_test.moc"
