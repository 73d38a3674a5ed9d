#pragma once

#include "compiler/exec/eu/registers.h"
#include "compiler/ir/alu_math.h"

// What each instruction computes in one channel.
namespace passlens::exec::eu {

/// `c` is the accumulator for mac.
template <typename T>
T computeFloat(Op op, T a, T b, T c)
{
    switch (op) {
    case Op::Add: return a + b;
    case Op::Mul: return a * b;
    case Op::Mac: return std::fma(a, b, c);
    case Op::Mad: return std::fma(b, c, a);
    case Op::Lrp: return c * (1 - a) + b * a;
    case Op::Frc: return a - std::floor(a);
    case Op::Rndd: return std::floor(a);
    case Op::Rndu: return std::ceil(a);
    case Op::Rnde: return std::nearbyint(a);
    case Op::Rndz: return std::trunc(a);
    case Op::Inv: return 1 / a;
    case Op::Log: return std::log2(a);
    case Op::Exp: return std::exp2(a);
    case Op::Sqrt: return std::sqrt(a);
    case Op::Rsqrt: return 1 / std::sqrt(a);
    case Op::Sin: return std::sin(a);
    case Op::Cos: return std::cos(a);
    case Op::Pow: return std::pow(a, b);
    default: return a;
    }
}

/// A field that reaches past the top ends there.
inline int64_t extractField(int64_t value, unsigned offset, unsigned count, bool isSigned)
{
    const auto top = uint64_t(value >> offset) << (63 - count) << 1;
    return count == 0 ? 0 : isSigned ? int64_t(top) >> (64 - count) : int64_t(top >> (64 - count));
}

/// The sources are extended by their types, of which `type` is the first. `c` is the accumulator for mac and mach.
inline int64_t computeInteger(Op op, int64_t a, int64_t b, int64_t c, RegType type)
{
    const unsigned unused = 64 - 8 * sizeOf(type);
    const auto shift = unsigned(b & (unused == 0 ? 63 : 31));
    const auto low = uint32_t(a);
    switch (op) {
    case Op::Add: return int64_t(uint64_t(a) + uint64_t(b));
    case Op::Mul: return int64_t(uint64_t(a) * uint64_t(b));
    case Op::Mac: return int64_t(uint64_t(a) * uint64_t(b) + uint64_t(c));
    case Op::Mad: return int64_t(uint64_t(a) + uint64_t(b) * uint64_t(c));
    // The accumulator has the product with the low word of b.
    case Op::Mach: return int64_t(uint64_t(a) * uint64_t(b & ~int64_t(0xFFFF)) + uint64_t(c));
    case Op::Not: return ~a;
    case Op::And: return a & b;
    case Op::Or: return a | b;
    case Op::Xor: return a ^ b;
    case Op::Shr: return int64_t(uint64_t(a) << unused >> unused >> shift);
    case Op::Shl: return a << shift;
    case Op::Asr: return a << unused >> unused >> shift;
    case Op::Lzd: return std::countl_zero(low);
    case Op::Fbl: return low == 0 ? -1 : std::countr_zero(low);
    case Op::Fbh: return a == 0 || a == -1 ? -1 : std::countl_zero(a < 0 ? ~low : low);
    case Op::Cbit: return std::popcount(low);
    case Op::Bfrev: return alu_math::reverseBits(low);
    case Op::Bfe: return extractField(c, shift, low & 31, isSignedInteger(type));
    case Op::Bfi1: return ((int64_t(1) << (low & 31)) - 1) << shift;
    case Op::Bfi2: return (b << std::countr_zero(low) & a) | (c & ~a);
    case Op::Quotient: return b == 0 ? -1 : a / b;
    case Op::Remainder: return b == 0 ? -1 : a % b;
    default: return a;
    }
}

/// Executes any arithmetic instruction. `enabled` and `passing`, which is what the predicate says, have a bit for
/// each of the thread's channels. It fails if an indirect operand lies outside the registers.
[[nodiscard]] bool executeArithmetic(const Inst &inst, Registers &registers, unsigned enabled, unsigned passing);

/// The bits that an instruction's destination has for its channel `index`, if that is not null.
std::optional<uint64_t> readDestination(const Inst &inst, const Registers &registers, unsigned index);

} // namespace passlens::exec::eu
