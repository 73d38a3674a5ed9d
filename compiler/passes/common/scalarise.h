#pragma once

#include "compiler/ir/shader.h"

// Each of these splits the vectors that `isWanted` picks, gathers the parts with a vec, and says whether there were
// any.
namespace passlens {

using InstructionFilter = bool (*)(const Instruction *);

/// A mov or a vec stays, for copy_prop to remove.
bool scalariseAlu(Shader &shader, InstructionFilter isWanted);
bool scalarisePhis(Shader &shader, InstructionFilter isWanted);
/// Constants and undefined values.
bool scalariseConstants(Shader &shader, InstructionFilter isWanted);

} // namespace passlens
