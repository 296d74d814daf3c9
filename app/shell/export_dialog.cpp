#include "shell/export_dialog.h"

#include "shell/preferences.h"
#include "theme/wording.h"

#include "marginalia/explain/algorithms.h"
#include "marginalia/formats/export.h"
#include "marginalia/formats/inspection_csv.h"

#include <QCoreApplication>
#include <QFileDialog>
#include <QMessageBox>

namespace marginalia::ui {
namespace {

struct ExportDialog {
    Q_DECLARE_TR_FUNCTIONS(ExportDialog)
};

/// Empty if the user backs out.
QString choosePath(QWidget* parent, const QString& title, const std::vector<ExportFormat>& formats)
{
    QStringList filters;
    for (const ExportFormat& format : formats)
        filters << QString("%1 (*.%2)").arg(fromUtf8(format.name), fromUtf8(format.extension));
    QFileDialog dialog(parent, ExportDialog::tr("Export"), preferences::lastFolder(), filters.join(";;"));
    dialog.setAcceptMode(QFileDialog::AcceptSave);
    const auto useFilter = [&](const QString& filter) {
        dialog.setDefaultSuffix(fromUtf8(formats[std::max<qsizetype>(filters.indexOf(filter), 0)].extension));
    };
    QObject::connect(&dialog, &QFileDialog::filterSelected, &dialog, useFilter);
    useFilter(filters.front());
    dialog.selectFile(QFileInfo(title).baseName());
    return dialog.exec() == QDialog::Accepted ? dialog.selectedFiles().front() : QString();
}

bool acceptsLosses(QWidget* parent, const std::vector<Message>& losses)
{
    if (losses.empty())
        return true;
    QMessageBox question(QMessageBox::NoIcon, ExportDialog::tr("Export Anyway?"),
                         toPlain(Message::list(losses, "\n\n")), QMessageBox::Save | QMessageBox::Cancel, parent);
    question.setTextFormat(Qt::PlainText);
    return question.exec() == QMessageBox::Save;
}

} // namespace

void exportWithDialog(QWidget* parent, Document& document)
{
    try {
        const std::vector<ExportFormat> formats = exportFormats(document.model());
        if (formats.empty())
            throw Error(Message::tr("The graph has no nodes yet."));
        const QString path = choosePath(parent, document.origin().title, formats);
        if (path.isEmpty())
            return;
        const Exported exported = exportModel(document.model(), QFileInfo(path).suffix().toStdString());
        if (!acceptsLosses(parent, exported.losses))
            return;
        replaceFile(path, exported.text);
        emit document.noticed({Message::tr("Exported to %1.").arg(QFileInfo(path).fileName().toStdString())});
    } catch (const Error& error) {
        emit document.noticed({error.message(), true});
    }
}

bool hasCsv(const Model& model, CsvTable table)
{
    const AlgorithmInfo& mode = infoOf(table == CsvTable::Weights ? Algorithm::Weights : Algorithm::Errors);
    return std::ranges::count(mode.kinds, kindOf(model)) > 0
        && (table == CsvTable::Weights || sequenceCount(model) > 0);
}

void exportCsvWithDialog(QWidget* parent, Document& document, CsvTable table, BackgroundJob& job)
{
    const QString name = QFileInfo(document.origin().title).baseName()
        + std::array{"-tagged", "-weights", "-mistakes"}[static_cast<int>(table)];
    const QString path = choosePath(parent, name, {{"csv", "CSV"}});
    if (path.isEmpty())
        return;
    const auto work = [&document, table, path,
                       model = document.snapshot()](const Progress& progress) -> BackgroundJob::Finish {
        replaceFile(path,
                    table == CsvTable::Weights      ? exportModel(*model, "csv").text
                        : table == CsvTable::Tagged ? taggedCsv(*model, Tagging(*model, progress))
                                                    : mistakesCsv(*model, Evaluation(Tagging(*model, progress))));
        return [&document, path] {
            emit document.noticed({Message::tr("Exported to %1.").arg(QFileInfo(path).fileName().toStdString())});
        };
    };
    job.wait(); // An export that is still running must not be lost.
    job.start(
        work, [&document](const Error& failure) { emit document.noticed({failure.message(), true}); },
        std::chrono::milliseconds(50));
}

} // namespace marginalia::ui
