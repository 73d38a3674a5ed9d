#include "compiler/ir/rewrite.h"
#include "compiler/ir/sample_shading.h"
#include "compiler/passes/common/derefs.h"
#include "compiler/passes/common/varyings.h"

namespace passlens {
namespace {

/// Whether lowered code may reach it without a deref: by a location, an offset or an index into a table.
bool mayBeLowered(const Shader &shader, const Variable &variable, const VaryingWords &loweredWords)
{
    if (variable.mode == Mode::ShaderIn || variable.mode == Mode::ShaderOut)
        return loweredWords.any() && (wordSetOf(variable) & loweredWords).any();
    if (variable.mode == Mode::PushConst || (variable.mode == Mode::Uniform && variable.type->slotCount() != 0)) {
        if (shader.info().pushConstantSize != 0)
            return true;
    }
    return variable.driverLocation != Variable::unassigned || variable.samplerLocation != Variable::unassigned;
}

bool run(Shader &shader, PassContext &)
{
    constexpr Modes unseenOutside = modesOf(Mode::FunctionTemp, Mode::ShaderTemp, Mode::Shared);
    const std::vector<bool> isUsed = findOtherUses(shader, {});
    const std::vector<bool> isRead = findOtherUses(shader, {Opcode::StoreDeref, Opcode::CopyDeref});
    const VaryingWords loweredWords = findLoweredWords(shader);
    const auto isLive = [&](const Variable *variable) -> bool {
        if (modesOf(variable->mode) & unseenOutside)
            return isRead[variable->id];
        const uint32_t location = variable->varying.location;
        return isUsed[variable->id] || (location != NoSlot && !isBuiltInSlot(location)) ||
               mayBeLowered(shader, *variable, loweredWords) || marksSampleShading(*variable);
    };
    std::vector<const Variable *> dead = shader.variables();
    std::erase_if(dead, isLive);
    if (dead.empty())
        return false;

    forEachInstruction(shader, [&](Instruction *instruction) {
        Value *deref = accessedDeref(instruction, unseenOutside);
        if (const Variable *variable = deref ? derefVariable(shader, deref) : nullptr; variable && !isLive(variable))
            shader.remove(instruction);
    });
    removeLowered(shader, dead);
    return true;
}

} // namespace

extern const Pass removeDeadVariables = {
    "remove_dead_variables", run, ControlFlowAnalyses,
    TR_NOOP("Pass", "Removes variables that nothing uses, and local or shared ones that nothing reads. The shader's "
                    "own inputs and outputs stay.")};

} // namespace passlens
