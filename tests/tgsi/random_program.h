#pragma once

#include "tests/oracle/memory.h"

namespace passlens::tgsi {

struct Program;

/// The IR text of a vertex shader as a back end receives it: swizzles, copies and partial writes among a few registers
/// and an array, in nested ifs and loops. Its arithmetic is exact, so results can be compared bit for bit.
std::string randomShader(uint32_t seed);

/// Runs the opcodes that randomShader() leads to. Inputs and outputs are by location, and a fresh register holds junk.
Memory runProgram(const Program &program, const Memory &inputs);

} // namespace passlens::tgsi
