#pragma once

#include "compiler/ir/neighbours.h"
#include "compiler/ir/shader.h"

namespace passlens {

/// What a pass may know of the stages on either side. It changes only its own.
struct Linkage : Neighbours
{
    /// Notes the variables of both interfaces as they are now.
    Linkage(const Shader *before, const Shader *after);

    // The two sides of an interface move their variables one after the other, but must plan from the same facts.
    std::vector<Variable> previousOutputs;
    std::vector<Variable> nextInputs;
    std::vector<std::string> previousPaths{}; ///< What the previous stage's source locations index.
};

std::vector<Variable> copyVariables(const Shader &shader, Mode mode);

} // namespace passlens
