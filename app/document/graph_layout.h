#pragma once

#include "marginalia/core/progress.h"
#include "marginalia/network/network.h"

#include <QRectF>
#include <QStringList>

namespace marginalia::ui {

inline constexpr double gridPitch = 20.0;

/// What each node is called in a list: its name, and any label that it shows instead.
[[nodiscard]] QStringList nodeTitles(const Network& network);

/// Roughly the size at which the stage draws a node. It needs no font, so any thread may ask.
[[nodiscard]] QSizeF estimatedNodeSize(std::string_view name);

/// Roughly the box around the nodes and notes.
[[nodiscard]] QRectF estimatedBounds(const Network& network);

/// The smallest stretch of the positions, across and down, that parts the boxes.
/// Boxes that almost coincide are left overlapping.
[[nodiscard]] QSizeF stretchToSeparate(std::span<const QRectF> boxes, double gap);

/// Stretches positions that another program chose, until our nodes fit between them.
void spreadOut(Network& network);

/// Places every node with Graphviz. If that cannot be run, uses a grid and returns the reason.
std::optional<Message> layOut(Network& network, const Progress& progress);

} // namespace marginalia::ui
