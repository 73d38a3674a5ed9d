#include "compiler/spirv/translation.h"

namespace passlens::spirv {
namespace {

uint32_t accessFor(Translation &t, Value *pointer, uint32_t memoryOperands)
{
    using enum spv::MemoryAccessMask;
    const bool isCoherent = hasAny(memoryOperands, MakePointerAvailable | MakePointerVisible | NonPrivatePointer);
    return t.variables.accessOf(pointer) | (hasAny(memoryOperands, Volatile) ? uint32_t(AccessVolatile) : 0) |
           (isCoherent ? uint32_t(AccessCoherent) : 0);
}

/// The first memory operands are for the target, and for the source too unless there are more.
void translateCopy(Translation &t, SpirvInstruction instruction)
{
    using enum spv::MemoryAccessMask;
    const uint32_t ofTarget = instruction[3];
    const size_t next =
        4 + size_t(std::popcount(ofTarget & uint32_t(Aligned | MakePointerAvailable | MakePointerVisible)));
    const uint32_t ofSource = next < instruction.size() ? instruction[next] : ofTarget;
    Value *target = t.values.pointer(instruction[1]);
    Value *source = t.values.pointer(instruction[2]);
    t.values.copy(target, accessFor(t, target, ofTarget), source, accessFor(t, source, ofSource));
}

void translateArrayLength(Translation &t, SpirvInstruction instruction)
{
    Value *block = t.values.pointer(instruction[3]);
    if (block->mode() != Mode::Ssbo)
        t.module.refuse(TR_NOOP("SpirvToIr", "only an array in a storage buffer has a length at run time"));
    if (!t.module.refused()) {
        t.values.define(instruction[2],
                        t.b.intrinsic(Opcode::DerefBufferArrayLength, {t.b.derefStruct(block, instruction[4])}));
    }
}

} // namespace

bool translateMemory(Translation &t, SpirvInstruction instruction)
{
    switch (instruction.opcode()) {
    case Op::OpVariable: {
        const Variable *variable = t.variables.declare(instruction[2], t.b.block()->function());
        if (instruction[4] != 0)
            t.values.store(t.b.derefVar(variable), instruction[4]);
        break;
    }
    case Op::OpLoad: {
        Value *pointer = t.values.pointer(instruction[3]);
        t.values.load(instruction[2], pointer, accessFor(t, pointer, instruction[4]));
        break;
    }
    case Op::OpStore: {
        Value *pointer = t.values.pointer(instruction[1]);
        t.values.store(pointer, instruction[2], accessFor(t, pointer, instruction[3]));
        break;
    }
    case Op::OpCopyMemory: translateCopy(t, instruction); break;
    case Op::OpArrayLength: translateArrayLength(t, instruction); break;
    default: return false;
    }
    return true;
}

} // namespace passlens::spirv
