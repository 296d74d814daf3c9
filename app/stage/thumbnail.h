#pragma once

#include "stage/step_marks.h"

#include <QPainter>

namespace marginalia::ui {

/// A small picture of a model, by the painters that the stage uses.
void paintThumbnail(QPainter& painter, const QRectF& box, const Model& model);

/// The graph of a step, as large as fits the box.
void paintFittedGraph(QPainter& painter, const QRectF& box, const StepMarks& marks);

} // namespace marginalia::ui
