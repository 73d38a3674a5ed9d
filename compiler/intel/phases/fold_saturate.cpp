#include "compiler/intel/phases/accesses.h"
#include "compiler/intel/phases/phases.h"

namespace passlens::intel {

/// Lets the instruction that computes a float clamp it too, if nothing needs the unclamped value.
void foldSaturate(Program &program)
{
    std::vector<Accesses> accesses = countAccesses(program);
    for (Inst &clamp : program.code) {
        const Operand value = clamp.sources[0];
        if (clamp.op != Op::Mov || !clamp.saturate || !program.readsTemporary(clamp) || !program.fillsTemporary(clamp))
            continue;
        const Accesses &unclamped = accesses[program.unitOf(value)];
        if (unclamped.reads != 1 || unclamped.writes != 1)
            continue;
        Inst &producer = program.code[unclamped.lastWrite];
        if (!infoOf(producer.op).saturates || producer.writesFlag() || producer.destination.type != RegType::F ||
            producer.channels() != clamp.channels())
            continue;
        producer.saturate = true;
        producer.destination = clamp.destination;
        accesses[program.unitOf(clamp.destination)].lastWrite = unclamped.lastWrite;
        clamp.id = 0;
    }
    program.sweep();
}

} // namespace passlens::intel
