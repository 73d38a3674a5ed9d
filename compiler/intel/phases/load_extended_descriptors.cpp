#include "compiler/intel/machine/emitter.h"
#include "compiler/intel/phases/phases.h"

namespace passlens::intel {

/// An instruction has no room for bits 15:12 of the extended descriptor, which name a render target, so one that has
/// any of them set goes through a0.2.
void loadExtendedDescriptors(Program &program)
{
    constexpr uint32_t missingBits = 0xF000;
    Emitter emitter(program);
    for (Inst inst : emitter.takeCode()) {
        const uint32_t bits = inst.op == Op::Send ? extendedDescriptorOf(inst.send, program.target) : 0;
        if (bits & missingBits) {
            inst.sources[2] = special(File::Address, RegType::Ud).element(2);
            emitter.workFor(inst);
            // The unit learns only from this copy that the thread ends.
            emitter.emitUnmasked(1, Op::Mov, inst.sources[2], immediate(bits | uint32_t(inst.send.endsThread) << 5));
        }
        emitter.keep(inst);
    }
}

} // namespace passlens::intel
