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

} // namespace passlens::intel
