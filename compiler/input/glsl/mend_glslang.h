#pragma once

#include "compiler/input/common/spirv_module.h"

namespace passlens {

/// Adds the conversions that glslang is known to leave out, for a module of its making that is not valid.
SpirvModule mendGlslangModule(const SpirvModule &module);

} // namespace passlens
