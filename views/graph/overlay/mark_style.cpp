#include "views/graph/overlay/mark_style.h"

#include "views/common/theme.h"

#include <QPainter>
#include <QPainterPath>

namespace passlens {
namespace {

QColor translucent(QColor colour, float opacity)
{
    colour.setAlphaF(opacity);
    return colour;
}

QPen patterned(const QColor &colour, qreal width, const QList<qreal> &pattern, Qt::PenCapStyle cap)
{
    QPen pen(colour, width, Qt::CustomDashLine, cap);
    pen.setDashPattern(pattern);
    return pen;
}

} // namespace

QColor colourOf(OverlayKind kind)
{
    switch (kind) {
    case OverlayKind::Live: return theme().type;
    case OverlayKind::Dominators: return theme().keyword;
    case OverlayKind::Frontier: return theme().name;
    case OverlayKind::Loops: return theme().label;
    case OverlayKind::Divergence: break;
    }
    return theme().number;
}

QPen penOf(OverlayKind kind, MarkShape shape)
{
    const QColor colour = colourOf(kind);
    switch (shape) {
    case MarkShape::Arrow:
    case MarkShape::DottedFrame: return patterned(colour, 2.6, {0.1, 1.8}, Qt::RoundCap);
    case MarkShape::DashedFrame: return patterned(colour, 2.6, {4, 2}, Qt::FlatCap);
    case MarkShape::HatchedFrame: return patterned(colour, 4, {0.3, 0.9}, Qt::FlatCap);
    case MarkShape::HatchedBand: return patterned(colour, 8, {0.15, 0.45}, Qt::FlatCap);
    case MarkShape::Region: return {translucent(colour, 0.7f), 1.2};
    case MarkShape::Band: return {translucent(colour, 0.4f), 9, Qt::SolidLine, Qt::FlatCap};
    default: return {colour, 2.6};
    }
}

QBrush regionBrush()
{
    return translucent(colourOf(OverlayKind::Loops), 0.08f);
}

void paintArrow(QPainter &painter, const QPainterPath &path, QPointF tip)
{
    painter.strokePath(path, penOf(OverlayKind::Dominators, MarkShape::Arrow));
    const QPointF along = (tip - path.currentPosition()) * 1.25;
    const QPointF across = QPointF(along.y(), -along.x()) / 2;
    painter.setPen(QPen(colourOf(OverlayKind::Dominators), 1.6));
    painter.setBrush(theme().paper);
    painter.drawPolygon(QPolygonF({tip, tip - along + across, tip - along - across}));
}

QFont pillFont()
{
    QFont font;
    font.setPixelSize(11);
    font.setBold(true);
    font.setHintingPreference(QFont::PreferNoHinting);
    return font;
}

qreal pillWidth(const QString &text)
{
    return QFontMetricsF(pillFont()).horizontalAdvance(text) + 8;
}

void paintPill(QPainter &painter, QPointF leftMiddle, const QString &text, OverlayKind kind, bool isFaint)
{
    const QRectF pill(leftMiddle.x(), leftMiddle.y() - pillHeight / 2, pillWidth(text), pillHeight);
    QFont font = pillFont();
    font.setBold(!isFaint);
    painter.save();
    painter.setPen(Qt::NoPen);
    painter.setBrush(isFaint ? QBrush() : colourOf(kind));
    painter.drawRoundedRect(pill, 4, 4);
    painter.setFont(font);
    painter.setPen(isFaint ? theme().faint : theme().paper);
    painter.drawText(pill, Qt::AlignCenter | Qt::TextDontClip, text);
    painter.restore();
}

} // namespace passlens
