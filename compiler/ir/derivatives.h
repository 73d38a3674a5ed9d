#pragma once

#include "compiler/ir/opcode.h"

namespace passlens {

/// Whether it needs the other pixels of its quad to be active.
constexpr bool takesDerivative(Opcode opcode)
{
    switch (opcode) {
    case Opcode::Tex:
    case Opcode::Txb:
    case Opcode::Lod:
    case Opcode::Ddx:
    case Opcode::Ddy:
    case Opcode::DdxFine:
    case Opcode::DdyFine: return true;
    default: return false;
    }
}

} // namespace passlens
