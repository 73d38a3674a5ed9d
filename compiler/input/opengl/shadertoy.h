#pragma once

#include "compiler/input/opengl/name_uses.h"

namespace passlens {

/// The line of mainImage in a text that has no main of its own, or 0.
uint32_t findMainImage(std::string_view text);

/// What Shadertoy's page puts around a shader.
constexpr std::string_view shadertoyMacros = "#define HW_PERFORMANCE 1\n";
constexpr std::string_view shadertoyMain = "void main() { mainImage(iFragColor, vec2(gl_FragCoord)); }\n";
/// Declarations of the output, and of the uniforms that the shader uses without declaring them, for each way in which
/// its channels can be 2D or cubes. In the first all are 2D.
std::vector<std::string> shadertoyInputChoices(const NameUses &uses);

} // namespace passlens
