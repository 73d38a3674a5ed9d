#include "compiler/intel/phases/live_ranges.h"

#include "compiler/intel/machine/flow_graph.h"
#include "compiler/support/bit_set.h"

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

/// Finds the variables that carry a value from one round of a loop to the next, and makes them last for that loop.
/// Between the accesses of a variable its range has no holes anyway, so nothing else needs data flow.
class CarriedVariables
{
public:
    CarriedVariables(const Program &program, const Structure &structure, std::vector<LiveRange> &ranges)
        : m_program(program), m_structure(structure), m_ranges(ranges), m_blocks(findBlocks(program.code, structure)),
          m_indices(program.registers.size(), nowhere)
    {}

    /// Each outermost loop is solved alone, with only its own variables, so the cost is linear in a row of loops.
    void run()
    {
        for (uint32_t first = 0; first < m_blocks.size(); ++first) {
            if (m_blocks[first].kind != BlockKind::Loop)
                continue;
            uint32_t last = first;
            while (m_blocks[last].first != m_structure.constructs[m_blocks[first].construct].close)
                ++last;
            solve(first, last);
            first = last;
        }
    }

private:
    void numberVariables(uint32_t begin, uint32_t end)
    {
        for (const uint32_t variable : m_variables)
            m_indices[variable] = nowhere;
        m_variables.clear();
        for (uint32_t position = begin; position < end; ++position) {
            const Operand &written = m_program.code[position].destination;
            if (m_program.isVariable(written) && m_indices[written.number] == nowhere) {
                m_indices[written.number] = uint32_t(m_variables.size());
                m_variables.push_back(written.number);
            }
        }
    }

    uint32_t indexOf(const Operand &operand) const { return operand.isVirtual() ? m_indices[operand.number] : nowhere; }

    void stepBackwards(const BasicBlock &block, BitSet &live) const
    {
        for (uint32_t position = block.end; position-- > block.first;) {
            const Inst &inst = m_program.code[position];
            if (indexOf(inst.destination) != nowhere && inst.writesWholeRegisters())
                live.erase(indexOf(inst.destination));
            for (const Operand &source : inst.sources) {
                if (indexOf(source) != nowhere)
                    live.insert(indexOf(source));
            }
        }
    }

    void solve(uint32_t first, uint32_t last)
    {
        numberVariables(m_blocks[first].first, m_blocks[last].end);
        std::vector<BitSet> liveIn(last - first + 1, BitSet(m_variables.size()));
        for (bool changed = true; changed;) {
            changed = false;
            for (uint32_t index = last + 1; index-- > first;) {
                BitSet live(m_variables.size());
                for (const uint32_t successor : {m_blocks[index].next, m_blocks[index].target}) {
                    if (successor <= last)
                        live.unite(liveIn[successor - first]);
                }
                stepBackwards(m_blocks[index], live);
                changed |= liveIn[index - first].unite(live);
            }
        }
        for (uint32_t index = first; index <= last; ++index) {
            if (m_blocks[index].kind == BlockKind::Loop)
                liveIn[index - first].forEach(
                    [&](size_t live) { cover(m_variables[live], m_blocks[index].construct); });
        }
    }

    void cover(uint32_t variable, uint32_t loop)
    {
        const VirtualRegister &held = m_program.registers[variable];
        for (uint32_t unit = held.firstUnit; unit < held.firstUnit + held.size; ++unit) {
            m_ranges[unit].include(readTime(m_structure.constructs[loop].open));
            m_ranges[unit].include(writeTime(m_structure.constructs[loop].close));
        }
    }

    const Program &m_program;
    const Structure &m_structure;
    std::vector<LiveRange> &m_ranges;
    std::vector<BasicBlock> m_blocks;
    std::vector<uint32_t> m_variables; ///< Those that the loop in hand writes.
    std::vector<uint32_t> m_indices;   ///< The inverse, by virtual register.
};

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
    const Structure structure(program.code);
    if (structure.constructs.empty())
        return ranges;
    CarriedVariables(program, structure, ranges).run();
    for (LiveRange &range : ranges) {
        if (!range.empty())
            coverCrossedLoops(structure, range);
    }
    return ranges;
}

} // namespace passlens::intel
