#pragma once

#include <QString>

class QRect;
class QWidget;

namespace passlens {

/// Shows what a tool tip would, until a key is pressed or the user clicks elsewhere. It stands under `anchor`, which is
/// in the owner's coordinates, or above it where the screen ends. Its text can be selected and copied.
void showInfoPopup(QWidget *owner, const QRect &anchor, const QString &html, bool wraps = false);

} // namespace passlens
