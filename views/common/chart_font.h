#pragma once

#include <QFont>

namespace passlens {

/// For the labels of charts.
inline QFont chartFont()
{
    QFont font;
    font.setPointSizeF(font.pointSizeF() * 0.85);
    return font;
}

} // namespace passlens
