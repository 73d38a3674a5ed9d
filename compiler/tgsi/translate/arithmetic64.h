#pragma once

#include "compiler/tgsi/translate/emitter.h"

namespace passlens::tgsi {

/// Whether it is an ALU instruction with a 64-bit source or result.
bool is64BitArithmetic(const Instruction &instruction);
/// A 64-bit value is the first two places of its operand: the low word, then the high one.
bool translateArithmetic64(Emitter &emitter, const Instruction &instruction);

} // namespace passlens::tgsi
