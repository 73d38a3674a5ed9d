#include "compiler/passes/common/linkage.h"

namespace passlens {

Linkage::Linkage(const Shader *before, const Shader *after) : Neighbours{before, after}
{
    if (previous)
        previousOutputs = copyVariables(*previous, Mode::ShaderOut);
    if (next)
        nextInputs = copyVariables(*next, Mode::ShaderIn);
}

std::vector<Variable> copyVariables(const Shader &shader, Mode mode)
{
    std::vector<Variable> copies;
    for (const Variable *variable : shader.variables(modesOf(mode)))
        copies.push_back(*variable);
    return copies;
}

} // namespace passlens
