#include "compiler/intel/select/packed_texels.h"

#include "compiler/intel/machine/emitter.h"

#include <numeric>

namespace passlens::intel {

unsigned Packing::firstBit(unsigned component) const
{
    return std::accumulate(bits.begin(), bits.begin() + component, 0u);
}

std::optional<Packing> packingOf(ImageFormat format)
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
    case R11fG11fB10f: return Packing{Packing::SmallFloat, {11, 11, 10}};
    default: return std::nullopt;
    }
}

Operand unpackComponent(Emitter &b, const Packing &packing, Operand texel, unsigned component)
{
    using enum RegType;
    const unsigned bits = packing.bits[component];
    if (bits == 0)
        return immediateFloat(component == 3 ? 1 : 0);

    const bool isSigned = packing.kind == Packing::Snorm;
    const RegType type = isSigned ? D : Ud;
    const unsigned first = packing.firstBit(component);
    const Operand field =
        b.compute(Op::Bfe, immediate(bits, type), immediate(first % 32, type), b.component(texel, first / 32).as(type));
    if (packing.kind == Packing::Uint)
        return field;
    if (packing.kind == Packing::SmallFloat) // A half float without its sign and its lowest bits.
        return b.convert(F, b.compute(Op::Shl, field, immediate(15 - bits)).half(Hf, 0));

    const unsigned largest = (1u << (bits - isSigned)) - 1;
    const Operand scaled = b.compute(Op::Mul, b.convert(F, field), immediateFloat(1 / float(largest)));
    return isSigned ? b.emit(Op::Sel, b.temporary(F), scaled, immediateFloat(-1)).testing(Condition::Ge).destination
                    : scaled;
}

} // namespace passlens::intel
