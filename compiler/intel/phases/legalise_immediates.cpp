#include "compiler/intel/phases/phases.h"

namespace passlens::intel {

/// Moves an immediate from the first source to the second, which has room for it, where that keeps the meaning.
void legaliseImmediates(Program &program)
{
    for (Inst &inst : program.code) {
        Operand &a = inst.sources[0];
        Operand &b = inst.sources[1];
        if (!a.isImmediate() || !b.inRegisters() || sizeOf(a.type) != sizeOf(b.type))
            continue;
        if (inst.op == Op::Cmp)
            inst.condition = mirrored(inst.condition);
        else if (inst.op == Op::Sel)
            inst.invertPredicate = inst.predicate != Predicate::None && !inst.invertPredicate;
        else if (!infoOf(inst.op).commutative)
            continue;
        std::swap(a, b);
    }
}

} // namespace passlens::intel
