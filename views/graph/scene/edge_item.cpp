#include "views/graph/scene/edge_item.h"

#include "views/common/theme.h"

#include <QCoreApplication>
#include <QPainter>

namespace passlens {

EdgeItem::EdgeItem(Edge edge, const GraphLayout::Route &route)
    : QGraphicsPathItem(route.path), m_kind(edge.kind), m_tip(route.tip)
{
    setPen(QPen(Qt::black, 1.4, edge.back ? Qt::DashLine : Qt::SolidLine));
}

QString EdgeItem::letter() const
{
    switch (m_kind) {
    case EdgeKind::True: return QCoreApplication::translate("EdgeItem", "T", "true");
    case EdgeKind::False: return QCoreApplication::translate("EdgeItem", "F", "false");
    case EdgeKind::Next: break;
    }
    return {};
}

void EdgeItem::setVisits(const VisitMark &visits)
{
    m_visits = visits;
    setOpacity(visits.opacity());
    setZValue(visits.isLit() ? -1 : -2); // Under the badges of the blocks.
    update();
}

QColor EdgeItem::colour() const
{
    if (m_visits.isLit())
        return theme().path;
    if (m_kind != EdgeKind::Next)
        return m_kind == EdgeKind::True ? theme().added : theme().removed;
    return pen().style() == Qt::DashLine ? theme().label : theme().faint;
}

QRectF EdgeItem::boundingRect() const
{
    return path().controlPointRect().adjusted(-40, -14, 40, 14);
}

void EdgeItem::paint(QPainter *painter, const QStyleOptionGraphicsItem *, QWidget *)
{
    // However far the view zooms out, the line keeps a pixel's width.
    const qreal width = std::max(pen().widthF(), 1 / painter->worldTransform().m11()) * (m_visits.isLit() ? 2 : 1);
    painter->strokePath(path(), QPen(colour(), width, pen().style()));

    const QPointF base = path().currentPosition();
    const QPointF across = QPointF(base.y() - m_tip.y(), m_tip.x() - base.x()) / 2;
    painter->setPen(Qt::NoPen);
    painter->setBrush(colour());
    painter->drawPolygon(QPolygonF({m_tip, base + across, base - across}));

    if (m_visits.total > 1 && path().length() > 4 * VisitMark::badgeHeight)
        m_visits.paintBadge(*painter, path().pointAtPercent(0.5));
    if (m_kind == EdgeKind::Next)
        return;
    constexpr qreal radius = 6.5;
    const QPointF centre = path().pointAtPercent(path().percentAtLength(radius + 3));
    const QRectF badge(centre - QPointF(radius, radius), centre + QPointF(radius, radius));
    QFont font;
    font.setPixelSize(10);
    font.setBold(true);
    painter->drawEllipse(badge);
    painter->setFont(font);
    painter->setPen(theme().paper);
    painter->drawText(badge, Qt::AlignCenter, letter());
}

} // namespace passlens
