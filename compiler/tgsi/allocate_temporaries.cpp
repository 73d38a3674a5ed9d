#include "compiler/tgsi/control_flow.h"
#include "compiler/tgsi/phases.h"

#include <algorithm>
#include <queue>

namespace passlens::tgsi {
namespace {

/// Instruction n reads at time 2n and writes at 2n + 1, so that its result can take the register of a dying source.
struct Interval
{
    static constexpr uint32_t never = ~uint32_t(0);

    uint32_t start = never;
    uint32_t end = 0;

    void include(uint32_t time)
    {
        start = std::min(start, time);
        end = std::max(end, time);
    }
};

/// `loops` are those around the access, outermost first.
void noteAccess(Interval &interval, uint32_t time, bool reassigned, const std::vector<Interval> &loops)
{
    interval.include(time);
    if (loops.empty())
        return;
    if (reassigned) {
        // What one iteration writes, any later one may read.
        interval.include(loops.front().start);
        interval.include(loops.front().end);
        return;
    }
    // A value from before a loop is needed again by every iteration.
    const auto loop = std::ranges::upper_bound(loops, interval.start, {}, &Interval::start);
    if (loop != loops.end())
        interval.include(loop->end);
}

std::vector<Interval> findIntervals(const Program &program)
{
    const std::vector<uint32_t> partners = findPartners(program.code);
    std::vector<Interval> intervals(program.virtualCount());
    std::vector<Interval> loops;
    for (uint32_t position = 0; position < program.code.size(); ++position) {
        const Operation &operation = program.code[position];
        if (operation.op == Op::BgnLoop)
            loops.push_back({2 * position, 2 * partners[position]});
        else if (operation.op == Op::EndLoop)
            loops.pop_back();

        const auto note = [&](const Operand &operand, uint32_t time) {
            if (operand.isVirtual())
                noteAccess(intervals[operand.index], time, !program.isValue(operand), loops);
        };
        for (const Operand &source : operation.sources())
            note(source, 2 * position);
        note(operation.destination, 2 * position + 1);
    }
    return intervals;
}

template <typename T>
using SmallestFirst = std::priority_queue<T, std::vector<T>, std::greater<>>;

} // namespace

bool allocateTemporaries(Program &program, const Profile &)
{
    const std::vector<Interval> intervals = findIntervals(program);
    std::vector<uint32_t> order;
    for (uint32_t temporary = 0; temporary < intervals.size(); ++temporary) {
        if (intervals[temporary].start != Interval::never)
            order.push_back(temporary);
    }
    std::ranges::stable_sort(order, {}, [&](uint32_t temporary) { return intervals[temporary].start; });

    program.allocation.resize(intervals.size());
    SmallestFirst<std::pair<uint32_t, uint32_t>> busy; // The end of an interval, and its register.
    SmallestFirst<uint32_t> free;
    uint32_t count = program.interface->arrayRegisters;
    bool changed = false;
    for (const uint32_t temporary : order) {
        for (; !busy.empty() && busy.top().first < intervals[temporary].start; busy.pop())
            free.push(busy.top().second);
        if (free.empty())
            free.push(count++);
        program.allocation[temporary] = free.top();
        changed |= free.top() != temporary;
        busy.emplace(intervals[temporary].end, free.top());
        free.pop();
    }
    return changed || count != program.virtualCount();
}

} // namespace passlens::tgsi
