#pragma once

#include <QObject>
#include <QSet>

#include <chrono>
#include <functional>

class QWidget;

namespace passlens {

using Moment = std::chrono::steady_clock::time_point;

inline Moment now()
{
    return std::chrono::steady_clock::now();
}

inline double millisecondsSince(Moment start)
{
    return std::chrono::duration<double, std::milli>(now() - start).count();
}

/// Turns the event loop itself, and times each turn. Nothing that the user does is heard during a turn.
class EventClock : public QObject
{
public:
    /// Does what a key or a click does. It counts as a turn.
    void act(const std::function<void()> &input);
    void runUntil(const std::function<bool()> &isDone);
    /// Runs until the condition holds, and each of the widgets has been painted since it first did.
    void runUntilPainted(const std::function<bool()> &isReady, const QList<QWidget *> &widgets);
    /// The longest turn since the last call, in milliseconds.
    double takeLongestStall() { return std::exchange(m_longestStall, 0); }

protected:
    bool eventFilter(QObject *watched, QEvent *event) override;

private:
    std::function<bool()> m_isReady;
    QSet<QObject *> m_unpainted;
    double m_longestStall = 0;
};

} // namespace passlens
