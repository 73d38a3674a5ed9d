#pragma once

#include "compiler/listing/listing.h"
#include "views/graph/scene/graph_layout.h"
#include "views/graph/scene/visit_mark.h"

#include <QGraphicsPathItem>

namespace passlens {

/// An arrow between blocks. A branch is lettered T or F, and a back edge is dashed.
class EdgeItem : public QGraphicsPathItem
{
public:
    EdgeItem(Edge edge, const GraphLayout::Route &route);

    QString letter() const;
    const VisitMark &visits() const { return m_visits; }
    void setVisits(const VisitMark &visits);
    QRectF boundingRect() const override;
    void paint(QPainter *painter, const QStyleOptionGraphicsItem *option, QWidget *widget) override;

private:
    QColor colour() const;

    EdgeKind m_kind;
    QPointF m_tip;
    VisitMark m_visits;
};

} // namespace passlens
