#pragma once

#include "compiler/input/glsl/shader_source.h"

namespace passlens {

/// Finds what a file holds, or why PassLens does not take it.
Result<std::vector<ShaderSource>> findShaderSources(const SourceFile &file, const InputOptions &options);

} // namespace passlens
