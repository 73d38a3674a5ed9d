#include "compiler/spirv/direct_alu.h"
#include "compiler/spirv/numbers.h"
#include "compiler/spirv/translation.h"

#include <limits>

namespace passlens::spirv {
namespace {

using enum Opcode;

Value *translateDirect(Translation &t, SpirvInstruction instruction, DirectAlu alu)
{
    std::array<Src, maxFixedSources> sources;
    const unsigned count = infoOf(alu.opcode).sourceCount;
    for (unsigned i = 0; i < count; ++i)
        sources[i] = t.values.vector(instruction[3 + i]);
    if (alu.swapped)
        std::swap(sources[0], sources[1]);
    // The IR counts bits in 32 bits, whatever it counts them in.
    return resizeUnsigned(t.b, buildAlu(t.b, alu.opcode, {sources.data(), count}),
                          t.types.plain(instruction[1])->bitSize());
}

Value *reduce(Builder &b, Opcode combine, Src vector)
{
    Src result = vector.channel(0);
    for (unsigned i = 1; i < vector.components; ++i)
        result = b.alu(combine, {result, vector.channel(i)});
    return b.materialise(result);
}

Value *width(Builder &b, Opcode alongX, Opcode alongY, Value *x)
{
    return b.alu(Fadd, {b.alu(Fabs, {b.load(alongX, 32, x->components(), {x})}),
                        b.alu(Fabs, {b.load(alongY, 32, x->components(), {x})})});
}

Value *quantiseToHalf(Builder &b, Src x)
{
    constexpr float smallestNormalHalf = 0x1p-14f;
    Value *rounded = b.alu(UnpackHalf2x16SplitX, {b.alu(PackHalf2x16Split, {x, b.constFloat(0)})});
    return b.alu(Bcsel, {b.alu(Flt, {b.alu(Fabs, {x}), b.constFloat(smallestNormalHalf)}),
                         b.alu(Iand, {x, b.constInt(0x80000000)}), rounded});
}

Value *isInfinite(Builder &b, Value *x)
{
    b.setExact(true);
    return b.alu(Feq, {b.alu(Fabs, {x}), constReal(b, std::numeric_limits<double>::infinity(), x->bitSize())});
}

/// Null if the instruction is of another kind.
Value *translateUnary(Translation &t, SpirvInstruction instruction)
{
    Builder &b = t.b;
    const auto x = [&] { return t.values.vector(instruction[3]); };
    const auto derivative = [&](Opcode opcode) {
        Value *value = x();
        return b.load(opcode, 32, value->components(), {value});
    };
    switch (instruction.opcode()) {
    case Op::OpBitcast: return castBits(b, x(), t.types.plain(instruction[1])->bitSize());
    case Op::OpAny: return reduce(b, Ior, x());
    case Op::OpAll: return reduce(b, Iand, x());
    case Op::OpQuantizeToF16:
        return resizeReal(b, quantiseToHalf(b, resizeReal(b, x(), 32)), t.types.plain(instruction[1])->bitSize());
    case Op::OpIsNan: b.setExact(true); return b.alu(Fneu, {x(), x()});
    case Op::OpIsInf: return isInfinite(b, x());
    case Op::OpDPdx:
    case Op::OpDPdxCoarse: return derivative(Ddx);
    case Op::OpDPdy:
    case Op::OpDPdyCoarse: return derivative(Ddy);
    case Op::OpDPdxFine: return derivative(DdxFine);
    case Op::OpDPdyFine: return derivative(DdyFine);
    case Op::OpFwidth:
    case Op::OpFwidthCoarse: return width(b, Ddx, Ddy, x());
    case Op::OpFwidthFine: return width(b, DdxFine, DdyFine, x());
    default: return nullptr;
    }
}

/// The comparisons that the IR lacks. They differ from those that it has only for NaN, and so are exact.
Value *compare(Builder &b, Op opcode, Src x, Src y)
{
    b.setExact(true);
    switch (opcode) {
    case Op::OpFUnordLessThan: return b.alu(Inot, {b.alu(Fge, {x, y})});
    case Op::OpFUnordGreaterThan: return b.alu(Inot, {b.alu(Fge, {y, x})});
    case Op::OpFUnordLessThanEqual: return b.alu(Inot, {b.alu(Flt, {y, x})});
    case Op::OpFUnordGreaterThanEqual: return b.alu(Inot, {b.alu(Flt, {x, y})});
    default: break;
    }
    Value *differ = b.alu(Ior, {b.alu(Flt, {x, y}), b.alu(Flt, {y, x})});
    return opcode == Op::OpFOrdNotEqual ? differ : b.alu(Inot, {differ});
}

Leaves translateBinary(Builder &b, Op opcode, Src x, Src y)
{
    const auto oneIfBelow = [&](Src first, Src second) {
        return resizeUnsigned(b, b.alu(B2i32, {b.alu(Ult, {first, second})}), x.value->bitSize());
    };
    const Src both[] = {x, y};
    switch (opcode) {
    case Op::OpDot: return {b.dot(x, y)};
    case Op::OpIAddCarry: {
        Value *sum = b.alu(Iadd, both);
        return {sum, oneIfBelow(sum, x)};
    }
    case Op::OpISubBorrow: return {b.alu(Isub, both), oneIfBelow(x, y)};
    case Op::OpUMulExtended: return {b.alu(Imul, both), buildAlu(b, UmulHigh, both)};
    case Op::OpSMulExtended: return {b.alu(Imul, both), buildAlu(b, ImulHigh, both)};
    default: return {compare(b, opcode, x, y)};
    }
}

} // namespace

bool translateArithmetic(Translation &t, SpirvInstruction instruction)
{
    const Op opcode = instruction.opcode();
    const SpirvId type = instruction.resultTypeId();
    const std::optional<DirectAlu> alu = findDirectAlu(opcode, type != 0 && t.types.plain(type)->bitSize() == 64);
    if (Value *value = alu ? translateDirect(t, instruction, *alu) : translateUnary(t, instruction)) {
        t.values.define(instruction[2], value);
        return true;
    }
    const bool isComparison = opcode >= Op::OpFOrdEqual && opcode <= Op::OpFUnordGreaterThanEqual;
    if (!isComparison && (opcode < Op::OpDot || opcode > Op::OpSMulExtended))
        return false;
    Value *x = t.values.vector(instruction[3]);
    Value *y = t.values.vector(instruction[4]);
    t.values.defineLeaves(instruction[2], translateBinary(t.b, opcode, x, y));
    return true;
}

} // namespace passlens::spirv
