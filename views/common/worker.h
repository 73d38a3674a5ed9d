#pragma once

#include <QThread>

#include <functional>
#include <memory>
#include <stop_token>

namespace passlens {

/// Does jobs away from the GUI thread. Only the newest job is ever answered. It starts at once, even if a cancelled one
/// has yet to notice, so two jobs must share nothing that either changes.
class Worker
{
public:
    /// Called on the GUI thread, unless its job is cancelled by then.
    using Answer = std::function<void()>;
    using Job = std::function<Answer(const std::stop_token &)>;

    Worker();
    /// Waits for the jobs that have begun.
    ~Worker();

    void submit(Job job);
    void cancel();
    bool isBusy() const { return m_busy; }
    /// For a job that has something to say before it ends.
    void report(const std::stop_token &stop, Answer answer);

private:
    class Desk;

    std::unique_ptr<Desk> m_desk;
    std::stop_source m_stop;
    bool m_busy = false;
};

/// Lets go of something on another thread, because freeing it may take long.
void releaseAside(std::shared_ptr<const void> large);

} // namespace passlens
