#include "compiler/intel/phases/phases.h"

namespace passlens::intel {

/// An arm that held only copies is empty if the allocator has given both ends of each the same register.
void removeEmptyArms(Program &program)
{
    std::vector<Inst> &code = program.code;
    size_t kept = 0;
    for (const Inst &inst : code) {
        const auto follows = [&](Op op) { return kept != 0 && code[kept - 1].op == op; };
        if (inst.op == Op::EndIf && follows(Op::Else))
            --kept;
        if (inst.op == Op::EndIf && follows(Op::If))
            --kept;
        else if (inst.op == Op::Else && follows(Op::If))
            code[kept - 1].invertPredicate = !code[kept - 1].invertPredicate;
        else
            code[kept++] = inst;
    }
    code.resize(kept);
}

} // namespace passlens::intel
