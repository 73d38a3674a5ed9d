#pragma once

#include "compiler/tgsi/translate/emitter.h"

namespace passlens::tgsi {

/// Translates an ALU instruction or a derivative. Like each part of the translator, it returns false for an opcode
/// that it does not know.
bool translateArithmetic(Emitter &emitter, const Instruction &instruction);

} // namespace passlens::tgsi
