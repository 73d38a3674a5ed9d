#pragma once

#include "compiler/ir/opcode.h"
#include "compiler/spirv/module_index.h"

namespace passlens::spirv {

/// The one ALU opcode that does what a SPIR-V instruction does.
struct DirectAlu
{
    Opcode opcode;
    bool swapped = false; ///< The two sources change places: a > b is b < a.
};

/// `isWide` says that the result has 64 bits, which picks among the conversions.
std::optional<DirectAlu> findDirectAlu(Op opcode, bool isWide);

} // namespace passlens::spirv
