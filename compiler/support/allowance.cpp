#include "compiler/support/allowance.h"

#include "compiler/support/parse_number.h"

#include <fmt/core.h>

#include <atomic>
#include <cstdlib>
#include <ctime>
#include <fstream>
#include <utility>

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

} // namespace

Allowance::Allowance(std::stop_token stop, Size size)
    : m_stop(std::move(stop)), m_size(size), m_wasAttempting(std::exchange(isAttempting, false))
{
    if (threadAllowance)
        return;
    threadAllowance = this;
    pooledBytes += m_size.bytes;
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

void Allowance::check()
{
    if (!isAttempting)
        return;
    m_threadTime = threadTime() - m_start;
    const auto spend = [&](Message why) {
        m_isSpent = true;
        throw Spent{std::move(why)};
    };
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
    if (++calls % callsBetweenClocks == 0 && threadAllowance && Clock::now() >= threadAllowance->m_nextCheck)
        threadAllowance->check();
}

std::optional<Diagnostic> attempt(std::string_view name, const std::function<void()> &work)
{
    const std::string_view outerName = nameWork(name);
    const bool wasAttempting = std::exchange(isAttempting, true);
    std::optional<Diagnostic> failure;
    try {
        work();
    } catch (const Spent &spent) {
        failure.emplace(SourceLocation(), spent.why);
    } catch (const std::exception &exception) {
        failure.emplace(SourceLocation(),
                        Message(TR_NOOP("Limits", "internal fault in {0}: {1}"), workName, exception.what()),
                        Severity::Fault);
    }
    isAttempting = wasAttempting;
    nameWork(outerName);
    return failure;
}

std::string_view nameWork(std::string_view name)
{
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

} // namespace passlens
