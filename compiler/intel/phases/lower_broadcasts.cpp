#include "compiler/intel/machine/emitter.h"
#include "compiler/intel/phases/phases.h"

namespace passlens::intel {

/// Reads one channel of a register through a0, which takes the address that the allocator has chosen.
void lowerBroadcasts(Program &program)
{
    if (!program.contains(Op::Broadcast))
        return;
    Emitter emitter(program);
    for (Inst inst : emitter.takeCode()) {
        if (inst.op == Op::Broadcast) {
            const Operand address = special(File::Address, RegType::Uw);
            const Operand value = inst.sources[0];
            emitter.workFor(inst);
            emitter.emitUnmasked(1, Op::Shl, address, inst.sources[1].as(RegType::Uw), immediate(2, RegType::Uw));
            emitter.emitUnmasked(1, Op::Add, address, address,
                                 immediate(value.number * registerBytes + value.offset, RegType::Uw));
            inst.op = Op::Mov;
            inst.executionSize = 1;
            inst.sources = {special(File::Indirect, value.type)};
        }
        emitter.keep(inst);
    }
}

} // namespace passlens::intel
