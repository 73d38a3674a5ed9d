#pragma once

#include <cstdint>
#include <string>

namespace passlens {

/// A GLSL fragment shader that is the same for a seed on every platform. It always ends, reads nothing undefined and
/// stays within its arrays. Its floats are small whole numbers, so every rewrite must keep its outputs bit for bit.
std::string generateProgram(uint32_t seed);

} // namespace passlens
