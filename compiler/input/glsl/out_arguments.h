#pragma once

#include "compiler/input/glsl/glsl_sources.h"

namespace passlens {

/// GLSL finds the place of an `out` argument before the call. If the argument needs a conversion, glslang does so
/// after it, when the call may have changed an index. This moves the indices back.
void mendOutArguments(std::vector<uint32_t> &words, const GlslSources &sources);

} // namespace passlens
