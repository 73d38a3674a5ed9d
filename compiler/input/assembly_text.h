#pragma once

#include "compiler/support/diagnostic.h"

namespace passlens {

/// One instruction of SPIR-V assembly.
struct AssemblyStatement
{
    SourceLocation location;
    std::string_view result;             ///< With its %. Empty if there is none.
    std::vector<std::string_view> words; ///< The opcode, then each operand. A string keeps its quotes.
};

/// Splits text as the assembler does: an instruction may span lines or share one.
std::vector<AssemblyStatement> splitAssembly(std::string_view text);

} // namespace passlens
