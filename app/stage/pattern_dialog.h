#pragma once

#include "document/graph_commands.h"

#include "marginalia/network/patterns.h"

#include <QWidget>

namespace marginalia::ui {

/// For a menu.
[[nodiscard]] QString patternTitle(Pattern::Shape shape);

/// Asks for the pattern's size, inserts it, and calls `done`. The commands must outlive the parent's dialogs.
void insertWithDialog(QWidget* parent, GraphCommands& commands, Pattern::Shape shape, Direction direction,
                      const std::function<void()>& done);

} // namespace marginalia::ui
