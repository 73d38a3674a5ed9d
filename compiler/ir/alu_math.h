#pragma once

#include <algorithm>
#include <bit>
#include <cmath>
#include <cstdint>
#include <limits>

// What the values in alu_table.inc need beyond the standard library. Where a GPU's result is undefined, these give 0.
namespace passlens::alu_math {

/// Unsigned arithmetic wraps, as a GPU's does; signed overflow is undefined in C++.
template <typename T>
auto bits(T value)
{
    return std::make_unsigned_t<T>(value);
}

template <typename T>
unsigned bitCount(T)
{
    return sizeof(T) * 8;
}

/// Unlike std::fmin it orders -0 before +0, so that it commutes exactly, and prefers a number to a signalling NaN.
template <typename T>
T minimum(T a, T b)
{
    return std::isnan(b) || a < b || (a == b && std::signbit(a)) ? a : b;
}

template <typename T>
std::pair<T, int> splitExponent(T value)
{
    int exponent = 0;
    const T significand = std::frexp(value, &exponent);
    return {significand, exponent};
}

template <typename T>
T signedRemainder(T a, T b)
{
    return b == 0 || b == -1 ? 0 : a % b;
}

template <typename T>
T signedModulus(T a, T b)
{
    const T remainder = signedRemainder(a, b);
    return remainder != 0 && (remainder < 0) != (b < 0) ? remainder + b : remainder;
}

inline uint32_t reverseBits(uint32_t value)
{
    uint32_t reversed = 0;
    for (int i = 0; i < 32; ++i)
        reversed |= (value >> i & 1) << (31 - i);
    return reversed;
}

inline bool isField(int offset, int count)
{
    return offset >= 0 && count > 0 && count <= 32 - offset;
}

template <typename T>
T extractField(T value, int offset, int count)
{
    return isField(offset, count) ? T(bits(value) << (32 - offset - count)) >> (32 - count) : 0;
}

inline uint32_t insertField(uint32_t base, uint32_t insert, int offset, int count)
{
    if (!isField(offset, count))
        return count == 0 ? base : 0;
    const uint32_t mask = ~0u >> (32 - count) << offset;
    return (base & ~mask) | (insert << offset & mask);
}

template <typename To>
To saturatingCast(double value)
{
    using Limits = std::numeric_limits<To>;
    // The largest 64-bit integer rounds up as a double, so that double must not be converted.
    if (value >= double(Limits::max()))
        return Limits::max();
    return std::isnan(value) ? 0 : To(std::max(value, double(Limits::min())));
}

/// Rounds to the nearest 16-bit float, and ties to even.
inline uint32_t toHalf(float value)
{
    const uint32_t sign = std::signbit(value) ? 0x8000 : 0;
    const float magnitude = std::abs(value);
    if (!(magnitude < 65520.0f))
        return sign | (std::isnan(value) ? 0x7e00 : 0x7c00);
    const int exponent = magnitude < 0x1p-14f ? -14 : std::ilogb(magnitude);
    // The leading one of a normal significand carries into the exponent field.
    return sign | ((uint32_t(exponent + 14) << 10) + uint32_t(std::nearbyint(std::ldexp(magnitude, 10 - exponent))));
}

inline float fromHalf(uint32_t half)
{
    const int exponent = int(half >> 10 & 31);
    const uint32_t fraction = half & 1023;
    const float magnitude = exponent == 31  ? std::bit_cast<float>(0x7f800000 | fraction << 13)
                            : exponent == 0 ? std::ldexp(float(fraction), -24)
                                            : std::ldexp(float(fraction + 1024), exponent - 25);
    return half & 0x8000 ? -magnitude : magnitude;
}

} // namespace passlens::alu_math
