#include "compiler/passes/common/derefs.h"

namespace passlens {
namespace {

bool run(Shader &shader, PassContext &)
{
    return splitStructVariables(shader, modesOf(Mode::FunctionTemp, Mode::ShaderTemp),
                                [](const Type &) { return true; });
}

} // namespace

extern const Pass splitStructVars = {
    "split_struct_vars", run, ControlFlowAnalyses,
    TR_NOOP("Pass", "Gives each member of a local struct a variable of its own, so that a variable index into one does "
                    "not keep the others in memory.")};

} // namespace passlens
