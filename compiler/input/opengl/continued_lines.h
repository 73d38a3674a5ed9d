#pragma once

#include "compiler/input/glsl/glsl_version.h"

namespace passlens {

/// Whether a backslash at the end of a // comment takes in the next line, in the shader that has this text.
bool continuesComments(GlslVersion written, std::string_view text);

/// Makes a backslash at the end of a line mean in GLSL 4.60 what it means in the shader's own version, and puts a word
/// that one splits on its first line, where the upgrade can replace it. Every line keeps its number.
std::string settleContinuations(std::string_view text, bool continuesComments);

} // namespace passlens
