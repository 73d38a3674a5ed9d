#pragma once

#include "views/state/selection.h"

#include <QStringList>

namespace passlens {

/// Of the stage that is shown, if any.
std::span<const Violation> violationsAt(const Selection &selection, int step);
/// A sentence for each of them that concerns the line.
QStringList violationsOfLine(std::span<const Violation> violations, const Line &line);
/// Goes to the invalid step, if there is one, and selects the instruction and the use list of its first violation.
void goToViolation(Selection &selection);

inline QString valueName(Id value)
{
    return '%' + QString::number(value);
}

} // namespace passlens
