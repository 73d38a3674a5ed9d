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
