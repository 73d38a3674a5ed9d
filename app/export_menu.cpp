#include "app/export_menu.h"

namespace passlens {

void fillExportMenu(MainWindow *, QMenu *) {}

} // namespace passlens
