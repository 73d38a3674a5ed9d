#pragma once

#include "compiler/input/glsl/shader_source.h"

namespace passlens {

/// Fills in the entry points of a module that has been read, and finds the first rule of its API that it breaks.
std::optional<Diagnostic> checkModule(SpirvModule &module, const ShaderSource &source, std::string_view entry);

} // namespace passlens
