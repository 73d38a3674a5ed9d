#include "compiler/tgsi/translate/discards.h"

namespace passlens::tgsi {
namespace {

bool terminates(const Instruction &instruction)
{
    return instruction.opcode() == Opcode::Terminate || instruction.opcode() == Opcode::TerminateIf;
}

} // namespace

Discards::Discards(Emitter &emitter) : m_emitter(emitter)
{
    // A consumer with typed registers makes GLSL's discard of KILL, and that does end the invocation.
    if (emitter.shader().stage() != Stage::Fragment || emitter.profile().typedRegisters)
        return;
    const Instruction *latest = nullptr;
    for (const Block *block : emitter.shader().entryPoint()->blocks()) {
        for (const Instruction *instruction : block->instructions())
            latest = terminates(*instruction) ? instruction : latest;
        if (latest && block->enclosingLoop()) {
            m_guardedLoops.insert(block->enclosingLoop());
            m_lastToSetFlag = latest;
        }
    }
}

void Discards::clearFlag()
{
    if (!m_lastToSetFlag)
        return;
    m_emitter.setOrigin(*m_lastToSetFlag);
    m_flag = m_emitter.temporary(1, true);
    m_emitter.emit(Op::Mov, m_flag, {m_emitter.immediate(0)});
    m_emitter.remark(TR_NOOP("Tgsi", "KILL need not end the invocation, so each loop that can follow one first tests "
                                     "whether the fragment was discarded."));
}

void Discards::leaveIfKilled(const Loop &loop)
{
    if (!m_guardedLoops.contains(&loop))
        return;
    m_emitter.emit(Op::Uif, {}, {m_flag});
    m_emitter.emit(Op::Brk);
    m_emitter.emit(Op::EndIf);
}

bool Discards::translate(const Instruction &instruction)
{
    if (terminates(instruction))
        kill(instruction);
    else if (instruction.opcode() == Opcode::Demote)
        m_emitter.emit(Op::Demote);
    else
        return false;
    return true;
}

void Discards::kill(const Instruction &terminate)
{
    const bool setsFlag = m_lastToSetFlag != nullptr;
    if (&terminate == m_lastToSetFlag)
        m_lastToSetFlag = nullptr;

    if (terminate.opcode() == Opcode::Terminate) {
        if (setsFlag)
            m_emitter.emit(Op::Mov, m_flag, {m_emitter.immediate(~0U)});
        m_emitter.emit(Op::Kill);
        return;
    }
    const Operand condition = m_emitter.read(terminate.source(0));
    if (setsFlag)
        m_emitter.emit(Op::Or, m_flag, {m_flag, condition});
    // KILL_IF tests for a negative float, and true, read as a float, is NaN.
    const Operand one = m_emitter.immediate(std::bit_cast<uint32_t>(1.0F));
    m_emitter.emit(Op::KillIf, {}, {m_emitter.compute(Op::And, 1, {condition, one}).negated()});
}

} // namespace passlens::tgsi
