#include "app/user.h"
#include "support/checks.h"
#include "support/command_line.h"
#include "support/files.h"
#include "support/suite.h"

#include "export/step_export.h"
#include "theme/wording.h"

#include "marginalia/explain/latex_document.h"
#include "marginalia/practice/exercise.h"

#include <QClipboard>
#include <QRegularExpression>
#include <QStandardPaths>
#include <QTemporaryDir>
#include <QXmlStreamReader>

#include <set>

namespace marginalia::test {
namespace {

/// Boxes and balls, with names that mean something in HTML, LaTeX and Qt's templates.
QString awkwardModel(const QTemporaryDir& folder)
{
    const QString path = folder.filePath("<b>%2&.marginalia");
    writeFile(path,
              contentsOf(examplePath("boxes-and-balls"))
                  .replace("box 1", "<script>")
                  .replace("box 2", "50%_a&b")
                  .replace("box 3", R"(\\input{x}#^~$)"));
    return path;
}

Outcome runExport(const QStringList& arguments, const QString& path)
{
    const QStringList language = arguments.contains("--language") ? QStringList() : QStringList{"--language", "en"};
    return runProgram(QCoreApplication::applicationDirPath() + "/marginalia",
                      arguments + language + QStringList{"--export", path});
}

bool lacksProgram(const QString& name)
{
    return QStandardPaths::findExecutable(name).isEmpty();
}

QString textInPdf(const QString& path)
{
    return runProgram("pdftotext", {path, "-"}).output;
}

/// Empty if it compiles, by the program that its first line names, with no character missing.
QString latexFaults(const QString& path)
{
    const QString program = QString::fromUtf8(contentsOf(path)).section('\n', 0, 0).section(' ', -1);
    const Outcome outcome =
        runProgram(program, {"-interaction=nonstopmode", "-halt-on-error", path}, {}, QFileInfo(path).path());
    const QString log = contentsOf(path.chopped(3) + "log");
    const qsizetype missing = log.indexOf("Missing character");
    return outcome.status != 0 ? outcome.output.mid(outcome.output.indexOf("\n!"), 230)
        : missing >= 0         ? log.mid(missing, 200)
                               : QString();
}

} // namespace

class ExportingTest : public QObject {
    Q_OBJECT

private slots:
    void picturesAreWrittenFromTheMenu()
    {
        const QTemporaryDir folder;
        User user;
        user.open({awkwardModel(folder)});
        user.player().goToStep({Phase::Viterbi, 1, 1}, Algorithm::Viterbi);
        for (const char* name : {"step.png", "step.svg"}) {
            user.expectFileDialog(folder.filePath(name));
            user.command("This Step as a Picture");
            VERIFY_CONTAINS(user.notice(), QString("Exported to ") + name);
        }
        const QImage png(folder.filePath("step.png"));
        QCOMPARE(png.size(), QSize(1920, 1080));
        // The SVG, drawn by another renderer, is the same picture.
        const auto thumbnail = [](const QImage& image) {
            return image.scaled(48, 27, Qt::IgnoreAspectRatio, Qt::SmoothTransformation);
        };
        const QImage small = thumbnail(png);
        const QImage svg = thumbnail(QImage(folder.filePath("step.svg")));
        int darkest = 255;
        for (int n = 0; n < 48 * 27; ++n) {
            darkest = std::min(darkest, qGray(small.pixel(n % 48, n / 48)));
            VERIFY_NEAR(qGray(svg.pixel(n % 48, n / 48)), qGray(small.pixel(n % 48, n / 48)), 25);
        }
        QVERIFY(darkest < 200);
        QXmlStreamReader reader(contentsOf(folder.filePath("step.svg")));
        QVERIFY(reader.readNextStartElement() && reader.readNextStartElement());
        QCOMPARE(reader.readElementText(), "<b>%2& · Viterbi");

        user.command("Copy the Formula");
        VERIFY_CONTAINS(QGuiApplication::clipboard()->text(), "\\boxed{0.0504}\\end{aligned}");
    }

