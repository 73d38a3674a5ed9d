#pragma once

#include "compiler/ir/builder.h"

// What differs between 32- and 64-bit numbers.
namespace passlens::spirv {

Value *constReal(Builder &b, double value, unsigned bitSize);
Value *resizeReal(Builder &b, Src x, unsigned bitSize);
Value *resizeSigned(Builder &b, Src x, unsigned bitSize);
Value *resizeUnsigned(Builder &b, Src x, unsigned bitSize);
/// The same words as numbers of another size, low word first.
Value *castBits(Builder &b, Src x, unsigned bitSize);

/// An ALU opcode on numbers of either size. SPIR-V lets a count or an exponent have 64 bits, and the IR's opcodes for
/// bit fields and for the high half of a product take only 32.
Value *buildAlu(Builder &b, Opcode opcode, std::span<const Src> sources);

} // namespace passlens::spirv
