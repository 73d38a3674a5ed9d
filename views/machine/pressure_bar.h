#pragma once

#include "compiler/listing/register_usage.h"

class QPainter;
class QRect;

namespace passlens {

/// In pixels, for the code's font.
int pressureBarWidth();
/// A bar that is full at the highest pressure, and the number of live registers. A peak has ▲, and a number past the
/// limit !.
void paintPressureBar(QPainter &painter, const QRect &area, const RegisterUsage &usage, int line);

} // namespace passlens
