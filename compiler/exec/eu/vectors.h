#pragma once

#include "compiler/exec/eu/assembly.h"

#include <limits>

// A second copy of such a function uses AVX2 and fused multiplication where the processor has them. It passes
// vectors in another way than its helpers expect, so it is only possible where they are inlined.
#if defined(__x86_64__) && !defined(__clang__) && !defined(__NO_INLINE__)
#define PASSLENS_VECTOR_CODE [[gnu::flatten, gnu::target_clones("default", "arch=x86-64-v3")]]
#else
#define PASSLENS_VECTOR_CODE [[gnu::flatten]]
#endif

// A register as one of the host's vectors.
namespace passlens::exec::eu {

using Words [[gnu::vector_size(32)]] = uint32_t;
using Ints [[gnu::vector_size(32)]] = int32_t;
using Floats [[gnu::vector_size(32)]] = float;
using Quads [[gnu::vector_size(32)]] = uint64_t;
using Longs [[gnu::vector_size(32)]] = int64_t;
using Doubles [[gnu::vector_size(32)]] = double;

/// Each channel has 32 bits, or else 64.
template <typename Vector>
constexpr bool hasEightChannels = sizeof(Vector{}[0]) == 4;

/// The bits of a vector whose channel i is `make(i)`.
template <typename Vector, typename Make>
[[gnu::always_inline]] inline auto eachChannel(Make make)
{
    if constexpr (hasEightChannels<Vector>)
        return Words(Vector{make(0), make(1), make(2), make(3), make(4), make(5), make(6), make(7)});
    else
        return Quads(Vector{make(0), make(1), make(2), make(3)});
}

/// Each channel's own bit of a mask.
template <typename Bits>
[[gnu::always_inline]] inline Bits channelBits()
{
    return eachChannel<Bits>([](int i) { return 1u << i; });
}

/// All ones in the channels that a mask names, and zero in the others.
template <typename Bits>
[[gnu::always_inline]] inline auto spread(unsigned mask)
{
    return (channelBits<Bits>() & mask) != 0;
}

/// The inverse of spread().
template <typename Bits>
[[gnu::always_inline]] inline unsigned collect(const Bits &truths)
{
    auto bits = Words(truths & channelBits<Bits>());
    bits |= __builtin_shufflevector(bits, bits, 4, 5, 6, 7, 0, 1, 2, 3);
    bits |= __builtin_shufflevector(bits, bits, 2, 3, 0, 1, 6, 7, 4, 5);
    return bits[0] | bits[1];
}

/// Of two numbers, or of two vectors element by element.
template <typename T>
[[gnu::always_inline]] inline auto holds(Condition condition, const T &a, const T &b)
{
    switch (condition) {
    case Condition::Eq: return a == b;
    case Condition::Ne: return a != b;
    case Condition::Lt: return a < b;
    case Condition::Le: return a <= b;
    case Condition::Gt: return a > b;
    default: return a >= b;
    }
}

/// As alu_math::minimum.
template <typename Reals>
[[gnu::always_inline]] inline Reals minimum(const Reals &a, const Reals &b)
{
    using Signed = decltype(a < b);
    const Signed isNumber = b <= std::numeric_limits<float>::infinity();
    return ~isNumber | (a < b) | ((a == b) & (Signed(a) < 0)) ? a : b;
}

} // namespace passlens::exec::eu
