#pragma once

#include "compiler/input/opengl/name_uses.h"

#include <set>

namespace passlens {

/// The line of mainImage in a text that has no main of its own, or 0.
uint32_t findMainImage(std::string_view text);

/// What Shadertoy's page puts around a shader.
constexpr std::string_view shadertoyMacros = "#define HW_PERFORMANCE 1\n";
constexpr std::string_view shadertoyMain = "void main() { mainImage(iFragColor, vec2(gl_FragCoord)); }\n";
/// The output, and the uniforms that the shader uses without declaring them. A channel is 2D unless it is a cube.
std::string declareShadertoyInputs(const NameUses &uses, const std::set<std::string> &cubes);

} // namespace passlens
