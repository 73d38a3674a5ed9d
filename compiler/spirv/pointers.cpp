#include "compiler/ir/deref.h"
#include "compiler/ir/layout.h"
#include "compiler/spirv/numbers.h"
#include "compiler/spirv/translation.h"

namespace passlens::spirv {
namespace {

using enum Opcode;

/// Null after a refusal.
Value *followIndices(Translation &t, Value *pointer, std::span<const SpirvId> indices)
{
    for (const SpirvId index : indices) {
        if (t.module.refused())
            return nullptr;
        pointer = t.b.shader().typeOf(pointer)->isStruct() ? t.b.derefStruct(pointer, t.constants.scalar(index))
                                                           : t.b.derefArray(pointer, t.values.index(index));
    }
    return pointer;
}

/// Pointer arithmetic changes one component of an address, by a stride for each element.
struct Step
{
    Step(Translation &t, SpirvId pointer)
    {
        const SpirvInstruction type = t.module.typeOf(pointer);
        const Mode mode = t.types.modeOf(type[1]);
        if (mode == Mode::Ssbo && t.module.find(type[3], spv::Decoration::Block))
            return; // The next block is the next buffer in an array of descriptors.
        component = mode == Mode::Ssbo ? 1 : 0;
        const Decoration *declared = t.module.find(type[1], spv::Decoration::ArrayStride);
        const Type *element = t.types.pointee(type[1]);
        stride = int64_t(mode == Mode::Shared ? sizeOf(element, Layout::Packed)
                         : declared           ? declared->value
                                              : sizeOf(element, Layout::Explicit));
    }

    unsigned component = 0;
    int64_t stride = 1;
};

/// Points at another element of the array that a pointer is within.
Value *moveByElements(Translation &t, SpirvId base, SpirvId elements)
{
    if (const ConstantTree *count = t.constants.find(elements); count && count->bits[0] == 0)
        return t.values.pointer(base);
    Builder &b = t.b;
    const Src address = t.values.vector(base);
    const Step step(t, base);
    if (t.module.refused())
        return nullptr;
    const unsigned bitSize = address.value->bitSize();
    Value *distance =
        b.alu(Imul, {resizeSigned(b, t.values.vector(elements), bitSize), b.constInt(step.stride, bitSize)});
    std::array<Src, 2> moved{address.channel(0), address.channel(address.components - 1u)};
    moved[step.component] = b.alu(Iadd, {moved[step.component], distance});
    return t.values.pointerAt(b.vec({moved.data(), address.components}), base);
}

Value *compare(Translation &t, SpirvInstruction instruction)
{
    Builder &b = t.b;
    const Src first = t.values.vector(instruction[3]);
    const Src second = t.values.vector(instruction[4]);
    if (instruction.opcode() == Op::OpPtrDiff) {
        const Step step(t, instruction[3]);
        Value *bytes = b.alu(Isub, {first.channel(step.component), second.channel(step.component)});
        return resizeSigned(b, b.alu(Idiv, {bytes, b.constInt(step.stride, bytes->bitSize())}),
                            t.types.plain(instruction[1])->bitSize());
    }
    const bool wantsEqual = instruction.opcode() == Op::OpPtrEqual;
    const Src each = b.alu(wantsEqual ? Ieq : Ine, {first, second});
    return each.components == 1 ? each.value : b.alu(wantsEqual ? Iand : Ior, {each.channel(0), each.channel(1)});
}

} // namespace

bool translatePointer(Translation &t, SpirvInstruction instruction)
{
    Value *result = nullptr;
    switch (instruction.opcode()) {
    case Op::OpAccessChain:
    case Op::OpInBoundsAccessChain:
        result = followIndices(t, t.values.pointer(instruction[3]), instruction.from(4));
        break;
    case Op::OpPtrAccessChain:
    case Op::OpInBoundsPtrAccessChain:
        result = followIndices(t, moveByElements(t, instruction[3], instruction[4]), instruction.from(5));
        break;
    case Op::OpPtrEqual:
    case Op::OpPtrNotEqual:
    case Op::OpPtrDiff: result = compare(t, instruction); break;
    case Op::OpConvertPtrToU:
    case Op::OpConvertUToPtr:
        result = resizeUnsigned(t.b, t.values.vector(instruction[3]), t.types.plain(instruction[1])->bitSize());
        break;
    default: return false;
    }
    t.values.define(instruction[2], result);
    return true;
}

} // namespace passlens::spirv
