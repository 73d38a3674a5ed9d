#pragma once

#include "compiler/ir/shader.h"

namespace passlens {

/// The part of the validator that looks at one instruction: the shapes and types of its result and its sources, which
/// must all be live values. Returns what is wrong first.
std::optional<Message> checkTypes(const Shader &shader, const Function &function, const Instruction &instruction);

} // namespace passlens
