#include "numbers.h"

#include <bit>
#include <cmath>

namespace {

// clang-format off
constexpr uint32_t edgeWords[] = {
    // Integers, shift counts and exponents; as floats these are denormals and NaNs.
    0, 1, 2, 3, 7, 16, 24, 31, 32, 33, 126, 127, 128, 254, 277, 400, -1u, -2u, -7u, -24u, -126u, -127u, -149u, -150u,
    -252u, -277u, -400u, 63, 64, 1023, 1024, 2046, 2097, -1022u, -1023u, -1074u, -1075u, -2044u, -2098u,
    0x7fffffff, 0x80000000, 0x80000001,
    // Floats: halves and ones, the ends of the normal range, infinities and NaN.
    0x3f000000, 0xbf000000, 0x3f800000, 0xbf800000, 0x3f7fffff, 0x3f800001, 0x40000000, 0x007fffff, 0x00800000,
    0x00800001, 0x7f7fffff, 0xff7fffff, 0x7f800000, 0xff800000, 0x7fc00000,
    // Floats at the edges and the ties of 16-bit floats, and those edges packed.
    0x33000000, 0x33000001, 0x33c00000, 0x387fc000, 0x387fe000, 0x38800000, 0x3f801000, 0x3f803000, 0x477fe000,
    0x477fefff, 0x477ff000, 0x03ff0400, 0x7bff7c00, 0xfc008001, 0x7e007c01,
};
/// Each is also used with the other sign, as a double and as an integer.
constexpr uint64_t wideEdges[] = {
    // Integers around the halves' ends; as doubles these are denormals.
    0, 1, 2, 3, 7, 10, 63, 64, 0x7fffffff, 0x80000000, 0xffffffff, 0x100000000, 0x100000001, 0x1ffffffff,
    // The ends of the denormals, the normal range and a float's range, then infinity and NaN.
    0x000fffffffffffff, 0x0010000000000000, 0x0010000000000001, 0x0020000000000000, 0x3690000000000000,
    0x3810000000000000, 0x47f0000000000000, 0x7fcfffffffffffff, 0x7fd0000000000000, 0x7fe0000000000000,
    0x7fefffffffffffff, 0x7ff0000000000000, 0x7ff8000000000000, 0x7fffffffffffffff,
    // Around a half and one; 1.5, 2, 2.5 and 3; and where the point passes to the low word and then leaves it.
    0x3fdfffffffffffff, 0x3fe0000000000000, 0x3fe0000000000001, 0x3fefffffffffffff, 0x3ff0000000000000,
    0x3ff0000000000001, 0x3ff8000000000000, 0x4000000000000000, 0x4004000000000000, 0x4008000000000000,
    0x4130000080000000, 0x4140000180000000, 0x41400000c0000000, 0x432fffffffffffff, 0x4330000000000000,
    0x4330000000000001, 0x4340000000000001,
};
// clang-format on

/// The C library treats a signalling NaN apart, which a shader does not.
uint64_t withoutSignal(uint64_t bits, unsigned bitSize)
{
    return std::isnan(realOf(bits, bitSize)) ? bits | uint64_t(1) << (bitSize == 64 ? 51 : 22) : bits;
}

uint64_t anyBits(std::mt19937 &random, unsigned bitSize)
{
    const uint64_t low = random();
    if (bitSize != 64)
        return low;
    const uint64_t bits = random() << 32 | low;
    switch (random() % 3) {
    case 0: return bits >> random() % 64;                                              // An integer of any length.
    case 1: return (bits & 0x800fffffffffffff) | uint64_t(1020 + random() % 60) << 52; // A double with a point in it.
    default: return bits;
    }
}

uint64_t edge(std::mt19937 &random, unsigned bitSize)
{
    if (bitSize != 64)
        return edgeWords[random() % std::size(edgeWords)];
    const uint64_t bits = wideEdges[random() % std::size(wideEdges)];
    const uint64_t signs[] = {bits, bits, bits ^ uint64_t(1) << 63, -bits};
    return withoutSignal(signs[random() % 4], 64);
}

} // namespace

double realOf(uint64_t bits, unsigned bitSize)
{
    return bitSize == 64 ? std::bit_cast<double>(bits) : std::bit_cast<float>(uint32_t(bits));
}

uint64_t bitsOfReal(double value, unsigned bitSize)
{
    return bitSize == 64 ? std::bit_cast<uint64_t>(value) : std::bit_cast<uint32_t>(float(value));
}

uint64_t moderateReal(std::mt19937 &random, unsigned bitSize)
{
    const int thousandths = int(random() % 8001) - 4000;
    return bitsOfReal(thousandths == 0 ? 1 : thousandths / 1000.0, bitSize);
}

uint64_t awkwardNumber(std::mt19937 &random, unsigned bitSize)
{
    switch (random() % 8) {
    case 0: return moderateReal(random, bitSize);
    case 1:
    case 2:
    case 3: return withoutSignal(anyBits(random, bitSize), bitSize);
    default: return edge(random, bitSize);
    }
}

uint64_t withShortTail(std::mt19937 &random, uint64_t bits)
{
    const uint64_t last = uint64_t(1) << random() % 52;
    return withoutSignal((bits & -last) | last, 64);
}

uint64_t nearDouble(std::mt19937 &random, uint64_t bits)
{
    bits ^= uint64_t(random() % 2) << 63;
    if (random() % 2 == 0)
        return withoutSignal(bits + random() % 5 - 2, 64);
    const double lower = std::ldexp(realOf(bits, 64), -int(random() % 111));
    const uint64_t fraction = random() % 2 == 0 ? 0 : (uint64_t(1) << 52) - 1;
    return bitsOfReal(lower, 64) & ~fraction;
}
