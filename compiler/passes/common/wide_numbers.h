#pragma once

#include "compiler/ir/shader.h"

namespace passlens {

enum class WideNumber : uint8_t { Double, Integer };

/// The first ALU instruction that reads or gives such a number, or null. Moving, selecting, packing and unpacking 64
/// bits is neither kind of arithmetic.
const Instruction *findArithmetic(const Shader &shader, WideNumber kind);

} // namespace passlens
