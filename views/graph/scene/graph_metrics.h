#pragma once

#include "views/common/theme.h"

#include <QFontMetricsF>

namespace passlens {

struct GraphMetrics
{
    QFont font;
    qreal advance;
    int row;
    int title;
};

/// A graph has its own zoom, so it keeps the default font size.
inline const GraphMetrics &graphMetrics()
{
    static const GraphMetrics measured = [] {
        QFont font = Appearance::instance().codeFont();
        font.setPixelSize(12);
        font.setHintingPreference(QFont::PreferNoHinting);
        return GraphMetrics{font, QFontMetricsF(font).horizontalAdvance('0'), 16, 21};
    }();
    return measured;
}

} // namespace passlens
