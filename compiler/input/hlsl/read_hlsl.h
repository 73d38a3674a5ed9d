#pragma once

#include "compiler/input/glsl/shader_source.h"
#include "compiler/input/hlsl/semantics.h"

namespace passlens {

/// Fills in the module, which is not validated yet. Its words are empty if a diagnostic is an error.
std::vector<Diagnostic> readHlsl(const ShaderSource &source, const InputOptions &options, HlslProgram program,
                                 SpirvModule &module);

} // namespace passlens
