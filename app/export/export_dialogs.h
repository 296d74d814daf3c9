#pragma once

#include "export/step_export.h"

#include <QWidget>

/// Each asks what it needs to know, and writes a file. How it went becomes a notice.
namespace marginalia::ui {

/// The present step as PNG, SVG or PDF.
void exportPictureWithDialog(QWidget* parent, Player& player);
/// Asks for a range first, if the format holds one.
void exportStepsWithDialog(QWidget* parent, Player& player, StepFormat format);
void copyWorkingAsLatex(Player& player);
void exportWorksheetWithDialog(QWidget* parent, const std::function<void(const Notice&)>& tell);

} // namespace marginalia::ui
