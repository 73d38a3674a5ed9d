#include "app/common/view_switches.h"

#include <QAction>
#include <QWidget>

namespace passlens {

bool isSwitchedOn(const QWidget &window, const QString &command)
{
    return window.findChild<QAction *>(command)->isChecked();
}

void setSwitch(const QWidget &window, const QString &command, bool on)
{
    if (isSwitchedOn(window, command) != on)
        window.findChild<QAction *>(command)->trigger();
}

} // namespace passlens
