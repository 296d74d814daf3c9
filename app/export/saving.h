#pragma once

#include "document/document.h"

#include "marginalia/formats/export.h"

#include <QWidget>

namespace marginalia::ui {

/// Asks where to export, offering the formats. Empty if the user backs out.
[[nodiscard]] QString chooseExportPath(QWidget* parent, const QString& name, const std::vector<ExportFormat>& formats);

[[nodiscard]] Notice exportedNotice(const QString& path);

} // namespace marginalia::ui
