#pragma once

#include "compiler/passes/common/derefs.h"

// Turns accesses through derefs into accesses of 32-bit words.
namespace passlens {

/// As many components as fit in the four words that one access moves.
constexpr unsigned componentsInAccess(unsigned bitSize)
{
    return bitSize == 64 ? 2 : 4;
}

/// Gathers a vector of this type from pieces of `step` components. `load` gives the words of one piece, and may give
/// more.
Value *loadInPieces(Builder &b, const Type *type, unsigned step,
                    const std::function<Value *(unsigned firstComponent, unsigned words)> &load);
/// Calls `store` for each piece of `step` components that the mask touches, with a mask of words.
void storeInPieces(Builder &b, Src value, uint32_t mask, unsigned step,
                   const std::function<void(unsigned firstComponent, Value *words, uint32_t mask)> &store);

/// Where a deref leads in memory that is addressed in bytes.
struct MemoryPlace
{
    Mode memory = Mode::FunctionTemp; ///< Ubo, PushConst, Ssbo, Shared, Global, or FunctionTemp for scratch.
    Layout layout = Layout::Explicit;
    Value *buffer = nullptr; ///< The index of a uniform or storage buffer.
    Value *base = nullptr;   ///< Global: the address that the offset counts from.
    Offset offset{};
    uint32_t access = 0; ///< AccessFlags, beyond those of the instruction.
};

/// The place of a chain from a variable whose bytes start at `start`.
MemoryPlace placeInVariable(Builder &b, Value *deref, Mode memory, Layout layout, uint32_t start);

/// Builds what a load, store, atomic operation, length query or deref_address does at this place. The result is that of
/// a rewrite for rewriteInstructions.
Instruction *lowerMemoryAccess(Builder &b, PassContext &context, Instruction *access, const MemoryPlace &place);

} // namespace passlens
