#include "export/model_export.h"

#include "export/saving.h"
#include "theme/wording.h"

#include "marginalia/explain/algorithms.h"
#include "marginalia/formats/export.h"
#include "marginalia/formats/inspection_csv.h"

#include <QCoreApplication>
#include <QFileInfo>
#include <QMessageBox>

namespace marginalia::ui {
namespace {

struct ExportDialog {
    Q_DECLARE_TR_FUNCTIONS(ExportDialog)
};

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
        const QString path = chooseExportPath(parent, document.origin().title, formats);
        if (path.isEmpty())
            return;
        const Exported exported = exportModel(document.model(), QFileInfo(path).suffix().toStdString());
        if (!acceptsLosses(parent, exported.losses))
            return;
        replaceFile(path, exported.text);
        emit document.noticed(exportedNotice(path));
    } catch (const Error& error) {
        emit document.noticed({error.message(), true});
    }
}

bool hasCsv(const Model& model, CsvTable table)
{
    const AlgorithmInfo& mode = infoOf(table == CsvTable::Weights ? Algorithm::Weights : Algorithm::Errors);
    return std::ranges::contains(mode.kinds, kindOf(model)) && (table == CsvTable::Weights || sequenceCount(model) > 0);
}

void exportCsvWithDialog(QWidget* parent, Document& document, CsvTable table, BackgroundJob& job)
{
    const QString name = QFileInfo(document.origin().title).baseName()
        + std::array{"-tagged", "-weights", "-mistakes"}[static_cast<int>(table)];
    const QString path = chooseExportPath(parent, name, {{"csv", "CSV"}});
    if (path.isEmpty())
        return;
    const auto work = [&document, table, path,
                       model = document.snapshot()](const Progress& progress) -> BackgroundJob::Finish {
        replaceFile(path,
                    table == CsvTable::Weights      ? exportModel(*model, "csv").text
                        : table == CsvTable::Tagged ? taggedCsv(*model, Tagging(*model, progress))
                                                    : mistakesCsv(*model, Evaluation(Tagging(*model, progress))));
        return [&document, path] { emit document.noticed(exportedNotice(path)); };
    };
    job.wait(); // An export that is still running must not be lost.
    job.start(
        work, [&document](const Error& failure) { emit document.noticed({failure.message(), true}); },
        std::chrono::milliseconds(50));
}

} // namespace marginalia::ui
