#pragma once

#include "compiler/intel/machine/live_ranges.h"
#include "compiler/intel/schedule/dependences.h"

namespace passlens::intel {

/// Follows which units come alive and die while the instructions of a stretch are taken in a new order.
class UnitLives
{
public:
    UnitLives(const Program &program, const std::vector<LiveRange> &ranges);

    /// All the instructions of the last stretch must have been taken.
    void begin(Stretch stretch);
    /// The units that an instruction brings to life. Writes keep their order, so that is the same in any.
    int born(uint32_t position) const { return m_born[position]; }
    /// The units that would die if the instruction were taken now.
    int dying(uint32_t position);

    /// Calls `died` for each unit that dies, with the position at which it did so in the old order.
    template <typename Died>
    void take(uint32_t position, Died died)
    {
        forEachUnit(position, [&](uint32_t unit) {
            if (--m_accessesLeft[unit] == 0 && endsInStretch(unit))
                died(positionAt(m_ranges[unit].end));
        });
    }

private:
    template <typename Visit>
    void forEachUnit(uint32_t position, Visit visit) const
    {
        m_program.forEachUnitRead(m_program.code[position], visit);
        m_program.forEachUnitWritten(m_program.code[position], visit);
    }
    bool endsInStretch(uint32_t unit) const { return m_ranges[unit].end < readTime(m_stretch.end); }

    const Program &m_program;
    const std::vector<LiveRange> &m_ranges;
    std::vector<uint8_t> m_born;          ///< By position.
    std::vector<uint32_t> m_accessesLeft; ///< By unit, in the stretch.
    Stretch m_stretch;
};

} // namespace passlens::intel
