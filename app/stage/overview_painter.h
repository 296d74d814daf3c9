#pragma once

#include "stage/trellis_layout.h"

#include <QPainter>

namespace marginalia::ui {

/// The colour of a state in the strip, and beside its name.
[[nodiscard]] QColor overviewColour(int state);

/// Paints the strip under a long trellis: the marginals of the whole input, stacked; the best path
/// as a band under them; and a frame round the part that shows.
void paintOverview(QPainter& painter, const TrellisLayout& layout, const TrellisFocus& trellis);

} // namespace marginalia::ui