    void slidesHaveAPageForEachStepOfTheRange()
    {
        if (lacksProgram("pdftotext"))
            QSKIP("pdftotext is absent.");
        const QTemporaryDir folder;
        User user;
        user.open({awkwardModel(folder)});
        user.enter(Algorithm::Viterbi);
        user.command("PDF Slides");
        user.fillIn({{"From step", "6"}, {"To step", "4"}});
        VERIFY_CONTAINS(user.notice() + QApplication::activeModalWidget()->findChildren<QLabel*>().back()->text(),
                        "must not come after");
        user.expectFileDialog(folder.filePath("slides.pdf"));
        user.fillIn({{"From step", "4"}, {"To step", "6"}});
        QTRY_VERIFY(QFileInfo::exists(folder.filePath("slides.pdf")));
        const QStringList pages = textInPdf(folder.filePath("slides.pdf")).split('\f', Qt::SkipEmptyParts);
        QCOMPARE(pages.size(), 3);
        VERIFY_CONTAINS(pages[1], "Best way to be in 50%_a&b at time 2");
        VERIFY_CONTAINS(pages[1], "0.0504");
        QVERIFY(!pages[0].contains("0.0504"));
    }

    void theCommandLineSaysWhatIsWrong()
    {
        const QTemporaryDir folder;
        writeFile(folder.filePath("long.txt"), QByteArray("red white ").repeated(200));
        const QStringList model{examplePath("boxes-and-balls"), folder.filePath("long.txt"), "--algorithm", "viterbi"};
        const auto refusal = [&](const QStringList& more, const char* name) {
            const Outcome outcome = runExport(model + more, folder.filePath(name));
            return outcome.status == 0 || QFileInfo::exists(folder.filePath(name)) ? "(written)" : outcome.errors;
        };
        VERIFY_CONTAINS(refusal({}, "a.pdf"), "Choose at most 500 with --steps");
        VERIFY_CONTAINS(refusal({"--step", "99999"}, "a.png"), "There is no step 99999");
        VERIFY_CONTAINS(refusal({"--steps", "1-2"}, "a.png"), "holds one step");
        VERIFY_CONTAINS(refusal({"--steps", "five"}, "a.pdf"), "takes a range");
        VERIFY_CONTAINS(refusal({}, "a.docx"), "a.docx: The name must end in");
        VERIFY_CONTAINS(refusal({"--steps", "1000-1002"}, "a.pdf"), "(written)");
    }

    void latexCompilesAndNamesStayText()
    {
        if (lacksProgram("pdflatex") || lacksProgram("xelatex") || lacksProgram("pdftotext"))
            QSKIP("LaTeX or pdftotext is absent.");
        const QTemporaryDir folder;
        for (const QString code : {"en", "zh_CN"}) {
            const QString path = folder.filePath(code + ".tex");
            QCOMPARE(runExport({awkwardModel(folder), "--algorithm", "viterbi", "--language", code}, path).errors, "");
            QCOMPARE(contentsOf(path).startsWith("% !TEX program = xelatex"), code == "zh_CN");
            QCOMPARE(latexFaults(path), "");
            for (const char* text : {"<script>", "50%_a&b", "\\input{x}#^~$", "0.0147"})
                VERIFY_CONTAINS(textInPdf(folder.filePath(code + ".pdf")), text);
        }
    }

    void everyPhaseOfTheExamplesCompiles()
    {
        if (lacksProgram("pdflatex") || lacksProgram("xelatex"))
            QSKIP("LaTeX is absent.");
        const QTemporaryDir folder;
        for (const ui::Language language : ui::allLanguages) {
            ui::applyLanguage(language);
            std::string body;
            std::set<Phase> seen;
            for (const ui::Example& each : ui::examples()) {
                const Model model = each.load();
                for (const Algorithm mode : modesFor(kindOf(model))) {
                    errorOf([&] {
                        const Walkthrough walkthrough = makeWalkthrough(model, mode);
                        for (int n = 0; n < std::ssize(walkthrough.sections()); ++n) {
                            const StepIndex index = walkthrough.sectionStart(n + 1) - 1;
                            if (!seen.insert(walkthrough.sections()[n].phase).second)
                                continue;
                            const std::string whole =
                                latexSolution(infoOf(mode).title, walkthrough, index, index, ui::translator());
                            body += whole.substr(0, whole.rfind("\\end{document}")).substr(whole.find("\\section"));
                        }
                    });
                }
            }
            ui::applyLanguage(ui::Language::English);
            QVERIFY(seen.size() > 80);
            writeFile(folder.filePath("all.tex"), QByteArray::fromStdString(latexDocument(body)));
            QCOMPARE(latexFaults(folder.filePath("all.tex")), "");
        }
    }

