#pragma once

#include "document/background_job.h"
#include "document/document.h"

#include <QWidget>

namespace marginalia::ui {

/// Asks for a file and a format, says what that format would lose, and writes the model there.
/// The document itself stays as it is. A failure becomes one of its notices.
void exportWithDialog(QWidget* parent, Document& document);

enum class CsvTable : std::uint8_t { Tagged, Weights, Mistakes };

[[nodiscard]] bool hasCsv(const Model& model, CsvTable table);
/// Asks for a file, and writes the table there in the background.
void exportCsvWithDialog(QWidget* parent, Document& document, CsvTable table, BackgroundJob& job);

} // namespace marginalia::ui
