#include "views/common/code_delegate.h"

#include "views/common/compact_line.h"
#include "views/common/text_scale.h"
#include "views/common/theme.h"

#include <QPainter>

namespace passlens {

void CodeDelegate::paint(QPainter *painter, const QStyleOptionViewItem &option, const QModelIndex &index) const
{
    const CodeCell cell = m_cellOfRow(index.row());
    if (!cell.listing)
        return RowDelegate::paint(painter, option, index);
    painter->save();
    if (option.state.testFlag(QStyle::State_Selected))
        painter->fillRect(option.rect, theme().selection());
    painter->setFont(tableCodeFont());
    painter->setRenderHint(QPainter::Antialiasing);
    painter->setOpacity(cell.isFaded ? 0.5 : 1);
    const QRect area = option.rect.adjusted(6, 2, 0, -2);
    CompactLine line(*cell.listing, cell.line);
    line.keepInSight(cell.inSight, int(area.width() / QFontMetricsF(painter->font()).horizontalAdvance('0')));
    line.paint(*painter, area, cell.marks);
    painter->restore();
}

} // namespace passlens
