#pragma once

#include "compiler/input/glsl/glsl_version.h"

#include <vector>

namespace passlens {

/// Warns of the calls to which the written version gives a float, and GLSL 4.60 an integer. It knows the types only of
/// literals, constructors, and names that are declared with one type throughout.
std::vector<Diagnostic> findLaterOverloads(std::string_view expandedText, std::string_view text, GlslVersion written);

} // namespace passlens
