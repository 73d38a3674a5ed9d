#pragma once

class QMenu;

namespace passlens {

class MainWindow;

/// The commands that save what the window shows as a session file. They also restore the view of one that is opened.
void addSessionCommands(MainWindow *window, QMenu *menu);

} // namespace passlens
