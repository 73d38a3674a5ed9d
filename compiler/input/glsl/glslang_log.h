#pragma once

#include "compiler/input/glsl/glsl_sources.h"

namespace passlens {

/// Turns glslang's log into diagnostics.
std::vector<Diagnostic> parseGlslangLog(std::string_view log, const GlslSources &sources);

} // namespace passlens
