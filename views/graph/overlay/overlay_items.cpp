#include "views/graph/overlay/overlay_items.h"

#include "views/common/text.h"
#include "views/graph/scene/graph_metrics.h"

#include <QPainter>
#include <QStyleOptionGraphicsItem>

namespace passlens {
namespace {

constexpr qreal padding = 7;
constexpr qreal tagGap = 3;

QFont fontOf(const BlockNote &note)
{
    QFont font = graphMetrics().font;
    font.setBold(note.isStrong);
    return font;
}

} // namespace

qreal NoteItem::widthFor(const BlockNote &note, qreal roomForTags)
{
    return QFontMetricsF(fontOf(note)).horizontalAdvance(note.text) + roomForTags + 2 * padding;
}

qreal NoteItem::widthOfTags(const QStringList &tags)
{
    qreal width = 0;
    for (const QString &tag : tags)
        width += pillWidth(tag) + tagGap;
    return width;
}

QStringList NoteItem::shortened(const QStringList &tags)
{
    constexpr int longest = 3;
    QStringList kept;
    for (const QString &tag : tags) {
        if (const QString start = tag.section(' ', 0, 0); start.size() <= longest)
            kept << start;
    }
    return kept;
}

NoteItem::NoteItem(OverlayKind kind, BlockNote note, const QRectF &area, QGraphicsItem *block)
    : QGraphicsItem(block), m_kind(kind), m_note(std::move(note)), m_area(area)
{
    setToolTip(literalToolTip(m_note.tip));
}

QString NoteItem::text() const
{
    return m_note.text.simplified() + (m_tags.isEmpty() ? QString() : " [" + m_tags.join("] [") + ']');
}

void NoteItem::addTag(const OverlayMarks::Tag &tag)
{
    m_tags << tag.text;
    m_tips << tag.tip;
    setToolTip(literalToolTip(m_note.tip + '\n' + m_tips.join('\n')));
    update();
}

void NoteItem::clearTags()
{
    if (m_tags.isEmpty())
        return;
    m_tags = m_tips = {};
    setToolTip(literalToolTip(m_note.tip));
    update();
}

void NoteItem::paint(QPainter *painter, const QStyleOptionGraphicsItem *, QWidget *)
{
    const float strength = m_tags.isEmpty() && !m_note.isStrong ? 0.07f : 0.16f;
    painter->fillRect(m_area.adjusted(1, 0, -1, 0), theme().wash(colourOf(m_kind), strength));
    if (QStyleOptionGraphicsItem::levelOfDetailFromTransform(painter->worldTransform()) <= 0.2)
        return;
    painter->setFont(fontOf(m_note));
    painter->setPen(colourOf(m_kind));
    painter->drawText(m_area.adjusted(padding, 0, 0, 0), Qt::AlignVCenter | Qt::TextDontClip, m_note.text);
    const QStringList tags = widthFor(m_note, widthOfTags(m_tags)) <= m_area.width() ? m_tags : shortened(m_tags);
    qreal left = m_area.right() - widthOfTags(tags);
    for (const QString &tag : tags) {
        paintPill(*painter, {left, m_area.center().y()}, tag, m_kind);
        left += pillWidth(tag) + tagGap;
    }
}

PathMark::PathMark(OverlayKind kind, MarkShape shape, GraphLayout::Route route, const QString &tip)
    : m_kind(kind), m_shape(shape), m_route(std::move(route))
{
    setToolTip(literalToolTip(tip));
    setZValue(shape == MarkShape::Region ? -5 : -3); // Under the edges.
}

QRectF PathMark::boundingRect() const
{
    const qreal reach = m_shape == MarkShape::Arrow ? 14 : 5;
    return m_route.path.controlPointRect().adjusted(-reach, -reach, reach, reach);
}

QPainterPath PathMark::shape() const
{
    return m_shape == MarkShape::Region ? m_route.path
                                        : QPainterPathStroker(QPen(Qt::black, 8)).createStroke(m_route.path);
}

void PathMark::paint(QPainter *painter, const QStyleOptionGraphicsItem *, QWidget *)
{
    if (m_shape == MarkShape::Arrow)
        return paintArrow(*painter, m_route.path, m_route.tip);
    QPen pen = penOf(m_kind, m_shape);
    // From afar a pattern cannot be made out, and only costs time.
    if (QStyleOptionGraphicsItem::levelOfDetailFromTransform(painter->worldTransform()) <= 0.2)
        pen.setStyle(Qt::SolidLine);
    painter->setPen(pen);
    painter->setBrush(m_shape == MarkShape::Region ? regionBrush() : QBrush());
    painter->drawPath(m_route.path);
}

LabelMark::LabelMark(OverlayKind kind, QString text, QPointF centre, const QString &tip)
    : m_kind(kind), m_text(std::move(text)), m_area(0, 0, pillWidth(m_text), pillHeight)
{
    m_area.moveCenter(centre);
    setToolTip(literalToolTip(tip));
    setZValue(-0.5); // Over the edges, and under the blocks.
}

void LabelMark::paint(QPainter *painter, const QStyleOptionGraphicsItem *, QWidget *)
{
    paintPill(*painter, {m_area.left(), m_area.center().y()}, m_text, m_kind);
}

} // namespace passlens
