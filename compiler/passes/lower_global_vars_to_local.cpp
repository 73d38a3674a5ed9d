#include "compiler/ir/rewrite.h"
#include "compiler/passes/common/pass.h"

namespace passlens {
namespace {

bool run(Shader &shader, PassContext &)
{
    // A global outlives a call, so it can be local only where there are no calls left.
    const std::vector<const Variable *> globals = shader.variables(modesOf(Mode::ShaderTemp));
    if (shader.functions().size() > 1 || globals.empty())
        return false;

    for (const Variable *global : globals) {
        Variable &variable = shader.editVariable(global);
        variable.mode = Mode::FunctionTemp;
        variable.function = shader.entryPoint()->id();
    }
    forEachInstruction(shader, [&](Instruction *instruction) {
        if (instruction->is(Category::Deref) && instruction->mode() == Mode::ShaderTemp)
            shader.setAttribute(instruction, Attribute::Mode, Mode::FunctionTemp);
    });
    return true;
}

} // namespace

extern const Pass lowerGlobalVarsToLocal = {
    "lower_global_vars_to_local", run, ControlFlowAnalyses,
    TR_NOOP("Pass", "Makes global variables local to the one remaining function, so that they can become SSA values.")};

} // namespace passlens
