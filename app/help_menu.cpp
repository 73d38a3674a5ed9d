#include "app/help_menu.h"

namespace passlens {

void fillHelpMenu(MainWindow *, QMenu *) {}

} // namespace passlens
