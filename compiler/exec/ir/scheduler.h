#pragma once

#include "compiler/exec/ir/thread.h"

#include <functional>

namespace passlens::exec::ir {

/// Splits a call's invocations into threads, and runs them from barrier to barrier.
class Scheduler
{
public:
    /// Gives a system value's four rows their contents.
    using Supply = std::function<void(Thread &, Opcode, Row)>;
    using Collect = std::function<void(Thread &)>;

    explicit Scheduler(Code code) : m_code(std::move(code)) {}

    const Code &code() const { return m_code; }
    /// `collect` sees each thread when it has ended.
    void run(uint32_t invocations, const Surroundings &around, const Supply &supply, const Collect &collect);

private:
    const std::vector<Op> &opsFor(unsigned purposes);
    Thread &start(size_t slot, uint32_t firstPosition, unsigned lanes, const Surroundings &around);

    Code m_code;
    std::array<std::vector<Op>, 4> m_selections;
    std::vector<Thread> m_threads;
};

} // namespace passlens::exec::ir
