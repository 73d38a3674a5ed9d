#pragma once

class QMenu;

namespace passlens {

class MainWindow;

/// The commands that save what the window shows as a session file.
void addSessionCommands(MainWindow *window, QMenu *menu);

} // namespace passlens
