#pragma once

#include <cstdint>
#include <string>

namespace passlens::tgsi {

/// The IR text of a vertex shader as a back end receives it: swizzles, copies and partial writes among a few registers
/// and an array, in nested ifs and loops. Its arithmetic is exact, so results can be compared bit for bit.
std::string randomShader(uint32_t seed);

} // namespace passlens::tgsi
