#include "compiler/intel/select/packed_texels.h"

#include "compiler/intel/machine/emitter.h"

#include <numeric>

namespace passlens::intel {

namespace {

/// Nothing for a texel that is one 32-bit channel, or whose format is not declared.
std::optional<Packing> fieldsOf(ImageFormat format)
{
    using enum ImageFormat;
    switch (format) {
    case R8: return Packing{Packing::Unorm, {8}};
    case Rg8: return Packing{Packing::Unorm, {8, 8}};
    case Rgba8: return Packing{Packing::Unorm, {8, 8, 8, 8}};
    case R16: return Packing{Packing::Unorm, {16}};
    case Rg16: return Packing{Packing::Unorm, {16, 16}};
    case Rgba16: return Packing{Packing::Unorm, {16, 16, 16, 16}};
    case R8Snorm: return Packing{Packing::Snorm, {8}};
    case Rg8Snorm: return Packing{Packing::Snorm, {8, 8}};
    case Rgba8Snorm: return Packing{Packing::Snorm, {8, 8, 8, 8}};
    case R16Snorm: return Packing{Packing::Snorm, {16}};
    case Rg16Snorm: return Packing{Packing::Snorm, {16, 16}};
    case Rgba16Snorm: return Packing{Packing::Snorm, {16, 16, 16, 16}};
    case Rgb10A2: return Packing{Packing::Unorm, {10, 10, 10, 2}};
    case Rgb10A2ui: return Packing{Packing::Uint, {10, 10, 10, 2}};
    case R11fG11fB10f: return Packing{Packing::Float, {11, 11, 10}};
    case R16f: return Packing{Packing::Float, {16}};
    case Rg16f: return Packing{Packing::Float, {16, 16}};
    case Rgba16f: return Packing{Packing::Float, {16, 16, 16, 16}};
    case Rg32f: return Packing{Packing::Float, {32, 32}};
    case Rgba32f: return Packing{Packing::Float, {32, 32, 32, 32}};
    case R8i: return Packing{Packing::Sint, {8}};
    case Rg8i: return Packing{Packing::Sint, {8, 8}};
    case Rgba8i: return Packing{Packing::Sint, {8, 8, 8, 8}};
    case R16i: return Packing{Packing::Sint, {16}};
    case Rg16i: return Packing{Packing::Sint, {16, 16}};
    case Rgba16i: return Packing{Packing::Sint, {16, 16, 16, 16}};
    case Rg32i: return Packing{Packing::Sint, {32, 32}};
    case Rgba32i: return Packing{Packing::Sint, {32, 32, 32, 32}};
    case R8ui: return Packing{Packing::Uint, {8}};
    case Rg8ui: return Packing{Packing::Uint, {8, 8}};
    case Rgba8ui: return Packing{Packing::Uint, {8, 8, 8, 8}};
    case R16ui: return Packing{Packing::Uint, {16}};
    case Rg16ui: return Packing{Packing::Uint, {16, 16}};
    case Rgba16ui: return Packing{Packing::Uint, {16, 16, 16, 16}};
    case Rg32ui: return Packing{Packing::Uint, {32, 32}};
    case Rgba32ui: return Packing{Packing::Uint, {32, 32, 32, 32}};
    default: return std::nullopt;
    }
}

} // namespace

unsigned Packing::firstBit(unsigned component) const
{
    return std::accumulate(bits.begin(), bits.begin() + component, 0u);
}

std::optional<Packing> packingOf(ImageFormat format, const Target &target)
{
    const std::optional<Packing> packing = fieldsOf(format);
    if (!packing || packing->bits[0] % 8 != 0)
        return packing;
    const bool isNormalised = packing->kind == Packing::Unorm || packing->kind == Packing::Snorm;
    const bool converts = target.typedReads >= (isNormalised ? TypedReads::Normalised : TypedReads::WholeChannels);
    return converts ? std::nullopt : packing;
}

Operand unpackComponent(Emitter &b, const Packing &packing, Operand dword, unsigned component)
{
    using enum RegType;
    const unsigned bits = packing.bits[component];
    const bool isInteger = packing.kind == Packing::Uint || packing.kind == Packing::Sint;
    if (bits == 0)
        return isInteger ? immediateInt(component == 3) : immediateFloat(component == 3 ? 1 : 0);
    if (bits == 32)
        return dword;
    const unsigned first = packing.firstBit(component) % 32;
    if (packing.kind == Packing::Float && bits == 16)
        return b.unpackHalf(dword, first / 16);

    const bool isSigned = packing.kind == Packing::Snorm || packing.kind == Packing::Sint;
    const RegType type = isSigned ? D : Ud;
    // A region reads a whole word or an unsigned byte by itself.
    const Operand field = bits == 16 ? dword.half(isSigned ? W : Uw, first / 16)
                          : bits == 8 && !isSigned
                              ? dword.as(Ub).plusBytes(first / 8).with({32, 8, 4})
                              : b.compute(Op::Bfe, immediate(bits, type), immediate(first, type), dword.as(type));
    if (isInteger)
        return field.isPlainVector() ? field : b.convert(type, field);
    if (packing.kind == Packing::Float) // A half float without its sign and its lowest bits.
        return b.unpackHalf(b.compute(Op::Shl, field, immediate(15 - bits)), 0);

    const unsigned largest = (1u << (bits - isSigned)) - 1;
    const Operand scaled = b.compute(Op::Mul, b.convert(F, field), immediateFloat(1 / float(largest)));
    return isSigned ? b.emit(Op::Sel, b.temporary(F), scaled, immediateFloat(-1)).testing(Condition::Ge).destination
                    : scaled;
}

} // namespace passlens::intel
