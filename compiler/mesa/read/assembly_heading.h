#pragma once

#include "compiler/listing/step.h"
#include "compiler/mesa/read/scanner.h"

namespace passlens::mesa {

/// All but the step and the text, from the line of statistics. Code for vec4 counts as SIMD8, and has a caveat.
Assembly readAssemblyHeading(const LineStore &store, const Section &section);

} // namespace passlens::mesa
