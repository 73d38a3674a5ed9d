#include "compiler/input/host/worker_pool.h"

#include "compiler/support/child_process.h"
#include "compiler/support/helper_path.h"

#include <cerrno>
#include <mutex>
#include <set>
#include <system_error>

#include <sys/wait.h>

namespace passlens::host {
namespace {

constexpr std::string_view hostName = "passlens-library-host";

class Pool
{
public:
    ~Pool()
    {
        const std::lock_guard lock(m_mutex);
        endHost();
    }

    Result<Worker> take(const std::string &preparation)
    {
        const std::lock_guard lock(m_mutex);
        if (m_host == 0 || m_control.isHungUp()) {
            endHost();
            if (const int error = startHost())
                return cannotStart(error);
        }
        if (!preparation.empty() && m_preparations.insert(preparation).second) {
            ++m_generation;
            m_idle.clear();
        }
        std::erase_if(m_idle, [](const Worker &worker) { return worker.socket.isHungUp(); });
        if (!m_idle.empty()) {
            Worker worker = std::move(m_idle.back());
            m_idle.pop_back();
            return worker;
        }
        auto [ours, theirs] = Socket::makePair();
        if (!ours.isOpen() || !m_control.send(preparation, &theirs))
            return cannotStart(errno);
        return Worker{std::move(ours), m_generation};
    }

    void give(Worker worker)
    {
        const std::lock_guard lock(m_mutex);
        if (worker.generation == m_generation)
            m_idle.push_back(std::move(worker));
    }

private:
    static Diagnostic cannotStart(int error)
    {
        return {
            {},
            {TR_NOOP("Input", "cannot start {0}: {1}"), helperPath(hostName), std::generic_category().message(error)},
            Severity::Fault};
    }

    int startHost()
    {
        auto [ours, theirs] = Socket::makePair();
        pid_t child = 0;
        // glslang prints some complaints, and whoever reads our output would wait for the host's end too.
        const int streams[] = {theirs.descriptor(), noStream, noStream};
        if (const int error = ours.isOpen() ? startChild({helperPath(hostName)}, streams, child) : errno)
            return error;
        m_host = child;
        m_control = std::move(ours);
        return 0;
    }

    void endHost()
    {
        ++m_generation;
        m_idle.clear();
        m_preparations.clear();
        m_control = Socket();
        while (m_host != 0 && waitpid(m_host, nullptr, 0) < 0 && errno == EINTR) {
        }
        m_host = 0;
    }

    std::mutex m_mutex;
    pid_t m_host = 0;
    Socket m_control;
    std::set<std::string> m_preparations;
    size_t m_generation = 0;
    std::vector<Worker> m_idle;
};

Pool pool;

} // namespace

Result<Worker> takeWorker(const std::string &preparation)
{
    return pool.take(preparation);
}

void returnWorker(Worker worker)
{
    pool.give(std::move(worker));
}

} // namespace passlens::host
