#pragma once

class QMenu;

namespace passlens {

class MainWindow;

/// The commands for the theme and the size of the text.
void addAppearanceCommands(MainWindow *window, QMenu *menu);

} // namespace passlens
