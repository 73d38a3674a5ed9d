#include "app/session_commands.h"

namespace passlens {

void addSessionCommands(MainWindow *, QMenu *) {}

} // namespace passlens
