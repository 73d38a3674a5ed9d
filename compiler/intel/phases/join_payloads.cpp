#include "compiler/intel/machine/emitter.h"
#include "compiler/intel/phases/phases.h"

#include <algorithm>
#include <utility>

namespace passlens::intel {

namespace {

class PayloadJoiner
{
public:
    explicit PayloadJoiner(Program &program) : m_program(program), m_b(program), m_homes(program.registers.size()) {}

    void run()
    {
        for (Inst inst : m_b.takeCode()) {
            if (inst.op == Op::Send && inst.sources[1])
                join(inst);
            m_b.keep(inst);
        }
        m_program.moveRegisters(m_homes);
    }

private:
    void join(Inst &inst)
    {
        SendInfo &send = inst.send;
        m_b.workFor(inst);
        const Operand joined = m_b.newRegisters(send.lengths[0] + send.lengths[1]);
        bring(inst.sources[0], send.lengths[0], joined);
        bring(inst.sources[1], send.lengths[1], joined.plusBytes(send.lengths[0] * registerBytes));
        inst.sources = {joined};
        send.lengths[0] += std::exchange(send.lengths[1], 0);
        if (send.indirect) {
            Inst &load = *std::find_if(m_program.code.rbegin(), m_program.code.rend(),
                                       [](const Inst &earlier) { return earlier.destination.file == File::Address; });
            load.sources[1] = immediate(descriptorOf(send, inst.executionSize, m_program.target));
        }
    }

    /// A temporary that is just the payload moves in, if no other message has taken it. Anything else is copied.
    void bring(const Operand &payload, unsigned length, const Operand &place)
    {
        if (payload.isVirtual() && !m_program.isVariable(payload) &&
            m_program.registers[payload.number].size == length && !m_homes[payload.number]) {
            m_homes[payload.number] = place;
            return;
        }
        // Unmasked, because a register of 64-bit addresses does not have one dword for each channel.
        for (unsigned offset = 0; offset < length * registerBytes; offset += registerBytes)
            m_b.emitUnmasked(8, Op::Mov, place.plusBytes(offset), payload.as(RegType::Ud).plusBytes(offset));
    }

    Program &m_program;
    Emitter m_b;
    std::vector<Operand> m_homes; ///< By virtual register: where it has moved to.
};

} // namespace

/// Puts the two payloads of each send side by side, as one.
void joinPayloads(Program &program)
{
    PayloadJoiner(program).run();
}

} // namespace passlens::intel
