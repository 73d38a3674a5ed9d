#include "compiler/input/glsl/crash_probe.h"

#include <algorithm>
#include <cerrno>
#include <csignal>

#include <sys/prctl.h>
#include <sys/time.h>
#include <sys/wait.h>
#include <unistd.h>

namespace passlens {
namespace {

constexpr int faults[] = {SIGSEGV, SIGBUS, SIGABRT, SIGFPE, SIGILL};

std::shared_mutex glslangMutex;

pid_t forkOutsideGlslang()
{
    glslangMutex.lock();
    const pid_t child = fork();
    if (child != 0) // The child is not the lock's owner, and has no use for it.
        glslangMutex.unlock();
    return child;
}

/// It is noexcept so that an exception cannot unwind into the parent's code.
[[noreturn]] void runChild(const std::function<void()> &work, std::chrono::milliseconds deadline) noexcept
{
    // A crash is expected here, so it leaves no core file or message, and none of the parent's handlers hears of it.
    prctl(PR_SET_DUMPABLE, 0);
    close(STDERR_FILENO);
    for (const int fault : faults)
        std::signal(fault, SIG_DFL);
    std::signal(SIGALRM, SIG_DFL);
    sigset_t none;
    sigemptyset(&none);
    sigprocmask(SIG_SETMASK, &none, nullptr);
    const itimerval timer{{}, {deadline.count() / 1000, deadline.count() % 1000 * 1000}};
    setitimer(ITIMER_REAL, &timer, nullptr);
    work();
    _exit(0);
}

ProbeResult resultOf(int status)
{
    if (WIFEXITED(status))
        return WEXITSTATUS(status) == 0 ? ProbeResult::Finished : ProbeResult::Crashed;
    if (WTERMSIG(status) == SIGALRM)
        return ProbeResult::TimedOut;
    return std::ranges::find(faults, WTERMSIG(status)) != std::end(faults) ? ProbeResult::Crashed
                                                                           : ProbeResult::Unknown;
}

} // namespace

std::shared_lock<std::shared_mutex> lockForGlslang()
{
    return std::shared_lock(glslangMutex);
}

ProbeResult probe(const std::function<void()> &work, std::chrono::milliseconds deadline)
{
    const pid_t child = forkOutsideGlslang();
    if (child < 0)
        return ProbeResult::Unknown;
    if (child == 0)
        runChild(work, deadline);
    int status = 0;
    while (waitpid(child, &status, 0) < 0) {
        if (errno != EINTR)
            return ProbeResult::Unknown;
    }
    return resultOf(status);
}

} // namespace passlens
