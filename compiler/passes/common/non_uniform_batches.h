#pragma once

#include "compiler/ir/shader.h"

namespace passlens {

/// The accesses whose descriptor may differ between invocations, in the order of the text. With `joinsLoads`, loads
/// that follow each other from one buffer form a batch, and what they need is moved above the first of them.
std::vector<std::vector<Instruction *>> batchNonUniformAccesses(Shader &shader, bool joinsLoads);

} // namespace passlens
