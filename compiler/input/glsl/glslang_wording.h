#pragma once

#include <string>
#include <string_view>

namespace passlens {

/// One of glslang's messages without its stray spaces and colons, and with types as the language spells them:
/// 'vec3' or 'float3' for ' temp 3-component vector of float'.
std::string tidyGlslangMessage(std::string_view message, bool isHlsl);

} // namespace passlens
