#include "compiler/spirv/numbers.h"

namespace passlens::spirv {
namespace {

using enum Opcode;

Value *resize(Builder &b, Src x, unsigned bitSize, Opcode narrow, Opcode widen)
{
    return x.value->bitSize() == bitSize ? b.materialise(x) : b.alu(bitSize == 64 ? widen : narrow, {x});
}

/// A shift by 64 wraps to none, so a field without bits needs a choice of its own.
Value *zeroIfEmpty(Builder &b, Src count, Src field)
{
    return b.alu(Bcsel, {b.alu(Ieq, {count, b.constInt(0)}), b.constInt(0, 64), field});
}

Value *extractWideField(Builder &b, Opcode shiftRight, Src x, Src offset, Src count)
{
    Value *spare = b.alu(Isub, {b.constInt(64), count});
    Value *atTop = b.alu(Ishl, {x, b.alu(Isub, {spare, offset})});
    return zeroIfEmpty(b, count, b.alu(shiftRight, {atTop, spare}));
}

Value *insertWideField(Builder &b, Src x, Src field, Src offset, Src count)
{
    Value *ones = b.alu(Ushr, {b.constInt(-1, 64), b.alu(Isub, {b.constInt(64), count})});
    Value *mask = b.alu(Ishl, {zeroIfEmpty(b, count, ones), offset});
    return b.alu(Ixor, {x, b.alu(Iand, {b.alu(Ixor, {x, b.alu(Ishl, {field, offset})}), mask})});
}

Value *reverseWide(Builder &b, Src x)
{
    return b.alu(Pack64Split, {b.alu(BitfieldReverse, {b.alu(Unpack64SplitY, {x})}),
                               b.alu(BitfieldReverse, {b.alu(Unpack64SplitX, {x})})});
}

/// Long multiplication with 32-bit digits. No sum of a product and a digit overflows.
Value *highUnsignedProduct(Builder &b, Src x, Src y)
{
    const auto low = [&](Src number) { return b.alu(U2u64, {b.alu(Unpack64SplitX, {number})}); };
    const auto high = [&](Src number) { return b.alu(U2u64, {b.alu(Unpack64SplitY, {number})}); };
    const Src digits[] = {low(x), high(x), low(y), high(y)};
    const auto product = [&](int ofX, int ofY) { return b.alu(Imul, {digits[ofX], digits[2 + ofY]}); };
    Value *first = b.alu(Iadd, {product(1, 0), high(product(0, 0))});
    Value *second = b.alu(Iadd, {product(0, 1), low(first)});
    return b.alu(Iadd, {b.alu(Iadd, {product(1, 1), high(first)}), high(second)});
}

/// Read as unsigned, a negative factor is too large by two to the 64.
Value *highSignedProduct(Builder &b, Src x, Src y)
{
    const auto excess = [&](Src factor, Src other) {
        return b.alu(Iand, {b.alu(Ishr, {factor, b.constInt(63)}), other});
    };
    return b.alu(Isub, {highUnsignedProduct(b, x, y), b.alu(Iadd, {excess(x, y), excess(y, x)})});
}

} // namespace

Value *constReal(Builder &b, double value, unsigned bitSize)
{
    return bitSize == 64 ? b.constDouble(value) : b.constFloat(float(value));
}

Value *resizeReal(Builder &b, Src x, unsigned bitSize)
{
    return resize(b, x, bitSize, F2f32, F2f64);
}

Value *resizeSigned(Builder &b, Src x, unsigned bitSize)
{
    return resize(b, x, bitSize, Unpack64SplitX, I2i64);
}

Value *resizeUnsigned(Builder &b, Src x, unsigned bitSize)
{
    return resize(b, x, bitSize, Unpack64SplitX, U2u64);
}

Value *castBits(Builder &b, Src x, unsigned bitSize)
{
    if (x.value->bitSize() == bitSize)
        return b.materialise(x);
    std::vector<Src> words;
    for (unsigned i = 0; i < x.components * x.value->bitSize() / 32; ++i)
        words.push_back(b.wordOf(x, i));
    return b.fromWords(words, bitSize);
}

Value *buildAlu(Builder &b, Opcode opcode, std::span<const Src> sources)
{
    std::array<Src, maxFixedSources> s;
    const unsigned operands = opcode == BitfieldInsert || opcode == ImulHigh || opcode == UmulHigh ? 2 : 1;
    for (unsigned i = 0; i < sources.size(); ++i) {
        const bool isCount = i >= operands && fixedBitSize(infoOf(opcode).sourceTypes[i]) == 32;
        s[i] = isCount ? resizeUnsigned(b, sources[i], 32) : sources[i];
    }
    if (s[0].value->bitSize() == 64) {
        switch (opcode) {
        case UbitfieldExtract: return extractWideField(b, Ushr, s[0], s[1], s[2]);
        case IbitfieldExtract: return extractWideField(b, Ishr, s[0], s[1], s[2]);
        case BitfieldInsert: return insertWideField(b, s[0], s[1], s[2], s[3]);
        case BitfieldReverse: return reverseWide(b, s[0]);
        case UmulHigh: return highUnsignedProduct(b, s[0], s[1]);
        case ImulHigh: return highSignedProduct(b, s[0], s[1]);
        default: break;
        }
    }
    return b.alu(opcode, {s.data(), sources.size()});
}

} // namespace passlens::spirv
