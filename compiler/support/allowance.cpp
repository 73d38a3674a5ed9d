#include "compiler/support/allowance.h"

#include "compiler/support/parse_number.h"

#include <fmt/core.h>

#include <atomic>
#include <cstdlib>
#include <ctime>
#include <fstream>
#include <utility>

#include <pthread.h>
#include <unistd.h>

namespace passlens {
namespace {

using Clock = std::chrono::steady_clock;

constexpr unsigned usualSeconds = 8;
constexpr size_t usualBytes = size_t(1536) << 20;
/// A build for debugging must accept the same shaders.
#if defined(__SANITIZE_ADDRESS__) || defined(__SANITIZE_THREAD__) || !defined(__OPTIMIZE__)
constexpr unsigned slowness = 30;
constexpr size_t bulk = 4;
#else
constexpr unsigned slowness = 1;
constexpr size_t bulk = 1;
#endif

// Reading the wall clock costs a call, and reading the processor time and the memory cost system calls.
constexpr unsigned callsBetweenClocks = 64;
constexpr std::chrono::milliseconds timeBetweenChecks(10);

/// Enough for the calls between two checks, and for unwinding.
constexpr size_t spareStackBytes = 512 << 10;

/// What check() throws. It is no std::exception, so that no handler of a library's errors takes it.
struct Spent
{
    Message why;
};

thread_local Allowance *threadAllowance = nullptr;
thread_local std::string_view workName;
thread_local bool isAttempting = false; ///< Since the latest Allowance was made.
thread_local unsigned calls = 0;
/// Memory is known only for the whole process, so the threads pool what they may have.
std::atomic<size_t> pooledBytes = 0;

Allowance::Seconds threadTime()
{
    timespec time{};
    clock_gettime(CLOCK_THREAD_CPUTIME_ID, &time);
    return std::chrono::seconds(time.tv_sec) + std::chrono::nanoseconds(time.tv_nsec);
}

size_t residentBytes()
{
    size_t mappedPages = 0;
    size_t residentPages = 0;
    std::ifstream("/proc/self/statm") >> mappedPages >> residentPages;
    return residentPages * size_t(sysconf(_SC_PAGESIZE));
}

uintptr_t stackPosition()
{
    return uintptr_t(__builtin_frame_address(0));
}

struct Stack
{
    uintptr_t bottom = 0;
    size_t bytes = 0;
};

Stack threadStack()
{
    pthread_attr_t attributes;
    if (pthread_getattr_np(pthread_self(), &attributes) != 0)
        return {};
    void *bottom = nullptr;
    size_t bytes = 0;
    pthread_attr_getstack(&attributes, &bottom, &bytes);
    pthread_attr_destroy(&attributes);
    return {uintptr_t(bottom), bytes};
}

} // namespace

Allowance::Allowance(std::stop_token stop, Size size)
    : m_stop(std::move(stop)), m_size(size), m_wasAttempting(std::exchange(isAttempting, false))
{
    if (threadAllowance)
        return;
    threadAllowance = this;
    pooledBytes += m_size.bytes;
    m_stackTop = stackPosition();
    m_start = threadTime();
    m_nextCheck = Clock::now() + timeBetweenChecks;
}

Allowance::~Allowance()
{
    isAttempting = m_wasAttempting;
    if (threadAllowance != this)
        return;
    threadAllowance = nullptr;
    pooledBytes -= m_size.bytes;
}

Allowance::Size Allowance::usualSize()
{
    const char *given = std::getenv("PASSLENS_TIME_LIMIT");
    const unsigned seconds = parseNumber<unsigned>(given ? given : "").value_or(0);
    return {Seconds(seconds != 0 ? seconds : usualSeconds * slowness), usualBytes * bulk};
}

Allowance *Allowance::current()
{
    return threadAllowance;
}

void Allowance::spend(Message why)
{
    m_isSpent = true;
    throw Spent{std::move(why)};
}

void Allowance::checkCheaply()
{
    // Asking for the main thread's stack takes long, and ordinary work never gets this deep.
    if (isAttempting && stackPosition() + spareStackBytes < m_stackTop) {
        thread_local const Stack stack = threadStack();
        if (stackPosition() < stack.bottom + spareStackBytes)
            spend(outOfStack(stack.bytes, workName));
    }
    if (Clock::now() >= m_nextCheck)
        check();
}

void Allowance::check()
{
    if (!isAttempting)
        return;
    m_threadTime = threadTime() - m_start;
    if (m_stop.stop_requested())
        spend({TR_NOOP("Limits", "{0} was cancelled"), workName});
    if (timeUsed() >= m_size.time)
        spend(outOfTime(m_size.time, workName));
    if (Clock::now() < m_nextCheck)
        return;
    m_nextCheck = Clock::now() + timeBetweenChecks;
    const size_t bytes = residentBytes();
    m_firstBytes = m_firstBytes != 0 ? m_firstBytes : bytes;
    if (bytes > m_firstBytes + pooledBytes)
        spend(outOfMemory(m_size.bytes, workName));
}

void checkAllowance()
{
    if (++calls % callsBetweenClocks == 0 && threadAllowance)
        threadAllowance->checkCheaply();
}

std::optional<Diagnostic> attempt(std::string_view name, const std::function<void()> &work)
{
    const std::string_view outerName = std::exchange(workName, name);
    const bool wasAttempting = std::exchange(isAttempting, true);
    std::optional<Diagnostic> failure;
    try {
        nameWork(name);
        work();
    } catch (const Spent &spent) {
        failure.emplace(SourceLocation(), spent.why);
    } catch (const std::exception &exception) {
        failure.emplace(SourceLocation(),
                        Message(TR_NOOP("Limits", "internal fault in {0}: {1}"), workName, exception.what()),
                        Severity::Fault);
    }
    isAttempting = wasAttempting;
    workName = outerName;
    return failure;
}

std::string_view nameWork(std::string_view name)
{
    if (threadAllowance)
        threadAllowance->checkCheaply();
    return std::exchange(workName, name);
}

Message outOfTime(Allowance::Seconds limit, std::string_view name)
{
    return {TR_NOOP("Limits", "the limit of {0} s of processor time ran out in {1}"),
            fmt::format("{:g}", limit.count()), name};
}

Message outOfMemory(size_t limit, std::string_view name)
{
    return {TR_NOOP("Limits", "the limit of {0} MB of memory ran out in {1}"), limit >> 20, name};
}

Message outOfStack(size_t limit, std::string_view name)
{
    const size_t megabytes = (limit + (1 << 19)) >> 20;
    return {TR_NOOP("Limits", "something is nested too deep: the limit of {0} MB of stack ran out in {1}"), megabytes,
            name};
}

} // namespace passlens
