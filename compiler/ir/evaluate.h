#pragma once

#include "compiler/ir/instruction.h"

namespace passlens {

/// Computes an ALU opcode by its row in the table. The sources are swizzled already, and `bitSize` is that of the
/// row's Float, Int and Uint operands. The folder and the interpreter both call this.
Constant evaluateAlu(Opcode opcode, unsigned bitSize, unsigned components, std::span<const Constant> sources);

/// The same for an instruction, given the whole value of each source.
Constant evaluateAlu(const Instruction &alu, std::span<const Constant> sourceValues);

/// The common bit size of an ALU instruction's Float, Int and Uint operands; 32 if it has none.
unsigned operandBitSize(const Instruction &alu);

} // namespace passlens
