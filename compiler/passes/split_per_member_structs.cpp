#include "compiler/passes/common/derefs.h"

namespace passlens {
namespace {

bool isBlock(const Type &type)
{
    return !type.members.empty() && type.members.front().varying.location != NoSlot;
}

bool run(Shader &shader, PassContext &context)
{
    constexpr Modes varyings = modesOf(Mode::ShaderIn, Mode::ShaderOut);
    // The elements of an array of blocks take turns in the slots, which an array for each member cannot say.
    for (const Variable *variable : shader.variables(varyings)) {
        if (variable->type->isArray() && isBlock(*variable->type->withoutArrays())) {
            context.refusal.emplace(
                variable->origin.source,
                Message(TR_NOOP("Pass",
                                "'{0}' is an array of blocks whose members have qualifiers, which is not supported"),
                        variable->name));
            return false;
        }
    }
    return splitStructVariables(shader, varyings, isBlock);
}

} // namespace

extern const Pass splitPerMemberStructs = {
    "split_per_member_structs", run, ControlFlowAnalyses,
    TR_NOOP("Pass", "Gives each member of an input or output block, such as gl_PerVertex, a variable of its own.")};

} // namespace passlens
