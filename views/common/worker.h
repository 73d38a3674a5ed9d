#pragma once

#include <cstdint>
#include <functional>
#include <memory>
#include <stop_token>

namespace passlens {

/// Does jobs away from the GUI thread. Only the newest job is ever answered.
class Worker
{
public:
    /// Called on the GUI thread, unless its job is cancelled by then.
    using Answer = std::function<void()>;
    using Job = std::function<Answer(const std::stop_token &)>;

    /// A job starts at once even if cancelled ones have yet to notice, so jobs must share nothing that they change.
    static constexpr int sideBySide = 8;
    /// A job waits for the end of the one before. Jobs that write a file need this, or an older one could come last.
    static constexpr int inTurn = 1;

    /// What it adds to the program's niceness. With few cores, a job would otherwise take the GUI thread's.
    enum class Rank : uint8_t { WithGui = 0, BelowGui = 5 };

    Worker() : Worker(sideBySide) {}
    explicit Worker(int mostThreads, Rank rank = Rank::BelowGui);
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
