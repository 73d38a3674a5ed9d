#include "compiler/intel/phases/phases.h"

#include <utility>

namespace passlens::intel {

namespace {

/// Whether it matters for more than its destination register and its condition.
bool mustStay(const Inst &inst)
{
    if (inst.op == Op::Send)
        return hasSideEffects(inst.send.kind);
    if (inst.writesFlag(LivePixelFlag))
        return true;
    if (inst.destination.file == File::Null)
        return inst.condition == Condition::None; // It waits for its source.
    return !inst.destination.isVirtual();
}

class DeadCodeRemoval
{
public:
    explicit DeadCodeRemoval(Program &program) : m_program(program), m_readers(program.unitCount)
    {
        for (const Inst &inst : program.code)
            countReads(inst, 1);
    }

    /// True if a variable lost its last reader, since that may free a write further down in a loop.
    bool sweepBackwards()
    {
        m_variableDied = false;
        bool flagIsRead = false;
        bool wholeFlagIsRead = false; // As a number, with the bits of disabled channels.
        for (size_t position = m_program.code.size(); position-- > 0;) {
            Inst &inst = m_program.code[position];
            const bool setsFlag = inst.writesFlag(ConditionFlag) && inst.condition != Condition::None;
            if (inst.destination.file == File::Flag && inst.destination.number == ConditionFlag) {
                inst.id = std::exchange(wholeFlagIsRead, false) ? inst.id : 0;
            } else if (!mustStay(inst) && !resultIsRead(inst)) {
                if (!(setsFlag && flagIsRead)) {
                    countReads(inst, -1);
                    inst.id = 0;
                    continue;
                }
                if (infoOf(inst.op).sourceCount < 3) // The others have no encoding for null.
                    inst.destination = nullRegister(inst.destination.type);
            }
            wholeFlagIsRead |= inst.sources[0].file == File::Flag && inst.readsFlag(ConditionFlag);
            flagIsRead = inst.readsFlag(ConditionFlag) || (flagIsRead && !setsFlag);
        }
        m_program.sweep();
        return m_variableDied;
    }

private:
    /// An instruction that only updates a register does not keep that register alive.
    void countReads(const Inst &inst, int change)
    {
        const Units updated = inst.writesFlag() ? Units{} : m_program.unitsWritten(inst);
        m_program.forEachUnitRead(inst, [&](uint32_t unit) { m_readers[unit] += updated.contains(unit) ? 0 : change; });
        for (const Operand &source : inst.sources)
            m_variableDied |= m_program.isVariable(source) && m_readers[m_program.unitOf(source)] == 0;
    }

    bool resultIsRead(const Inst &inst) const
    {
        bool read = false;
        m_program.forEachUnitWritten(inst, [&](uint32_t unit) { read |= m_readers[unit] != 0; });
        return read;
    }

    Program &m_program;
    std::vector<int> m_readers;
    bool m_variableDied = false;
};

} // namespace

/// Drops what nothing reads, and sends to null the result of a comparison of which only the flag is used.
void removeDeadCode(Program &program)
{
    DeadCodeRemoval removal(program);
    if (removal.sweepBackwards())
        removal.sweepBackwards();
}

} // namespace passlens::intel
