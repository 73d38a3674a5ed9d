#include "compiler/exec/texture/texture.h"
#include "compiler/ir/alu_math.h"

namespace passlens::exec {
namespace {

enum class Encoding : uint8_t { Float, Unorm, Snorm, Int, Uint };

struct Layout
{
    Encoding encoding;
    std::array<uint8_t, 4> bits; ///< 0 for a channel that the format lacks. None crosses a word.
};

using enum Encoding;

// In the order of ImageFormat. An unknown format keeps all that it is given.
// clang-format off
constexpr Layout layouts[] = {
    {Float, {32, 32, 32, 32}}, {Float, {32, 32, 32, 32}}, {Float, {16, 16, 16, 16}}, {Float, {32}},
    {Unorm, {8, 8, 8, 8}}, {Snorm, {8, 8, 8, 8}},
    {Float, {32, 32}}, {Float, {16, 16}}, {Float, {11, 11, 10}}, {Float, {16}},
    {Unorm, {16, 16, 16, 16}}, {Unorm, {10, 10, 10, 2}}, {Unorm, {16, 16}}, {Unorm, {8, 8}}, {Unorm, {16}}, {Unorm, {8}},
    {Snorm, {16, 16, 16, 16}}, {Snorm, {16, 16}}, {Snorm, {8, 8}}, {Snorm, {16}}, {Snorm, {8}},
    {Int, {32, 32, 32, 32}}, {Int, {16, 16, 16, 16}}, {Int, {8, 8, 8, 8}}, {Int, {32}},
    {Int, {32, 32}}, {Int, {16, 16}}, {Int, {8, 8}}, {Int, {16}}, {Int, {8}},
    {Uint, {32, 32, 32, 32}}, {Uint, {16, 16, 16, 16}}, {Uint, {8, 8, 8, 8}}, {Uint, {32}}, {Uint, {10, 10, 10, 2}},
    {Uint, {32, 32}}, {Uint, {16, 16}}, {Uint, {8, 8}}, {Uint, {16}}, {Uint, {8}},
};
// clang-format on
static_assert(std::size(layouts) == size_t(ImageFormat::R8ui) + 1);

constexpr uint32_t maskOf(unsigned bits)
{
    return ~0u >> (32 - bits);
}

/// A whole number, of a float or of each in a vector. NaN gives 0.
template <typename Real>
Real toUnorm(Real value, float largest)
{
    const Real zero{};
    const Real positive = value > zero ? value : zero;
    const Real scaled = (positive < zero + 1 ? positive : zero + 1) * largest;
    // From 2^23 on a float has no fraction, so the sum is rounded to the nearest integer, and ties to even.
    return scaled + 0x1p23f - 0x1p23f;
}

/// The floats of 10 and 11 bits are halves without the sign and the last bits.
uint32_t toSmallFloat(float value, unsigned bits)
{
    const int fractionBits = int(bits) - 5;
    const uint32_t infinity = 31u << fractionBits;
    if (std::isnan(value))
        return infinity | 1;
    if (value <= 0)
        return 0;
    if (std::isinf(value))
        return infinity;
    const int exponent = std::max(std::ilogb(value), -14);
    const auto significand = uint32_t(std::nearbyint(std::ldexp(value, fractionBits - exponent)));
    return std::min((uint32_t(exponent + 14) << fractionBits) + significand, infinity - 1);
}

uint32_t encode(Encoding encoding, unsigned bits, uint32_t word)
{
    if (bits == 32)
        return word;
    const auto value = std::bit_cast<float>(word);
    const auto largest = int32_t(maskOf(bits - 1));
    switch (encoding) {
    case Float: return bits == 16 ? alu_math::toHalf(value) : toSmallFloat(value, bits);
    case Unorm: return uint32_t(toUnorm(value, float(maskOf(bits))));
    case Snorm: return std::isnan(value) ? 0 : uint32_t(std::lrint(std::clamp(value, -1.0f, 1.0f) * float(largest)));
    case Int: return uint32_t(std::clamp(int32_t(word), -largest - 1, largest));
    case Uint: return std::min(word, maskOf(bits));
    }
    return 0;
}

uint32_t decode(Encoding encoding, unsigned bits, uint32_t field)
{
    if (bits == 32)
        return field;
    const int32_t extended = int32_t(field << (32 - bits)) >> (32 - bits);
    switch (encoding) {
    case Float: return std::bit_cast<uint32_t>(alu_math::fromHalf(bits == 16 ? field : field << (15 - bits)));
    case Unorm: return std::bit_cast<uint32_t>(float(field) / float(maskOf(bits)));
    case Snorm: return std::bit_cast<uint32_t>(std::max(float(extended) / float(maskOf(bits - 1)), -1.0f));
    case Int: return uint32_t(extended);
    case Uint: return field;
    }
    return 0;
}

} // namespace

BaseType baseTypeOf(ImageFormat format)
{
    const Encoding encoding = layouts[size_t(format)].encoding;
    return encoding == Int ? BaseType::Int : encoding == Uint ? BaseType::Uint : BaseType::Float;
}

bool isUnorm(ImageFormat format)
{
    return layouts[size_t(format)].encoding == Unorm;
}

unsigned wordsInTexel(ImageFormat format)
{
    const std::array<uint8_t, 4> &bits = layouts[size_t(format)].bits;
    return (bits[0] + bits[1] + bits[2] + bits[3] + 31u) / 32;
}

Words4 packTexel(ImageFormat format, const Words4 &value)
{
    const Layout &layout = layouts[size_t(format)];
    Words4 packed{};
    for (unsigned channel = 0, at = 0; channel < 4 && layout.bits[channel]; at += layout.bits[channel++]) {
        const unsigned bits = layout.bits[channel];
        packed[at / 32] |= (encode(layout.encoding, bits, value[channel]) & maskOf(bits)) << at % 32;
    }
    return packed;
}

Words4 unpackTexel(ImageFormat format, const Words4 &bits)
{
    const Layout &layout = layouts[size_t(format)];
    Words4 value{0, 0, 0, baseTypeOf(format) == BaseType::Float ? std::bit_cast<uint32_t>(1.0f) : 1};
    for (unsigned channel = 0, at = 0; channel < 4 && layout.bits[channel]; at += layout.bits[channel++]) {
        const unsigned count = layout.bits[channel];
        value[channel] = decode(layout.encoding, count, bits[at / 32] >> at % 32 & maskOf(count));
    }
    return value;
}

Words4 roundTexel(ImageFormat format, const Words4 &value)
{
    if (format != ImageFormat::Rgba8)
        return unpackTexel(format, packTexel(format, value));
    // Every pixel that is drawn comes this way.
    using Channels [[gnu::vector_size(sizeof(Words4))]] = float;
    return std::bit_cast<Words4>(toUnorm(std::bit_cast<Channels>(value), 255) / 255);
}

} // namespace passlens::exec
