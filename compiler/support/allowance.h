#pragma once

#include "compiler/support/diagnostic.h"

#include <chrono>
#include <optional>
#include <stop_token>

// The last line of defence against input that no other limit foresees, and against faults of our own. Work runs under
// an Allowance and inside attempt(), and whatever may loop for long calls checkAllowance(). That throws, so that code
// which can never fail by itself needs no way to say so.
namespace passlens {

/// The processor time and memory that the calling thread may use while this lives. One that is made while the thread
/// has another adds nothing: the first counts.
class Allowance
{
public:
    using Seconds = std::chrono::duration<double>;

    struct Size
    {
        Seconds time{};
        size_t bytes = 0;
    };

    explicit Allowance(std::stop_token stop = {}, Size size = usualSize());
    Allowance(const Allowance &) = delete;
    ~Allowance();

    static Size usualSize();
    /// The one that counts on this thread, or null.
    static Allowance *current();

    const Size &size() const { return m_size; }
    const std::stop_token &stop() const { return m_stop; }
    /// As of the last check, which is a few milliseconds old at most.
    Seconds timeUsed() const { return m_threadTime + m_charged; }
    /// Whether a check has thrown. All work should then be given up, and has its diagnostic.
    bool isSpent() const { return m_isSpent; }

    /// Adds time that another process has spent on this thread's behalf.
    void charge(Seconds time) { m_charged += time; }
    /// Throws if the work is cancelled or past a limit, but only inside an attempt() that began after the latest
    /// Allowance was made.
    void check();
    /// The same, if the last check is some milliseconds old. It also ends a recursion before it overflows the stack.
    void checkCheaply();

private:
    [[noreturn]] void spend(Message why);

    std::stop_token m_stop;
    Size m_size;
    bool m_wasAttempting;
    Seconds m_start{};
    Seconds m_threadTime{};
    Seconds m_charged{};
    std::chrono::steady_clock::time_point m_nextCheck;
    size_t m_firstBytes = 0;
    uintptr_t m_stackTop = 0;
    bool m_isSpent = false;
};

/// Allowance::checkCheaply() now and then, at a cost of a few nanoseconds. Without an allowance it does nothing.
void checkAllowance();

/// Runs the work, and turns whatever it throws into a diagnostic that has its name: an error if the allowance is spent,
/// and otherwise a fault.
std::optional<Diagnostic> attempt(std::string_view name, const std::function<void()> &work);
/// Checks the allowance, and gives the rest of an attempt another name, which must outlive it. Returns the old name.
std::string_view nameWork(std::string_view name);

Message outOfTime(Allowance::Seconds limit, std::string_view name);
Message outOfMemory(size_t limit, std::string_view name);
Message outOfStack(size_t limit, std::string_view name);

} // namespace passlens
