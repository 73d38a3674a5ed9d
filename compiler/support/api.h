#pragma once

#include <cstdint>

namespace passlens {

enum class Api : uint8_t { Vulkan, OpenGl };

} // namespace passlens
