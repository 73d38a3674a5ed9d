#include "app/window/appearance_commands.h"

#include "app/window/main_window.h"
#include "views/common/panel.h"
#include "views/common/projector.h"

#include <QActionGroup>
#include <QMenu>
#include <QStatusBar>

namespace passlens {
namespace {

constexpr int noticeMilliseconds = 10'000;

class AppearanceCommands
{
    Q_DECLARE_TR_FUNCTIONS(AppearanceCommands)

public:
    static void addSizes(QMenu *menu);
    static void addThemes(MainWindow *window, QMenu *menu);
    static void addLanguages(MainWindow *window, QMenu *parent);
};

void AppearanceCommands::addSizes(QMenu *menu)
{
    Appearance *look = &Appearance::instance();
    addCommand(menu, {"larger_text", tr("L&arger Text"), {tr("Ctrl++"), tr("Ctrl+=")}},
               [=] { look->setCodeSize(look->codeSize() + 1); });
    addCommand(menu, {"smaller_text", tr("Small&er Text"), {tr("Ctrl+-")}},
               [=] { look->setCodeSize(look->codeSize() - 1); });
    addCommand(menu, {"normal_text", tr("&Normal Text"), {tr("Ctrl+0")}},
               [=] { look->setCodeSize(Appearance::defaultCodeSize + (isProjecting() ? projectorPoints : 0)); });
}

void AppearanceCommands::addThemes(MainWindow *window, QMenu *menu)
{
    Appearance *look = &Appearance::instance();
    addSwitch(menu, {"dark_theme", tr("Dar&k Theme"), {tr("Ctrl+Shift+D")}}, theme().dark, [=](bool dark) {
        window->settings().dark = dark;
        look->setDark(dark);
    });
    setProjecting(window->settings().projector); // The size that was saved has the projector's points in it.
    addSwitch(menu, {"projector", tr("Pro&jector"), {tr("Ctrl+Alt+J")}}, isProjecting(), [=](bool on) {
        window->settings().projector = on;
        setProjecting(on);
        look->setCodeSize(look->codeSize() + (on ? projectorPoints : -projectorPoints));
    });
}

void AppearanceCommands::addLanguages(MainWindow *window, QMenu *parent)
{
    QMenu *menu = parent->addMenu(tr("Lang&uage"));
    menu->setObjectName("languages");
    // Each is in its own language, for whoever cannot read the current one.
    const std::pair<QString, QString> languages[] = {
        {"", tr("As the &System")}, {"en", "English"}, {"de", "Deutsch"}, {"zh_CN", "简体中文"}};
    const QString notice = tr("A new language takes effect at the next start.");
    auto *group = new QActionGroup(menu);
    for (const auto &[code, name] : languages) {
        QAction *action = menu->addAction(name, window, [window, notice, chosen = code] {
            window->settings().language = chosen;
            window->statusBar()->showMessage(notice, noticeMilliseconds);
        });
        action->setCheckable(true);
        action->setChecked(code == window->settings().language);
        group->addAction(action);
    }
    menu->addSeparator();
    menu->addAction(notice)->setEnabled(false);
}

} // namespace

void addAppearanceCommands(MainWindow *window, QMenu *menu)
{
    AppearanceCommands::addSizes(menu);
    AppearanceCommands::addThemes(window, menu);
    AppearanceCommands::addLanguages(window, menu);
}

} // namespace passlens
