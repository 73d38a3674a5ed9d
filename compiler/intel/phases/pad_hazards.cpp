#include "compiler/intel/machine/emitter.h"
#include "compiler/intel/phases/phases.h"

#include <algorithm>

namespace passlens::intel {

namespace {

/// The instruction after a pow must not have a destination of two registers. A send's reply does not count.
void pauseAfterPowers(Program &program)
{
    if (!program.contains(Op::Pow))
        return;
    Emitter emitter(program);
    const std::vector<Inst> code = emitter.takeCode();
    for (auto inst = code.begin(); inst != code.end(); ++inst) {
        emitter.keep(*inst);
        if (inst->op != Op::Pow)
            continue;
        // The program ends in a send, so there is one.
        const Inst &next = *std::find_if(inst + 1, code.end(), [](const Inst &later) { return later.op != Op::Do; });
        if (next.op != Op::Send && next.destination && next.bytesWritten() > registerBytes) {
            emitter.workFor(*inst);
            emitter.emit(Op::Nop, {});
        }
    }
}

void clearAccumulator(Program &program)
{
    if (!program.contains(Op::Mach))
        return;
    Emitter emitter(program);
    const Inst last = program.code.back();
    program.code.pop_back();
    emitter.workFor(last);
    emitter.emitUnmasked(16, Op::Mov, {.file = File::Accumulator, .type = RegType::F}, immediateFloat(0));
    emitter.keep(last);
}

} // namespace

void padHazards(Program &program)
{
    if (program.target.pausesAfterPower)
        pauseAfterPowers(program);
    if (program.target.clearsAccumulator)
        clearAccumulator(program);
}

} // namespace passlens::intel
