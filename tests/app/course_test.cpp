#include "app/user.h"
#include "support/checks.h"
#include "support/command_line.h"
#include "support/files.h"
#include "support/suite.h"

#include "course/lesson_card.h"
#include "course/lesson_view.h"
#include "panels/prose.h"
#include "theme/wording.h"

#include <QSettings>
#include <QTemporaryDir>

namespace marginalia::test {
namespace {

QList<ui::LessonCard*> cardsOf(User& user)
{
    return user.find("coursePanel")->findChildren<ui::LessonCard*>();
}

bool isDoneCard(const ui::LessonCard* card)
{
    return card->property("role") == "doneCard";
}

std::string wrongAnswerTo(const Wanted& wanted)
{
    const std::string right = rightAnswer(wanted);
    if (const auto* choice = std::get_if<WantedChoice>(&wanted))
        return std::to_string(std::ranges::find(choice->choices, false, &WantedChoice::Choice::isRight)
                              - choice->choices.begin() + 1);
    if (const auto* number = std::get_if<WantedNumber>(&wanted))
        return formatNumber(number->value * 1.1 + 0.01);
    if (std::holds_alternative<WantedIndependence>(wanted))
        return right == "yes" ? "no" : "yes";
    // Less its last state, clique or factor.
    return right.substr(0,
                        std::holds_alternative<WantedPath>(wanted)
                            ? right.rfind(' ')
                            : right.substr(0, right.size() - 1).find_last_of(")}") + 1);
}

void answerOn(ui::LessonCard* card, const std::string& answer)
{
    if (auto* field = card->findChild<QLineEdit*>("answer")) {
        field->setText(ui::fromUtf8(answer));
        QTest::keyClick(field, Qt::Key_Return);
    } else {
        const QString name = ui::fromUtf8(answer);
        QTest::mouseClick(card->findChild<QAbstractButton*>(name.toInt() > 0 ? "choice" + name : name), Qt::LeftButton);
    }
}

/// The task's solution goes to the document, as a learner's edits would, and the lesson has to notice.
void playCard(User& user, ui::LessonCard* card, const LessonPage::Part& part)
{
    QVERIFY(!isDoneCard(card));
    if (const auto* task = std::get_if<LessonTask>(&part)) {
        Scene scene = ui::sceneShownBy(user.player());
        QVERIFY2(!task->isDoneIn(scene), task->ask.c_str());
        task->solve(scene);
        ui::showScene(user.player(), scene, "Solve");
    } else {
        const Wanted& wanted = std::get<LessonQuestion>(part).wanted;
        answerOn(card, wrongAnswerTo(wanted));
        QVERIFY(!isDoneCard(card) && !card->findChild<QLabel*>("verdict")->text().isEmpty());
        answerOn(card, rightAnswer(wanted));
    }
    QTRY_VERIFY_WITH_TIMEOUT(isDoneCard(card), 60'000);
    user.settle();
}

QString proseOf(User& user)
{
    QString text;
    for (const QWidget* widget : user.find("coursePanel")->findChildren<QWidget*>())
        text += dynamic_cast<const ui::Prose*>(widget) ? widget->accessibleName() : "";
    return text;
}

/// For each page, the kinds of its tasks and questions.
std::vector<std::string> outlineOf(const Lesson& lesson)
{
    std::vector<std::string> outline;
    for (const LessonPage& page : lesson.pages) {
        outline.emplace_back();
        for (const LessonPage::Part& part : page.parts)
            outline.back() += std::array{"", "task ", "question "}[part.index()];
    }
    return outline;
}

} // namespace

class CourseTest : public QObject {
    Q_OBJECT

private slots:
    void changingAnObservedStateByHandDoesTheTask()
    {
        User user;
        ui::LessonView& lesson = user.window().openLesson("05-energies-and-features");
        lesson.finishLoading();
        lesson.goToPage(5);
        user.settle();
        const qsizetype before = ui::LessonProgress::recall(lesson.source()).done.size();
        user.click(
            user.inScene(user.graph().scene().cardRowBox(*NameIndex(user.network().names()).find("X2"), 0).center()));
        QTRY_COMPARE(ui::LessonProgress::recall(lesson.source()).done.size(), before + 1);
    }

    void init()
    {
        QSettings().clear();
        ui::applyLanguage(ui::Language::English);
    }

    void everyLessonIsPlayed_data()
    {
        QTest::addColumn<QString>("id");
        QTest::addColumn<QString>("code");
        QCOMPARE(ui::courseLessons().size(), 12);
        for (const QString& id : ui::courseLessons()) {
            for (const char* code : {"en", "zh_CN"})
                QTest::addRow("%s %s", qPrintable(id), code) << id << code;
        }
    }

