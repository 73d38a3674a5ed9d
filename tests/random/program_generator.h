#pragma once

#include "tests/random/stage_frames.h"

#include <string>

namespace passlens {

/// A GLSL shader that is the same for a seed on every platform. It always ends, reads nothing undefined and stays
/// within its arrays. Its floats are small whole numbers, so every rewrite must keep its outputs bit for bit.
/// Odd seeds have doubles too, and 64-bit integers if `withInt64` allows them.
std::string generateProgram(const StageFrame &frame, uint32_t seed, bool withInt64);

} // namespace passlens
