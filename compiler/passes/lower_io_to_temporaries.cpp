#include "compiler/ir/rewrite.h"
#include "compiler/passes/common/derefs.h"

namespace passlens {
namespace {

bool run(Shader &shader, PassContext &context)
{
    // A target that can store to an output anywhere still cannot read it back.
    const std::vector<bool> needsCopy = context.profile.indirectIo
                                            ? findOtherUses(shader, {Opcode::StoreDeref, Opcode::CopyDeref})
                                            : findOtherUses(shader, {});
    Builder b(shader, Cursor::beforeJump(shader.entryPoint()->body().lastBlock()));
    std::vector<std::pair<const Variable *, const Variable *>> outputsAndCopies;
    std::vector<Id> copyOf(shader.idLimits().variables);
    for (const Variable *output : shader.variables(modesOf(Mode::ShaderOut))) {
        if (!needsCopy[output->id])
            continue;
        b.setOrigin(output->origin);
        outputsAndCopies.emplace_back(output, b.addLocal(output->name + "@temp", output->type));
        copyOf[output->id] = outputsAndCopies.back().second->id;
    }
    if (outputsAndCopies.empty())
        return false;

    // The final store is credited to the last line that touched the output.
    std::vector<const Instruction *> lastAccess(shader.idLimits().variables);
    forEachInstruction(shader, [&](Instruction *instruction) {
        if (Value *deref = accessedDeref(instruction, modesOf(Mode::FunctionTemp)))
            lastAccess[derefVariable(shader, deref)->id] = instruction;
        if (!hasMode(instruction, modesOf(Mode::ShaderOut)))
            return;
        if (instruction->opcode() == Opcode::DerefVar && copyOf[instruction->attribute(Attribute::Variable)])
            shader.setAttribute(instruction, Attribute::Variable, copyOf[instruction->attribute(Attribute::Variable)]);
        if (derefVariable(shader, instruction)->mode == Mode::FunctionTemp)
            shader.setAttribute(instruction, Attribute::Mode, Mode::FunctionTemp);
    });
    for (const auto &[output, copy] : outputsAndCopies) {
        if (!lastAccess[copy->id])
            continue;
        b.deriveFrom(lastAccess[copy->id]);
        Value *target = b.derefVar(output);
        b.copyDeref(target, b.derefVar(copy));
    }
    return true;
}

} // namespace

extern const Pass lowerIoToTemporaries = {
    "lower_io_to_temporaries", run, ControlFlowAnalyses,
    TR_NOOP("Pass", "Lets the shader work on a local copy of each output, and stores the copy once, at the end.")};

} // namespace passlens
