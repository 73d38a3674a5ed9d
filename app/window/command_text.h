#pragma once

#include <QString>

namespace passlens {

class MainWindow;

/// A shell command with which passlens-cli prints what the IR panel or the comparison shows. Text that no file on disk
/// has, such as an example or an unsaved edit, is part of the command. The window's session must have a request.
QString commandLineOf(MainWindow &window);

} // namespace passlens
