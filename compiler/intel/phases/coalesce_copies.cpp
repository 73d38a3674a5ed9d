#include "compiler/intel/phases/accesses.h"
#include "compiler/intel/phases/phases.h"

namespace passlens::intel {

namespace {

class Coalescer
{
public:
    explicit Coalescer(Program &program)
        : m_program(program), m_accesses(countAccesses(program)), m_homes(program.registers.size()),
          m_lastTouched(program.registers.size())
    {}

    void run()
    {
        for (uint32_t position = 0; position < m_program.code.size(); ++position) {
            Inst &inst = m_program.code[position];
            if (inst.isControlFlow())
                m_blockStart = position;
            if (canCoalesce(inst, position)) {
                m_homes[inst.sources[0].number] = inst.destination;
                inst.id = 0;
            }
            forEachVirtual(inst, [&](const Operand &operand) { m_lastTouched[operand.number] = position; });
        }
        m_program.sweep();
        for (Inst &inst : m_program.code)
            forEachVirtual(inst, [&](Operand &operand) { moveHome(operand); });
    }

private:
    template <typename Visit>
    static void forEachVirtual(Inst &inst, Visit visit)
    {
        if (inst.destination.isVirtual())
            visit(inst.destination);
        for (Operand &source : inst.sources) {
            if (source.isVirtual())
                visit(source);
        }
    }

    bool canCoalesce(const Inst &copy, uint32_t position) const
    {
        const Operand &from = copy.sources[0];
        if (!copy.isPlainCopy() || copy.executionSize != m_program.width || !m_program.isLoneTemporary(from) || m_homes[from.number])
            return false;
        const Accesses &value = m_accesses[m_program.unitOf(from)];
        if (value.isPayload)
            return false; // It could come to overlap the send's other payload.
        if (m_program.isVariable(copy.destination))
            return canWriteVariable(value, copy.destination, position);
        const Accesses &place = m_accesses[m_program.unitOf(copy.destination)];
        return place.isPayload && place.writes == 1;
    }

    /// The variable's old value must be finished with by the time that the new one is computed.
    bool canWriteVariable(const Accesses &value, const Operand &variable, uint32_t copy) const
    {
        const Inst &producer = m_program.code[value.lastWrite];
        return value.writes == 1 && value.lastWrite >= m_blockStart && value.lastRead == copy && !producer.noMask &&
               producer.writesWholeRegisters() && m_lastTouched[variable.number] <= value.lastWrite;
    }

    void moveHome(Operand &operand) const
    {
        if (const Operand &home = m_homes[operand.number])
            operand.moveInto(home);
    }

    Program &m_program;
    std::vector<Accesses> m_accesses;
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
