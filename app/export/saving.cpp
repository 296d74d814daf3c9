#include "export/saving.h"

#include "document/preferences.h"
#include "theme/wording.h"

#include <QFileDialog>

namespace marginalia::ui {

QString chooseExportPath(QWidget* parent, const QString& name, const std::vector<ExportFormat>& formats)
{
    QStringList filters;
    for (const ExportFormat& format : formats)
        filters << QString("%1 (*.%2)").arg(fromUtf8(format.name), fromUtf8(format.extension));
    QFileDialog dialog(parent, toPlain(Message::tr("Export")), preferences::lastFolder(), filters.join(";;"));
    dialog.setAcceptMode(QFileDialog::AcceptSave);
    const auto useFilter = [&](const QString& filter) {
        dialog.setDefaultSuffix(fromUtf8(formats[std::max<qsizetype>(filters.indexOf(filter), 0)].extension));
    };
    QObject::connect(&dialog, &QFileDialog::filterSelected, &dialog, useFilter);
    useFilter(filters.front());
    dialog.selectFile(QFileInfo(name).baseName());
    return dialog.exec() == QDialog::Accepted ? dialog.selectedFiles().front() : QString();
}

Notice exportedNotice(const QString& path)
{
    return {Message::tr("Exported to %1.").arg(QFileInfo(path).fileName().toStdString())};
}

} // namespace marginalia::ui
