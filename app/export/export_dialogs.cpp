#include "export/export_dialogs.h"

#include "export/saving.h"
#include "export/worksheet_export.h"
#include "theme/form_dialog.h"
#include "theme/wording.h"

#include <QClipboard>
#include <QFileInfo>
#include <QProgressDialog>

namespace marginalia::ui {
namespace {

struct ExportDialogs {
    Q_DECLARE_TR_FUNCTIONS(ExportDialogs)
};

ExportFormat exportFormatOf(StepFormat format)
{
    return {stepExtensions[static_cast<int>(format)],
            std::array{"PNG", "SVG", "PDF", "LaTeX", "TikZ", "HTML"}[static_cast<int>(format)]};
}

void tellingFailure(Player& player, const std::function<void()>& work)
{
    try {
        work();
    } catch (const Error& error) {
        emit player.document().noticed({error.message(), true});
    }
}

void writeSteps(QWidget* parent, Player& player, const std::vector<ExportFormat>& formats, StepRange range)
{
    const QString name =
        QFileInfo(player.document().origin().title).baseName() + '-' + fromUtf8(infoOf(player.algorithm()).name);
    const QString path = chooseExportPath(parent, name, formats);
    if (path.isEmpty())
        return;
    QProgressDialog progress(ExportDialogs::tr("Exporting…"), ExportDialogs::tr("Cancel"), 0,
                             static_cast<int>(range.last - range.first + 1), parent);
    progress.setWindowModality(Qt::ApplicationModal);
    progress.setMinimumDuration(500);
    replaceFile(path, exportSteps(player, stepFormatOf(path), range, [&](int done) {
                    progress.setValue(done);
                    if (progress.wasCanceled())
                        throw Error(Message::tr("Cancelled. Nothing was written."));
                }));
    emit player.document().noticed(exportedNotice(path));
}

void askForRange(QWidget* parent, Player& player, StepFormat format)
{
    const StepIndex size = finishedWalkthrough(player).size();
    const bool isLong = size > StepRange::most;
    const StepRange offered =
        isLong ? StepRange{player.index(), std::min(player.index() + 49, size - 1)} : StepRange{0, size - 1};
    auto* dialog =
        new FormDialog(parent, ExportDialogs::tr("Export Steps"),
                       isLong ? ExportDialogs::tr("This walkthrough has %1 steps. Choose a range of at most %2.")
                                    .arg(numberText(static_cast<double>(size)))
                                    .arg(StepRange::most)
                              : ExportDialogs::tr("Export all %1 steps, or a range of them.").arg(size));
    const auto most = static_cast<int>(std::min<StepIndex>(size, std::numeric_limits<int>::max()));
    const QSpinBox* first =
        dialog->addCount(ExportDialogs::tr("From step"), static_cast<int>(offered.first + 1), 1, most);
    const QSpinBox* last = dialog->addCount(ExportDialogs::tr("To step"), static_cast<int>(offered.last + 1), 1, most);
    dialog->ask(ExportDialogs::tr("Export…"), [=, &player]() -> std::optional<Message> {
        const StepRange range{first->value() - 1, last->value() - 1};
        try {
            range.requireWithin(size);
        } catch (const Error& error) {
            return error.message();
        }
        QTimer::singleShot(0, &player, [=, &player] {
            tellingFailure(player, [&] { writeSteps(parent, player, {exportFormatOf(format)}, range); });
        });
        return std::nullopt;
    });
}

} // namespace

void exportPictureWithDialog(QWidget* parent, Player& player)
{
    tellingFailure(player, [&] {
        finishedWalkthrough(player);
        writeSteps(parent, player,
                   {exportFormatOf(StepFormat::Png), exportFormatOf(StepFormat::Svg), exportFormatOf(StepFormat::Pdf)},
                   {player.index(), player.index()});
    });
}

void exportStepsWithDialog(QWidget* parent, Player& player, StepFormat format)
{
    tellingFailure(player, [&] {
        if (finishedWalkthrough(player).size() == 1 || holdsOneStep(format))
            writeSteps(parent, player, {exportFormatOf(format)}, {player.index(), player.index()});
        else
            askForRange(parent, player, format);
    });
}

void copyWorkingAsLatex(Player& player)
{
    tellingFailure(player, [&] {
        finishedWalkthrough(player);
        QGuiApplication::clipboard()->setText(fromUtf8(workingAsLatex(*player.step(), translator())));
        emit player.document().noticed({Message::tr("Copied as LaTeX. It needs the packages amsmath and cancel.")});
    });
}

void exportWorksheetWithDialog(QWidget* parent, const std::function<void(const Notice&)>& tell)
{
    auto* dialog = new FormDialog(
        parent, ExportDialogs::tr("Export a Worksheet"),
        ExportDialogs::tr(
            "Each variant has its own numbers, and the answer key comes last. The same number always gives the same worksheet."));
    std::vector<const QCheckBox*> wanted(exerciseNames.size());
    for (std::size_t kind = 0; kind < wanted.size(); ++kind)
        wanted[kind] = dialog->addSwitch(toPlain(titleOf(static_cast<ExerciseKind>(kind))), true);
    const QSpinBox* variants = dialog->addCount(ExportDialogs::tr("Variants"), 1, 1, Worksheet::mostVariants);
    const QSpinBox* seed = dialog->addCount(ExportDialogs::tr("First variant number"), 1, 1, mostExerciseSeed);
    dialog->ask(ExportDialogs::tr("Export…"), [=]() -> std::optional<Message> {
        Worksheet worksheet{{}, variants->value(), seed->value()};
        for (std::size_t kind = 0; kind < wanted.size(); ++kind) {
            if (wanted[kind]->isChecked())
                worksheet.kinds.push_back(static_cast<ExerciseKind>(kind));
        }
        if (worksheet.kinds.empty())
            return Message::tr("Choose at least one kind of exercise.");
        QTimer::singleShot(0, parent, [=] {
            const QString path = chooseExportPath(parent, ExportDialogs::tr("worksheet"),
                                                  {exportFormatOf(StepFormat::Pdf), exportFormatOf(StepFormat::Latex)});
            if (path.isEmpty())
                return;
            try {
                replaceFile(path, exportWorksheet(worksheet, path));
                tell(exportedNotice(path));
            } catch (const Error& error) {
                tell({error.message(), true});
            }
        });
        return std::nullopt;
    });
}

} // namespace marginalia::ui
