#pragma once

#include "views/state/selection.h"

#include <QGraphicsItem>

namespace passlens {

/// One instruction in the data-flow graph.
class FlowNode : public QGraphicsItem
{
public:
    struct Content
    {
        int line = 0;
        bool isSubject = false;
        bool hasHiddenSources = false;
    };

    static QSize sizeFor(const Listing &listing, int line);

    FlowNode(StepCode code, Content content);

    const Content &content() const { return m_content; }
    QRectF boundingRect() const override;
    void paint(QPainter *painter, const QStyleOptionGraphicsItem *option, QWidget *widget) override;

private:
    StepCode m_code;
    Content m_content;
    QSize m_size;
};

} // namespace passlens
