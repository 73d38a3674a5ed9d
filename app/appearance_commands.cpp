#include "app/appearance_commands.h"

#include "app/main_window.h"
#include "views/common/panel.h"

#include <QMenu>

namespace passlens {
namespace {

struct AppearanceCommands
{
    Q_DECLARE_TR_FUNCTIONS(AppearanceCommands)
};

} // namespace

void addAppearanceCommands(MainWindow *window, QMenu *menu)
{
    Appearance *look = &Appearance::instance();
    addCommand(menu,
               {"larger_text",
                AppearanceCommands::tr("L&arger Text"),
                {AppearanceCommands::tr("Ctrl++"), AppearanceCommands::tr("Ctrl+=")}},
               [=] { look->setCodeSize(look->codeSize() + 1); });
    addCommand(menu, {"smaller_text", AppearanceCommands::tr("Small&er Text"), {AppearanceCommands::tr("Ctrl+-")}},
               [=] { look->setCodeSize(look->codeSize() - 1); });
    addCommand(menu, {"normal_text", AppearanceCommands::tr("&Normal Text"), {AppearanceCommands::tr("Ctrl+0")}},
               [=] { look->setCodeSize(Appearance::defaultCodeSize); });
    addSwitch(menu, {"dark_theme", AppearanceCommands::tr("Dar&k Theme"), {AppearanceCommands::tr("Ctrl+Shift+D")}},
              theme().dark, [window, look](bool dark) {
                  window->settings().dark = dark;
                  look->setDark(dark);
              });
}

} // namespace passlens
