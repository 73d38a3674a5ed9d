#include "compiler/input/glsl/crash_probe.h"

#include <cerrno>
#include <csignal>
#include <cstdlib>

#include <sys/wait.h>
#include <unistd.h>

namespace passlens {
namespace {

std::shared_mutex glslangMutex;

pid_t forkOutsideGlslang()
{
    glslangMutex.lock();
    const pid_t child = fork();
    if (child != 0) // The child is not the lock's owner, and has no use for it.
        glslangMutex.unlock();
    return child;
}

} // namespace

std::shared_lock<std::shared_mutex> lockForGlslang()
{
    return std::shared_lock(glslangMutex);
}

bool crashes(const std::function<void()> &work)
{
    const pid_t child = forkOutsideGlslang();
    if (child == 0) {
        for (const int fault : {SIGSEGV, SIGBUS, SIGABRT, SIGFPE, SIGILL})
            std::signal(fault, [](int) { _exit(EXIT_FAILURE); }); // It leaves no core file.
        work();
        _exit(EXIT_SUCCESS);
    }
    int status = 0;
    while (child > 0 && waitpid(child, &status, 0) < 0 && errno == EINTR) {
    }
    return status != 0;
}

} // namespace passlens
