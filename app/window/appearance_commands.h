#pragma once

class QMenu;

namespace passlens {

class MainWindow;

/// The commands for the size of the text, the theme and the language.
void addAppearanceCommands(MainWindow *window, QMenu *menu);

} // namespace passlens
