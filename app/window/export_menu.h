#pragma once

class QMenu;

namespace passlens {

class MainWindow;

/// The commands that write a graph, a listing or the whole compilation to a file.
void fillExportMenu(MainWindow *window, QMenu *menu);

} // namespace passlens
