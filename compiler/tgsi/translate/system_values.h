#pragma once

#include "compiler/tgsi/translate/emitter.h"

namespace passlens::tgsi {

/// Whether the consumer gives what `load` reads as a register of the SV file.
bool hasSystemValue(Opcode load, const Profile &profile);
/// Translates what is a system value to the IR, and a system value or a built-in input to TGSI.
bool translateSystemValue(Emitter &emitter, const Instruction &instruction);

} // namespace passlens::tgsi
