#pragma once

#include "compiler/input/common/spirv_module.h"

namespace passlens {

class GlslSources;
struct GlslangOutput;

/// Fills in a module from glslang's output, and returns the diagnostics. Line information moves out of the words and
/// into the locations, which leaves a module that is quicker to validate and to read.
std::vector<Diagnostic> takeGlslangOutput(const GlslangOutput &output, const GlslSources &sources, SpirvModule &module);

} // namespace passlens
