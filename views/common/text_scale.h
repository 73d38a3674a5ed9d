#pragma once

#include <QFontMetrics>

#include <functional>

class QObject;
class QWheelEvent;

namespace passlens {

/// How much larger than usual all text but the code is. It follows the code's size as far as the screen has room.
qreal textScale();
/// The code's font for a table's cell, whose height comes from the text around it.
QFont tableCodeFont();

/// Calls `fit` with the metrics of ordinary text, now and after each change of appearance while the owner lives.
void followTextSize(const QObject *owner, const std::function<void(const QFontMetrics &)> &fit);
/// A point for each notch. The small turns of a touchpad add up.
void zoomText(const QWheelEvent &event);

} // namespace passlens
