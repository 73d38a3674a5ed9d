#include "app/window/help_menu.h"

#include "app/window/about_box.h"
#include "app/window/command_palette.h"
#include "app/window/main_window.h"
#include "views/common/panel.h"

#include <QBoxLayout>
#include <QMenuBar>

namespace passlens {
namespace {

class HelpMenu
{
    Q_DECLARE_TR_FUNCTIONS(HelpMenu)

public:
    static void fill(MainWindow *window, QMenu *menu);

private:
    static void listKeys(MainWindow *window);
};

void HelpMenu::fill(MainWindow *window, QMenu *menu)
{
    auto *palette = new CommandPalette(window);
    addCommand(menu, {"command_palette", tr("&Command Palette…"), {tr("Ctrl+Shift+P")}}, [=] { palette->open(); });
    addCommand(menu, {"list_keys", tr("List of &Keys"), {tr("Ctrl+/")}}, [=] { listKeys(window); });
    menu->addSeparator();
    addCommand(menu, {"about", tr("&About PassLens"), {tr("Ctrl+Shift+F1")}}, [=] {
        auto *box = new AboutBox(window);
        box->setAttribute(Qt::WA_DeleteOnClose);
        box->open();
    });
}

/// The list can stay open beside the window while its keys are tried.
void HelpMenu::listKeys(MainWindow *window)
{
    delete window->findChild<QDialog *>("key_list");
    auto *dialog = new QDialog(window);
    dialog->setObjectName("key_list");
    dialog->setWindowTitle(tr("Keys"));
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    auto *finder = new EntryFinder(tr("Type a command or a key"), tr("Keys"));
    QList<MenuEntry> entries = menuEntries(*window->menuBar());
    entries.removeIf([](const MenuEntry &entry) { return entry.keys.isEmpty(); });
    for (MenuEntry &entry : entries)
        entry.isChecked = false; // A mark would not follow the window.
    finder->setEntries(entries);
    auto *layout = new QVBoxLayout(dialog);
    layout->setContentsMargins({});
    layout->addWidget(finder);
    const QFontMetrics text = window->fontMetrics();
    dialog->resize(QSize(110 * text.horizontalAdvance('0'), 44 * text.lineSpacing()).boundedTo(window->size() * 0.9));
    dialog->show();
    finder->setFocus();
}

} // namespace

void fillHelpMenu(MainWindow *window, QMenu *menu)
{
    HelpMenu::fill(window, menu);
}

} // namespace passlens
