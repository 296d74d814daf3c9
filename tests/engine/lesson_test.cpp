#include "support/checks.h"
#include "support/files.h"
#include "support/suite.h"

#include "marginalia/course/lesson.h"
#include "marginalia/explain/formula_text.h"
#include "marginalia/explain/tex_reader.h"
#include "marginalia/network/editing.h"

namespace marginalia::test {
namespace {

Lesson lessonOf(const QString& text)
{
    return readLesson(text.toStdString(),
                      [](const std::string& name) { return example(QString::fromStdString(name)); });
}

QString faultsIn(const QString& text)
{
    QString faults;
    for (const LessonFault& fault : lessonOf(text).faults)
        faults += QString("%1: %2\n").arg(fault.line).arg(QString::fromStdString(fault.cause.english()));
    return faults;
}

/// Five lines.
const QString boxesOpening = "# T\n```scene\nmodel: boxes-and-balls\nalgorithm: forward\n```\n";

} // namespace

class LessonTest : public QObject {
    Q_OBJECT

private slots:
    void numbersAreFilledInByTheEngine()
    {
        // Li Hang's example 10.2.
        const Lesson lesson =
            lessonOf(boxesOpening + "It is [?](=forward/last), or [13%](=forward/last), not `[1](=x)`.");
        QVERIFY(lesson.faults.empty());
        VERIFY_CONTAINS(QString::fromStdString(std::get<std::string>(lesson.pages[0].parts[0])),
                        "It is 0.1302, or 13%, not `[1](=x)`.");
    }

    void mistakesAreGivenByLine_data()
    {
        QTest::addColumn<QString>("rest");
        QTest::addColumn<QString>("fault");
        QTest::newRow("stale number") << "\ntext\n[0.14](=forward/last)"
                                      << "8: The text says 0.14, but the engine gives 0.13";
        QTest::newRow("unknown key") << "```scene\nstep: 1\nalgoritm: viterbi\n```"
                                     << "8: “algoritm” is not an instruction. Did you mean “algorithm”";
        QTest::newRow("no such step") << "```scene\nstep: 99\n```" << "6: There is no step 99";
        QTest::newRow("mistyped block") << "```qestion\nask: x\n```" << "6: A block of instructions starts with";
        QTest::newRow("open block") << "```task\nask: x" << "6: This block is never closed";
        QTest::newRow("open formula") << "costs $5" << "6: A formula is never closed";
        QTest::newRow("unknown command") << "one\n$\\input{x}$" << "7: ";
        QTest::newRow("done already") << "```task\nask: x\nalgorithm: forward\n```" << "6: This task is done before";
        QTest::newRow("bad solution") << "```task\nask: x\nstep: 2\ndone: forward/last > 0.5\n```"
                                      << "9: The task’s own solution";
        QTest::newRow("no right choice") << "```question\nask: x\nwrong: y\n```" << "6: A question needs";
        QTest::newRow("another kind of model")
            << "```question\nask: x\nanswer: maximal cliques\n```" << "8: This needs a network";
    }

    void mistakesAreGivenByLine()
    {
        QFETCH(QString, rest);
        QFETCH(QString, fault);
        VERIFY_CONTAINS(faultsIn(boxesOpening + rest), fault);
        QCOMPARE(faultsIn(boxesOpening + rest + "\n\n[?](=forward/1)").count('\n'), 1);
    }

    void aTaskAcceptsAnyWayThatMeetsItsCondition()
    {
        const Lesson lesson = lessonOf(
            "# T\r\n```scene\r\nmodel: misconception\r\n```\r\n```task\r\nask: Make triangles.\r\nadd edge: A, C\r\ndone: cliques = 2\r\n```");
        const auto& task = std::get<LessonTask>(lesson.pages[0].parts.at(0));
        Scene scene = lesson.scenes[0];
        QVERIFY(!task.isDoneIn(scene));
        addEdge(std::get<Network>(scene.model), {1, 3});
        QVERIFY(task.isDoneIn(scene));
    }

    void anAppendedSceneIsReadBack()
    {
        const Scene scene{example("boxes-and-balls"), Algorithm::Viterbi, 0, 6};
        const Lesson lesson =
            lessonOf(boxesOpening + QString::fromStdString(scenePage("Later", "boxes-and-balls", scene)));
        QCOMPARE(lesson.pages.at(1).title, "Later");
        QVERIFY(lesson.scenes.at(1) == scene);
    }

    void formulasAreRead()
    {
        QCOMPARE(toText(readTex(R"(\alpha_{t+1}(j) \le \frac{a}{Z})")), "α_{t+1}(j) ≤ a / Z");
        for (const char* broken : {"x_", "{x", "x}", "\\frac{1}", "\\nonsense", "\\"})
            QVERIFY2(errorOf([&] { return readTex(broken); }) != "(no error was thrown)", broken);
        QVERIFY(errorOf([] { return readTex(std::string(100'000, '{')); }) != "(no error was thrown)");
    }
};

const bool isLessonTestRegistered = registerSuite<LessonTest>();

} // namespace marginalia::test

#include "lesson_test.moc"
