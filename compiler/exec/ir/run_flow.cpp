#include "compiler/exec/ir/handlers.h"
#include "compiler/exec/ir/thread.h"
#include "compiler/support/allowance.h"

#include <utility>

namespace passlens::exec::ir {
namespace {

constexpr uint32_t iterationsBetweenPolls = 256;

LaneMask trueLanes(Thread &thread, Row condition)
{
    constexpr uint32_t laneBits[Thread::run] = {1, 2, 4, 8, 16, 32, 64, 128};
    const uint32_t *words = thread.row(condition);
    LaneMask mask = 0;
    for (size_t first = 0; first < thread.lanes; first += Thread::run) {
        uint32_t bits = 0;
        for (size_t i = 0; i < Thread::run; ++i)
            bits |= (words[first + i] ? ~0u : 0) & laneBits[i];
        mask |= LaneMask(bits) << first;
    }
    return mask;
}

void jumpIfIdle(Thread &thread, const Op &op)
{
    if (!thread.active)
        thread.next = thread.ops + op.target;
}

void abandonLoop(Thread &thread, const Op &op)
{
    if (const LaneMask stuck = thread.active & thread.live)
        thread.report(Incident::Kind::OutOfBudget, op, unsigned(std::countr_zero(stuck)));
    thread.abandoned |= thread.active & thread.live;
    thread.live &= ~std::exchange(thread.active, 0);
    thread.iterations = 0;
}

} // namespace

void beginIf(Thread &thread, const Op &op)
{
    const LaneMask taken = trueLanes(thread, op.sources[0]);
    thread.masks[op.detail] = thread.active & ~taken;
    thread.active &= taken;
    jumpIfIdle(thread, op);
}

void beginElse(Thread &thread, const Op &op)
{
    std::swap(thread.active, thread.masks[op.detail]);
    jumpIfIdle(thread, op);
}

void rejoin(Thread &thread, const Op &op)
{
    thread.active |= thread.masks[op.detail];
    jumpIfIdle(thread, op);
}

void clearMask(Thread &thread, const Op &op)
{
    thread.masks[op.detail] = 0;
}

void park(Thread &thread, const Op &op)
{
    thread.masks[op.detail] |= std::exchange(thread.active, 0);
}

void repeatLoop(Thread &thread, const Op &op)
{
    thread.active |= std::exchange(thread.masks[op.detail], 0);
    // A discarded lane may have skipped what would end its loop, so it leaves with the last of the others.
    if (!(thread.active & ~thread.terminated))
        thread.masks[op.detail - 1] |= std::exchange(thread.active, 0);
    if (!thread.active)
        return;
    checkAllowance();
    const bool isSpent = ++thread.iterations > thread.monitor().settings().loopBudget;
    if (isSpent)
        abandonLoop(thread, op);
    else
        thread.next = thread.ops + op.target;
    if (thread.iterations % iterationsBetweenPolls == 0 && thread.monitor().halted())
        thread.next = nullptr;
}

void discard(Thread &thread, const Op &op)
{
    const LaneMask lanes = thread.active & trueLanes(thread, op.sources[0]);
    thread.live &= ~lanes;
    if (op.detail == 0)
        thread.terminated |= lanes;
    if (!thread.live)
        thread.next = nullptr;
}

void waitAtBarrier(Thread &thread, const Op &)
{
    thread.resume = std::exchange(thread.next, nullptr);
}

void endThread(Thread &thread, const Op &)
{
    thread.next = nullptr;
}

void traceValue(Thread &thread, const Op &op)
{
    const auto lane = unsigned(thread.watchedLane);
    if (!((thread.active & ~thread.terminated) >> lane & 1))
        return;
    const TracedValue &traced = thread.code->tracedValues[op.detail];
    TraceEntry entry = traced.entry;
    for (unsigned i = 0; i < maxComponents && entry.componentMask >> i & 1; ++i) {
        entry.bits[i] = thread.at(traced.rows[i], lane);
        if (bitSizeOf(entry.type) == 64)
            entry.bits[i] |= uint64_t(thread.at(traced.rows[i] + 1, lane)) << 32;
    }
    thread.monitor().trace(entry);
}

} // namespace passlens::exec::ir
