// Runs glslang and SPIRV-Tools for PassLens. This process only sets glslang up, which takes long, and copies itself for
// each worker. It never sees a user's shader, so no shader can cost it that work. Its standard input is a socket.

#include "app/library_host/tasks.h"
#include "app/library_host/worker.h"
#include "compiler/support/pack.h"

#include <csignal>
#include <cstdio>

#include <sys/stat.h>
#include <sys/wait.h>
#include <unistd.h>

using namespace passlens;
using namespace passlens::host;

namespace {

/// A process inherits which signals are blocked and ignored.
void resetSignals()
{
    sigset_t none;
    sigemptyset(&none);
    sigprocmask(SIG_SETMASK, &none, nullptr);
    std::signal(SIGCHLD, SIG_DFL);
    std::signal(SIGTERM, SIG_DFL);
}

/// Waiting for them adds their time to ours, and leaves no zombies to a container's first process.
void endWorkers()
{
    std::signal(SIGTERM, SIG_IGN);
    kill(-getpid(), SIGTERM);
    while (wait(nullptr) > 0) {
    }
}

} // namespace

int main()
{
    if (struct stat input = {}; fstat(STDIN_FILENO, &input) != 0 || !S_ISSOCK(input.st_mode)) {
        std::fputs("passlens-library-host is only for PassLens to start\n", stderr);
        return 2;
    }
    resetSignals();
    // In a group of their own, the workers do not take a Ctrl+C for a crash.
    setpgid(0, 0);
    const Socket control(STDIN_FILENO);
    Socket connection;
    while (const std::optional<std::string> preparation = control.receive(&connection)) {
        std::string_view bytes = *preparation;
        if (Job job; unpack(bytes, job))
            perform(job, nullptr);
        while (waitpid(-1, nullptr, WNOHANG) > 0) {
        }
        if (fork() == 0) {
            close(STDIN_FILENO);
            serve(connection);
        }
        connection = Socket();
    }
    endWorkers();
    _exit(0); // glslang's tables need not be taken apart.
}
