#pragma once

#include "stage/stage.h"

namespace marginalia::ui {

/// Under the stage: a button for each of its tools.
[[nodiscard]] QWidget* makeStageTools(const Stage& stage);

} // namespace marginalia::ui
