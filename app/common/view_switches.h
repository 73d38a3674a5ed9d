#pragma once

#include <QString>

class QWidget;

namespace passlens {

// For lessons and sessions, which name a view's switches by the ids of their commands.

bool isSwitchedOn(const QWidget &window, const QString &command);
/// As if the user had chosen it, unless it is that way already.
void setSwitch(const QWidget &window, const QString &command, bool on);

} // namespace passlens
