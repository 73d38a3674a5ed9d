#include "compiler/intel/machine/emitter.h"
#include "compiler/intel/phases/phases.h"

namespace passlens::intel {

/// Applies the modifiers of a math instruction's source with a mov before it.
void legaliseMath(Program &program)
{
    Emitter emitter(program);
    for (Inst inst : emitter.takeCode()) {
        emitter.standInFor(inst);
        for (Operand &source : inst.sources) {
            if (inst.isMath() && (source.negate || source.absolute))
                source = emitter.compute(Op::Mov, source);
        }
        emitter.keep(inst);
    }
}

} // namespace passlens::intel
