#include "compiler/exec/ir/scheduler.h"

#include <algorithm>
#include <utility>

namespace passlens::exec::ir {
namespace {

constexpr uint64_t maxBytesOfThreads = 1 << 30;

void proceed(Thread &thread)
{
    uint64_t operations = 0;
    for (; const Op *op = thread.next; ++operations) {
        ++thread.next;
        op->run(thread, *op);
    }
    thread.monitor().addWork(operations * (thread.lanes / Thread::run));
}

} // namespace

const std::vector<Op> &Scheduler::opsFor(unsigned purposes)
{
    std::vector<Op> &ops = m_selections[purposes];
    if (!ops.empty())
        return ops;
    std::vector<uint32_t> newIndex;
    for (const Op &op : m_code.ops) {
        newIndex.push_back(uint32_t(ops.size()));
        if (op.purpose == Op::Plain || (op.purpose & purposes))
            ops.push_back(op);
    }
    for (Op &op : ops)
        op.target = newIndex[op.target];
    return ops;
}

Thread &Scheduler::start(size_t slot, uint32_t firstPosition, unsigned lanes, const Surroundings &around)
{
    const Monitor &monitor = around.context->monitor;
    const RunSettings &settings = monitor.settings();
    Thread &thread = m_threads[slot];
    if (thread.width != settings.lanesTogether) {
        thread.lanes = thread.width = settings.lanesTogether;
        thread.words.assign(size_t(m_code.rows) * thread.width, 0);
        thread.masks.resize(m_code.masks);
        for (const auto &[row, value] : m_code.constants)
            thread.fill(row, value);
    }
    thread.code = &m_code;
    thread.around = around;
    thread.lanes = (lanes + Thread::run - 1) / Thread::run * Thread::run;
    thread.firstPosition = firstPosition;
    const bool isWatched = uint32_t(monitor.watched()) - firstPosition < lanes;
    thread.watchedLane = isWatched ? monitor.watched() - int(firstPosition) : -1;
    thread.noiseSeed = settings.noiseSeed;
    thread.next = thread.ops = opsFor((isWatched ? Op::Tracing : 0) | (thread.noiseSeed ? Op::Noise : 0)).data();
    thread.resume = nullptr;
    thread.iterations = 0;
    thread.live = thread.active = thread.started = firstLanes(lanes);
    if (around.fragments)
        thread.live &= around.fragments->covered >> firstPosition;
    thread.terminated = thread.abandoned = 0;
    for (const uint32_t word : thread.writtenWords)
        thread.written[word] = 0;
    thread.writtenWords.clear();
    for (const RowRange &variable : m_code.variables) {
        if (!thread.noiseSeed)
            std::fill_n(thread.row(variable.first), size_t(variable.count) * thread.width, 0);
        for (Row row = variable.first; thread.noiseSeed && row < variable.first + variable.count; ++row)
            thread.fill(row, thread.undefined(row));
    }
    return thread;
}

void Scheduler::run(uint32_t invocations, const Surroundings &around, const Supply &supply, const Collect &collect)
{
    Monitor &monitor = around.context->monitor;
    const unsigned width = monitor.settings().lanesTogether;
    const uint32_t count = (invocations + width - 1) / width;
    // Without a barrier no two threads are under way at once.
    const uint32_t slots = m_code.hasBarrier ? count : 1;
    if (uint64_t(slots) * width * m_code.rows * 4 > maxBytesOfThreads) {
        return monitor.fail(
            {}, {TR_NOOP("Run", "the invocations that run together need more than {0} MB"), maxBytesOfThreads >> 20});
    }
    m_threads.resize(std::max<size_t>(m_threads.size(), slots));

    const auto advance = [&](Thread &thread) {
        proceed(thread);
        if (!thread.resume)
            collect(thread);
        return thread.resume != nullptr;
    };
    bool someWait = false;
    for (uint32_t i = 0; i < count; ++i) {
        if (monitor.halted())
            return;
        Thread &thread = start(i % slots, i * width, std::min(width, invocations - i * width), around);
        for (const auto &[opcode, row] : m_code.systemValues)
            supply(thread, opcode, row);
        someWait |= advance(thread);
    }
    while (std::exchange(someWait, false) && !monitor.halted()) {
        for (Thread &thread : std::span(m_threads).first(slots)) {
            thread.next = std::exchange(thread.resume, nullptr);
            someWait |= thread.next && advance(thread);
        }
    }
}

} // namespace passlens::exec::ir
