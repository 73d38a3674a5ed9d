#include "compiler/ir/derivatives.h"
#include "compiler/ir/dominance.h"
#include "compiler/passes/common/computation_table.h"
#include "compiler/passes/common/pass.h"

namespace passlens {
namespace {

bool canBeShared(const Instruction *instruction)
{
    constexpr Modes readOnly = modesOf(Mode::ShaderIn, Mode::SystemValue, Mode::Uniform, Mode::Ubo, Mode::PushConst);
    if (instruction->opcode() == Opcode::LoadDeref)
        return modesOf(instruction->source(0)->mode()) & readOnly && !hasEffect(instruction);
    return instruction->info().pure || instruction->isPhi();
}

bool isAvailable(const Function &function, const Instruction *earlier, const Instruction *later)
{
    const Block *home = earlier->block();
    const Block *block = later->block();
    if (home == block)
        return true;
    if (later->isPhi())
        return false;
    // Within a loop or a branch a pixel's neighbours may be inactive, and they are back once it has ended.
    if (takesDerivative(later->opcode()) && !home->parent()->contains(block))
        return false;
    const Dominance &dominance = function.analysis<Dominance>();
    return dominance.isReachable(block) && dominance.dominates(home, block);
}

bool shareComputations(Shader &shader, const Function &function)
{
    ComputationTable table(shader.instructionCount());
    bool progress = false;
    for (const Block *block : function.blocks()) {
        for (Instruction *instruction : block->instructions()) {
            if (!canBeShared(instruction))
                continue;
            Instruction *&earlier = table.find(instruction);
            if (!earlier || !isAvailable(function, earlier, instruction)) {
                earlier = instruction;
                continue;
            }
            shareResult(shader, earlier, instruction);
            progress = true;
        }
    }
    return progress;
}

bool run(Shader &shader, PassContext &)
{
    bool progress = false;
    for (const Function *function : shader.functions())
        progress |= shareComputations(shader, *function);
    return progress;
}

} // namespace

extern const Pass optCse = {
    "opt_cse", run, ControlFlowAnalyses,
    TR_NOOP("Pass", "Replaces an instruction with an equal one that has always run before it.")};

} // namespace passlens
