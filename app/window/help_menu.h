#pragma once

class QMenu;

namespace passlens {

class MainWindow;

/// The command palette, the list of keys and the About box.
void fillHelpMenu(MainWindow *window, QMenu *menu);

} // namespace passlens
