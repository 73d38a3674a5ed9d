#pragma once

#include "compiler/ir/bindings.h"

namespace passlens {

/// Whether an instruction may use an entry of the binding table, through a deref or through an index. The table may
/// be that of a later version of the instruction's shader.
bool canReach(const Shader &shader, Instruction &instruction, const Binding &entry);

} // namespace passlens
