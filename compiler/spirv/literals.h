#pragma once

#include "compiler/ir/enums.h"
#include "compiler/spirv/module_index.h"

// Scalars as a module holds them, and as a user writes them.
namespace passlens::spirv {

constexpr Text literalRefusal =
    TR_NOOP("SpirvToIr", "specialisation constant {0} has the type {1}, and so cannot be '{2}'");

/// Of a scalar type that the IR has.
std::optional<BaseType> baseTypeOf(SpirvInstruction type);
/// The value of OpConstant, OpConstantTrue, OpConstantFalse or their specialisable forms.
uint64_t scalarConstantBits(SpirvInstruction constant);

std::optional<uint64_t> parseLiteral(std::string_view text, BaseType base);
/// parseLiteral gives the bits back.
std::string formatLiteral(uint64_t bits, BaseType base);

} // namespace passlens::spirv
