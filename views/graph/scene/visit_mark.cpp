#include "views/graph/scene/visit_mark.h"

#include "views/common/theme.h"

#include <QPainter>

namespace passlens {
namespace {

QFont badgeFont()
{
    QFont font;
    font.setPixelSize(11);
    font.setBold(true);
    return font;
}

} // namespace

qreal VisitMark::badgeWidth() const
{
    return total > 0 ? QFontMetricsF(badgeFont()).horizontalAdvance(text) + 9 : 0;
}

void VisitMark::paintBadge(QPainter &painter, QPointF centre) const
{
    if (total <= 0)
        return;
    QRectF badge(0, 0, badgeWidth(), badgeHeight);
    badge.moveCenter(centre);
    painter.save();
    painter.setPen(theme().path);
    painter.setBrush(isLit() ? theme().path : theme().paper);
    painter.drawRoundedRect(badge, badgeHeight / 2, badgeHeight / 2);
    painter.setFont(badgeFont());
    painter.setPen(isLit() ? theme().paper : theme().path);
    painter.drawText(badge, Qt::AlignCenter, text);
    painter.restore();
}

} // namespace passlens
