#pragma once

class QMenuBar;

namespace marginalia::ui {

/// Opens a dialog with every shortcut of the menus as they now are, and the keys that no menu has.
void showKeyList(const QMenuBar& menus);

} // namespace marginalia::ui
