#include "compiler/passes/common/derefs.h"
#include "compiler/passes/common/varyings.h"

namespace passlens {
namespace {

bool run(Shader &shader, PassContext &context)
{
    constexpr Modes modes = modesOf(Mode::ShaderIn, Mode::ShaderOut);
    for (const Variable *variable : shader.variables(modes)) {
        if (isArrayOfBlocks(*variable)) {
            context.refusal.emplace(
                variable->origin.source,
                TR_NOOP("Pass",
                        "the members of an array of blocks are not side by side; run split_block_arrays first"));
            return false;
        }
    }
    return splitStructVariables(shader, modes, [](const Type &type) { return isVaryingBlock(&type); });
}

} // namespace

extern const Pass splitPerMemberStructs = {
    "split_per_member_structs", run, ControlFlowAnalyses,
    TR_NOOP("Pass", "Gives each member of an input or output block, such as gl_PerVertex, a variable of its own.")};

} // namespace passlens
