#pragma once

#include "compiler/support/result.h"

namespace passlens {

/// glslang walks an expression by recursion, and a long enough one would overflow the stack. This finds such an
/// expression in GLSL that has no macros left.
std::optional<Diagnostic> checkExpressionLengths(std::string_view text);

} // namespace passlens
