#include "compiler/intel/schedule/unit_lives.h"

namespace passlens::intel {

UnitLives::UnitLives(const Program &program, const std::vector<LiveRange> &ranges)
    : m_program(program), m_ranges(ranges), m_born(program.code.size()), m_accessesLeft(program.unitCount)
{
    for (const LiveRange &range : ranges) {
        if (!range.empty() && range.start != 0)
            ++m_born[positionAt(range.start)];
    }
}

void UnitLives::begin(Stretch stretch)
{
    m_stretch = stretch;
    for (uint32_t position = stretch.first; position < stretch.end; ++position)
        forEachUnit(position, [&](uint32_t unit) { ++m_accessesLeft[unit]; });
}

int UnitLives::dying(uint32_t position)
{
    // An instruction may name a unit twice, as in a square. So it is taken, and put back.
    int count = 0;
    take(position, [&](uint32_t) { ++count; });
    forEachUnit(position, [&](uint32_t unit) { ++m_accessesLeft[unit]; });
    return count;
}

} // namespace passlens::intel
