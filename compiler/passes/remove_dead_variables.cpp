#include "compiler/ir/rewrite.h"
#include "compiler/passes/common/derefs.h"
#include "compiler/passes/common/varyings.h"

namespace passlens {
namespace {

/// The modes whose variables lowered code may reach by a location or an offset, and so without a deref.
Modes findLoweredModes(const Shader &shader)
{
    return (hasLoweredVaryings(shader) ? modesOf(Mode::ShaderIn, Mode::ShaderOut) : 0) |
           (shader.info().pushConstantSize != 0 ? modesOf(Mode::Uniform, Mode::PushConst) : 0);
}

bool run(Shader &shader, PassContext &)
{
    constexpr Modes unseenOutside = modesOf(Mode::FunctionTemp, Mode::ShaderTemp, Mode::Shared);
    const std::vector<bool> isUsed = findOtherUses(shader, {});
    const std::vector<bool> isRead = findOtherUses(shader, {Opcode::StoreDeref, Opcode::CopyDeref});
    const Modes lowered = findLoweredModes(shader);
    const auto isLive = [&](const Variable *variable) -> bool {
        if (modesOf(variable->mode) & unseenOutside)
            return isRead[variable->id];
        if (modesOf(variable->mode) & lowered || variable->driverLocation != Variable::unassigned ||
            variable->samplerLocation != Variable::unassigned)
            return true;
        const uint32_t location = variable->varying.location;
        return isUsed[variable->id] || (location != NoSlot && !isBuiltInSlot(location));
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