    void everyLessonIsPlayed()
    {
        QFETCH(QString, id);
        QFETCH(QString, code);
        const Lesson english = ui::loadLesson(ui::lessonPath(id), {});
        ui::applyLanguage(ui::languageCoded(code).value());
        User user;
        ui::LessonView& view = user.window().openLesson(id);
        view.finishLoading();
        const Lesson& lesson = view.lesson();
        for (const LessonFault& fault : lesson.faults)
            QFAIL(qUtf8Printable(QString::number(fault.line) + ": " + ui::toPlain(fault.cause)));
        QCOMPARE(outlineOf(lesson), outlineOf(english));
        QCOMPARE(lesson.title == english.title, code == "en");
        for (const LessonPage& page : lesson.pages) {
            user.settle();
            QCOMPARE(user.find<QLabel>("pageTitle")->text(), ui::fromUtf8(page.title));
            QVERIFY2(!proseOf(user).contains(QRegularExpression(R"(\$|\*\*|\]\(=)")), qUtf8Printable(proseOf(user)));
            QVERIFY(user.player().status() == ui::Player::Status::Current);
            QList<ui::LessonCard*> cards = cardsOf(user);
            for (const LessonPage::Part& part : page.parts) {
                if (!std::holds_alternative<std::string>(part))
                    playCard(user, cards.takeFirst(), part);
                QVERIFY2(!QTest::currentTestFailed(), page.title.c_str());
            }
            if (&page != &lesson.pages.back())
                user.click("nextPage");
        }
        QVERIFY(view.progress().total >= 3 && ui::LessonProgress::recall(id).isComplete());
    }

    void aDrawnEdgeDoesATaskAndProgressIsRemembered()
    {
        {
            User user;
            user.window().openLesson(ui::findLesson("4")).finishLoading();
            user.settle();
            user.press(Qt::CTRL | Qt::Key_PageDown);
            user.drag(user.rim(0), user.node(1));
            QTRY_VERIFY(isDoneCard(cardsOf(user).front()));
        }
        User user;
        user.window().openLesson("04-undirected-graphs").finishLoading();
        user.settle();
        QVERIFY(isDoneCard(cardsOf(user).front()));
        QCOMPARE(user.network().edges().size(), 6U);
        user.click("resetScene");
        QVERIFY(!isDoneCard(cardsOf(user).front()));
        QCOMPARE(user.network().edges().size(), 5U);
        user.click("showMe");
        QVERIFY(isDoneCard(cardsOf(user).front()));
        QCOMPARE(user.network().edges().size(), 6U);
    }

    void aTeacherAppendsScenesAndSeesMistakes()
    {
        const QTemporaryDir folder;
        const QString path = folder.filePath("第 3 周.md");
        User user;
        user.click("boxes-and-balls");
        for (const Algorithm mode : {Algorithm::Forward, Algorithm::Viterbi}) {
            user.enter(mode);
            user.press(Qt::Key_End);
            user.expectFileDialog(path);
            user.command("Add This Scene");
        }
        const Scene saved = ui::sceneShownBy(user.player());
        user.open({path});
        QVERIFY(!user.find("lessonFaults"));
        user.click("nextPage");
        QVERIFY(ui::sceneShownBy(user.player()) == saved);

        const qsizetype lines = contentsOf(path).count('\n');
        writeFile(path, contentsOf(path) + "[0.5](=forward/last)\n");
        QTRY_VERIFY(user.find("lessonFaults"));
        const QString fault = QString("line %1: The text says 0.5, but the engine gives 0.1.").arg(lines + 1);
        QCOMPARE(user.find<QLabel>("lessonFaults")->text(), fault);
        const Outcome check = runProgram(QCoreApplication::applicationDirPath() + "/marginalia",
                                         {"--language", "en", "--check-lesson", path});
        QCOMPARE(check.status, 1);
        VERIFY_CONTAINS(check.errors, fault);
    }

    void aLessonReadsNothingOutsideItsFolder()
    {
        const QTemporaryDir folder;
        QDir(folder.path()).mkdir("week");
        QFile::copy(examplePath("asia"), folder.filePath("week-outside.marginalia"));
        QFile::link(folder.filePath("week-outside.marginalia"), folder.filePath("week/link.marginalia"));
        for (const QString& name :
             {QString("../week-outside.marginalia"), QString("link.marginalia"), examplePath("asia")}) {
            writeFile(folder.filePath("week/a.md"), "# T\n```scene\nmodel: " + name.toUtf8() + "\n```\n");
            const Lesson lesson = ui::loadLesson(folder.filePath("week/a.md"), {});
            QVERIFY(lesson.scenes.empty());
            VERIFY_CONTAINS(ui::toPlain(lesson.faults.at(0).cause), "outside the lesson’s folder");
        }
    }

    void markupStaysTextAndPicturesAreNotLoaded()
    {
        const QTemporaryDir folder;
        QImage tall(50, 400, QImage::Format_RGB32);
        tall.fill(Qt::red);
        tall.save(folder.filePath("tall.png"));
        ui::Prose prose(600);
        prose.setMarkdown(("a <b>b</b> $x_1$ ![c](" + folder.filePath("tall.png") + ")").toStdString());
        VERIFY_CONTAINS(prose.accessibleName(), "a <b>b</b> x_1");
        QVERIFY(prose.height() < 50);
    }
};

const bool isCourseTestRegistered = registerSuite<CourseTest>();

} // namespace marginalia::test

#include "course_test.moc"
