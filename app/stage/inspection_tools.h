#pragma once

#include "document/player.h"

#include <QAction>

namespace marginalia::ui {

/// The stage's tools for inspecting a model. Each keeps itself enabled, and on the bar, only where it applies.
[[nodiscard]] QList<QAction*> makeInspectionTools(Player& player, QObject* owner);

/// What can be done in one of the inspecting modes.
[[nodiscard]] QStringList inspectionTips(const Player& player);

} // namespace marginalia::ui
