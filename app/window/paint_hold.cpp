#include "app/window/paint_hold.h"

#include "app/compiling/session.h"
#include "app/documents/workspace.h"

#include <QCoreApplication>
#include <QWidget>

namespace passlens {

// With setUpdatesEnabled(), Qt 6.4 drops a request that is already on its way, and then never makes another.
PaintHold::PaintHold(QWidget *window, const Workspace *workspace, const Session *session) : QObject(window)
{
    m_longestHold.setInterval(std::chrono::milliseconds(100));
    m_longestHold.callOnTimeout(this, &PaintHold::release);
    connect(session, &Session::finished, this, &PaintHold::release);
    connect(workspace, &Workspace::aboutToCompile, this, [this, window](bool areAllNew) {
        if (areAllNew && window->isVisible() && !m_longestHold.isActive())
            m_longestHold.start();
    });
    window->installEventFilter(this);
}

bool PaintHold::eventFilter(QObject * /*watched*/, QEvent *event)
{
    return event->type() == QEvent::UpdateRequest && m_longestHold.isActive();
}

void PaintHold::release()
{
    if (!m_longestHold.isActive())
        return;
    m_longestHold.stop();
    QCoreApplication::postEvent(parent(), new QEvent(QEvent::UpdateRequest), Qt::LowEventPriority);
}

} // namespace passlens
