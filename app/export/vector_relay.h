#pragma once

#include <QPainter>
#include <QWidget>

namespace marginalia::ui {

enum class Lettering : std::uint8_t {
    Text,
    Outlines, ///< For a format that cannot carry its fonts.
};

/// Paints a widget on a PDF or SVG painter. Qt's writers of those do not clip child widgets, and its SVG writer
/// does not clip at all, so each shape is cut to size on its way.
void renderAsVectors(QWidget& widget, QPainter& target, Lettering lettering);

} // namespace marginalia::ui
