#pragma once

#include <QKeySequence>
#include <QList>

#include <functional>

class QMenuBar;

namespace passlens {

/// Something that the user can ask for by name.
struct MenuEntry
{
    QString title;
    QString path; ///< The menus that lead to it.
    QString id{};
    QList<QKeySequence> keys{};
    bool isEnabled = true;
    bool isChecked = false;
    bool isMinor = false; ///< It is shown faint, and found after its equals.
    std::function<void()> run{};
};

/// What the menus would show if they were opened now, in their order. A command that stands in two is given once.
QList<MenuEntry> menuEntries(const QMenuBar &bar);
QString joinedPath(const QString &path, const QString &next);

} // namespace passlens