    void worksheetsHaveTheirVariantsAndAKey()
    {
        if (lacksProgram("pdflatex") || lacksProgram("pdftotext"))
            QSKIP("LaTeX or pdftotext is absent.");
        const QTemporaryDir folder;
        QCOMPARE(runExport({"--worksheet", "all", "--variants", "3", "--seed", "7"}, folder.filePath("set.tex")).errors,
                 "");
        QCOMPARE(latexFaults(folder.filePath("set.tex")), "");
        User user;
        user.command("A Worksheet");
        user.expectFileDialog(folder.filePath("drawn.pdf"));
        user.fillIn({{"Variants", "3"}, {"First variant number", "7"}});
        QTRY_VERIFY(QFileInfo::exists(folder.filePath("drawn.pdf")));
        for (const char* name : {"set.pdf", "drawn.pdf"}) {
            const QStringList parts = textInPdf(folder.filePath(name)).split("Answer key");
            QCOMPARE(parts.size(), 2);
            for (const QString& part : parts)
                QVERIFY(part.contains("Worksheet 7") && part.contains("Worksheet 9") && !part.contains("Worksheet 10"));
            const QString answer = ui::fromUtf8(rightAnswer(makeExercise(ExerciseKind::Forward, 8).wanted));
            QVERIFY2(parts[1].contains(answer) && !parts[0].contains(answer), name);
        }
    }

    void theWebPageIsSteppedThroughInChromium()
    {
        if (lacksProgram("chromium"))
            QSKIP("Chromium is absent.");
        const QTemporaryDir folder;
        const QString path = folder.filePath("steps.html");
        QCOMPARE(runExport({awkwardModel(folder), "--algorithm", "viterbi"}, path).errors, "");
        QVERIFY(!contentsOf(path).contains("http:") && !contentsOf(path).contains("https:"));
        const QByteArray student = R"(<script>
            const seen = [document.title, "scripts " + document.scripts.length];
            const look = () => seen.push([...document.images].filter(image => !image.hidden).map(image => image.alt));
            for (look(); !document.getElementById("next").disabled; look())
                document.getElementById("next").click();
            document.body.dispatchEvent(new KeyboardEvent("keydown", {key: "PageUp", bubbles: true}));
            look();
            document.body.textContent = seen.join("@@");
        </script></body>)";
        writeFile(path, contentsOf(path).replace("</body>", student));
        const Outcome outcome =
            runProgram("chromium",
                       {"--headless", "--no-sandbox", "--disable-gpu", "--disable-dev-shm-usage",
                        "--disable-background-networking", "--user-data-dir=" + folder.filePath("profile"),
                        "--dump-dom", QUrl::fromLocalFile(path).toString()});
        const QStringList seen = outcome.output.section("<body>", 1).section("</body>", 0, 0).trimmed().split("@@");
        QVERIFY2(seen.size() == 2 + 13 + 1, qUtf8Printable(outcome.errors));
        QCOMPARE(seen[0], "&lt;b&gt;%2&amp; · Viterbi");
        QCOMPARE(seen[1], "scripts 2");
        VERIFY_CONTAINS(seen[2], "&lt;script&gt;");
        VERIFY_CONTAINS(seen[6], "0.0504");
        QCOMPARE(seen[15], seen[13]);
    }
};

const bool isExportingTestRegistered = registerSuite<ExportingTest>();

} // namespace marginalia::test

#include "exporting_test.moc"
