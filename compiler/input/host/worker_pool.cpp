#include "compiler/input/host/worker_pool.h"

#include "compiler/support/helper_path.h"

#include <cerrno>
#include <mutex>
#include <set>
#include <system_error>

#include <fcntl.h>
#include <spawn.h>
#include <sys/wait.h>
#include <unistd.h>

namespace passlens::host {
namespace {

constexpr std::string_view hostName = "passlens-library-host";

/// Returns 0 or a value of errno.
int spawn(std::string program, const Socket &input, pid_t &child)
{
    posix_spawn_file_actions_t actions;
    posix_spawn_file_actions_init(&actions);
    posix_spawn_file_actions_adddup2(&actions, input.descriptor(), STDIN_FILENO);
    // glslang prints some complaints, and whoever reads our output would wait for the host's end too.
    posix_spawn_file_actions_addopen(&actions, STDOUT_FILENO, "/dev/null", O_WRONLY, 0);
    posix_spawn_file_actions_adddup2(&actions, STDOUT_FILENO, STDERR_FILENO);
    posix_spawn_file_actions_addclosefrom_np(&actions, STDERR_FILENO + 1);
    char *words[] = {program.data(), nullptr};
    const int error = posix_spawn(&child, program.c_str(), &actions, nullptr, words, environ);
    posix_spawn_file_actions_destroy(&actions);
    return error;
}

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
        if (const int error = ours.isOpen() ? spawn(helperPath(hostName), theirs, child) : errno)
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
