#include "shell/launch.h"

#include "course/lesson_view.h"
#include "document/opening.h"
#include "document/preferences.h"
#include "export/step_export.h"
#include "export/worksheet_export.h"
#include "shell/main_window.h"
#include "theme/wording.h"

#include "marginalia/formats/source_file.h"
#include "marginalia/model/unrolling.h"

#include <QRegularExpression>

#include <iostream>

namespace marginalia::ui {

bool Launch::needsNoDisplay(const QStringList& arguments)
{
    return std::ranges::any_of(arguments, [](const QString& argument) {
        return QStringList{"--export", "--check-lesson", "--help", "-h", "--version", "-v"}.contains(
            argument.section('=', 0, 0));
    });
}

Launch::Launch()
{
    m_parser.setApplicationDescription(tr("Draw probabilistic graphical models and step through their mathematics."));
    m_parser.addHelpOption();
    m_parser.addVersionOption();
    m_parser.addPositionalArgument("MODEL", tr("A model to open, and after it any file of observations."),
                                   "[MODEL [INPUT]]...");
    m_parser.addOptions({
        {"algorithm", tr("Open in this mode, such as factorize or viterbi."), "NAME"},
        {"step", tr("Open at this step, from 1."), "N"},
        {"sequence", tr("Open at this sequence of the input, from 1."), "N"},
        {"encoding", tr("The encoding of text files, such as GBK."), "NAME"},
        {"template", tr("CRF++ templates, which make attributes of the input’s columns."), "FILE"},
        {"lesson", tr("Open a lesson of the course, from 1 to 12, or a file."), "ID"},
        {"check-lesson", tr("Print a lesson’s mistakes, and open no window."), "FILE"},
        {"present", tr("Start presenting.")},
        {"language", tr("en or zh_CN."), "CODE"},
        {"export", tr("Write a .png, .svg, .pdf, .tex, .tikz or .html file, and open no window."), "FILE"},
        {"steps", tr("The steps to export, such as 3-12."), "RANGE"},
        {"worksheet", tr("Export these kinds of exercise, with commas between, or all."), "KINDS"},
        {"variants", tr("How many variants the worksheet has."), "N"},
        {"seed", tr("The number of its first variant."), "N"},
    });
}

void Launch::read(const QStringList& arguments)
{
    if (!m_parser.parse(arguments))
        throw Error(m_parser.errorText().toStdString());
    m_parser.process(arguments);
    if (m_parser.isSet("language")) {
        const auto named = languageCoded(m_parser.value("language"));
        if (!named)
            throw Error(Message::tr("--language takes en or zh_CN."));
        applyLanguage(*named);
    }
    for (const char* option : {"step", "sequence", "variants", "seed"})
        static_cast<void>(wholeNumber(option, 1));
    for (const auto& [option, needed] : {std::pair("steps", "export"), std::pair("worksheet", "export"),
                                         std::pair("variants", "worksheet"), std::pair("seed", "worksheet")}) {
        if (m_parser.isSet(option) && !m_parser.isSet(needed))
            throw Error(Message::tr("--%1 goes with --%2.").arg(std::string(option), std::string(needed)));
    }
    if (m_parser.isSet("export") && m_parser.isSet("worksheet") != m_parser.positionalArguments().empty())
        throw Error(Message::tr("--export takes either a model or --worksheet."));
}

qint64 Launch::wholeNumber(const QString& option, qint64 otherwise) const
{
    const qint64 number = m_parser.isSet(option) ? m_parser.value(option).toInt() : otherwise;
    if (number < 1)
        throw Error(Message::tr("--%1 takes a whole number from 1.").arg(option.toStdString()));
    return number;
}

void Launch::goToStart(Player& player) const
{
    const Model& model = player.document().model();
    if (m_parser.isSet("sequence")) {
        const auto sequence = static_cast<int>(wholeNumber("sequence", 1) - 1);
        requireSequence(model, sequence);
        player.setSequence(sequence);
    }
    if (m_parser.isSet("algorithm"))
        player.setAlgorithm(algorithmNamed(m_parser.value("algorithm").toStdString(), kindOf(model)));
    if (m_parser.isSet("step"))
        player.goToIndex(wholeNumber("step", 1) - 1);
}

void Launch::start(MainWindow& window) const
{
    window.setEncoding(m_parser.value("encoding"));
    window.recoverWork();
    const auto settle = [this, &window](Workspace& workspace) {
        try {
            goToStart(workspace.player());
        } catch (const Error& error) {
            window.tell({error.message(), true});
        }
        if (m_parser.isSet("present"))
            QTimer::singleShot(0, &window, &MainWindow::present);
    };
    const bool namesPlace = std::ranges::any_of(std::array{"algorithm", "sequence", "step", "present"},
                                                [&](const char* option) { return m_parser.isSet(option); });
    if (!m_parser.positionalArguments().empty())
        window.openFiles(m_parser.positionalArguments(), namesPlace ? settle : std::function<void(Workspace&)>(),
                         m_parser.value("template"));
    if (m_parser.isSet("lesson")) {
        LessonView& lesson = window.openLesson(findLesson(m_parser.value("lesson")));
        lesson.finishLoading();
        if (lesson.workspace())
            settle(*lesson.workspace());
    }
}

void Launch::runWithoutWindow() const
{
    if (m_parser.isSet("check-lesson")) {
        checkLesson();
        return;
    }
    replaceFile(m_parser.value("export"), m_parser.isSet("worksheet") ? exportedWorksheet() : exportedSteps());
}

void Launch::checkLesson() const
{
    const std::string name = m_parser.value("check-lesson").toStdString();
    const Lesson lesson = loadLesson(lessonPath(findLesson(fromUtf8(name))), encoding());
    std::string faults;
    for (const LessonFault& fault : lesson.faults)
        faults += (faults.empty() ? "" : "\n")
            + toPlain(Error(fault.cause).within(lineNumbered(fault.line)).within(name).message()).toStdString();
    if (!faults.empty())
        throw Error(faults);
    std::cout
        << tr("No mistakes. Pages: %1. Scenes: %2.").arg(lesson.pages.size()).arg(lesson.scenes.size()).toStdString()
        << '\n';
}

std::string Launch::exportedWorksheet() const
{
    Worksheet worksheet{{}, static_cast<int>(wholeNumber("variants", 1)), static_cast<int>(wholeNumber("seed", 1))};
    const QStringList known(exerciseNames.begin(), exerciseNames.end());
    for (const QString& name : m_parser.value("worksheet") == "all" ? known : m_parser.value("worksheet").split(',')) {
        if (!known.contains(name.trimmed()))
            throw Error(Message::tr("“%1” is not a kind of exercise: %2.")
                            .arg(excerpt(name.toStdString()), known.join(", ").toStdString()));
        worksheet.kinds.push_back(static_cast<ExerciseKind>(known.indexOf(name.trimmed())));
    }
    return exportWorksheet(worksheet, m_parser.value("export"));
}

std::string Launch::exportedSteps() const
{
    const StepFormat format = locatingErrors([&] { return m_parser.value("export").toStdString(); },
                                             [&] { return stepFormatOf(m_parser.value("export")); });
    const Opened opened = openFiles(m_parser.positionalArguments(), m_parser.value("template"), encoding(), {});
    if (const auto failure = std::ranges::find_if(opened.notices, &Notice::isError); failure != opened.notices.end())
        throw Error(failure->message);
    if (opened.files.size() != 1)
        throw Error(Message::tr("--export takes one model."));
    for (const Notice& note : opened.notices)
        std::cerr << toPlain(note.message).toStdString() << '\n';
    Document document(opened.files.front().model, opened.files.front().origin);
    Player player(document);
    goToStart(player);
    const StepIndex size = finishedWalkthrough(player).size();
    const StepIndex step = wholeNumber("step", size) - 1;
    StepRange range = m_parser.isSet("step") || holdsOneStep(format) ? StepRange{step, step} : StepRange{0, size - 1};
    if (m_parser.isSet("steps")) {
        const QRegularExpressionMatch ends =
            QRegularExpression("^([1-9]\\d{0,15})-([1-9]\\d{0,15})$").match(m_parser.value("steps"));
        if (!ends.hasMatch() || m_parser.isSet("step"))
            throw Error(Message::tr("--steps takes a range such as 3-12, in place of --step."));
        range = {ends.captured(1).toLongLong() - 1, ends.captured(2).toLongLong() - 1};
    } else if (range.last - range.first >= StepRange::most) {
        throw Error(Message::tr("This walkthrough has %1 steps. Choose at most %2 with --steps, as in --steps 1-50.")
                        .arg(size, StepRange::most));
    }
    return exportSteps(player, format, range);
}

} // namespace marginalia::ui
