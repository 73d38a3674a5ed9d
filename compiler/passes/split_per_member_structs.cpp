#include "compiler/passes/common/derefs.h"

namespace passlens {
namespace {

bool isBlock(const Type &type)
{
    return !type.members.empty() && type.members.front().varying.location != NoSlot;
}

bool run(Shader &shader, PassContext &)
{
    return splitStructVariables(shader, modesOf(Mode::ShaderIn, Mode::ShaderOut), isBlock);
}

} // namespace

extern const Pass splitPerMemberStructs = {
    "split_per_member_structs", run, ControlFlowAnalyses,
    TR_NOOP("Pass", "Gives each member of an input or output block, such as gl_PerVertex, a variable of its own.")};

} // namespace passlens
