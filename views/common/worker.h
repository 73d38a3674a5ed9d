#pragma once

#include <QThread>

#include <stop_token>

namespace passlens {

/// Does one job at a time on its own thread. Only the newest job is ever answered.
class Worker
{
public:
    /// Called on the GUI thread, unless its job is cancelled by then.
    using Answer = std::function<void()>;
    using Job = std::function<Answer(const std::stop_token &)>;

    Worker();
    ~Worker();

    void submit(Job job);
    void cancel();
    bool isBusy() const { return m_busy; }
    /// For a job that has something to say before it ends.
    void report(const std::stop_token &stop, Answer answer);

private:
    QThread m_thread;
    QObject m_onThread;
    QObject m_onGui;
    std::stop_source m_stop;
    bool m_busy = false;
};

} // namespace passlens
