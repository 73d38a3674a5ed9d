#include "compiler/intel/machine/emitter.h"
#include "compiler/intel/phases/phases.h"

namespace passlens::intel {

/// Computes a plane's a * x + b * y + c with two mads.
void lowerInterpolation(Program &program)
{
    Emitter emitter(program);
    for (Inst inst : emitter.takeCode()) {
        if (inst.op == Op::Pln) {
            const Operand plane = inst.sources[0];
            const Operand x = inst.sources[1];
            emitter.standInFor(inst);
            const Operand rest = emitter.compute(Op::Mad, plane.element(3), emitter.component(x, 1), plane.element(1));
            inst.op = Op::Mad;
            inst.sources = {rest, x, plane.element(0)};
        }
        emitter.keep(inst);
    }
}

} // namespace passlens::intel
