#pragma once

#include "compiler/intel/machine/program.h"
#include "compiler/intel/select/thread_layout.h"

namespace passlens::intel {

/// Translates the IR into machine instructions on virtual registers, with abstract messages.
Result<Program> selectInstructions(const Shader &shader, const ThreadLayout &layout, unsigned width);

} // namespace passlens::intel
