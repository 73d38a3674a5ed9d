#include "compiler/intel/machine/live_ranges.h"

#include "compiler/intel/machine/variable_liveness.h"

#include <numeric>

namespace passlens::intel {

namespace {

std::vector<LiveRange> rangesOfAccesses(const Program &program)
{
    std::vector<LiveRange> ranges(program.unitCount);
    for (uint32_t position = 0; position < program.code.size(); ++position) {
        const Inst &inst = program.code[position];
        program.forEachUnitRead(inst, [&](uint32_t unit) {
            ranges[unit].include(readTime(position));
            if (unit < registerCount)
                ranges[unit].include(0);
        });
        program.forEachUnitWritten(inst, [&](uint32_t unit) {
            ranges[unit].include(writeTime(position));
            if (inst.writesEarly())
                ranges[unit].include(readTime(position));
        });
    }
    // The hardware may look at the thread's own header when the thread ends.
    for (uint32_t unit = 0; unit < std::min(program.fixedRegisters, 2u); ++unit)
        ranges[unit] = {0, readTime(uint32_t(program.code.size()) - 1)};
    return ranges;
}

/// Makes the variables that carry a value from one round of a loop to the next last for that loop. Between the accesses
/// of a variable its range has no holes anyway, so nothing else needs data flow.
void coverCarriedVariables(const Program &program, const Structure &structure, std::vector<LiveRange> &ranges)
{
    const VariableLiveness liveness(program, structure);
    for (const Construct &loop : structure.constructs) {
        if (loop.open == nowhere || program.code[loop.open].op != Op::Do)
            continue;
        const Construct *outermost = &loop;
        while (outermost->outerLoop != nowhere)
            outermost = &structure.constructs[outermost->outerLoop];
        liveness.forEachLiveAt(loop.open, [&](uint32_t variable) {
            const VirtualRegister &held = program.registers[variable];
            for (uint32_t unit = held.firstUnit; unit < held.firstUnit + held.size; ++unit) {
                // One that may be read without a value counts as live from the start.
                if (ranges[unit].start > writeTime(outermost->close))
                    continue;
                ranges[unit].include(readTime(loop.open));
                ranges[unit].include(writeTime(loop.close));
            }
        });
    }
}

/// A value that enters a loop is needed in every round, and one that leaves it waits there for the slower channels.
void coverCrossedLoops(const Structure &structure, LiveRange &range)
{
    for (const uint32_t time : {range.start, range.end}) {
        uint32_t loop = time == 0 ? nowhere : structure.loopAt[positionAt(time)];
        for (; loop != nowhere; loop = structure.constructs[loop].outerLoop) {
            const uint32_t open = readTime(structure.constructs[loop].open);
            const uint32_t close = writeTime(structure.constructs[loop].close);
            if (range.start >= open && range.end <= close)
                break;
            range.include(open);
            range.include(close);
        }
    }
}

} // namespace

std::vector<LiveRange> findLiveRanges(const Program &program)
{
    std::vector<LiveRange> ranges = rangesOfAccesses(program);
    if (!program.contains(Op::Do))
        return ranges;
    const Structure structure(program.code);
    coverCarriedVariables(program, structure, ranges);
    for (LiveRange &range : ranges) {
        if (!range.empty())
            coverCrossedLoops(structure, range);
    }
    return ranges;
}

std::vector<int> pressureChanges(const Program &program, const std::vector<LiveRange> &ranges)
{
    std::vector<int> changes(writeTime(uint32_t(program.code.size())));
    for (const LiveRange &range : ranges) {
        if (!range.empty()) {
            ++changes[range.start];
            --changes[range.end + 1];
        }
    }
    return changes;
}

std::vector<int> findPressure(const Program &program, const std::vector<LiveRange> &ranges)
{
    std::vector<int> live = pressureChanges(program, ranges);
    std::partial_sum(live.begin(), live.end(), live.begin());
    std::vector<int> pressure(program.code.size());
    for (uint32_t position = 0; position < pressure.size(); ++position)
        pressure[position] = std::max(live[readTime(position)], live[writeTime(position)]);
    return pressure;
}

} // namespace passlens::intel
