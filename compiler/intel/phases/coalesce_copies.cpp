#include "compiler/intel/machine/flow_graph.h"
#include "compiler/intel/phases/accesses.h"
#include "compiler/intel/phases/phases.h"

#include <utility>

namespace passlens::intel {

namespace {

/// By position: where the block ends, or sooner where the variable that the instruction writes is written again.
std::vector<uint32_t> findValueEnds(const Program &program)
{
    std::vector<uint32_t> ends(program.code.size());
    std::vector<uint32_t> nextWrite(program.registers.size(), nowhere);
    uint32_t blockEnd = nowhere;
    for (auto position = uint32_t(program.code.size()); position-- > 0;) {
        const Inst &inst = program.code[position];
        if (inst.isControlFlow())
            blockEnd = position;
        else if (program.isVariable(inst.destination))
            ends[position] = std::min(blockEnd, std::exchange(nextWrite[inst.destination.number], position));
    }
    return ends;
}

class Coalescer
{
public:
    explicit Coalescer(Program &program)
        : m_program(program), m_accesses(countAccesses(program)), m_valueEnds(findValueEnds(program)),
          m_homes(program.registers.size()), m_lastTouched(program.registers.size())
    {}

    void run()
    {
        for (uint32_t position = 0; position < m_program.code.size(); ++position) {
            Inst &inst = m_program.code[position];
            if (inst.isControlFlow())
                m_blockStart = position;
            if (canCoalesce(inst, position)) {
                m_homes[inst.sources[0].number] = inst.destination;
                touch(inst.destination, m_accesses[m_program.unitOf(inst.sources[0])].lastRead);
                inst.id = 0;
            }
            touch(inst.destination, position);
            for (const Operand &source : inst.sources)
                touch(source, position);
        }
        m_program.sweep();
        m_program.moveRegisters(m_homes);
    }

private:
    void touch(const Operand &operand, uint32_t position)
    {
        if (operand.isVirtual())
            m_lastTouched[operand.number] = std::max(m_lastTouched[operand.number], position);
    }

    bool canCoalesce(const Inst &copy, uint32_t position) const
    {
        const Operand &from = copy.sources[0];
        if (!copy.isCopy() || !copy.destination.isVirtual() || !m_program.readsTemporary(copy) || m_homes[from.number])
            return false;
        const Accesses &value = m_accesses[m_program.unitOf(from)];
        if (m_program.isVariable(copy.destination))
            return canWriteVariable(value, copy, position);
        const Accesses &place = m_accesses[m_program.unitOf(copy.destination)];
        return copy.isPlainCopy() && place.isPayload && place.writes == 1 &&
               (!value.isPayload || canServeTwoSends(from, m_program.code[place.lastRead]));
    }

    /// The two payloads of a send must not overlap, and those of the last have registers of their own.
    bool canServeTwoSends(const Operand &value, const Inst &send) const
    {
        return m_program.target.splitSends && !send.readsVirtual(value.number) &&
               !m_program.code.back().readsVirtual(value.number);
    }

    /// The variable's old value must be finished with by the time that the new one is computed, and the new one must
    /// last for all the readers of the temporary.
    bool canWriteVariable(const Accesses &value, const Inst &copy, uint32_t position) const
    {
        const Inst &producer = m_program.code[value.lastWrite];
        const uint32_t touched = m_lastTouched[copy.destination.number];
        return !value.isPayload && value.writes == 1 && value.lastWrite >= m_blockStart &&
               value.lastRead <= m_valueEnds[position] && producer.noMask == copy.noMask &&
               m_program.replacesValue(producer) &&
               (touched < value.lastWrite || (touched == value.lastWrite && producer.op != Op::Send));
    }

    Program &m_program;
    std::vector<Accesses> m_accesses;
    std::vector<uint32_t> m_valueEnds;
    std::vector<Operand> m_homes;        ///< By virtual register: where it has moved to.
    std::vector<uint32_t> m_lastTouched; ///< By virtual register.
    uint32_t m_blockStart = 0;
};

} // namespace

/// Computes a value straight into the payload or the variable that it would be copied to.
void coalesceCopies(Program &program)
{
    Coalescer(program).run();
}

} // namespace passlens::intel
