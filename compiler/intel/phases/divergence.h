#pragma once

#include "compiler/intel/machine/program.h"

namespace passlens::intel {

/// By virtual register: whether one copy of its value, written once for the whole thread, would serve every channel
/// that reads it. The messages must still be abstract.
std::vector<bool> findUniformRegisters(const Program &program);

} // namespace passlens::intel
