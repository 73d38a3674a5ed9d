#include "compiler/ir/rewrite.h"
#include "compiler/passes/common/pass.h"
#include "compiler/passes/common/values.h"

namespace passlens {
namespace {

Instruction *foldTerminateIf(Builder &b, Instruction *terminate)
{
    const std::optional<uint32_t> condition = terminate->source(0)->constantUint();
    if (!condition)
        return nullptr;
    if (*condition != 0)
        return b.intrinsic(Opcode::Terminate);
    b.shader().remove(terminate);
    return terminate;
}

bool run(Shader &shader, PassContext &)
{
    return rewriteInstructions(shader, [](Builder &b, Instruction *instruction) -> Instruction * {
        if (instruction->opcode() == Opcode::TerminateIf)
            return foldTerminateIf(b, instruction);
        if (instruction->opcode() == Opcode::ReadFirstInvocation && instruction->source(0)->isConstant())
            return instruction->source(0);
        return isFoldable(instruction) ? fold(b, instruction) : nullptr;
    });
}

} // namespace

extern const Pass optConstantFolding = {"opt_constant_folding", run, ControlFlowAnalyses,
                                        TR_NOOP("Pass", "Computes now what depends only on constants.")};

} // namespace passlens
