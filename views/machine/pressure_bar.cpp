#include "views/machine/pressure_bar.h"

#include "views/common/theme.h"

#include <QPainter>

namespace passlens {
namespace {

QFont numberFont()
{
    QFont font = Appearance::instance().codeFont();
    font.setPointSize(font.pointSize() - 1);
    return font;
}

int numberWidth()
{
    return QFontMetrics(numberFont()).horizontalAdvance("0000") + 4;
}

} // namespace

int pressureBarWidth()
{
    return 2 * numberWidth();
}

void paintPressureBar(QPainter &painter, const QRect &area, const RegisterUsage &usage, int line)
{
    const int live = usage.pressure[line];
    if (live < 0)
        return;
    const Theme &colours = theme();
    const bool isOver = live > usage.limit;
    const bool isPeak = std::ranges::binary_search(usage.peaks, line);
    const QColor colour = isOver ? colours.removed : 4 * live > 3 * usage.limit ? colours.warning : colours.accent;
    const QRect track = area.adjusted(2, 1, -numberWidth(), 0);
    QRect bar = track;
    bar.setWidth(std::max(1, track.width() * live / std::max(usage.highestPressure, 1)));
    painter.fillRect(track, colours.wash(colours.faint, 0.1f));
    painter.fillRect(bar, colours.wash(colour, isPeak ? 0.8f : 0.45f));

    QFont font = numberFont();
    font.setBold(isPeak || isOver);
    painter.setFont(font);
    painter.setPen(colours.text);
    painter.drawText(area.adjusted(0, 1, -2, 0), Qt::AlignRight | Qt::AlignVCenter,
                     (isPeak ? "▲" : "") + QString::number(live) + (isOver ? "!" : ""));
}

} // namespace passlens
