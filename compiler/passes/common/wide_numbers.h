#pragma once

#include "compiler/passes/common/pass.h"
#include "compiler/passes/common/word.h"

namespace passlens {

enum class WideNumber : uint8_t { Double, Integer };

/// The first ALU instruction that reads or gives such a number, or null. Moving, selecting, packing and unpacking 64
/// bits is neither kind of arithmetic.
const Instruction *findArithmetic(const Shader &shader, WideNumber kind);

/// Gives an opcode's result from the words of its sources, or nothing to leave the instruction.
using WordFormula = words::Words (*)(Opcode opcode, std::span<const words::Words> sources);

/// Replaces each such instruction with its formula's 32-bit ones, and a pack if the result has 64 bits. It refuses a
/// shader that this takes past the limit of instructions.
bool lowerToWords(Shader &shader, PassContext &context, WideNumber kind, WordFormula formula);

} // namespace passlens
