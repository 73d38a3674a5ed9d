#include "views/common/worker.h"

#include <QCoreApplication>
#include <QThreadPool>

#include <atomic>
#include <list>
#include <mutex>

#include <sys/resource.h>
#include <unistd.h>

namespace passlens {
namespace {

constexpr unsigned stackBytes = 256 << 20; // SPIRV-Tools and the passes recurse over nested code.

/// Hands tasks from one thread to another.
class Tray
{
public:
    void put(std::function<void()> task)
    {
        const std::lock_guard lock(m_mutex);
        m_tasks.push_back(std::move(task));
    }

    /// Does the oldest.
    void doOne()
    {
        std::unique_lock lock(m_mutex);
        const std::function<void()> task = std::move(m_tasks.front());
        m_tasks.pop_front();
        lock.unlock();
        task();
    }

private:
    std::mutex m_mutex;
    std::list<std::function<void()>> m_tasks;
};

/// Threads that do each task that they are given.
class Crew : private QRunnable
{
public:
    Crew(int threads, Worker::Rank rank) : m_niceness(getpriority(PRIO_PROCESS, id_t(getpid())) + int(rank))
    {
        setAutoDelete(false);
        m_pool.setMaxThreadCount(threads);
        m_pool.setStackSize(stackBytes);
    }

    ~Crew() override { finish(); }

    void finish()
    {
        m_pool.waitForDone();
        std::ignore = m_done.load();
    }

    void start(std::function<void()> task)
    {
        m_tasks.put(std::move(task));
        m_pool.start(this);
    }

private:
    void run() override
    {
        setpriority(PRIO_PROCESS, id_t(gettid()), m_niceness); // Linux has one for each thread, which Qt cannot set.
        m_tasks.doOne();
        ++m_done;
    }

    int m_niceness;
    // Qt's own locks order the threads too, but ThreadSanitizer sees only these two.
    Tray m_tasks;
    std::atomic<int> m_done = 0;
    QThreadPool m_pool;
};

} // namespace

class Worker::Desk : public QObject
{
public:
    Desk(int mostThreads, Rank rank) : m_crew(mostThreads, rank) {}

    void start(std::function<void()> task) { m_crew.start(std::move(task)); }
    void finish() { m_crew.finish(); }

    void answer(Answer answer)
    {
        m_answers.put(std::move(answer));
        QCoreApplication::postEvent(this, new QEvent(QEvent::User));
    }

protected:
    void customEvent(QEvent * /*event*/) override { m_answers.doOne(); }

private:
    Tray m_answers;
    Crew m_crew;
};

Worker::Worker(int mostThreads, Rank rank) : m_desk(std::make_unique<Desk>(mostThreads, rank)) {}

Worker::~Worker()
{
    cancel();
    m_desk->finish();
}

void Worker::cancel()
{
    m_stop.request_stop();
    m_busy = false;
}

void Worker::submit(Job job)
{
    cancel();
    m_stop = {};
    m_busy = true;
    m_desk->start([this, job = std::move(job), stop = m_stop.get_token()] {
        if (stop.stop_requested())
            return;
        report(stop, [this, answer = job(stop)] {
            m_busy = false;
            answer();
        });
    });
}

void Worker::report(const std::stop_token &stop, Answer answer)
{
    // What a cancelled job has made is then freed on its own thread.
    if (stop.stop_requested())
        return;
    m_desk->answer([stop, answer = std::move(answer)] {
        if (!stop.stop_requested())
            answer();
    });
}

void releaseAside(std::shared_ptr<const void> large)
{
    static Crew crew(1, Worker::Rank::BelowGui);
    crew.start([large = std::move(large)] {});
}

} // namespace passlens
