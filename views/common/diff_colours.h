#pragma once

#include <QColor>

namespace passlens {

/// What stands behind the code of a diff.
struct DiffColours
{
    QColor addedLine, removedLine;
    QColor addedOperand, removedOperand;
};

/// Those of the current theme.
DiffColours diffColours();

} // namespace passlens
