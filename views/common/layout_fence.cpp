#include "views/common/layout_fence.h"

#include <QEvent>

namespace passlens {

LayoutFence::LayoutFence() : m_inside(new QWidget(this)) {}

QSize LayoutFence::sizeHint() const
{
    return m_inside->sizeHint().grownBy(contentsMargins());
}

QSize LayoutFence::minimumSizeHint() const
{
    return m_inside->minimumSizeHint().grownBy(contentsMargins());
}

bool LayoutFence::event(QEvent *event)
{
    switch (event->type()) {
    case QEvent::Resize:
    case QEvent::ContentsRectChange: m_inside->setGeometry(contentsRect()); break;
    case QEvent::LayoutRequest:
    case QEvent::Show:
        if (std::exchange(m_toldSize, minimumSizeHint()) != m_toldSize)
            updateGeometry();
        break;
    default: break;
    }
    return QFrame::event(event);
}

} // namespace passlens
