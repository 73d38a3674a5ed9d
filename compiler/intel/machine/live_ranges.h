#pragma once

#include "compiler/intel/machine/program.h"

namespace passlens::intel {

// Time runs along the text of the program. The payload arrives at 0, and each instruction reads, then writes.
constexpr uint32_t readTime(uint32_t position)
{
    return 2 * position + 1;
}

constexpr uint32_t writeTime(uint32_t position)
{
    return 2 * position + 2;
}

constexpr uint32_t positionAt(uint32_t time)
{
    return (time - 1) / 2;
}

/// Both ends are included.
struct LiveRange
{
    uint32_t start = ~uint32_t(0);
    uint32_t end = 0;

    bool empty() const { return start > end; }
    void include(uint32_t time)
    {
        start = std::min(start, time);
        end = std::max(end, time);
    }
};

/// For each unit, the time in which any channel needs it. A range has no holes: while the thread runs one arm of an if
/// or another round of a loop, the channels that wait elsewhere keep their values in the same registers, and an
/// unmasked write would destroy them.
std::vector<LiveRange> findLiveRanges(const Program &program);

/// At each time, how many more units are live than just before.
std::vector<int> pressureChanges(const Program &program, const std::vector<LiveRange> &ranges);
/// By position: the units that are live.
std::vector<int> findPressure(const Program &program, const std::vector<LiveRange> &ranges);

/// False if there would be registers to spare even with everything live at once.
inline bool mayRunShort(const Program &program)
{
    return program.payloadRegisters + program.unitCount - registerCount > program.comfortableRegisters();
}

} // namespace passlens::intel
