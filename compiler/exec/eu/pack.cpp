#include "compiler/exec/eu/packed.h"

#include <algorithm>
#include <span>

namespace passlens::exec::eu {

namespace {

using Kernel = Packed::Kernel;
using enum RegType;

constexpr uint32_t signBit = 0x80000000;

bool isDword(RegType type)
{
    return type == D || type == Ud;
}

Kernel floatKernel(const Inst &inst)
{
    const RegType to = inst.destination.type;
    if (inst.op == Op::Cmp)
        return Kernel::FloatCompare;
    if (inst.condition != Condition::None && inst.op != Op::Sel)
        return Kernel::None;
    if (to != F)
        return inst.op != Op::Mov || inst.saturate ? Kernel::None : to == D ? Kernel::FloatToInt : Kernel::FloatToUint;
    switch (inst.op) {
    case Op::Mov: return Kernel::Move;
    case Op::Sel:
        return inst.condition == Condition::None ? Kernel::Select
               : inst.condition == Condition::Lt ? Kernel::FloatMinimum
               : inst.condition == Condition::Ge ? Kernel::FloatMaximum
                                                 : Kernel::None;
    case Op::Add: return Kernel::FloatAdd;
    case Op::Mul: return Kernel::FloatMultiply;
    case Op::Mad: return Kernel::MultiplyAdd;
    case Op::Lrp: return Kernel::Blend;
    case Op::Pln: return Kernel::Plane;
    case Op::Inv: return Kernel::Inverse;
    case Op::Rndd: return Kernel::Floor;
    case Op::Frc: return Kernel::Fraction;
    case Op::Mac: return Kernel::None;
    default: return Kernel::FloatFunction;
    }
}

/// The low 32 bits of these results do not depend on how the sources are extended.
Kernel wrappingKernel(const Inst &inst)
{
    switch (inst.op) {
    case Op::Mov: return inst.sources[0].negate ? Kernel::IntAdd : Kernel::Move;
    case Op::Add: return Kernel::IntAdd;
    case Op::Not:
    case Op::Xor: return Kernel::Xor;
    case Op::And: return Kernel::And;
    case Op::Or: return Kernel::Or;
    case Op::Mul: return Kernel::IntMultiply;
    case Op::Shl: return Kernel::ShiftLeft;
    case Op::Shr: return isDword(inst.sources[0].type) ? Kernel::ShiftRight : Kernel::None;
    case Op::Asr: return isDword(inst.sources[0].type) ? Kernel::ShiftSigned : Kernel::None;
    case Op::Sel: return inst.condition == Condition::None ? Kernel::Select : Kernel::None;
    default: return Kernel::None;
    }
}

Kernel integerKernel(const Inst &inst, std::span<const Operand> sources)
{
    const bool negates = std::ranges::any_of(sources, &Operand::negate);
    const bool tests = inst.condition != Condition::None && inst.op != Op::Sel && inst.op != Op::Cmp;
    const RegType type = sources[0].type;
    if (inst.saturate || std::ranges::any_of(sources, &Operand::absolute) || (tests && inst.condition > Condition::Ne))
        return Kernel::None;
    if (inst.destination.type == F && inst.op != Op::Cmp)
        return inst.op != Op::Mov || negates || tests ? Kernel::None
               : type == Ud                           ? Kernel::UintToFloat
                                                      : Kernel::IntToFloat;
    if (const Kernel kernel = wrappingKernel(inst); kernel != Kernel::None)
        return !negates || inst.isLogic() || kernel == Kernel::IntAdd ? kernel : Kernel::None;
    const bool alike = std::ranges::all_of(sources, [&](const Operand &source) { return source.type == type; });
    if (negates || !alike || !isDword(type) || inst.op == Op::Mac || inst.op == Op::Mach)
        return Kernel::None;
    return inst.op == Op::Cmp ? Kernel::IntCompare : inst.op == Op::Sel ? Kernel::IntExtreme : Kernel::IntFunction;
}

bool canRead(const Operand &source)
{
    if (source.type == F || isDword(source.type) || source.type == Uw || source.type == Ub)
        return source.file == File::General || source.file == File::Immediate;
    return source.type == W && source.file == File::Immediate;
}

Packed::Source packSource(const Operand &source, unsigned size)
{
    using Shape = Packed::Source::Shape;
    if (source.file == File::Immediate)
        return {.flip = source.type == W ? uint32_t(int16_t(source.bits)) : uint32_t(source.bits)};

    Packed::Source packed{.shape = source.isScalar() || size == 1 ? Shape::Scalar : Shape::Consecutive};
    packed.byte = {uint16_t(source.firstByte()), uint16_t(source.byteOf(size > 8 ? 8 : 0))};
    packed.keep = source.absolute ? ~signBit : ~0u >> (32 - 8 * sizeOf(source.type));
    packed.flip = !source.negate ? 0 : source.type == F ? signBit : ~0u;
    for (unsigned channel = 0; channel < std::min(size, 8u) && packed.shape != Shape::Scalar; ++channel) {
        packed.scatter[channel] = uint8_t(source.byteOf(channel) - source.firstByte());
        if (packed.scatter[channel] != 4 * channel)
            packed.shape = Shape::Scattered;
    }
    return packed;
}

/// The plane is the first source, and the two weights are the others.
void packPlane(const Inst &inst, Packed &packed)
{
    const auto plane = uint16_t(inst.sources[0].firstByte());
    packed.sources[0].byte = {plane, plane};
    for (unsigned axis = 0; axis < 2; ++axis) {
        const unsigned byte = inst.sources[1].firstByte() + axis * registerBytes;
        packed.sources[1 + axis].byte = {uint16_t(byte), uint16_t(byte + 2 * registerBytes)};
    }
}

} // namespace

Packed pack(const Inst &inst)
{
    const Operand &to = inst.destination;
    const std::span<const Operand> sources = std::span(inst.sources).first(inst.sourceCount());
    if (!inst.isArithmetic() || inst.writesAccumulator || inst.predicateGroup > 1 ||
        (to.file != File::General && to.file != File::Null) || (to.type != F && !isDword(to.type)) ||
        to.region.vertical != 1 || !std::ranges::all_of(sources, canRead))
        return {};

    Packed packed{.kernel = sources[0].type == F ? floatKernel(inst) : integerKernel(inst, sources),
                  .halves = uint8_t(inst.size > 8 ? 2 : 1),
                  .firstChannel = inst.firstChannel,
                  .channels = uint8_t((1u << inst.size) - 1),
                  .noMask = inst.noMask,
                  .predicated = inst.predicateGroup != 0,
                  .inverted = inst.predicateInverted,
                  .saturate = inst.saturate && inst.op != Op::Cmp,
                  .setsFlag = inst.condition != Condition::None && inst.op != Op::Sel,
                  .flag = inst.flag,
                  .op = inst.op,
                  .condition = inst.condition,
                  .type = sources[0].type,
                  .destination = uint16_t(to.file == File::Null ? Registers::nullByte : to.firstByte())};
    packed.isPlain = inst.size == 8 && inst.firstChannel == 0 && !inst.noMask && !packed.predicated &&
                     !packed.saturate && !packed.setsFlag;
    for (size_t index = 0; index < sources.size(); ++index) {
        packed.sources[index] = packSource(sources[index], inst.size);
        packed.addend += packed.kernel == Kernel::IntAdd && sources[index].negate;
    }
    if (inst.op == Op::Not)
        packed.sources[1].flip = ~0u;
    else if (inst.op == Op::Pln)
        packPlane(inst, packed);
    else if ((packed.kernel == Kernel::IntCompare || packed.kernel == Kernel::IntExtreme) && packed.type == Ud)
        packed.addend = signBit;
    return packed;
}

} // namespace passlens::exec::eu
