#include "app/palette/menu_entries.h"

#include "views/common/mnemonic.h"

#include <QMenu>
#include <QMenuBar>
#include <QPointer>
#include <QRegularExpression>

namespace passlens {
namespace {

void collect(const QList<QAction *> &actions, const MenuEntry &parent, QSet<QAction *> &seen, QList<MenuEntry> &entries)
{
    for (QAction *action : actions) {
        if (action->isSeparator() || !action->isVisible() || seen.contains(action))
            continue;
        seen << action;
        const MenuEntry entry{.title = withoutMnemonic(action->text()),
                              .path = joinedPath(parent.path, parent.title),
                              .id = action->objectName(),
                              .keys = action->shortcuts(),
                              .isEnabled = parent.isEnabled && action->isEnabled(),
                              .isChecked = action->isChecked(),
                              .run = [alive = QPointer(action)] {
                                  if (alive)
                                      alive->trigger();
                              }};
        if (QMenu *menu = action->menu()) {
            emit menu->aboutToShow(); // Lists, such as that of the profiles, are filled only now.
            collect(menu->actions(), entry, seen, entries);
        } else {
            entries << entry;
        }
    }
}

} // namespace

QList<MenuEntry> menuEntries(const QMenuBar &bar)
{
    QSet<QAction *> seen;
    QList<MenuEntry> entries;
    collect(bar.actions(), {}, seen, entries);
    return entries;
}

QString joinedPath(const QString &path, const QString &next)
{
    return path.isEmpty() || next.isEmpty() ? path + next : path + " › " + next;
}

} // namespace passlens
