#include "tests/bench/event_clock.h"

#include <QAbstractEventDispatcher>
#include <QCoreApplication>
#include <QWidget>

#include <thread>

namespace passlens {

void EventClock::act(const std::function<void()> &input)
{
    const Moment start = now();
    input();
    m_longestStall = std::max(m_longestStall, millisecondsSince(start));
}

void EventClock::runUntil(const std::function<bool()> &isDone)
{
    const Moment start = now();
    while (true) {
        bool wasBusy = false;
        act([&] {
            wasBusy = QAbstractEventDispatcher::instance()->processEvents(QEventLoop::AllEvents);
            QCoreApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
        });
        if (isDone())
            return;
        if (now() - start > std::chrono::seconds(20))
            qFatal("the window did not get there within 20 seconds");
        if (!wasBusy)
            std::this_thread::sleep_for(std::chrono::microseconds(500));
    }
}

void EventClock::runUntilPainted(const std::function<bool()> &isReady, const QList<QWidget *> &widgets)
{
    m_isReady = isReady;
    for (QWidget *widget : widgets) {
        m_unpainted << widget;
        widget->installEventFilter(this);
    }
    runUntil([this] { return m_unpainted.isEmpty(); });
}

bool EventClock::eventFilter(QObject *watched, QEvent *event)
{
    if (event->type() == QEvent::Paint && m_unpainted.contains(watched) && m_isReady())
        m_unpainted.remove(watched);
    return false;
}

} // namespace passlens
