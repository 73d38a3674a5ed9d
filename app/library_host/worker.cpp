#include "app/library_host/worker.h"

#include "app/library_host/tasks.h"
#include "compiler/support/pack.h"

#include <cerrno>
#include <csignal>

#include <sys/prctl.h>
#include <sys/resource.h>
#include <sys/time.h>
#include <unistd.h>

// A timer's signal watches over a job. RLIMIT_CPU counts whole seconds of the process's life, RLIMIT_AS counts what an
// allocator or a sanitiser only reserves, and neither would notice that PassLens has hung up.
namespace passlens::host {
namespace {

constexpr suseconds_t microsecondsBetweenLooks = 5000;
/// A worker that has grown by more is not used again, so that the system gets the memory back.
constexpr size_t maxKeptBytes = size_t(64) << 20;

struct Usage
{
    double seconds = 0;
    size_t peakBytes = 0;
};

// For the signal handlers. These change only while the timer is off.
const Socket *peer = nullptr;
uintptr_t stackTop = 0;
Quota quota;
Usage atStartOfJob;

Usage usage()
{
    rusage used{};
    getrusage(RUSAGE_SELF, &used);
    const auto seconds = [](timeval time) { return double(time.tv_sec) + double(time.tv_usec) / 1e6; };
    return {seconds(used.ru_utime) + seconds(used.ru_stime), size_t(used.ru_maxrss) << 10};
}

void setTimer(suseconds_t microseconds)
{
    const itimerval timer{{0, microseconds}, {0, microseconds}};
    setitimer(ITIMER_PROF, &timer, nullptr);
}

/// It allocates nothing, since malloc may be what the signal has interrupted.
[[noreturn]] void giveUp(End end)
{
    const Ending ending{end, false, usage().seconds - atStartOfJob.seconds};
    char message[1 + sizeof ending] = {char(Reply::Finished)};
    std::memcpy(message + 1, &ending, sizeof ending);
    peer->send({message, sizeof message});
    _exit(1);
}

void onTimer(int)
{
    const int interruptedError = errno;
    const Usage used = usage();
    if (peer->isHungUp())
        _exit(0);
    if (used.seconds - atStartOfJob.seconds > quota.seconds)
        giveUp(End::OutOfTime);
    if (used.peakBytes > quota.bytes)
        giveUp(End::OutOfMemory);
    errno = interruptedError;
}

void onBadAddress(int, siginfo_t *info, void *)
{
    const uintptr_t depth = stackTop - uintptr_t(info->si_addr);
    giveUp(depth < 2 * stackBytes ? End::OutOfStack : End::Crashed);
}

void catchSignals()
{
    prctl(PR_SET_DUMPABLE, 0); // A crash is expected here, and is worth no core file.
    rlimit stack{};
    getrlimit(RLIMIT_STACK, &stack);
    stack.rlim_cur = std::min<rlim_t>(stackBytes, stack.rlim_max);
    setrlimit(RLIMIT_STACK, &stack);

    static char spareBytes[256 << 10];
    stack_t spare{};
    spare.ss_sp = spareBytes;
    spare.ss_size = sizeof spareBytes;
    sigaltstack(&spare, nullptr);
    struct sigaction action = {};
    sigfillset(&action.sa_mask);
    action.sa_flags = SA_ONSTACK | SA_RESTART;
    action.sa_handler = onTimer;
    sigaction(SIGPROF, &action, nullptr);
    action.sa_flags |= SA_SIGINFO;
    action.sa_sigaction = onBadAddress;
    sigaction(SIGSEGV, &action, nullptr);
}

class SocketCaller : public Caller
{
public:
    Included include(const IncludeQuestion &question) override
    {
        say(pack(Reply::IncludeQuestion, question));
        const std::string message = peer->receive().value_or("");
        std::string_view bytes = message;
        Included included;
        if (!unpack(bytes, included))
            _exit(0);
        return included;
    }

    void takeUnitLog(const std::string &log) override { say(pack(Reply::UnitLog, log)); }

private:
    /// The timer's handler must not put its message in the middle of this one.
    static void say(const std::string &message)
    {
        sigset_t timer;
        sigemptyset(&timer);
        sigaddset(&timer, SIGPROF);
        sigprocmask(SIG_BLOCK, &timer, nullptr);
        peer->send(message);
        sigprocmask(SIG_UNBLOCK, &timer, nullptr);
    }
};

Answer performWatched(const Job &job)
{
    SocketCaller caller;
    atStartOfJob = usage();
    setTimer(microsecondsBetweenLooks);
    try {
        Answer answer = perform(job, &caller);
        setTimer(0);
        return answer;
    } catch (const std::bad_alloc &) {
        giveUp(End::OutOfMemory);
    } catch (const std::length_error &) {
        giveUp(End::OutOfMemory);
    }
}

} // namespace

void serve(const Socket &socket)
{
    peer = &socket;
    stackTop = uintptr_t(__builtin_frame_address(0));
    catchSignals();
    const size_t firstBytes = usage().peakBytes;
    while (const std::optional<std::string> message = socket.receive()) {
        std::string_view bytes = *message;
        Job job;
        if (!unpack(bytes, quota) || !unpack(bytes, job))
            break;
        const Answer answer = performWatched(job);
        const Usage used = usage();
        // Where glslang does not crash on unfinished HLSL, it may only have been lucky with what it overwrote.
        const bool isSound = answer.succeeded || job.target.hlslEntry.empty();
        const Ending ending{End::Done, isSound && used.peakBytes - firstBytes < maxKeptBytes,
                            used.seconds - atStartOfJob.seconds};
        socket.send(pack(Reply::Finished, ending, answer));
    }
    _exit(0);
}

} // namespace passlens::host
