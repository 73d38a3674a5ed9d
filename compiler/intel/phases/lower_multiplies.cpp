#include "compiler/intel/machine/emitter.h"
#include "compiler/intel/phases/phases.h"

namespace passlens::intel {

namespace {

using enum RegType;

bool multipliesDwords(const Inst &inst)
{
    return inst.op == Op::Mul && (inst.sources[1].type == D || inst.sources[1].type == Ud);
}

Operand wordOf(const Operand &dword, unsigned which)
{
    return dword.isImmediate() ? immediate(dword.number >> 16 * which & 0xFFFF, Uw) : dword.half(Uw, which);
}

} // namespace

/// The low dword of a * b is a * low(b), with the low word of a * high(b) added to its high word.
void lowerMultiplies(Program &program)
{
    Emitter emitter(program);
    for (Inst inst : emitter.takeCode()) {
        if (!multipliesDwords(inst)) {
            emitter.keep(inst);
            continue;
        }
        emitter.standInFor(inst);
        const Operand factor = inst.sources[1];
        const bool fitsWord = factor.isImmediate() && factor.number <= 0xFFFF;
        // This product comes first, because the other may overwrite a source.
        const Operand upper = fitsWord ? Operand{} : emitter.compute(Op::Mul, inst.sources[0], wordOf(factor, 1));
        inst.sources[1] = wordOf(factor, 0);
        emitter.keep(inst);
        if (upper)
            emitter.emit(Op::Add, wordOf(inst.destination, 1), wordOf(inst.destination, 1), wordOf(upper, 0));
    }
}

} // namespace passlens::intel
