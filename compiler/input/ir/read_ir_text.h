#pragma once

#include "compiler/input/common/spirv_module.h"

namespace passlens {

/// It leaves the module without words, and with its text, entry point and API unless there are errors.
std::vector<Diagnostic> readIrText(const SourceFile &file, SpirvModule &module);

} // namespace passlens
